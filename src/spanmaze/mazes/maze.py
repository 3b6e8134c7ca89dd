"""The maze itself."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack

import numpy as np
from numpy.typing import ArrayLike

from spanmaze.base.arrays import Bytes, Flags, Floats, Indices, unchangeable
from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError, whole_number
from spanmaze.base.files import FilePath, OpenFile
from spanmaze.base.progress import report
from spanmaze.boards.board import Board, Gap, Position
from spanmaze.fast.area import cells_of
from spanmaze.mazes import grids, window
from spanmaze.mazes.own_code import OwnSolver
from spanmaze.mazes.recipe import Recipe
from spanmaze.mazes.report import Report, measure
from spanmaze.mazes.rooms import Room
from spanmaze.mazes.search import Route, Search
from spanmaze.mazes.solvers import SolverName, solver_for
from spanmaze.mazes.tile_map import MAX_CORRIDOR, TileMap

if TYPE_CHECKING:
    from spanmaze.drawing.style import Look, StyleOptions
    from spanmaze.formats.table import FormatName
    from spanmaze.player.inline import Game


class Original(NamedTuple):
    """The picture that a maze was read from, and where the maze lies in it, in pixels."""

    content: bytes
    ys: Floats  # the middle of each row of the tiles that `Maze.to_tiles` gives
    xs: Floats
    floor: float  # a corridor's width


@checked
@dataclass(frozen=True, eq=False, repr=False)
class Maze:
    """A board, one flag a wall (true where it is open), a start, its goals and the gaps in the border.

    A maze that was generated knows its recipe. `print(maze)` draws it, and Jupyter shows it as a picture.
    """

    board: Board
    passages: Flags
    start: Position | None = None
    goals: tuple[Position, ...] = ()
    gaps: tuple[Gap, ...] = ()
    recipe: Recipe | None = None
    corridor: int = 1  # the floor's width, in a map of tiles
    original: Original | None = None  # the picture that it was read from
    room_cells: tuple[tuple[Position, ...], ...] = ()  # see `rooms`

    def __post_init__(self) -> None:
        board, passages = self.board, unchangeable(self.passages)
        if passages.shape != (board.wall_count,):
            raise SpanmazeError(f"{board:a} has {board.wall_count} walls, but passages has shape {passages.shape}.")
        gaps = tuple(Gap(board.checked(position), int(side)) for position, side in self.gaps)
        for (row, column), side in gaps:
            if side not in board.border_sides((row, column)):
                raise SpanmazeError(f"side {side} of cell {row},{column} is not on the border, so it has no gap.")
        object.__setattr__(self, "passages", passages)
        object.__setattr__(self, "start", None if self.start is None else board.checked(self.start))
        object.__setattr__(self, "goals", tuple(map(board.checked, self.goals)))
        object.__setattr__(self, "gaps", gaps)
        object.__setattr__(self, "room_cells", tuple(tuple(map(board.checked, room)) for room in self.room_cells))
        object.__setattr__(self, "corridor", whole_number("the corridor", self.corridor, 1, MAX_CORRIDOR))

    @classmethod
    def _of_recipe(cls, recipe: Recipe, *parts: Any) -> "Maze":
        """For `generate`. The recipe has checked all this, and to check again takes longer than a small maze does."""
        maze = object.__new__(cls)
        vars(maze).update(zip(("passages", "start", "goals", "gaps", "room_cells"), parts, strict=True))
        vars(maze).update(board=recipe.board, recipe=recipe, corridor=recipe.corridor)
        return maze

    @classmethod
    def from_tiles(cls, tiles: ArrayLike, corridor: int = 1) -> "Maze":
        """The inverse of `to_tiles`, which also takes mazelib's grid. Two gaps in the border are the ends."""
        return cls(*grids.of_tiles(tiles, corridor), corridor=corridor)

    @classmethod
    def from_floor(cls, tiles: ArrayLike) -> "Maze":
        """Any map with 1 for a wall, tile for tile: each floor tile is a cell. It has no ends yet."""
        return cls(*grids.of_floor(tiles))

    @classmethod
    def from_connections(cls, connections: ArrayLike) -> "Maze":
        """The inverse of `to_connections`, which also takes maze-dataset's connection list."""
        return cls(*grids.of_connections(connections))

    def with_ends(self, start: Position | None = None, goal: Position | None = None) -> "Maze":
        """The same walls with another start or goal. The recipe no longer describes it, so it has none."""
        if start is None and goal is None:
            return self
        goals = self.goals if goal is None else (goal,)
        moved = replace(self, start=self.start if start is None else start, goals=goals)
        return self if (moved.start, moved.goals) == (self.start, self.goals) else replace(moved, recipe=None)

    def with_corridor(self, corridor: int) -> "Maze":
        """The same maze with another width of floor in a map of tiles. Like `with_ends`, it drops the recipe."""
        return self if corridor == self.corridor else replace(self, corridor=corridor, recipe=None)

    def window(self, row: int, column: int, width: int, height: int) -> "Maze":
        """A rectangle of a maze of square cells. Passages that leave it become gaps; ends outside it are dropped."""
        area = window.area_on(self.board, row, column, width, height)
        read = partial(cells_of, self.to_connections())
        parts = window.cut(self.board, read, area, self.start, self.goals, self.gaps)
        return Maze(*parts, corridor=self.corridor, room_cells=window.rooms_in(area, self.room_cells))

    @cached_property
    def rooms(self) -> tuple[Room, ...]:
        """The rooms that its recipe cleared, each with its cells and its doors."""
        return tuple(Room.of(cells, self.board, self.passages) for cells in self.room_cells)

    def is_open(self, cell: Position, other: Position) -> bool:
        """Whether one move leads from `cell` to `other`, which need not be on the board."""
        near = [far for far, wall in self.board.ways.row(self.board.cell_at(cell)) if self.passages[wall]]
        return tuple(other) in self.board.positions(np.array(near, np.int64))

    def tile_of(self, cell: Position) -> Position:
        """The row and column, in `to_tiles`, of the tile in the middle of a cell."""
        self.board.grid_for("a map of tiles")
        row, column = self.tile_map.places(np.array([self.board.cell_at(cell)]))[0].tolist()
        return row, column

    def cell_of(self, tile: Position) -> Position | None:
        """The cell that a tile of floor belongs to; None for a wall, or a place off the map.

        A doorway belongs to the cell above it or to its left, and a gap in the border to the cell behind it.
        """
        (row, column), (rows, columns) = map(int, tile), self._tiles.shape
        if not (0 <= row < rows and 0 <= column < columns) or self._tiles[row, column]:
            return None
        behind = (gap.position for gap in self.gaps if self.tile_map.is_in_gap((row, column), gap))
        return next(behind, self.tile_map.position_at((row, column)))

    @cached_property
    def _tiles(self) -> Bytes:
        return self.to_tiles()

    def neighbors(self, cell: Any) -> list[Position]:
        """The cells that are one move from `cell`."""
        return [other for other, wall in self.board.walls_round(cell) if self.passages[wall]]

    def solve(
        self, start: Position | None = None, goal: Position | None = None, *, algorithm: SolverName | OwnSolver = "bfs"
    ) -> list[Position] | None:
        """The cells of a route, start and goal included, or None if none is found. `bfs` and `astar` give a shortest.

        `algorithm` may be a function of your own. What it returns is refused if it is no route.
        """
        maze = self if start is None and goal is None else self.with_ends(start, goal)
        return self.board.positions(solver_for(algorithm).run(maze)) or None

    def route(self) -> Route | None:
        """A shortest route, as arrays of cell and wall numbers."""
        start, goals = self.start_cell(), self.goal_cells()
        report("Solving", 0)
        return Search(self.board, self.passages).route(start, goals)

    def distances(self) -> Indices:
        """The moves from the start to each cell, by cell number; -1 where there is no route."""
        return Search(self.board, self.passages).distances([self.start_cell()])

    def distances_to_goal(self) -> Indices:
        """Like `distances`, to the nearest goal."""
        return Search(self.board, self.passages).distances(self.goal_cells())

    def inspect(self, start: Position | None = None, goal: Position | None = None) -> Report:
        """Say whether the maze is perfect, and measure it."""
        maze = self.with_ends(start, goal)
        route = maze.route() if maze.start and maze.goals else None
        report("Measuring", 0)
        return measure(maze.board, maze.passages, maze.start, maze.goals, route)

    def to_tiles(self) -> Bytes:
        """uint8 (2 height + 1, 2 width + 1), 1 for a wall. The entrance and the exit are gaps in the border."""
        return self.tile_map.tiles(self.passages, self.gaps)

    @property
    def tile_map(self) -> TileMap:
        """Where the cells fall among the tiles."""
        return TileMap(self.board, self.corridor)

    def to_networkx(self) -> Any:
        """A `networkx.Graph` of the passages, whose nodes are positions."""
        try:
            import networkx
        except ImportError:
            raise SpanmazeError("to_networkx needs NetworkX. Run: pip install networkx") from None
        nodes = self.board.positions(np.arange(self.board.cell_count))
        graph = networkx.Graph(start=self.start, goals=self.goals)
        graph.add_nodes_from(nodes)
        graph.add_edges_from((nodes[a], nodes[b]) for a, b in self.board.graph.ends[self.passages].tolist())
        return graph

    def to_connections(self) -> Flags:
        """bool (2, height, width): [0] is true where a cell is open downwards, [1] where rightwards."""
        return grids.connections(self.board, self.passages)

    def save(
        self, path: FilePath | OpenFile, format: "FormatName | None" = None, **style: "Unpack[StyleOptions]"
    ) -> None:
        """Write to a path or an open binary file. Without `format`, the extension picks one.

        A path is written whole or not at all. `style` is as in `Style`.
        """
        from spanmaze import formats

        formats.save(self, path, format, **style)

    def render(self, format: "FormatName", **style: "Unpack[StyleOptions]") -> bytes:
        """What `save` would write."""
        from spanmaze import formats

        return formats.render(self, format, **style)

    def play(self, *, look: "Look | None" = None, title: str | None = None) -> "Game":
        """The maze as a game, which a notebook shows."""
        from spanmaze.player.inline import Game

        return Game(self, look, title)

    def start_cell(self) -> int:
        if self.start is None:
            raise SpanmazeError("the maze has no start. Mark one with S, or pass --start ROW,COL.", code="maze.noEnds")
        return self.board.number_of(*self.start)

    def goal_cells(self) -> list[int]:
        if not self.goals:
            raise SpanmazeError("the maze has no goal. Mark one with G, or pass --goal ROW,COL.", code="maze.noEnds")
        return [self.board.number_of(*goal) for goal in self.goals]

    @cached_property
    def title(self) -> str:
        return str(self.recipe or f"maze on {self.board:a}")

    def _repr_mimebundle_(self, **_: object) -> dict[str, str | bytes]:
        """Jupyter's hook. A maze too large for a notebook shows only its summary."""
        if self.board.cell_count <= 10_000:
            return {"image/svg+xml": self.render("svg").decode()}
        return {"image/png": self.render("png")} if self.board.cell_count <= 1_000_000 else {}

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Pickling and copying give writable passages, so seal them again."""
        vars(self).update(state, passages=unchangeable(state["passages"]))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Maze):
            return NotImplemented
        same = all(getattr(self, name) == getattr(other, name) for name in ("board", "start", "goals", "corridor"))
        return same and set(self.gaps) == set(other.gaps) and np.array_equal(self.passages, other.passages)

    def __hash__(self) -> int:
        return hash((self.board, self.start, self.goals, np.packbits(self.passages).tobytes()))

    def __repr__(self) -> str:
        return f"<{self.title}>"

    def __str__(self) -> str:
        printable = self.board.grid and self.board.cell_count <= 1_000_000
        return self.render("text").decode().rstrip("\n") if printable else repr(self)
