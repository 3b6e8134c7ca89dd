"""Tell the kinds of text apart."""

import re

from spanmaze.base.content import decoded
from spanmaze.base.errors import SpanmazeError
from spanmaze.formats import json
from spanmaze.formats.readers import blocks, lines, matrix, moving_ai, tiled, underscores
from spanmaze.formats.readers.sheet import Excerpt, excerpt_of, no_maze
from spanmaze.mazes.maze import Maze

_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\ufeff\ufe0f\x1a]")  # a terminal's colours, among others
_SAMPLE = 200  # rows, and characters of each, that decide the kind


def read(content: bytes) -> Maze:
    if content.startswith(b"%PDF"):
        raise SpanmazeError("a PDF cannot be read. Save the maze in it as a PNG.")
    if (text := decoded(content)) is None:
        raise SpanmazeError("it is not a picture, a .npy array or text in UTF-8 or UTF-16. Save it as one of those.")
    text = _INVISIBLE.sub("", text).replace("\xa0", " ")
    if re.match(r'\s*\{\s*"', text):
        return tiled.read_json(text) if '"layers"' in text else json.read(content)
    if re.match(r"\s*<(!--|[?!a-z]\w)", text):
        return tiled.read_xml(text)
    if moving_ai.HEADER.search(text[:1000]):
        return moving_ai.read(text)
    return _drawn(excerpt_of(matrix.unwrapped(text)))


def _drawn(excerpt: Excerpt) -> Maze:
    """The commonest kind of wall decides."""
    sample = "".join(row.strip()[:_SAMPLE] for row in excerpt.rows[:_SAMPLE])
    alphabets = {matrix.read: "01", blocks.read: blocks.WALLS, lines.read: lines.WALLS + "_"}
    counts = {reader: sum(map(sample.count, walls)) for reader, walls in alphabets.items()}
    reader = max(counts, key=counts.__getitem__)
    if not counts[reader]:
        raise no_maze("it has no walls")
    if reader is lines.read and sample.count("_") > sample.count("-") + sample.count("─"):
        return underscores.read(excerpt)
    return reader(excerpt)
