"""Set a word in a font: runs in the order they are seen, each shaped by HarfBuzz, then drawn."""

import textwrap
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np
import uharfbuzz as hb
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.unicodedata import script

from spanmaze.base.errors import SpanmazeError, TooLargeError
from spanmaze.base.files import FilePath
from spanmaze.base.fonts import open_font
from spanmaze.base.raster import svg_as_pixels
from spanmaze.boards.masks.silhouette import Silhouette, patches

MAX_LETTERS = 60
ONE_LINE = 12  # letters; a longer line would be too fine to print
EM = 160  # pixels
LEADING = 1.25  # ems from one line to the next
SPACING = 0.03  # ems added between letters, to leave room for a bridge
SPACED = {"Latn", "Grek", "Cyrl", "Hebr", "Armn", "Geor", "Hani", "Hira", "Kana", "Hang", "Zyyy"}  # others may join up
RIGHTWARDS = {"L", "EN", "ES", "ET", "CS", "NSM", "WS", "ON"}  # Unicode's kinds of character that turn no text round


class Letter(NamedTuple):
    """A character, its place in the text as typed, and its level: odd where the text runs leftwards."""

    place: int
    character: str
    level: int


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
    kinds = (kind for kind in map(unicodedata.bidirectional, word) if kind in ("L", "R", "AL"))
    return Silhouette.of(f"the word {word!r}", patches(ink), len(lines), leftwards=next(kinds, "L") != "L")


def lines_of(text: str) -> list[str]:
    """The lines of a text, which if it is long is broken at its spaces and hyphens.

    >>> lines_of("Anna Maria"), lines_of("Happy Birthday Noa")
    (['Anna Maria'], ['Happy', 'Birthday Noa'])
    """
    return textwrap.wrap(text, ONE_LINE, break_long_words=False) or [""]


def runs(text: str, part_of: str = "") -> Iterator[tuple[str, bool, str]]:
    """Pieces of one direction and script from left to right: the text as typed, if it runs leftwards, the script.

    A line that is `part_of` a longer text runs in the direction of that text.

    >>> [piece for piece, _, _ in runs("גן 12")]
    ['12', 'גן ']
    """
    seen = _as_seen(text, part_of or text)
    scripts, current = {}, "Zyyy"
    for letter in sorted(seen):  # accents, digits and spaces go with the script before them
        if script(letter.character) not in ("Zyyy", "Zinh"):
            current = script(letter.character)
        scripts[letter.place] = current
    for (level, code), letters in groupby(seen, lambda one: (one.level, scripts[one.place])):
        yield "".join(one.character for one in sorted(letters)), level % 2 == 1, code


def _as_seen(text: str, whole: str) -> list[Letter]:
    """The letters of `text`, which is a line of `whole`, from left to right."""
    if all(unicodedata.bidirectional(character) in RIGHTWARDS for character in whole):
        return [Letter(place, character, 0) for place, character in enumerate(text)]
    from fpdf.bidi import BidiParagraph, auto_detect_base_direction  # loading it takes longer than all the rest

    paragraph = BidiParagraph(text, auto_detect_base_direction(whole), preserve_bn_chars=True)
    seen = paragraph.get_reordered_characters()
    return [Letter(one.character_index, one.character, one.embedding_level) for one in seen]


def _set(font: hb.Font, line: str, part_of: str) -> tuple[str, float]:
    """The glyphs as SVG paths, and the length of the line, in the font's units."""
    paths, x = [], 0.0
    for text, leftwards, code in runs(line, part_of):
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.direction, buffer.script, buffer.language = "rtl" if leftwards else "ltr", code, "und"
        hb.shape(font, buffer, {"liga": code not in SPACED, "kern": code not in SPACED})
        glyphs = zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
        for _, cluster in groupby(glyphs, lambda glyph: glyph[0].cluster):  # a letter with its marks
            for info, place in cluster:
                pen = SVGPathPen(None)
                font.draw_glyph_with_pen(info.codepoint, pen)
                shift = f"translate({x + place.x_offset} {place.y_offset})"
                paths.append(f'<path transform="{shift}" d="{pen.getCommands()}"/>')
                x += place.x_advance
            if code in SPACED:
                x += SPACING * font.face.upem
    return "".join(paths), x
