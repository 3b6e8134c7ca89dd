"""Text in the book's language. Places are named as a reader meets them, so one layout serves both directions."""

from dataclasses import dataclass

from spanmaze.base.errors import SpanmazeError, shown
from spanmaze.base.phrases import Phrases
from spanmaze.drawing.paper import SMALLEST_TEXT, Box
from spanmaze.drawing.pdf import BLACK, Document
from spanmaze.drawing.style import Color, Style

BEGINNING, MIDDLE, END = 0, 0.5, 1  # of a line


@dataclass(frozen=True)
class Press:
    """The document that is being printed, its words and the look of its mazes."""

    document: Document
    words: Phrases
    style: Style

    def from_left(self, along: float) -> float:
        """How far from the left a place in a line is, as a share of the line."""
        return 1 - along if self.words.right_to_left else along

    def write(self, text: str, box: Box, along: float, y: float, size: float, color: Color = BLACK) -> None:
        """One line across `box`, made smaller if it is too long."""
        size, anchor = self.fitting([text], box.width, size), self.from_left(along)
        self.document.write(text, box.x + anchor * box.width, y, size, anchor=anchor, color=color)

    def fitting(self, lines: list[str], width: float, size: float) -> float:
        """`size`, or the largest below it at which every line fits in `width`."""
        needed, widest = max((self.document.width_of(line, size), line) for line in lines)
        size *= width / max(width, needed)
        if size < SMALLEST_TEXT:
            raise SpanmazeError(
                f"{shown(widest)} would be smaller than {SMALLEST_TEXT} pt here. Shorten it, or choose a larger trim."
            )
        return size
