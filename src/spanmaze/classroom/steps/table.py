"""The Python interface: `steps`, and the table that it gives."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, TypeAlias, Unpack

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.base.checks import checked
from spanmaze.base.content import naming
from spanmaze.base.errors import SpanmazeError, look_up
from spanmaze.base.files import FilePath, check_distinct, check_writable, real, write_whole
from spanmaze.boards.board import Board, Position
from spanmaze.boards.shapes import ShapeName, whole_board
from spanmaze.classroom.steps.figure import Figure, figure_of
from spanmaze.classroom.steps.maze import of_maze
from spanmaze.classroom.steps.methods import METHODS, MethodName, method_name
from spanmaze.classroom.steps.practice import practice_graph
from spanmaze.classroom.steps.problem import Problem, of_network
from spanmaze.classroom.steps.runs import Move
from spanmaze.classroom.steps.sheet import Sheet, sheet_of, total
from spanmaze.classroom.steps.writers import data, notebook, text
from spanmaze.drawing.paper import PAPERS, PaperName
from spanmaze.kernels.randomness import choose_seed
from spanmaze.networks.network import Network
from spanmaze.networks.reading import load_network
from spanmaze.networks.reading.choices import ReadingOptions

FormatName: TypeAlias = Literal["txt", "md", "csv", "tex", "pdf", "json"]

_NUMBER, _SIZE = re.compile(r"\s*-?\d{1,30}\s*"), re.compile(r"[-\d\s]*\d\s*[xX×*][-\d\s]*")


@checked
def steps(
    source: Board | Network | int | FilePath,
    algorithm: MethodName = "kruskal",
    seed: int | str | None = None,
    *,
    start: str | int | Position | None = None,
    blank: bool = False,
    shape: ShapeName | None = None,
    **choices: Unpack[ReadingOptions],
) -> "StepTable":
    """The table of a run, or with `blank` the worksheet for it.

    `source` is a maze's board or size, a number of nodes for a practice graph, or a graph or its file. With a
    `shape`, one number is a size too. `choices` are those of `load_network`.

    >>> steps("2x2", seed=1).steps[0]["taken"]
    True
    """
    algorithm = method_name(algorithm)
    if start is not None and not METHODS[algorithm].has_start:
        raise SpanmazeError(f"{algorithm} has no start. Drop --start, or add -a prim.")
    first = None if start is None else ",".join(map(str, np.ravel(start)))  # as typed after --start
    subject = _subject(source, shape)
    file = subject if isinstance(subject, str | os.PathLike) else None
    if file is None and (given := [name.replace("_", "-") for name, value in choices.items() if value is not None]):
        raise SpanmazeError(f"--{given[0]} is for reading a graph's file, and there is none. Drop it.")

    if isinstance(subject, Board):
        return StepTable(_with_name(of_maze(subject, algorithm, choose_seed(seed), first), seed), algorithm, blank)
    if isinstance(subject, int):
        problem = _with_name(practice_graph(subject, choose_seed(seed)), seed)
    elif isinstance(subject, Network):
        problem = of_network(subject, "")
    else:
        network = load_network(subject, **choices)
        with naming(subject):
            problem = of_network(network, "" if subject == "-" else Path(subject).name)
    problem = problem if first is None else problem.starting_at(first)
    return StepTable(problem, algorithm, blank, None if file in (None, "-") else real(str(file)))


def _with_name(problem: Problem, seed: int | str | None) -> Problem:
    """The problem under the name that was given as its seed, if one was, so that a sheet says whose it is."""
    if not isinstance(seed, str) or _NUMBER.fullmatch(seed):
        return problem
    return replace(problem, title=problem.title.replace(f"seed {problem.seed}", f'seed "{seed}"'))


def names_a_file(source: str) -> bool:
    """Whether the text is neither a number nor a size."""
    return not _NUMBER.fullmatch(source) and not _SIZE.fullmatch(source)


def _subject(source: Board | Network | int | FilePath, shape: str | None) -> Board | Network | int | FilePath:
    """The source, with a size made a board, and digits a number."""
    if isinstance(source, Board | Network | os.PathLike) or names_a_file(str(source)):
        if shape is not None:
            raise SpanmazeError("--shape goes with the size of a maze, such as 3x3. Drop it.")
        return source if isinstance(source, Board | Network | os.PathLike) else str(source)
    if shape is None and _NUMBER.fullmatch(str(source)):
        return int(source)
    return whole_board(shape or "square", str(source))


@dataclass(frozen=True, eq=False, repr=False)
class StepTable:
    """A run as a table, or its worksheet. It prints as text, and a notebook shows it with its drawing."""

    problem: Problem
    algorithm: MethodName
    blank: bool = False
    source: Path | None = None  # the graph's file, which `save` will not replace

    @property
    def seed(self) -> int | None:
        """The seed that was given or drawn; None for a user's graph."""
        return self.problem.seed

    @property
    def steps(self) -> list[dict[str, Any]]:
        """For each step its `edge`, `weight` and `taken`, and the algorithm's own facts. A worksheet has none."""
        facts = METHODS[self.algorithm].facts
        return [] if self.blank else [data.step_of(self.problem, move, facts) for move in self._moves]

    @property
    def weight(self) -> Decimal | None:
        """The total weight of the edges taken; None for a worksheet."""
        return None if self.blank else total(step["weight"] for step in self.steps if step["taken"])

    @checked
    def render(self, format: FormatName = "txt", *, paper: PaperName = "a4", font: FilePath | None = None) -> bytes:
        """The bytes of a file. `font` is for names whose letters our font lacks, in a PDF or in LaTeX."""
        look_up("paper", paper, PAPERS)
        return look_up("format", format, _FORMATS)(self, paper.lower(), font)

    @checked
    def save(self, path: FilePath, *, paper: PaperName = "a4", font: FilePath | None = None) -> None:
        """Write a .txt, .md, .csv, .tex, .pdf or .json file."""
        check_distinct([path], [self.source, font])
        write_whole(path, self.render(format_for(path), paper=paper, font=font))

    def as_text(self, width: int = text.WIDTH) -> str:
        return text.as_text(self._sheet, text.grid_picture(self.problem, self._taken), width)

    def __repr__(self) -> str:
        return self.as_text().rstrip()

    def _repr_html_(self) -> str:
        return notebook.as_html(self._sheet, self._figure)

    @cached_property
    def _moves(self) -> list[Move]:
        return list(METHODS[self.algorithm].moves(self.problem))

    @property
    def _taken(self) -> Flags | None:
        edges = np.arange(len(self.problem.ends))
        return None if self.blank else np.isin(edges, [move.edge for move in self._moves if move.taken])

    @cached_property
    def _sheet(self) -> Sheet:
        return sheet_of(self.problem, METHODS[self.algorithm], self._moves, self.blank)

    @cached_property
    def _figure(self) -> Figure:
        return figure_of(self.problem, self._taken)


