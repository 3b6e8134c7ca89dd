"""A step table for a terminal, and as Markdown."""

import re
import unicodedata
from functools import lru_cache
from itertools import zip_longest
from math import ceil

from spanmaze.base.arrays import Flags
from spanmaze.classroom.steps.markup import plain, runs_leftwards, wrapped
from spanmaze.classroom.steps.problem import Problem
from spanmaze.classroom.steps.sheet import GAP, Sheet
from spanmaze.classroom.steps.writers.columns import column_widths
from spanmaze.networks.drawing.diagram import visible

WIDTH, NARROWEST = 100, 60  # letters
_RULE = " | "


def as_text(sheet: Sheet, picture: list[str], width: int) -> str:
    width = max(width, NARROWEST)

    def prose(*paragraphs: str) -> list[str]:
        return [_shown(line) for each in paragraphs if plain(each) for line in wrapped(each, width, _width)]

    blocks = [prose(sheet.title, sheet.subtitle), prose(sheet.task), picture, prose(*sheet.given)]
    blocks += [_table(sheet, width), prose(*sheet.closing)]
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def as_markdown(sheet: Sheet, problem: Problem, taken: Flags | None) -> str:
    """A maze of squares is drawn in letters, and any other graph in Mermaid."""
    picture = grid_picture(problem, taken)
    drawing = ["```text", *picture, "```"] if picture else ["```mermaid", *_mermaid(problem, taken), "```"]
    rules = ["---:" if column.holds == "number" else "---" for column in sheet.columns]
    rows = [[column.heading for column in sheet.columns], rules, *([*map(_markdown, row)] for row in sheet.rows)]
    blocks = [f"# {sheet.title}", _markdown(sheet.subtitle), _markdown(sheet.task), "\n".join(drawing)]
    blocks += [*map(_markdown, sheet.given), "\n".join(f"| {' | '.join(row)} |" for row in rows)]
    blocks += [_markdown(line.replace(GAP, r"\_" * len(GAP))) for line in sheet.closing]
    return "\n\n".join(filter(None, blocks)) + "\n"


def grid_picture(problem: Problem, taken: Flags | None) -> list[str]:
    """The lines of a picture of a maze of squares; none for any other problem. A key leaves out the unused links."""
    if not problem.board or not problem.board.grid:
        return []
    cells = problem.board.cells
    placed = {(4 * row, 10 * column + 1): f"({name})" for name, (row, column) in zip(problem.names, cells, strict=True)}
    for edge, (a, b) in enumerate(problem.ends.tolist()):
        (row, column), weight = cells[a], problem.weight_texts[edge]
        across, down = "─│" if taken is None else "━┃" if taken[edge] else "  "
        if cells[b][0] == row:
            placed[4 * row, 10 * column + 6] = weight.center(7, across)
        else:
            placed |= {(4 * row + 1 + step, 10 * column + 1): text for step, text in enumerate((down, weight, down))}
    lines = [""] * (1 + max(line for line, _ in placed))
    for (line, middle), text in sorted(placed.items()):
        left = middle - (len(text) - 1) // 2
        lines[line] = lines[line].ljust(left) + text[max(0, len(lines[line]) - left) :]
    return [f"  {line}".rstrip() for line in lines]


def _table(sheet: Sheet, width: int) -> list[str]:
    room = width - len(_RULE) * (len(sheet.columns) - 1) - len(sheet.columns)  # rounding may add one to each
    widths = [ceil(each) for each in column_widths(sheet, room, _width)]
    headings = tuple(column.heading for column in sheet.columns)
    rows = [[wrapped(*pair, _width) for pair in zip(row, widths, strict=True)] for row in (headings, *sheet.rows)]
    if not sheet.is_blank:
        widths = [max(_width(line) for cell in column for line in cell) for column in zip(*rows, strict=True)]

    def padded(text: str, index: int) -> str:
        space = " " * (widths[index] - _width(text))
        return space + _shown(text) if sheet.columns[index].holds == "number" else _shown(text) + space

    lines = [
        _RULE.join(padded(text, index) for index, text in enumerate(line)).rstrip()
        for row in rows
        for line in zip_longest(*row, fillvalue="")
    ]
    return [lines[0], "-+-".join("-" * each for each in widths), *lines[1:]]


@lru_cache(4096)
def _width(line: str) -> int:
    """How many of a terminal's cells the line takes."""
    spacing = (letter for letter in line if unicodedata.category(letter) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in spacing)


def _fenced(name: str) -> str:
    """A left-to-right mark after a Hebrew name keeps it from changing places with the names and numbers after it."""
    return f"{name}\u200e" if runs_leftwards(name) else name


def _shown(line: str) -> str:
    return plain(line, _fenced)


def _markdown(line: str) -> str:
    """Punctuation in a name gets a backslash, where it could begin a link, a tag, a formula or a style."""
    return plain(line, lambda name: _fenced(re.sub(r"[\\`*_\[\]<>|&~$#!@:^]|^[-+]|(?<=www)\.", r"\\\g<0>", name)))


def _mermaid(problem: Problem, taken: Flags | None) -> list[str]:
    def quoted(text: str) -> str:
        return '"' + re.sub(r"[^\w ]|_", lambda match: f"#{ord(match[0])};", visible(text) or " ") + '"'

    lines = ["graph LR", *(f"  n{node}([{quoted(name)}])" for node, name in enumerate(problem.names))]
    for edge, (a, b) in enumerate(problem.ends.tolist()):
        link = "---" if taken is None else "===" if taken[edge] else "-.-"
        lines.append(f'  n{a} {link}|"{problem.weight_texts[edge]}"| n{b}')
    return lines
