"""A PDF in which the same lines of text come again and again, as a table's lists of names do."""

from collections.abc import Mapping
from pathlib import Path

from fpdf.enums import PDFResourceType

from spanmaze.drawing.pdf import Document
from spanmaze.drawing.style import Color


class StampedDocument(Document):
    """Setting a line takes fpdf2 about a millisecond. So each is set once, and its operators are copied after that."""

    def __init__(self, size: tuple[float, float], title: str, fonts: Mapping[str, Path]) -> None:
        super().__init__(size, title, fonts)
        self._stamps: dict[tuple[str, float, Color, str], bytes] = {}

    def stamp(self, text: str, x: float, y: float, size: float, color: Color, font: str) -> None:
        """One line, with the middle of its left end at `x` and `y`."""
        if (key := (text, size, color, font)) not in self._stamps:
            self._stamps[key] = self._operators_of(*key)
        pdf = self._pdf
        pdf._resource_catalog.add(PDFResourceType.FONT, pdf.fonts[font].i, pdf.page)  # each page lists its fonts
        pdf._out(b"q 1 0 0 1 %.2f %.2f cm\n%sQ" % (x, size - y, self._stamps[key]))

    def _operators_of(self, text: str, size: float, color: Color, font: str) -> bytes:
        """Those that write the line at the page's left edge, `size` from the top. They are taken off the page again."""
        pdf = self._pdf
        contents = pdf.pages[pdf.page].contents
        assert isinstance(contents, bytearray)
        start = len(contents)
        pdf.current_font_is_set_on_page = False  # so that the operators name their font
        self.write(text, 0, size, size, color=color, font=font)
        pdf.current_font_is_set_on_page = False
        operators, contents[start:] = bytes(contents[start:]), b""
        return operators
