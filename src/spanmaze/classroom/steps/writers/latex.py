"""A step table as a whole LaTeX document, with its graph in TikZ. Any engine compiles it, in one run."""

import re
import unicodedata
from functools import lru_cache
from itertools import zip_longest

from spanmaze.base.files import FilePath
from spanmaze.classroom.steps.figure import LEFT_OUT, NODE_FILL, PENS, SMALLEST_SCALE, WEIGHT_INK, Figure
from spanmaze.classroom.steps.markup import TIE, plain, rendered, words, wrapped
from spanmaze.classroom.steps.sheet import GAP, Sheet
from spanmaze.classroom.steps.writers.columns import column_widths
from spanmaze.classroom.steps.writers.lettering import Lettering
from spanmaze.drawing.paper import MM, PAPERS
from spanmaze.drawing.style import Color
from spanmaze.networks.drawing.diagram import NAME_SIZE, RADIUS, WEIGHT_SIZE, text_width

MARGIN = 20  # millimetres
SIZE, PADDING = 10, 6  # points: of text, and inside a cell
MOST_LINES = 30  # in a row. LaTeX cannot cut one, so a taller row goes on in the next

_TYPESET = re.compile("(?:(?![ĦħĸĿŀŉŦŧſ])[ -~À-ÖØ-öø-ž–…])*")  # what every engine has letters for
_NAMED = {"\\": "textbackslash", "~": "textasciitilde", "^": "textasciicircum", "`": "textasciigrave"}
_NAMED |= {"<": "textless", ">": "textgreater", "|": "textbar", '"': "textquotedbl", "'": "textquotesingle"}
_ESCAPES = {letter: rf"\{name}{{}}" for letter, name in _NAMED.items()}
_ESCAPES |= {letter: rf"\{letter}" for letter in "#$%&_{}"} | {"-": "-{}", ",": ",{}", "[": "{[}", "*": "{*}"}
_OURS = {"{": r"\{", "}": r"\}", TIE: "~", "–": "--", "∞": r"$\infty$", "≈": r"$\approx$", "ů": r"\r{u}"}


def as_latex(sheet: Sheet, figure: Figure, paper: str, font: FilePath | None) -> str:
    width, height = (side - 2 * MARGIN * MM for side in PAPERS[paper])
    tex = _Typesetter(font)
    name = r"\hfill Name: \rule{5cm}{0.4pt}" * sheet.is_blank
    body = [
        rf"{{\Large\bfseries {tex.line(sheet.title)}}}{name}",
        tex.line(sheet.subtitle),
        tex.line(sheet.task),
        _picture(figure, figure.scale_for(width, height), tex),
        *map(tex.line, sheet.given),
        _table(sheet, width, tex),
        *(tex.line(line).replace(GAP, r"\rule{3cm}{0.4pt}") for line in sheet.closing),
    ]
    preamble = [
        rf"\documentclass[{paper}paper]{{article}}",
        r"\ifdefined\Umathchar\else\usepackage[T1]{fontenc}\usepackage[utf8]{inputenc}\fi",
        r"\IfFileExists{lmodern.sty}{\ifdefined\Umathchar\else\usepackage{lmodern}\fi}{}",
        rf"\usepackage[margin={MARGIN}mm]{{geometry}}",
        r"\usepackage{array,longtable,tikz}",
        r"\setlength{\parindent}{0pt}\setlength{\parskip}{5pt}\raggedright",
        *tex.boxes,
    ]
    return "\n".join(preamble) + "\n\\begin{document}\n" + "\n\n".join(filter(None, body)) + "\n\\end{document}\n"


class _Typesetter:
    """Turns text into LaTeX. A name in another script is drawn once, in a box that the preamble must hold."""

    def __init__(self, font: FilePath | None) -> None:
        self.font = font
        self.lettering = None if font is None else Lettering(font)
        self.drawn: dict[str, str] = {}
        self.boxes: list[str] = []

    def line(self, line: str) -> str:
        def ours(text: str) -> str:
            return re.sub(r"(?<!\w)-(?=[\d$])", "$-$", "".join(_OURS.get(letter, letter) for letter in text))

        return rendered(line, self.name, ours)

    def name(self, text: str) -> str:
        text = unicodedata.normalize("NFC", text)
        if _TYPESET.fullmatch(text):
            escaped = "".join(_ESCAPES.get(letter, letter) for letter in text).replace(",{} ", ", ")
            return re.sub(r" (?=\d)", "~", escaped)  # at the start of a line, the 5 of Town 5 would look like a weight
        if text not in self.drawn:
            self._draw(text)
        return rf"\usebox{{{self.drawn[text]}}}"

    def _draw(self, text: str) -> None:
        from spanmaze.classroom.steps.writers.outlines import outline

        self.lettering = self.lettering or Lettering(None)
        path, width = outline(text, self.lettering.fonts[self.lettering.font_for(text)])
        box = self.drawn[text] = "\\Name" + "".join(chr(ord("A") + int(digit)) for digit in str(len(self.drawn)))
        self.boxes.append(
            f"% {text}\n\\newsavebox{{{box}}}\\AtBeginDocument{{\\sbox{{{box}}}{{\\tikz[baseline=0pt,x=8.5pt,y=8.5pt]{{"
            f"\\useasboundingbox (0,-0.2) rectangle ({width:.3f},0.8); \\fill {path};}}}}}}"
        )


