"""Text as a TikZ path, for names that plain LaTeX has no letters for. It needs no font or package to compile."""

from typing import TYPE_CHECKING, Any, TypeAlias

from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen

from spanmaze.base.fonts.shaping import shaped

if TYPE_CHECKING:
    from uharfbuzz import Font

Point: TypeAlias = tuple[float, float]


def outline(text: str, font: "Font") -> tuple[str, float]:
    """The path that fills the text's letters, and its width. Lengths are in ems, from the start of the baseline."""
    (glyphs, width), em, pen = shaped(font, text), 1 / font.face.upem, _TikzPen()
    for number, x, y in glyphs:
        font.draw_glyph_with_pen(number, TransformPen(pen, (em, 0, 0, em, x * em, y * em)))
    return " ".join(pen.parts), width * em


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
