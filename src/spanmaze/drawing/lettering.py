"""Text in our font: how wide it is, how it breaks into lines, and its outlines, which need no font to show."""

import unicodedata
from functools import cache, lru_cache
from textwrap import wrap
from typing import TYPE_CHECKING

import numpy as np

from spanmaze.base.arrays import Floats
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.fonts import open_font
from spanmaze.drawing.layers import Label
from spanmaze.drawing.paper import Box
from spanmaze.drawing.paths import Segments, polyline, shifted
from spanmaze.drawing.style import Color, Style

if TYPE_CHECKING:
    from uharfbuzz import Font

BASELINE = 0.36  # ems below a label's middle, which is half the height of a capital
LEADING = 1.25  # ems from one line to the next
MOST_LINES = 3
_ALONG = np.linspace(0, 1, 6)[1:]  # a curve is drawn as straight pieces that end at these shares of it


def check_letters(style: Style) -> None:
    """Refuse a title or a language that would show an empty box in place of a letter."""
    phrases = style.words.texts.values() if style.language else ()
    for letter in "".join((style.title or "", *phrases)):
        if unicodedata.category(letter) != "Cf" and not _font().get_nominal_glyph(ord(letter)):
            raise SpanmazeError(
                "the font has no {letter!r} (U+{number}). Leave it out, or write it with other letters.",
                code="title.letter",
                letter=letter,
                number=f"{ord(letter):04X}",
            )


def width_of(text: str) -> float:
    """The width of a line of text, in ems."""
    return _set(text, "")[1]


def box_of(label: Label) -> Box:
    width = width_of(label.text) * label.size
    return Box(label.x - width / 2, label.y - label.size / 2, width, label.size)


def outline_of(label: Label) -> Segments:
    path, width = _set(label.text, label.part_of)
    x, y = label.x - width * label.size / 2, label.y + BASELINE * label.size
    return shifted(path * label.size, x, y)


def ways_to_break(text: str, shortest: int = 1) -> list[list[str]]:
    """The most even way to break `text` into one line, into two, and so on, down to lines of `shortest` letters.

    >>> ways_to_break("Rainy Day Mazes", shortest=5)
    [['Rainy Day Mazes'], ['Rainy Day', 'Mazes'], ['Rainy', 'Day', 'Mazes']]
    """
    narrowing = (wrap(text, letters) for letters in range(len(text), shortest - 1, -1))
    return sorted({len(lines): lines for lines in narrowing}.values(), key=len)


def heading(text: str, box: Box, color: Color) -> list[Label]:
    """`text` in even lines down from the top of `box`, whose height is the size that the text would like to have.

    It takes one more line only when it would otherwise shrink to less than two thirds of that.
    """
    for lines in [way for way in ways_to_break(text) if len(way) <= MOST_LINES]:
        size = min(box.height, box.width / max(1, *map(width_of, lines)))
        if size >= 2 / 3 * box.height:
            break
    return [
        Label(line, box.middle, box.y + (0.5 + LEADING * row) * size, size, color, text)
        for row, line in enumerate(lines)
    ]


@cache
def _font() -> "Font":
    return open_font()


@lru_cache(1024)
def _set(text: str, part_of: str) -> tuple[Segments, float]:
    """A line's outlines, from the left end of its baseline, and its width. Both are in ems."""
    font = _font()
    from spanmaze.base.fonts.shaping import shaped  # it needs uharfbuzz, for which `_font` has just checked

    glyphs, width = shaped(font, text, part_of)
    em = font.face.upem
    paths = [polyline(np.add(contour, (x, y)) / (em, -em)) for number, x, y in glyphs for contour in _contours(number)]
    return np.concatenate([np.empty((0, 5)), *paths]), width / em


@cache
def _contours(glyph: int) -> list[Floats]:
    """The corners of each closed line of a glyph, in the font's units."""
    from fontTools.pens.recordingPen import RecordingPen

    pen = RecordingPen()
    _font().draw_glyph_with_pen(glyph, pen)
    contours: list[list[complex]] = []
    for step, places in pen.value:
        points = [complex(*place) for place in places]
        if step == "moveTo":
            contours.append(points)
        elif step == "qCurveTo":
            start, (handle, end) = contours[-1][-1], points
            contours[-1].extend((1 - _ALONG) ** 2 * start + 2 * _ALONG * (1 - _ALONG) * handle + _ALONG**2 * end)
        else:
            contours[-1].extend(points)
    return [np.column_stack((np.real(contour), np.imag(contour))) for contour in contours]
