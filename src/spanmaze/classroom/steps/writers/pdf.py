"""A step table as PDF pages."""

from functools import cache
from itertools import accumulate, groupby

import numpy as np

from spanmaze.base.files import FilePath
from spanmaze.base.progress import tracked
from spanmaze.classroom.steps.figure import LEFT_OUT, NODE_FILL, SMALLEST_SCALE, WEIGHT_INK, Figure, Label
from spanmaze.classroom.steps.markup import pieces, plain, runs_leftwards, wrapped
from spanmaze.classroom.steps.sheet import GAP, Sheet
from spanmaze.classroom.steps.writers.columns import column_widths
from spanmaze.classroom.steps.writers.document import TableDocument
from spanmaze.classroom.steps.writers.lettering import Lettering
from spanmaze.drawing.layers import Disc, Fill, Layer, Stroke
from spanmaze.drawing.paper import MM, PAPERS, Box
from spanmaze.drawing.paths import polyline
from spanmaze.drawing.style import INK, PAPER, Color
from spanmaze.networks.drawing.diagram import NAME_SIZE, RADIUS, WEIGHT_SIZE

# In points.
MARGIN = 18 * MM
SIZE, LEADING = 8.5, 12.5  # of text, and from line to line
PADDING, HEADROOM = 5, 2.5  # inside a cell: at either side, and above and below
LOW_ROW = LEADING + 2 * HEADROOM
CLOSING = 45  # kept free under the last row
MUTED: Color = (84, 93, 109)
RULE: Color = (165, 172, 184)


def as_pdf(sheet: Sheet, figure: Figure, paper: str, font: FilePath | None) -> bytes:
    pages = _Pages(sheet, PAPERS[paper], Lettering(font))
    pages.heading(sheet)
    pages.paragraph(sheet.task)
    pages.figure(figure)
    for line in sheet.given:
        pages.paragraph(line, MUTED)
    pages.table(sheet)
    for line in sheet.closing:
        pages.paragraph(line)
    return pages.document.to_bytes()