def _picture(figure: Figure, scale: float, tex: _Typesetter) -> str:
    if scale < SMALLEST_SCALE:
        return LEFT_OUT

    def at(x: float, y: float) -> str:
        return f"({scale * x:.1f},{scale * y:.1f})"

    pens = [pen for pen in PENS if any(line.pen == pen for line in figure.lines)]
    styles = [f"{pen.name}/.style={{draw={_ink(pen.color)}, line width={pen.width * scale:.2f}pt}}" for pen in pens]
    styles += [
        f"weight/.style={{fill=white, text={_ink(WEIGHT_INK)}, inner sep=1.5pt, font=\\bfseries\\boldmath, "
        f"scale={1.15 * WEIGHT_SIZE * scale / SIZE:.2f}}}",
        f"vertex/.style={{draw, fill={_ink(NODE_FILL)}, inner sep=0pt, minimum height={2 * RADIUS * scale:.1f}pt, "
        f"rounded corners={RADIUS * scale - 0.1:.1f}pt}}",
        f"caption/.style={{font=\\bfseries, scale={NAME_SIZE * scale / SIZE:.2f}}}",
    ]
    lines = [rf"\draw[{pen.name}] {' -- '.join(at(*point) for point in points)};" for points, pen in figure.lines]
    lines += [rf"\node[weight] at {at(x, y)} {{{tex.line(text)}}};" for text, x, y, _ in figure.weights]
    lines += [
        rf"\path {at(x, y)} node[vertex, minimum width={width * scale:.1f}pt] {{}} node[caption] {{{tex.name(text)}}};"
        for text, x, y, width in figure.nodes
    ]
    options = ",\n  ".join(["x=1pt, y=-1pt, line cap=round", *styles])
    return "\n".join(
        [r"\begin{center}", rf"\begin{{tikzpicture}}[{options}]", *lines, r"\end{tikzpicture}", r"\end{center}"]
    )


def _table(sheet: Sheet, width: float, tex: _Typesetter) -> str:
    widths = column_widths(sheet, width - (2 * PADDING + 1) * len(sheet.columns), _width_of, to_write=50, bold=1.2)
    kinds = [
        rf">{{\ragged{'left' if column.holds == 'number' else 'right'}\arraybackslash}}p{{{each:.0f}pt}}"
        for column, each in zip(sheet.columns, widths, strict=True)
    ]
    headings = " & ".join(rf"\textbf{{{column.heading}}}" for column in sheet.columns)
    lines = [r"\renewcommand{\arraystretch}{1.35}", rf"\begin{{longtable}}{{|{'|'.join(kinds)}|}}"]
    lines.append(rf"\hline {headings} \\ \hline \endhead")
    room = rf"\rule[-{12 * sheet.lines_to_write - 5:.0f}pt]{{0pt}}{{0pt}}" * sheet.is_blank
    for row in sheet.rows:
        cells = [_cell(text, each, tex) for text, each in zip(row, widths, strict=True)]
        lines += [" & ".join(part) + rf"{room} \\ \hline" for part in zip_longest(*cells, fillvalue="")]
    return "\n".join([*lines, r"\end{longtable}"])


def _cell(text: str, width: float, tex: _Typesetter) -> list[str]:
    """The cell, in as many rows as it needs. LaTeX breaks its lines, unless a word is too wide for one."""
    lines = wrapped(text, width, _width_of)
    between = " " if all(_width_of(word) <= width for word in words(text)) else r"\newline "
    return [between.join(map(tex.line, lines[at : at + MOST_LINES])) for at in range(0, len(lines), MOST_LINES)]


@lru_cache(maxsize=4096)  # the same names come in row after row
def _width_of(line: str) -> float:
    """A guess, in points."""
    return 0.92 * text_width(plain(line), SIZE)


def _ink(color: Color) -> str:
    return "{{rgb,255:red,{};green,{};blue,{}}}".format(*color)
