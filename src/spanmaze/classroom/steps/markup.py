"""Lines in which the user's own text is marked, so that each writer can escape it and keep its direction to itself.

The marks are Unicode's isolates. `visible` spells those out, so no name can hold one.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator

from spanmaze.networks.drawing.diagram import visible

OPEN, CLOSE = "\u2068", "\u2069"
TIE = "\u00a0"  # a space at which a line does not break

_MARKS = re.compile(f"[{OPEN}{CLOSE}]")
_WORD = re.compile(f"(?:{OPEN}[^{CLOSE}]*{CLOSE}|[^ {OPEN}])+")


def marked(text: str) -> str:
    return f"{OPEN}{visible(text)}{CLOSE}"


def pieces(line: str) -> list[tuple[str, bool]]:
    """Each stretch of the line, and whether it is the user's."""
    return [(piece, bool(index % 2)) for index, piece in enumerate(_MARKS.split(line)) if piece]


def rendered(line: str, theirs: Callable[[str], str] = str, ours: Callable[[str], str] = str) -> str:
    """The line without its marks, with each stretch passed through one of the two functions."""
    return "".join(theirs(piece) if is_theirs else ours(piece) for piece, is_theirs in pieces(line))


def plain(line: str, theirs: Callable[[str], str] = str) -> str:
    """Likewise, with ordinary spaces."""
    return rendered(line, theirs, lambda piece: piece.replace(TIE, " "))


def runs_leftwards(text: str) -> bool:
    """Whether it has letters that are written from right to left, as Hebrew and Arabic are."""
    return not text.isascii() and any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in text)


def words(line: str) -> list[str]:
    """The parts between which a line may break. A name stays whole, even if it holds spaces."""
    return _WORD.findall(line)


def wrapped(line: str, room: float, width_of: Callable[[str], float]) -> list[str]:
    """The line broken into lines no wider than `room`; at least one."""
    lines, used = [""], 0.0
    for word in words(line):
        for index, part in enumerate([word] if width_of(word) <= room else _parts(word, room, width_of)):
            space = " " if lines[-1] and not index else ""
            if lines[-1] and used + width_of(space) + width_of(part) > room:
                lines.append("")
                used, space = 0, ""
            lines[-1] += space + part
            used += width_of(space) + width_of(part)
    return lines


def _parts(word: str, room: float, width_of: Callable[[str], float]) -> list[str]:
    """A word too wide for a line, in parts. A set's braces and a comma stay with the part beside them."""
    name = word.lstrip("{").rstrip("},") or word
    before, _, after = word.partition(name)
    parts = list(_cut(name, room - width_of(before + after), width_of))
    parts[0] = before + parts[0]
    parts[-1] += after
    return parts


def _cut(word: str, room: float, width_of: Callable[[str], float]) -> Iterator[str]:
    """The word, cut between its names. A name too wide is cut at a space if it has one."""
    for piece, is_theirs in pieces(word):
        form = f"{OPEN}{{}}{CLOSE}" if is_theirs else "{}"
        while piece:
            end = len(piece)
            while end > 1 and width_of(form.format(piece[:end])) > room:
                end = piece.rfind(" ", 1, end - 1) + 1 or end * 9 // 10
            yield form.format(piece[:end])
            piece = piece[end:]