def _pdf(table: StepTable, paper: str, font: FilePath | None) -> bytes:
    from spanmaze.classroom.steps.writers.pdf import as_pdf

    return as_pdf(table._sheet, table._figure, paper, font)


def _tex(table: StepTable, paper: str, font: FilePath | None) -> bytes:
    from spanmaze.classroom.steps.writers.latex import as_latex

    return as_latex(table._sheet, table._figure, paper, font).encode()


_FORMATS: dict[FormatName, Callable[[StepTable, str, FilePath | None], bytes]] = {
    "txt": lambda table, *_: table.as_text().encode(),
    "md": lambda table, *_: text.as_markdown(table._sheet, table.problem, table._taken).encode(),
    "csv": lambda table, *_: data.as_csv(table._sheet),
    "tex": _tex,
    "pdf": _pdf,
    "json": lambda table, *_: data.as_json(table.problem, table.algorithm, table.steps, table.weight),
}


def format_for(path: FilePath) -> FormatName:
    """The format that the path's extension names. Whatever would stop the file being written is refused now."""
    for name in _FORMATS:
        if Path(path).suffix.lower() == f".{name}":
            check_writable(path)
            return name
    raise SpanmazeError(f"a step table cannot be written as {path}. Choose from .{', .'.join(_FORMATS)}.")
