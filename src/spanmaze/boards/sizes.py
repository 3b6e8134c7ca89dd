"""Sizes and positions as people type them."""

import re

from spanmaze.base.errors import SpanmazeError
from spanmaze.boards.board import Position


def parse_size(text: str) -> tuple[int, int]:
    """Width and height.

    >>> parse_size("20x12"), parse_size("20 × 12"), parse_size("20")
    ((20, 12), (20, 12), (20, 20))
    """
    match = re.fullmatch(r"\s*(-?\d{1,30})\s*(?:[xX×*]\s*(-?\d{1,30})\s*)?", text)
    if not match:
        raise SpanmazeError(
            "{text!r} is not a size. Write width x height, such as 20x12, or one number.", code="size.text", text=text
        )
    width, height = int(match[1]), int(match[2] or match[1])
    if min(width, height) < 1:
        raise SpanmazeError(
            "size {size} has no cells. Width and height must be at least 1.", code="size.empty", size=text.strip()
        )
    return width, height


def parse_window(text: str) -> tuple[int, int, int, int]:
    """Row, column, width and height.

    >>> parse_window("3,14,20x12")
    (3, 14, 20, 12)
    """
    position, _, size = text.rpartition(",")
    if "," not in position:
        raise SpanmazeError(f"{text!r} is not a window. Write its top left cell and size, such as 3,14,20x12.")
    return *parse_position(position), *parse_size(size)


def parse_position(text: str) -> Position:
    """Row and column.

    >>> parse_position("3,14")
    (3, 14)
    """
    match = re.fullmatch(r"\s*\(?\s*(-?\d{1,30})\s*,\s*(-?\d{1,30})\s*\)?\s*", text)
    if not match:
        raise SpanmazeError(
            "{text!r} is not a position. Write ROW,COL from 0 at the top left, such as 3,14.",
            code="position.text",
            text=text,
        )
    return int(match[1]), int(match[2])