class _Pages:
    """Puts things one under another, and begins a new page when one is full. `y` is where the next thing goes."""

    def __init__(self, sheet: Sheet, size: tuple[float, float], lettering: Lettering) -> None:
        self.document, self.lettering = TableDocument(size, sheet.title, lettering.paths), lettering
        self.footer = sheet.subtitle if plain(sheet.subtitle) else sheet.title
        self.box = Box(0, 0, *size).less(MARGIN, MARGIN, MARGIN, MARGIN)
        self.width_of = cache(lambda line: sum(self._run_width(run) for run in self._runs(line)))
        self._run_width = cache(lambda run: self.document.line_width(run, SIZE, lettering.font_for(run)))
        self.number, self.y = 0, self.box.y
        self._new_page()

    def heading(self, sheet: Sheet) -> None:
        self.document.write(sheet.title, self.box.x, self.y + 8, 15, color=INK)
        if sheet.is_blank:
            self.document.write(f"Name: {GAP * 3}", self.box.right, self.y + 11, SIZE, anchor=1, color=MUTED)
        self.y += 22
        if plain(sheet.subtitle):
            self.paragraph(sheet.subtitle, MUTED)
        self.y += 4

    def paragraph(self, text: str, color: Color = INK) -> None:
        for line in wrapped(text, self.box.width, self.width_of):
            if self.y + LEADING > self.box.bottom:
                self._new_page()
            self._write(line, self.box.x, self.y + LEADING / 2, color)
            self.y += LEADING
        self.y += 3

    def figure(self, figure: Figure) -> None:
        scale = figure.scale_for(self.box.width, self.box.height)
        if scale < SMALLEST_SCALE:
            self.paragraph(LEFT_OUT, MUTED)
            return
        corner = np.array((self.box.middle - scale * figure.width / 2, self.y + 8))
        lines = figure.lines
        self.document.draw(
            Stroke(polyline(at * scale + corner), pen.color, pen.width * scale, True) for at, pen in lines
        )

        def put(label: Label, size: float, ink: Color, *plates: tuple[float, Color]) -> None:
            x, y = corner + scale * np.array((label.x, label.y))
            reach = scale * max(0, label.width / 2 - plates[0][0])
            self.document.draw(_pill(x, y, reach, scale * radius, color) for radius, color in plates)
            font = self.lettering.font_for(label.text)
            self.document.write(label.text, x, y + 0.05 * size * scale, size * scale, anchor=0.5, color=ink, font=font)

        for label in figure.weights:
            put(label, WEIGHT_SIZE, WEIGHT_INK, (WEIGHT_SIZE / 2 + 1.5, PAPER))
        for label in figure.nodes:
            put(label, NAME_SIZE, INK, (RADIUS, INK), (RADIUS - 1.2, NODE_FILL))
        self.y += scale * figure.height + 20

    def table(self, sheet: Sheet) -> None:
        """Each page repeats the headings. A row is cut only if it would not fit on a page of its own."""
        widths = column_widths(sheet, self.box.width - 2 * PADDING * len(sheet.columns), self.width_of, to_write=50)
        sides = list(accumulate((width + 2 * PADDING for width in widths), initial=self.box.x))
        headings = [[column.heading] for column in sheet.columns]
        rows = [[wrapped(*pair, self.width_of) for pair in zip(row, widths, strict=True)] for row in sheet.rows]
        most = int(self.box.height / LEADING) - 8  # lines in a row
        self.y += 8
        least = self._room_to_write(sheet) if sheet.is_blank else LOW_ROW
        needs_headings = True
        for index, row in enumerate(tracked("Writing rows", rows, len(rows))):
            for first in range(0, max(map(len, row)), most):
                cells = [cell[first : first + most] for cell in row]
                height = max(least, LEADING * max(map(len, cells)) + 2 * HEADROOM)
                below = CLOSING * (index == len(rows) - 1)  # so that the total is not alone on a page
                if self.y + height + below + needs_headings * LOW_ROW > self.box.bottom:
                    self._new_page()
                    needs_headings = True
                if needs_headings:
                    self._row(sheet, headings, sides, LOW_ROW, NODE_FILL)
                    needs_headings = False
                self._row(sheet, cells, sides, height)
        self.y += 12

    def _room_to_write(self, sheet: Sheet) -> float:
        """The height of an empty row: somewhat less than usual if the worksheet then fits on this page."""
        usual = LEADING * sheet.lines_to_write + 10
        fitting = (self.box.bottom - self.y - LOW_ROW - CLOSING - 1) / max(1, len(sheet.rows))
        return min(usual, fitting) if fitting >= max(LOW_ROW, 0.65 * usual) else usual

    def _row(
        self, sheet: Sheet, cells: list[list[str]], sides: list[float], height: float, fill: Color = PAPER
    ) -> None:
        top, bottom, left, right = self.y, self.y + height, sides[0], sides[-1]
        box = polyline(np.array([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]))
        uprights = np.array([(x, top, x, bottom, 0) for x in sides[1:-1]])
        self.document.draw([Fill(box, fill, outlined=False), Stroke(np.vstack((box, uprights)), RULE, 0.5, False)])
        for index, (column, lines) in enumerate(zip(sheet.columns, cells, strict=True)):
            for number, line in enumerate(lines):
                x = sides[index] + PADDING
                if column.holds == "number":
                    x = sides[index + 1] - PADDING - self.width_of(line)
                self._write(line, x, top + HEADROOM + (number + 0.5) * LEADING)
        self.y = bottom

    def _new_page(self) -> None:
        self.document.new_page()
        self.number, self.y = self.number + 1, self.box.y
        if self.number > 1:  # so that a loose page can be matched with its first
            footer = wrapped(f"Page {self.number}: {self.footer}", self.box.width, self.width_of)[0]
            self._write(footer, self.box.middle - self.width_of(footer) / 2, self.box.bottom + 22, MUTED)

    def _write(self, line: str, x: float, y: float, color: Color = INK) -> None:
        for run in self._runs(line):
            self.document.write_line(run, x, y, SIZE, color, self.lettering.font_for(run))
            x += self._run_width(run)

    def _runs(self, line: str) -> list[str]:
        """The stretches that are set one by one. A Hebrew name, or one in the spare font, is a stretch of its own."""

        def is_apart(text: str) -> bool:
            return runs_leftwards(text) or self.lettering.font_for(text) != "ours"

        groups = [(apart, list(texts)) for apart, texts in groupby((text for text, _ in pieces(line)), is_apart)]
        return [run for apart, texts in groups for run in (texts if apart else ["".join(texts)])]


def _pill(x: float, y: float, reach: float, radius: float, color: Color) -> Layer:
    """A disc, drawn out by `reach` to either side."""
    if reach < 0.1:
        return Disc(x, y, radius, color)
    return Stroke(np.array([(x - reach, y, x + reach, y, 0)]), color, 2 * radius, rounded=True)
