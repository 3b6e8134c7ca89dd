"""From a line of text to its glyphs: runs in the order in which they are seen, each shaped by HarfBuzz."""

import unicodedata
from collections.abc import Container, Iterator
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb
from fontTools.unicodedata import script

RIGHTWARDS = {"L", "EN", "ES", "ET", "CS", "NSM", "WS", "ON"}  # Unicode's kinds of character that turn no text round


class Letter(NamedTuple):
    """A character, its place in the text as typed, and its level: odd where the text runs leftwards."""

    place: int
    character: str
    level: int


class Glyph(NamedTuple):
    """A glyph's number in its font, and how far across and up it lies from the start of the baseline."""

    number: int
    x: float
    y: float


def shaped(
    font: hb.Font, line: str, part_of: str = "", spaced: Container[str] = (), spacing: float = 0
) -> tuple[list[Glyph], float]:
    """The glyphs from left to right, and the length of the line, in the font's units.

    Letters of the `spaced` scripts stand `spacing` ems farther apart, with no ligatures and no kerning.
    """
    glyphs, x = [], 0.0
    for text, leftwards, code in runs(line, part_of):
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.direction, buffer.script, buffer.language = "rtl" if leftwards else "ltr", code, "und"
        hb.shape(font, buffer, {"liga": code not in spaced, "kern": code not in spaced})
        placed = zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
        for _, cluster in groupby(placed, lambda glyph: glyph[0].cluster):  # a letter with its marks
            for info, place in cluster:
                glyphs.append(Glyph(info.codepoint, x + place.x_offset, place.y_offset))
                x += place.x_advance
            if code in spaced:
                x += spacing * font.face.upem
    return glyphs, x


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
