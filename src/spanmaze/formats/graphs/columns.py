"""Where an edge list begins, and which of its columns hold the nodes and the weight."""

import re
from statistics import mode
from typing import NamedTuple

from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.graphs.choices import Choices
from spanmaze.formats.graphs.numbers import is_number
from spanmaze.formats.graphs.table import Row

MAX_CAPTIONS = 10

_END = re.compile(
    r"((source|target|src|dst|dest|destination|origin|from|to|start|end|head|tail)(node|id|vertex|city)*"
    r"|(node|vertex|city|id)[12ab]|[uv])"
)
_WEIGHT = re.compile(r"w|(edge)?(weight|cost|dist|distance|length|price|value|km|miles)s?")
_INDEX = re.compile(r"(edge|row)?(id|no|index|number)?|edge|unnamed0")


class Layout(NamedTuple):
    captions: list[Row]  # titles, counts and a header in words that we do not know: none may be an edge
    first_line: int
    width: int
    ends: tuple[int, int]
    weight: int | None


def layout_of(sample: list[Row], choices: Choices) -> Layout:
    if all(row.filled < 2 for row in sample):
        if sample and all(is_number("".join(row.cells)) for row in sample) and len(sample) <= 2:
            return Layout(sample, sample[-1].line + 1, 3, (0, 1), 2)  # counts, and no edge
        raise SpanmazeError("no line holds two nodes. Give an edge a line: two nodes and a weight.")
    start, header = _beginning(sample, choices.header)
    body = sample[start:]
    is_sure = header is not None and (choices.header or _is_known(header))
    captions = [row for row in sample[:start] if not (is_sure and row is header)]
    width = len(header.cells) if header else mode(len(row.cells) for row in body)
    names = header.cells if header else None
    ends, weight = _roles(names, [[_cell(row, column) for row in body] for column in range(width)], choices)
    return Layout(captions, sample[start - 1].line + 1 if start else 1, width, ends, weight)


def _beginning(sample: list[Row], has_header: bool | None) -> tuple[int, Row | None]:
    """The index of the first edge, and the header."""
    full = min(3, mode(row.filled for row in reversed(sample) if row.filled > 1))
    lead = sample[: MAX_CAPTIONS + 1]
    first_full = next(index for index, row in enumerate(sample) if row.filled >= full)
    if has_header is False:
        return first_full, None
    known = next((index for index, row in enumerate(lead) if _is_known(row) and row.filled >= full), None)
    if known is not None:
        return known + 1, sample[known]

    usual = mode(_count_numbers(row) for row in reversed(sample[first_full:]))
    is_edge = (row.filled >= full and _count_numbers(row) >= min(usual, full) for row in lead)
    start = next((index for index, found in enumerate(is_edge) if found), first_full)
    above = sample[start - 1] if start else None
    if above and above.filled >= full and len(above.cells) == len(sample[start].cells):
        return start, above
    if has_header:
        return start + 1, sample[start]
    first, later = sample[start], {cell for row in sample[start + 1 :] for cell in row.cells}
    if not usual and later and not later.intersection(filter(None, first.cells)):
        raise first.fault("may be an edge or the names of the columns", "Pass --header or --no-header.")
    return start, None


def _is_known(row: Row) -> bool:
    """Whether it names its columns in the usual words. `u,v` alone could be an edge."""
    words = [_word(cell) for cell in row.cells]
    ends = [word for word in words if _END.fullmatch(word)]
    has_weight = any(_WEIGHT.fullmatch(word) for word in words[2:])
    return not _count_numbers(row) and (has_weight or (len(ends) == 2 and len(ends[0]) > 1))


def _roles(names: list[str] | None, columns: list[list[str]], choices: Choices) -> tuple[tuple[int, int], int | None]:
    words = [_word(name) for name in names or [""] * len(columns)]
    free = [index for index, column in enumerate(columns) if any(column) or words[index]]
    weight = None if choices.weight is None else _column(choices.weight, names, len(columns))
    ends = [_column(name, names, len(columns)) for name in choices.nodes or ()]
    if len({weight, *ends}) <= len(ends):
        raise SpanmazeError("the nodes and the weight need a column each. Name three different ones.")
    named = [index for index in free if _END.fullmatch(words[index]) and index != weight]
    ends = ends or (named if len(named) == 2 else [])
    if names and len(free) > 3:
        free = [index for index in free if not _INDEX.fullmatch(words[index])]
    free = [index for index in free if index not in ends and index != weight]
    if weight is None and len(free) + len(ends) > 2:
        weight = _weight_column(free, bool(ends), words, names, columns)
        free.remove(weight)
    ends = ends or free[:2]
    if len(ends) < 2:
        raise SpanmazeError("it has no two columns for the nodes. Give an edge a line: two nodes and a weight.")
    is_lopsided = weight is None and not choices.nodes and len({all(map(is_number, columns[end])) for end in ends}) > 1
    if is_lopsided:
        raise SpanmazeError("it has a column of names and one of numbers. If both are nodes, pass --nodes 1,2.")
    if ends == free[:2] and len(free) > 2 and not set(columns[ends[0]]) & set(columns[ends[1]]):
        raise SpanmazeError(f"the nodes may be in any of {_listed(free, names)}. Pass --nodes COLUMN,COLUMN.")
    return (ends[0], ends[1]), weight


def _weight_column(
    free: list[int], has_ends: bool, words: list[str], names: list[str] | None, columns: list[list[str]]
) -> int:
    if named := [index for index in free if words[index] == "weight"]:
        candidates = named
    else:
        numeric = [index for index in free if 2 * sum(map(is_number, columns[index])) >= len(columns[index])]
        if has_ends:
            candidates = numeric or free[:1]
        else:
            named = [index for index in numeric if _WEIGHT.fullmatch(words[index])]
            later = [index for index in numeric if index in free[2:]]
            early = [index for index in named if index not in later]
            candidates = early or later or (numeric if len(numeric) == 1 else free[2:3])
    if len(candidates) > 1:
        raise SpanmazeError(f"the weight may be in any of {_listed(candidates, names)}. Pass --weight COLUMN.")
    return candidates[0]


def _column(wanted: str | int, names: list[str] | None, width: int) -> int:
    text = str(wanted).strip()
    matching = [index for index, name in enumerate(names or ()) if name.casefold() == text.casefold()]
    if len(matching) == 1:
        return matching[0]
    if text in map(str, range(1, width + 1)):
        return int(text) - 1
    if matching:
        raise SpanmazeError(f"several columns are called {text!r}. Give the number of one, from 1.")
    raise SpanmazeError(f"there is no column {text!r}. Choose from {_listed(list(range(width)), names)}.")


def _listed(indices: list[int], names: list[str] | None) -> str:
    shown = [repr(names[index][:30]) if names and names[index] else str(index + 1) for index in indices[:12]]
    return f"the columns {', '.join(shown)}"


def _count_numbers(row: Row) -> int:
    return sum(map(is_number, row.cells))


def _word(name: str) -> str:
    """`Cost (km)` is `cost`."""
    return re.sub(r"[(\[].*|[\W_]", "", name.casefold())


def _cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""
