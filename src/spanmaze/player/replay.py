"""Replays: generators or solvers at work side by side, in a notebook, a web page or a GIF."""

from collections.abc import Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, Unpack

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError, with_article
from spanmaze.base.files import FilePath, check_distinct, check_writable, write_together
from spanmaze.boards.board import Board
from spanmaze.kernels.randomness import choose_seed
from spanmaze.mazes.algorithms import ALGORITHMS, AlgorithmName
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.own_code import OwnGenerator, OwnSolver, name_of
from spanmaze.mazes.recipe import OPTIONS, Recipe, RecipeOptions
from spanmaze.mazes.solvers import SOLVERS, SolverName, solver_for
from spanmaze.player.inline import frame

if TYPE_CHECKING:
    from spanmaze.player.races import Race

Generator: TypeAlias = AlgorithmName | OwnGenerator
Runner: TypeAlias = Generator | SolverName | OwnSolver

DEFAULT_ALGORITHMS: tuple[AlgorithmName, ...] = ("kruskal", "prim")
DEFAULT_SOLVERS: tuple[SolverName, ...] = ("bfs", "astar")
MAX_PANES = 4
SHOWN = [name for name, option in OPTIONS.items() if option.shapes_tree]


@checked
def watch(
    subject: Board | Maze,
    algorithm: Runner | Sequence[Runner] | None = None,
    seed: int | str | None = None,
    **options: Unpack[RecipeOptions],
) -> "Replay":
    """Watch generators make a maze on a board, or solvers solve a maze. A notebook shows the result.

    `algorithm` is a name or a function, or one for each pane. `options` are those of `Recipe` that shape the tree.

    >>> from spanmaze import Square
    >>> watch(Square(5, 4), ["kruskal", "wilson"], seed=7)
    <Replay: kruskal and wilson on a 5x4 square board, seed 7>
    """
    watched = Replay(subject, algorithm, seed, **options)
    _ = watched.html  # so that a mistake in a user's function is raised here, and not while it is being shown
    return watched


@checked
def replay(
    board: Board,
    path: FilePath | Sequence[FilePath],
    algorithm: Generator | Sequence[Generator] = DEFAULT_ALGORITHMS,
    seed: int | str | None = None,
    **options: Unpack[RecipeOptions],
) -> int:
    """Write what `watch` shows to `path` (.html or .gif), or to each of several. Returns the seed, given or drawn."""
    seed = choose_seed(seed)
    Replay(board, algorithm, seed, **options).save(path)
    return seed


class Replay:
    """A race, as `watch` gives it. `seed` is that of the generators, and None for solvers."""

    def __init__(self, subject: Board | Maze, algorithm: Any, seed: int | str | None = None, **options: Any) -> None:
        self.maze = subject if isinstance(subject, Maze) else None
        self.board = subject.board if isinstance(subject, Maze) else subject
        if algorithm is None:
            algorithm = DEFAULT_SOLVERS if self.maze else DEFAULT_ALGORITHMS
        self.runners: list[Any] = [algorithm] if isinstance(algorithm, str) or callable(algorithm) else list(algorithm)
        if not 1 <= len(self.runners) <= MAX_PANES:
            raise SpanmazeError(f"a replay cannot show {len(self.runners)} algorithms. Name from 1 to {MAX_PANES}.")
        names = {runner.lower() for runner in self.runners if isinstance(runner, str)}
        for name in sorted(names & set(ALGORITHMS if self.maze else SOLVERS)):
            kind, way = ("makes", "a board, or a size") if self.maze else ("solves", "a maze, or write --solve NAME")
            raise SpanmazeError(f"{name} {kind} mazes. Give it {way}.")
        self.seed: int | None = None
        if self.maze is None:
            self.seed = choose_seed(seed)
            self._recipes = [Recipe(self.board, runner, self.seed, **options) for runner in self.runners]
            self.board = self._recipes[0].board  # with its tunnels and floors
            for name in sorted(self._recipes[0].options.keys() - SHOWN):
                raise SpanmazeError(f"a replay ends with the spanning tree, and {name} comes after that. Leave it out.")
            return
        for name in sorted(options.keys() - {"start", "goal"}) + ["seed"] * (seed is not None):
            raise SpanmazeError(f"the maze is made already, so {name} does not apply. Leave it out.")
        for runner in self.runners:
            solver_for(runner)
        self.maze = self.maze.with_ends(**options)

    @cached_property
    def _race(self) -> "Race":
        """Each algorithm runs once, so the page and the GIF show the same run even if a user's function is fickle."""
        from spanmaze.player import races

        return races.solving(self.maze, self.runners) if self.maze else races.making(self._recipes)

    @cached_property
    def html(self) -> str:
        """The page, which works offline."""
        from spanmaze.player import data, pages

        data.check_size(self.board)
        return pages.race_page(self._race)

    @checked
    def save(self, path: FilePath | Sequence[FilePath]) -> None:
        """Write to a .html or .gif file, or to each of several: all of them or none."""
        paths = [path] if isinstance(path, str | PathLike) else list(path)
        check_files(paths, self.board)
        write_together({file: self._gif() if _is_gif(file) else self.html.encode() for file in paths})

    def _gif(self) -> bytes:
        from spanmaze.player.gif import frames

        return frames.race_gif(self._race)

    def _repr_html_(self) -> str:
        from spanmaze.player.data import SMALL

        has_forests = not self.maze and self.board.cell_count <= SMALL  # which fill a notebook's width by themselves
        rows = len(self.runners) if has_forests else (len(self.runners) + 1) // 2
        return frame(str(self), self.html, 100 + 620 * rows)

    def __str__(self) -> str:
        where = f"in {with_article(self.maze.title)}" if self.maze else f"on {self.board:a}, seed {self.seed}"
        return f"{' and '.join(map(name_of, self.runners))} {where}"

    def __repr__(self) -> str:
        return f"<Replay: {self}>"


def check_files(paths: Sequence[FilePath], board: Board) -> None:
    """Refuse now whatever would stop a replay on this board from being written."""
    if not paths:
        raise SpanmazeError("a replay needs a file to go in. Add -o race.html or -o race.gif.")
    check_distinct(paths, [])
    for path in paths:
        if Path(path).suffix.lower() not in (".html", ".gif"):
            raise SpanmazeError(f"{path} cannot hold a replay. Name a .html or .gif file.")
        check_writable(path)
        if _is_gif(path):
            from spanmaze.player.gif import frames

            frames.check_size(board)
        else:
            from spanmaze.player import data

            data.check_size(board)


def _is_gif(path: FilePath) -> bool:
    return Path(path).suffix.lower() == ".gif"
