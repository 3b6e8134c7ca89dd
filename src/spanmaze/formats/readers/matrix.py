"""A matrix in text: numbers or other symbols, with separators between them or with nothing."""

import re
from collections import Counter
from collections.abc import Sequence

from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.readers import grid
from spanmaze.formats.readers.excerpt import ASSIGNMENT, MAX_PREAMBLE, Excerpt, are_captions, forbid_empty_rows, rows_of
from spanmaze.formats.readers.legend import Legend, character_of
from spanmaze.formats.readers.sheet import no_maze, sheet_of
from spanmaze.formats.readers.walls import BLOCKS
from spanmaze.mazes.maze import Maze

_WRAPPING = "[]{}()\"'"
_UNWRAP = str.maketrans(dict.fromkeys(_WRAPPING, " "))
_NOT_AN_END = re.compile(r"\+(?<![eE]\+)0")  # as our own CSV writes a gap that is not an end
_MAX_SIZE_LINES = 4

_BEFORE_LIST = re.compile(rf"^\s*({ASSIGNMENT})?((np\.)?array\()?(?=\[\s*\[|\{{\s*\{{)", re.MULTILINE)
_ROW = re.compile(r"\[([^\[\]]*+)\]")
_LIST_OF_ROWS = re.compile(rf"\[(?:[^\[\]]*+{_ROW.pattern})++[^\[\]]*+\]")
_STRAY_LIST = re.compile(r"(?<!=)(?<!= )\[")  # any but the plain list of a line such as `start = [0, 1]`


def unwrapped(text: str) -> str:
    """A list of lists, as a program holds or prints it, with each row on a line. Other text stays as it is."""
    before = _BEFORE_LIST.search(text[:MAX_PREAMBLE])
    if not before or not are_captions(rows_of(text[: before.start()])):
        return text
    if text[before.end()] == "{":  # as in C and Java
        text = text.replace("{", "[").replace("}", "]")
    listed = _LIST_OF_ROWS.match(text, before.end())
    if not listed or _STRAY_LIST.search(text, listed.end()):
        raise SpanmazeError(
            "its brackets do not hold one list of rows. Mend them, or keep one maze.", code="array.brackets"
        )
    rows = (" ".join(map(str.strip, row.splitlines())).strip() for row in _ROW.findall(listed[0]))
    above = text.count("\n", 0, text.index("[", listed.start() + 1))  # so that a message names the file's own line
    return "\n" * above + "\n".join(filter(None, rows))


def separator_in(rows: list[str], legend: Legend) -> str | None:
    """What stands between the entries, " " for spaces or nothing, or None if the rows are a drawing."""
    last, named = rows[-1].strip(), {*(legend.wall or ()), *(legend.marks or ())}
    for separator in ";,":
        if all(separator in row for row in rows[-2:]) and separator not in named:
            return separator
    if "\t" in last and len({row.count("\t") for row in rows[-3:]}) == 1:
        return "\t"
    if not re.search(r"[\dTF]", last):  # this settles most drawings, without a search of all their rows
        return None
    text = "".join(rows)
    digits = [digit for digit in "0123456789" if digit in text and digit not in (legend.marks or ())]
    is_numbers = len(digits) > 1 or set(text[:1000]) in ({"0"}, {"1"}) or last.lower().startswith(("true", "false"))
    if not is_numbers or any(block in text for block in BLOCKS):
        return None
    return next((separator for separator in "|:" if separator in last), " ")


def read(excerpt: Excerpt, separator: str, legend: Legend) -> Maze:
    """The maze in a matrix, without any lines that give its size, and without pandas' numbers of rows and columns."""
    forbid_empty_rows(excerpt)
    sizes = _count_size_lines(excerpt.rows, separator)
    rows, numbers = excerpt.rows[sizes:], excerpt.line_numbers[sizes:]
    heading, indexed = list(filter(None, _fields(rows[0], separator))), False
    if len(heading) > 2 and heading == list(map(str, range(len(heading)))):  # as pandas numbers its columns
        rows, numbers = rows[1:], numbers[1:]
        indexed = len(_fields(rows[0].rstrip(separator), separator)) > len(heading)

    tiles = [_tiles(row, separator, number, indexed) for row, number in zip(rows, numbers, strict=True)]
    width = _common_width(tiles, numbers)
    if excerpt.captions and 1 < width == len(names := re.split(r"[,;|\t]", excerpt.captions[-1])) and all(names):
        raise no_maze("its columns have names, like those of a table", code="text.table")
    sheet = sheet_of(tiles, numbers)
    if " " in sheet.counts and {"0", "1"} <= sheet.counts.keys():
        sheet.forbid(sheet.where(" "), "is neither 0 nor 1", code="symbol.notBit")
    return grid.read(sheet, legend, gaps_are_ends=not any("+" in row and _NOT_AN_END.search(row) for row in rows))


def _fields(row: str, separator: str) -> list[str]:
    """The entries of a row as they are written. Spaces that separate nothing leave each character an entry."""
    row = row.translate(_UNWRAP)
    if separator != " " and separator in row:
        return [field.strip() for field in row.split(separator)]
    fields = row.split()
    return list(fields[0]) if len(fields) == 1 else fields


def _tiles(row: str, separator: str, number: int, indexed: bool) -> str:
    """A row as one character an entry, with a space for an empty one."""
    entries, alternates = row[::2], row[1::2] == separator * (len(row) // 2)
    if alternates and not indexed and not any(character in entries for character in separator + _WRAPPING):
        return entries  # the usual row, which need not be split
    if separator == " " and row.isalnum() and not indexed:
        return row
    fields = _fields(row, separator)[indexed:]
    characters = {field: character_of(field or " ") or "" for field in set(fields)}
    if not all(characters.values()):
        odd = next(field for field in fields if not characters[field])
        raise no_maze(
            "{entry!r} on line {line} is not one character or a whole number",
            code="text.entry",
            entry=odd[:20],
            line=number,
        )
    return "".join(map(characters.__getitem__, fields))


def _common_width(tiles: list[str], numbers: Sequence[int]) -> int:
    """The number of entries that every row has. A separator may end a row."""
    width = Counter(map(len, tiles)).most_common(1)[0][0]
    filled = width - all(row[width - 1 : width] in ("", " ") for row in tiles)
    for row, number in zip(tiles, numbers, strict=True):
        if len(row) < filled or len(row.rstrip()) > width:
            raise no_maze(
                "line {line} has {count} entries, and most have {usual}",
                code="text.width",
                line=number,
                count=len(row),
                usual=width,
            )
    return filled


def _count_size_lines(rows: list[str], separator: str) -> int:
    """How many lines of numbers stand above the matrix. They count as such only if they begin with its size."""
    width = len(_fields(rows[-1].strip(separator + " "), separator))
    for count in range(1, min(_MAX_SIZE_LINES + 1, len(rows) - 1)):
        line = rows[count - 1].strip(separator + " ")
        is_row = len(_fields(line, separator)) == width and (width > 2 or not line.strip("01 " + separator))
        if is_row or not re.fullmatch(r"[\d\s,;x×]{1,50}", line):
            break
        stated = list(map(int, re.findall(r"\d+", " ".join(rows[:count]))))
        size = {len(rows) - count, width}
        if size in (set(stated[:2]), set(stated[:1])):
            return count
    return 0
