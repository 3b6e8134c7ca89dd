"""A finished store: a window of it, all of it, or a report on it."""

from dataclasses import dataclass, replace
from pathlib import Path

from spanmaze.base.arrays import Flags
from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath, explained
from spanmaze.base.memory import require_memory
from spanmaze.base.progress import report
from spanmaze.boards.board import Position
from spanmaze.fast.area import Area
from spanmaze.mazes import window
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.recipe import Recipe
from spanmaze.store.blueprint import HEADER, Blueprint, check_seal, is_finished, read_blueprint
from spanmaze.store.chunks import read_area, threads_for
from spanmaze.store.survey import StoreReport, survey

MEASURED_WHOLE = 2048**2  # cells; the usual block is in memory anyway
_BYTES_PER_CELL = 4  # the connections, and the passages made from them
_BYTES_PER_GAP = 400


@checked
@dataclass(frozen=True)
class Store:
    """A maze on disk. Nothing of it is in memory until it is asked for."""

    path: Path
    blueprint: Blueprint

    @property
    def recipe(self) -> Recipe:
        return self.blueprint.recipe

    def window(self, row: int, column: int, width: int, height: int) -> Maze:
        """Like `Maze.window`. It reads only the chunks that hold a wall of one of its cells."""
        area = window.area_on(self.recipe.board, row, column, width, height)
        needed = _BYTES_PER_CELL * area.width * area.height + _BYTES_PER_GAP * (area.width + area.height)
        require_memory(needed, f"a window of {width}x{height} cells", "Choose a smaller one.")
        board, (start, goal) = self.recipe.board, self.recipe.ends
        report("Reading", 0)
        return Maze(*window.cut(board, self._read, area, start, (goal,), board.gaps_for(start, goal)))

    def load(self) -> Maze:
        """The whole maze, if it fits in memory."""
        way_out = "Take a part with convert --window ROW,COL,WxH."
        require_memory(_BYTES_PER_CELL * self.recipe.board.cell_count, f"reading all of {self.path}", way_out)
        return replace(self.window(0, 0, self.blueprint.area.width, self.blueprint.area.height), recipe=self.recipe)

    def inspect(
        self, start: Position | None = None, goal: Position | None = None, *, threads: int | None = None
    ) -> StoreReport:
        """Say whether the maze is perfect, in bounded memory. The route is measured only in a small one."""
        board, ends, threads = self.recipe.board, self.recipe.ends, threads_for(threads)
        start, goal = (
            board.checked(ends[0] if start is None else start),
            board.checked(ends[1] if goal is None else goal),
        )
        if board.cell_count <= MEASURED_WHOLE:
            return StoreReport(**vars(self.load().inspect(start, goal)), not_measured=())
        return survey(self._read, self.blueprint.area, self.blueprint.block, start, goal, threads)

    def __repr__(self) -> str:
        return f"<store {self.path}: {self.recipe}>"

    def _read(self, area: Area) -> Flags:
        return read_area(self.path, self.blueprint, area)


@checked
def open_store(path: FilePath) -> Store:
    """The finished store in the folder `path`."""
    path = Path(path)
    with explained("read", path):
        path.stat()
    blueprint = read_blueprint(path)
    if blueprint is None:
        raise SpanmazeError(f"{path} is not a maze store: it has no {HEADER} of ours. Name a maze's file or store.")
    if not is_finished(path):
        raise SpanmazeError(f"{path} is unfinished ({blueprint.recipe}). Run the same make command again to finish it.")
    check_seal(path, blueprint)
    return Store(path, blueprint)
