"""The silhouette of a word: its letters, drawn in a font."""

import textwrap
import unicodedata

import numpy as np
import uharfbuzz as hb
from fontTools.pens.svgPathPen import SVGPathPen

from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.base.files import FilePath
from spanmaze.base.fonts import open_font
from spanmaze.base.fonts.shaping import shaped
from spanmaze.base.raster import svg_as_pixels
from spanmaze.boards.masks.silhouette import Silhouette, patches

MAX_LETTERS = 60
ONE_LINE = 12  # letters; a longer line would be too fine to print
EM = 160  # pixels
LEADING = 1.25  # ems from one line to the next
SPACING = 0.03  # ems added between letters, to leave room for a bridge
# The scripts that get that spacing. The letters of others, such as Arabic, may have to join up.
SPACED = {"Latn", "Grek", "Cyrl", "Hebr", "Armn", "Geor", "Hani", "Hira", "Kana", "Hang", "Zyyy"}


def word_silhouette(word: str, font_path: FilePath | None = None) -> Silhouette:
    word = unicodedata.normalize("NFC", " ".join(word.split()))
    if len(word) > MAX_LETTERS:
        raise TooLargeError(
            "the word has {count:,} characters, and the limit is {limit}. Shorten it.",
            code="word.long",
            count=len(word),
            limit=MAX_LETTERS,
        )
    font = open_font(font_path, word)
    lines = [_set(font, line, word) for line in lines_of(word)]
    scale = EM / font.face.upem
    longest = max(length for _, length in lines)
    width, height = round(np.clip(longest * scale, 0, 3 * EM * MAX_LETTERS)) + 2 * EM, (2 * len(lines) + 1) * EM
    centred = "".join(
        f'<g transform="translate({(longest - length) / 2} {-number * LEADING * font.face.upem})">{paths}</g>'
        for number, (paths, length) in enumerate(lines)
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="translate({EM} {2 * EM}) scale({scale} {-scale})">{centred}</g></svg>'
    )
    ink = svg_as_pixels(svg)[..., 3] >= 128
    if not ink.any():
        raise SpanmazeError("the word is empty: it has nothing to draw. Give at least one letter.", code="word.empty")
    # The first letter that has a direction gives it to the whole text.
    kinds = (kind for kind in map(unicodedata.bidirectional, word) if kind in ("L", "R", "AL"))
    return Silhouette.of(f"the word {word!r}", patches(ink), len(lines), leftwards=next(kinds, "L") != "L")


def lines_of(text: str) -> list[str]:
    """The lines of a text, which if it is long is broken at its spaces and hyphens.

    >>> lines_of("Anna Maria"), lines_of("Happy Birthday Noa")
    (['Anna Maria'], ['Happy', 'Birthday Noa'])
    """
    return textwrap.wrap(text, ONE_LINE, break_long_words=False) or [""]


def _set(font: hb.Font, line: str, part_of: str) -> tuple[str, float]:
    """The glyphs as SVG paths, and the length of the line, in the font's units."""
    glyphs, length = shaped(font, line, part_of, SPACED, SPACING)
    paths = []
    for number, x, y in glyphs:
        pen = SVGPathPen(None)
        font.draw_glyph_with_pen(number, pen)
        paths.append(f'<path transform="translate({x} {y})" d="{pen.getCommands()}"/>')
    return "".join(paths), length
