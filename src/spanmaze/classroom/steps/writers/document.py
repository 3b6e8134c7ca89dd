"""A PDF with thousands of lines of text, as a table's lists of names are."""

import re

from spanmaze.drawing.pdf import FPDF_BASELINE, Document
from spanmaze.drawing.style import Color

# Text with no joined letters, no separate accents and only one direction.
_RIGHTWARDS = re.compile("[ -~\u00a0À-ſḀ-ỹΆ-ώЀ-џ–ぁ-ゖァ-ー一-鿿가-힣]*")  # Latin, Greek, Cyrillic and East Asian
_LEFTWARDS = re.compile("[א-ת][-א-ת '\"]*")  # Hebrew


class TableDocument(Document):
    """Shaping a line takes fpdf2 about a millisecond. Most names do not need it, and are set without."""

    def line_width(self, text: str, size: float, font: str) -> float:
        if _needs_shaping(text):
            return self.width_of(text, size, font)
        self._unshaped(size, font)
        return self._pdf.get_string_width(text)

    def write_line(self, text: str, x: float, y: float, size: float, color: Color, font: str) -> None:
        """One line, with the middle of its left end at `x` and `y`."""
        if _needs_shaping(text):
            self.write(text, x, y, size, color=color, font=font)
            return
        self._unshaped(size, font)
        self._pdf.set_text_color(*color)
        self._pdf.text(x, y + FPDF_BASELINE * size, text[::-1] if _LEFTWARDS.fullmatch(text) else text)

    def _unshaped(self, size: float, font: str) -> None:
        self._pdf.set_font(font, size=size)
        self._pdf.set_text_shaping(False)


def _needs_shaping(text: str) -> bool:
    return not (_RIGHTWARDS.fullmatch(text) or _LEFTWARDS.fullmatch(text))
