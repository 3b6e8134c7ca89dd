"""Text as a TikZ path, for names that plain LaTeX has no letters for. It needs no font or package to compile."""

from typing import TYPE_CHECKING, Any, TypeAlias

import uharfbuzz
from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen
from fpdf.bidi import BidiParagraph
from fpdf.enums import TextDirection

if TYPE_CHECKING:
    from uharfbuzz import Font

Point: TypeAlias = tuple[float, float]


def outline(text: str, font: "Font") -> tuple[str, float]:
    """The path that fills the text's letters, and its width. Lengths are in ems, from the start of the baseline."""
    paragraph = BidiParagraph(text=text)
    fragments = list(paragraph.get_bidi_fragments())
    pen, em, x = _TikzPen(), 1 / font.face.upem, 0.0
    for fragment, direction in fragments[:: -1 if paragraph.base_direction == TextDirection.RTL else 1]:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(fragment)
        buffer.guess_segment_properties()
        buffer.direction = direction.value.lower()
        uharfbuzz.shape(font, buffer)
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            moved = TransformPen(pen, (em, 0, 0, em, x + place.x_offset * em, place.y_offset * em))
            font.draw_glyph_with_pen(glyph.codepoint, moved)
            x += place.x_advance * em
    return " ".join(pen.parts), x


class _TikzPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []

    def _add(self, form: str, *points: Point) -> None:
        self.parts.append(form.format(*(f"({x:.3f},{y:.3f})" for x, y in points)))

    def _moveTo(self, point: Point) -> None:
        self._add("\n  {}", point)

    def _lineTo(self, point: Point) -> None:
        self._add("-- {}", point)

    def _curveToOne(self, *points: Any) -> None:
        self._add(".. controls {} and {} .. {}", *points)

    def _closePath(self) -> None:
        self._add("-- cycle")
