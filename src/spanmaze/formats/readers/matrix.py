"""A matrix in text, with 1 for a wall and 0 for floor. Anything or nothing may stand between its entries."""

import re
from collections import Counter
from functools import cache

from spanmaze.formats.readers import blocks
from spanmaze.formats.readers.ends import LETTERS
from spanmaze.formats.readers.sheet import Excerpt, forbid_empty_rows, no_maze, sheet_of
from spanmaze.mazes.maze import Maze

_SEPARATORS = str.maketrans(dict.fromkeys(",;|:\t[]{}()\"'", " "))
_ENTRY = re.compile(rf"[{LETTERS}]|[01](\.0*)?([eE]\+00?)?")
_EMPTY_FIELD = re.compile(r"[,;] *[,;]|\t\t")


def unwrapped(text: str) -> str:
    """A list of lists, as a program prints it, with each row on a line. Other text stays as it is."""
    if not re.match(r"\s*\[\s*\[", text):
        return text
    return "\n".join(" ".join(row.split()) for row in re.findall(r"\[([^\[\]]*)", text) if row.strip())


def read(excerpt: Excerpt) -> Maze:
    forbid_empty_rows(excerpt)
    sizes = _count_size_lines(excerpt.rows)
    rows, numbers = excerpt.rows[sizes:], excerpt.line_numbers[sizes:]
    heading = _fields(rows[0])
    indexed = False
    if len(heading) > 2 and heading == list(map(str, range(len(heading)))):  # as pandas numbers its columns
        rows, numbers, indexed = rows[1:], numbers[1:], len(_fields(rows[1])) > len(heading)

    tiles = [_tiles(row, number, indexed) for row, number in zip(rows, numbers, strict=True)]
    width = Counter(map(len, tiles)).most_common(1)[0][0]
    for row, number in zip(tiles, numbers, strict=True):
        if len(row) != width:
            raise no_maze(f"line {number} has {len(row)} entries, and most have {width}")
    if excerpt.captions and 1 < width == len(names := re.split(r"[,;|\t]", excerpt.captions[-1])) and all(names):
        raise no_maze("its columns have names, like those of a table")
    return blocks.of_sheet(sheet_of(tiles, numbers), "1")


def _fields(row: str) -> list[str]:
    return row.translate(_SEPARATORS).split()


def _tiles(row: str, number: int, indexed: bool = False) -> str:
    """One character an entry."""
    if _EMPTY_FIELD.search(row.strip(",; \t")):
        raise no_maze(f"line {number} has an empty entry")
    fields = _fields(row)[indexed:]
    if len(fields) == 1 and not fields[0].strip("01" + LETTERS):
        return fields[0]
    try:
        return "".join(map(_tile, fields))
    except ValueError:
        odd = next(field for field in fields if not _ENTRY.fullmatch(field))
        raise no_maze(f"{odd[:20]!r} on line {number} is not 0, 1 or a mark") from None


@cache
def _tile(field: str) -> str:
    if not _ENTRY.fullmatch(field):
        raise ValueError(field)
    return field[0]


def _count_size_lines(rows: list[str]) -> int:
    """`10 11` could be entries. It is a size line only if it gives the size of the rest."""
    for count in range(1, min(3, len(rows) - 1)):
        stated = " ".join(rows[:count])
        if len(stated) > 100 or not re.fullmatch(r"[\d\s,;x×]+", stated):
            break
        first = _fields(rows[count])
        size = {len(rows) - count, len(first[0]) if len(first) == 1 else len(first)}
        numbers = re.findall(r"\d+", stated)
        is_row = len(first) == 1 and len(rows[0].strip()) == len(first[0]) and not stated.strip("01 ")
        if len(numbers) <= 2 and set(map(int, numbers)) == size and not is_row:
            return count
    return 0
