"""From two columns of names to numbered nodes."""

import re
from itertools import compress, islice
from typing import TypeAlias
from unicodedata import normalize

import numpy as np

from spanmaze.base.arrays import Indices
from spanmaze.networks.names import unguarded
from spanmaze.networks.reading.column import Column, fault, packed

Nodes: TypeAlias = tuple[list[str], Indices, Indices]  # the names, and the two ends of each edge

_AT_THE_EDGES = re.compile(r"^(?:(?![-.]\d)[\W_])+|(?<=\d)\.0+$|(?<=[^\W_])[\W_]+$")
_SPACING = re.compile(r"(?<!\d)\s+|\s+(?!\d)")


def nodes_of(first: Column, second: Column, merge: bool | None) -> Nodes:
    return _numbered(first, second) or _named(first, second, merge)


def likeness(name: str) -> str:
    """What is left of a name without its letter case, its spacing and the punctuation at its edges.

    >>> {likeness(name) for name in ("Ash Hill", "ASH  HILL", "#AshHill,")}, likeness("7.0"), likeness("-7")
    ({'ashhill'}, '7', '-7')
    """
    if name.isalnum() and name.isascii():
        return name.lower()
    return _AT_THE_EDGES.sub("", _SPACING.sub("", normalize("NFKC", name).casefold())) or name


def _numbered(first: Column, second: Column) -> Nodes | None:
    """The nodes, if all are small whole numbers. Each is then its own place in an array, which is quickest."""
    if (u := first.as_plain(int)) is None or (v := second.as_plain(int)) is None:
        return None
    last = max(u.max(initial=0), v.max(initial=0))
    if min(u.min(initial=0), v.min(initial=0)) < 0 or last > 4 * len(u):
        return None
    is_used = np.zeros(last + 1, np.bool_)
    is_used[u] = is_used[v] = True
    node = is_used.cumsum(dtype=np.int32) - 1
    return list(map(str, np.flatnonzero(is_used).tolist())), node[u], node[v]


def _named(first: Column, second: Column, merge: bool | None) -> Nodes:
    """The nodes, in two steps: equal cells are one spelling, and spellings with the same `likeness` are one node."""
    both = Column(first.content + second.content, np.tile(first.lines, 2))
    alike = both.first_alike()
    is_new = alike == np.arange(len(both), dtype=np.int32)
    spellings = both.only(is_new)
    names = [unguarded(cell.strip()) for cell in spellings]
    for spelling, name in enumerate(names):
        if not name.strip("-–—"):
            raise fault(spellings.lines[spelling], "lacks a node", code="row.noNode")

    # One word among numbers, in one cell only, is probably a slip.
    odd = list(islice((spelling for spelling, name in enumerate(names) if not name.isdigit()), 2))
    if merge is None and len(odd) == 1 and len(names) > 3 and np.sum(alike == np.flatnonzero(is_new)[odd[0]]) == 1:
        line, cause = spellings.lines[odd[0]], "has the node {name!r}, and every other is a number"
        raise fault(line, cause, "Mend it, or pass --exact-names.", code="names.odd", name=names[odd[0]][:40])

    keys = Column(packed(names if merge is False else map(likeness, names)), spellings.lines)
    same_as = keys.first_alike()
    is_node = same_as == np.arange(len(names))
    for spelling in np.flatnonzero(~is_node).tolist() if merge is None else ():
        name, other = names[spelling], same_as[spelling]
        if normalize("NFC", name) != normalize("NFC", names[other]):  # accents typed in two ways look the same
            raise fault(
                keys.lines[spelling],
                "has {name!r} and line {other_line} has {other!r}, which may be one node",
                "Mend one, or pass --merge-names or --exact-names.",
                code="names.alike",
                name=name[:40],
                other_line=keys.lines[other],
                other=names[other][:40],
            )
    node = np.empty(len(both), np.int32)
    node[is_new] = (is_node.cumsum() - 1)[same_as]
    return list(compress(names, is_node)), node[alike[: len(first)]], node[alike[len(first) :]]
