"""Scenes and lines of text as PDF. fpdf2 keeps the file and the fonts; paths are written here, which is faster."""

from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from datetime import UTC, datetime
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import cast

import numpy as np
from fpdf import FPDF, ViewerPreferences
from fpdf.bidi import auto_detect_base_direction
from fpdf.syntax import Name

from spanmaze.base.arrays import Floats
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.fonts import DEFAULT_FONT
from spanmaze.drawing.layers import Disc, Fill, Label, Layer, Stroke, moved
from spanmaze.drawing.lettering import BASELINE
from spanmaze.drawing.numerals import Field, spelled
from spanmaze.drawing.paper import SMALLEST_TEXT, THINNEST_LINE, Box, Fit
from spanmaze.drawing.paths import Segments, continues, points, polyline
from spanmaze.drawing.scene import maze_layers
from spanmaze.drawing.style import MAX_CELL, Color, Style
from spanmaze.mazes.maze import Maze

BLACK: Color = (0, 0, 0)
CAPTION_SIZE = 8  # points, at the least
FPDF_BASELINE = 0.3  # ems below the middle of a line
STEPS = 20  # in a point. Paths are written in whole steps, which are short, and finer than a printer's dots


class Document:
    """Pages of one size, with a fixed date, so that the same drawing gives the same bytes."""

    def __init__(self, size: tuple[float, float], title: str, fonts: Mapping[str, Path] | None = None) -> None:
        """Text that asks for a font not among `fonts` gets the first."""
        pdf = self._pdf = FPDF(unit="pt", format=size)
        pdf.set_creation_date(datetime(1970, 1, 1, tzinfo=UTC))
        pdf.allow_images_transparency = False
        pdf.c_margin = 0
        pdf.set_auto_page_break(False)
        pdf.alias_nb_pages("")  # or fpdf2 would put the page count in place of {nb} in a title
        pdf.set_title(title)
        pdf.set_creator("spanmaze")
        self._fonts = dict(fonts or {})
        for name, path in self._fonts.items():
            try:
                pdf.add_font(name, fname=path)
            except Exception as error:  # fontTools raises errors of many kinds for a damaged file
                raise SpanmazeError(f"the font {path} cannot be embedded. Name another .ttf or .otf file.") from error

    def describe_book(self, author: str | None, language: str, right_to_left: bool) -> None:
        """Set the properties by which a viewer credits a book, reads it aloud and pairs its pages."""
        if author:
            self._pdf.set_author(author)
        self._pdf.set_lang(language)
        self._pdf.page_layout = "TWO_PAGE_RIGHT"  # page 1 stands alone, as in a bound book
        preferences = self._pdf.viewer_preferences = ViewerPreferences()
        vars(preferences)["_direction"] = Name("R2L" if right_to_left else "L2R")  # fpdf2's own name, RTL, is wrong

    def turned(self, box: Box) -> AbstractContextManager[None]:
        """Draw sideways, with the top to the left. To fill `box`, draw in it with its width and height swapped."""
        return self._pdf.rotation(90, box.x + box.height / 2, box.y + box.height / 2)

    def new_page(self) -> None:
        self._pdf.add_page()

    def draw(self, layers: Iterable[Layer]) -> None:
        """Layers whose lengths are points."""
        for is_text, run in groupby(layers, lambda layer: isinstance(layer, Label)):
            if is_text:
                for label in run:
                    self._label(cast(Label, label))
            else:
                self._paths(cast(Iterable[Stroke | Fill | Disc], run))

    def _label(self, label: Label) -> None:
        ours = next((name for name, path in self._fonts.items() if path == DEFAULT_FONT), "label")
        if ours not in self._fonts:  # a page without text embeds no font
            self._pdf.add_font(ours, fname=self._fonts.setdefault(ours, DEFAULT_FONT))
        text, x, y, size, color, part_of = label
        y += (BASELINE - FPDF_BASELINE) * size
        self.write(text, x, y, size, anchor=0.5, color=color, font=ours, part_of=part_of)

    def _paths(self, layers: Iterable[Stroke | Fill | Disc]) -> None:
        from_top_left = f"{1 / STEPS} 0 0 {-1 / STEPS} 0 {self._pdf.h:.2f} cm"
        self._pdf._out("\n".join(("q", from_top_left, *map(_operators, layers), "Q")))

    def width_of(self, text: str, size: float, font: str = "") -> float:
        self._prepare(font, size, text)
        return self._pdf.get_string_width(text)

    def write(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        anchor: float = 0,
        color: Color = BLACK,
        font: str = "",
        part_of: str = "",
    ) -> None:
        """One line, with its middle at height `y`. `x` is its left end, middle or right end at `anchor` 0, 0.5 or 1.

        A line that is `part_of` a longer text runs in the direction of that text.
        """
        self._prepare(font, size, part_of or text)
        width = self._pdf.get_string_width(text)
        self._pdf.set_text_color(*(color[:1] if len(set(color)) == 1 else color))  # a grey takes black ink alone
        self._pdf.set_xy(x - anchor * width, y - size / 2)
        self._pdf.cell(width, size, text)

    def to_bytes(self) -> bytes:
        return bytes(self._pdf.output())

    def _prepare(self, font: str, size: float, paragraph: str) -> None:
        self._pdf.set_font(font if font in self._fonts else next(iter(self._fonts)), size=size)
        self._pdf.set_text_shaping(direction=auto_detect_base_direction(paragraph))


