"""The maps of the Moving AI benchmarks. Their letters are terrain, never marks."""

import re

from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.readers.sheet import sheet_of
from spanmaze.mazes.maze import Maze

HEADER = re.compile(r"\btype\s+\w+\s+((?:(?:height|width)\s+\d{1,9}\s+){2})map\b", re.IGNORECASE)
WALKABLE, BLOCKED = ".GS", "@OTW"


def read(text: str) -> Maze:
    header = HEADER.search(text)
    assert header
    words = header[1].lower().split()
    size = dict(zip(words[::2], map(int, words[1::2]), strict=True))
    height, width = size.get("height"), size.get("width")
    lines = enumerate(text[header.end() :].upper().splitlines(), len(text[: header.end()].splitlines()))
    rows = {number: line.strip() for number, line in lines if line.strip(" \t`")}
    if len(rows) != height or {len(row) for row in rows.values()} != {width}:
        raise SpanmazeError(f"its header promises {height} rows of {width} tiles, and the map differs. Mend either.")
    sheet = sheet_of(list(rows.values()), list(rows))
    sheet.forbid_all_but(WALKABLE + BLOCKED, "is no terrain of a Moving AI map")
    return Maze.from_floor(sheet.where(BLOCKED))