def on_page(maze: Maze, style: Style, fit: Fit) -> list[Layer]:
    """The layers of a maze's scene, in points, without its title. Captions of floors lie outside `fit`'s box."""
    fine = replace(style, cell_size=MAX_CELL, wall_width=max(1, int(MAX_CELL * fit.wall / fit.cell)))
    scale, zoom = fine.scale(maze.board), fit.cell / MAX_CELL
    x, y = fit.x - scale.inset * zoom, fit.y - scale.inset * zoom
    return [moved(layer, x, y, zoom) for layer in maze_layers(maze, fine, CAPTION_SIZE / zoom)]


def legible(layers: list[Layer]) -> list[Layer]:
    """The layers, with any text that is too small to print enlarged, such as a stair's letter in a shared cell."""
    return [each._replace(size=max(each.size, SMALLEST_TEXT)) if isinstance(each, Label) else each for each in layers]


def _operators(layer: Stroke | Fill | Disc) -> str:
    match layer:
        case Stroke(path, color, width, rounded):
            ends = "1 J 1 j" if rounded else "2 J 0 j"
            return f"{_ink(color).upper()} {_pen(width)} {ends}\n{_path(path)}\nS" if len(path) else ""
        case Fill(path, color, outlined=False):
            return f"{_ink(color)}\n{_path(path)}\nf"
        case Fill(path, color):
            return f"{_ink(color)} {_ink(color).upper()} {_pen(0)} 1 j\n{_path(path)}\nB"
        case Disc(x, y, radius, color):
            quarters = polyline(np.array([(1, 0), (0, 1), (-1, 0), (0, -1), (1, 0)]) * radius + (x, y))
            quarters[:, 4] = radius
            return f"{_ink(color)}\n{_path(quarters)}\nf"


def _pen(width: float) -> str:
    """The operator that sets a line's width."""
    return f"{max(round(width * STEPS), ceil(THINNEST_LINE * STEPS))} w"


def _ink(color: Color) -> str:
    """The operator that sets a filling colour; in capitals it sets a stroking one. A grey takes black ink alone."""
    red, green, blue = (f"{channel / 255:.3g}" for channel in color)
    return f"{red} g" if red == green == blue else f"{red} {green} {blue} rg"


def _path(segments: Segments) -> str:
    """The path in PDF's notation: `m` moves, `l` draws a line and `c` a curve."""
    jumps, bends = ~continues(segments), segments[:, 4] != 0
    table, fields = segments[:, :4], [Field("{} ", 0, jumps), Field("{} m\n", 1, jumps)]
    if bends.any():
        table = np.pad(table, ((0, 0), (0, 4)))
        table[bends, 4:] = _handles(segments[bends])
        fields += [Field("{} ", column, bends) for column in range(4, 8)]
    fields += [Field("{} ", 2, np.ones_like(bends)), Field("{} l\n", 3, ~bends), Field("{} c\n", 3, bends)]
    return spelled(np.rint(table * STEPS), fields).removesuffix("\n")


def _handles(arcs: Segments) -> Floats:
    """PDF draws an arc as a Bézier curve. With these control points, a quarter turn is off by 0.03% of its radius."""
    start, end, radius = points(arcs[:, :2]), points(arcs[:, 2:4]), arcs[:, 4]
    chord = end - start
    half_turn = np.arcsin(np.abs(chord) / (2 * radius))
    reach = 4 / 3 * np.tan(half_turn / 2) * radius * chord / np.abs(chord)
    first, second = start + reach * np.exp(-1j * half_turn), end - reach * np.exp(1j * half_turn)
    return np.column_stack((first.real, first.imag, second.real, second.imag))
