"""What every board offers. A shape supplies its cells' outlines; walls and neighbours follow from those."""

from abc import abstractmethod
from functools import cached_property, reduce
from typing import TYPE_CHECKING, Any, NamedTuple, Self, TypeAlias

import numpy as np

from spanmaze.base.arrays import Flags, Floats, Indices
from spanmaze.base.errors import SpanmazeError, TooLargeError, with_article
from spanmaze.base.memory import require_memory
from spanmaze.boards.by_position import ByPosition
from spanmaze.boards.plan import BORDER, Outlines, Plan, Sides
from spanmaze.fast.ways import GraphWays, Ways
from spanmaze.graphs.graph import MAX_EDGES, Graph, Incidence

if TYPE_CHECKING:
    from spanmaze.boards.square import Square

Position: TypeAlias = tuple[int, int]
"""Row and column, from zero at the top left."""

PLAN_BYTES_PER_CELL = 900
BYTES_PER_WALL = 20  # while the walls are being listed
FEW_GOALS = 16  # with more, `least_moves` measures to one box round them all


class Gap(NamedTuple):
    """An opening in the border: a side of a cell, counted clockwise (on a square cell, from the top)."""

    position: Position
    side: int


class Links(NamedTuple):
    """The walls between cells that share no side. Tunnel `tunnels[i]` runs under cell `crossings[i]`."""

    tunnels: Indices
    crossings: Indices
    stairs: Indices  # the first end of each is on the lower floor


class Board(ByPosition):
    """Cells numbered from zero, row by row, and the walls between them.

    What is written here works for any shape, by matching the sides of all its outlines. That takes hundreds of bytes
    a cell, so a board that knows a shorter way overrides `graph`, `centres`, `sides_of`, `plan_of` and `exposed_to`.
    """

    shape: str
    is_round = False  # whether its size is a number of rings
    is_tiles = False  # whether its walls are whole tiles, and not lines between the cells
    mask: Flags | None = None  # which cells of `base` it has, unless it has them all
    floors = 1
    least_size = 2  # the smallest size at which its outline can still be made out
    has_own_ends = False  # whether its default ends depend on more than its cells, so that a file must name them
    described = "a board, such as spanmaze.Square(20, 12)"  # in a message about a wrong argument

    @property
    @abstractmethod
    def size(self) -> str:
        """The size as a user would type it."""

    @property
    @abstractmethod
    def extent(self) -> tuple[float, float]:
        """The width and height of the drawing, in corridor widths."""

    @abstractmethod
    def outlines(self) -> Outlines:
        """The corners of every cell."""

    @abstractmethod
    def default_ends(self) -> tuple[Position, Position]:
        """Where the start and the goal go unless the user says."""

    @property
    def base(self) -> "Board":
        """The board that a mask cut this one from. Without a mask, it is this board."""
        return self

    @property
    def flat(self) -> "Board":
        """One floor of this board, without tunnels or stairs."""
        return self

    @property
    def links(self) -> Links:
        return Links(*np.empty((3, 0), np.int64))

    @property
    def origins(self) -> Floats:
        """The top left of each floor in the drawing."""
        return np.zeros((1, 2))

    @property
    def grid(self) -> "Square | None":
        """The `base`, if it is one floor of square cells without tunnels."""
        return None

    @property
    def rectangle(self) -> "Square | None":
        """This board, if it is a whole rectangle of square cells: the kind that has tuned code of its own."""
        return self.grid if self.mask is None else None

    def grid_for(self, purpose: str) -> "Square":
        """Like `grid`, with an error that names `purpose` if there is none."""
        if self.grid is None:
            raise SpanmazeError(
                "{purpose} holds square cells only, not {board:a}. Write a picture, such as maze.svg.",
                code="board.notSquare",
                purpose=purpose,
                board=self,
            )
        return self.grid

    def cells_on_base(self, values: Indices) -> Indices:
        """Given a value for each of our cells, a value for each cell of the base. Those that we lack get 0."""
        return values

    def walls_on_base(self, values: Indices) -> Indices:
        """Like `cells_on_base`, for the walls."""
        return values

    def rule(self) -> dict[str, Any] | None:
        """A short recipe from which the page can lay out the base's cells, or None if they must be listed."""
        return None

    def least_moves(self, goals: list[int]) -> Indices:
        """For each cell, a number of moves that no route to one of `goals` can beat, whatever the walls."""
        (x, y), spots = self.centres.T, self.centres[goals]
        boxes = zip(spots, spots, strict=True) if len(goals) <= FEW_GOALS else [(spots.min(axis=0), spots.max(axis=0))]
        gaps = (self._length(x - x.clip(left, right), y - y.clip(top, low)) for (left, top), (right, low) in boxes)
        return np.asarray(np.ceil(reduce(np.minimum, gaps) / self._longest_move() - 1e-6), np.int64)

    def _longest_move(self) -> float:
        """The greatest distance between the centres of two neighbours."""
        (x, y), (a, b) = self.centres.T, self.graph.ends.T
        return float(self._length(x[a] - x[b], y[a] - y[b]).max(initial=1e-9))

    def _length(self, x: Floats, y: Floats) -> Floats:
        """How far it is to go `x` across and `y` down. Among squares, no move is diagonal."""
        return np.asarray(np.abs(x) + np.abs(y) if self.grid else np.sqrt(x * x + y * y))

    @cached_property
    def plan(self) -> Plan:
        """Where every side of every cell lies, for drawing."""
        self._require_room_for_plan()
        return self.plan_of(np.arange(self.cell_count))

    def plan_of(self, cells: Indices) -> Plan:
        """The part of the plan that has `cells`, which are in rising order."""
        return self._matched.only(cells)

    def sides_of(self, cells: Indices) -> Sides:
        """Like `plan_of`, when only the neighbours matter."""
        return self.plan_of(cells)

    @cached_property
    def _matched(self) -> Plan:
        """The whole plan, found by matching the sides of the outlines."""
        self._require_room_for_plan()
        return Plan.of(self.outlines())

    def _require_room_for_plan(self) -> None:
        require_memory(PLAN_BYTES_PER_CELL * self.cell_count, f"laying out {self:a}")

    def _require_room_for_walls(self) -> None:
        require_memory(BYTES_PER_WALL * self.wall_count, f"listing the walls of {self:a}")
        if self.wall_count > MAX_EDGES:
            raise TooLargeError(f"{self:a} has too many walls to list. The limit is {MAX_EDGES:,}.")

    @cached_property
    def graph(self) -> Graph:
        """The walls, in order of their lower cell and then their higher."""
        faces = self.plan.cell < self.plan.neighbour
        low, high = self.plan.cell[faces], self.plan.neighbour[faces]
        return Graph(self.cell_count, np.column_stack((low, high))[np.lexsort((high, low))].astype(np.int32))

    @property
    def ways(self) -> Ways:
        """The same graph, as the ways out of each cell."""
        return self._ways

    @cached_property
    def _ways(self) -> Ways:
        return GraphWays(self.graph)

    @property
    def wall_count(self) -> int:
        """The number of inner walls."""
        return len(self.graph.ends)

    @property
    def centres(self) -> Floats:
        return self.plan.centres

    @property
    def is_connected(self) -> bool:
        """Whether every cell could be reached if all the walls were removed."""
        return True

    def among(self, cells: Flags) -> tuple[Flags, Indices]:
        """Which walls have one of `cells` on both sides, and their ends when only `cells` are numbered."""
        walls = cells[self.graph.ends[:, 0]] & cells[self.graph.ends[:, 1]]
        return walls, (np.cumsum(cells, dtype=np.int32) - 1)[self.graph.ends.compress(walls, axis=0)]

    def exposed_to(self, cells: Flags) -> Flags:
        """Which cells have a side on the border, or against one of `cells`."""
        sides, exposed = self.sides_of(np.arange(self.cell_count)), np.zeros(self.cell_count, np.bool_)
        exposed[sides.cell[(sides.neighbour == BORDER) | cells[sides.neighbour]]] = True
        return exposed

    def side_of(self, gap: Gap) -> int:
        """The gap's place among the sides of the plan."""
        return int(self.plan.first[self.cell_at(gap.position)]) + gap.side

    def border_sides(self, position: Position) -> list[int]:
        """The sides of a cell with no cell across them."""
        neighbours = self.sides_of(np.array([self.cell_at(position)])).neighbour
        sides: list[int] = np.flatnonzero(neighbours == BORDER).tolist()
        return sides

    def clockwise(self) -> Incidence:
        """Each cell's sides in turn, as a wall's number or `BORDER`."""
        self._require_room_for_plan()
        sides = self.sides_of(np.arange(self.cell_count))
        return Incidence(sides.first, sides.walls_of_sides(self.graph.ends))

    @property
    def outer_sides(self) -> Flags:
        """Which sides of the plan face the world outside, and not a cell or a hole."""
        return self.outer_sides_of(np.arange(self.cell_count))

    def outer_sides_of(self, cells: Indices) -> Flags:
        """Like `outer_sides`, for the sides of `cells` alone."""
        return np.asarray(self.sides_of(cells).neighbour == BORDER)

    def gaps_for(self, start: Position, goal: Position) -> tuple[Gap, ...]:
        """The entrance and the exit: the outer sides that face most away from the middle of the board."""
        cells, known = (self.cell_at(start), self.cell_at(goal)), self._gap_sides
        if new := sorted({cell for cell in cells if cell not in known}):
            plan, is_outer = self.plan_of(np.array(new)), self.outer_sides_of(np.array(new))
            known.update(zip(new, plan.facing_away(np.divide(self.extent, 2), is_outer), strict=True))
        ends = ((start, known[cells[0]]), (goal, known[cells[1]]))
        return tuple(dict.fromkeys(Gap(position, side) for position, side in ends if side is not None))

    @cached_property
    def _gap_sides(self) -> dict[int, int | None]:
        """The side for a gap in each cell that was asked about so far, since one board often serves many mazes."""
        return {}

    def walk(self, cells: Indices) -> Floats:
        """A line through neighbouring cells, as segments like those of the plan."""
        points = self.centres[cells]
        return np.column_stack((points[:-1], points[1:], np.zeros(len(cells) - 1)))

    def __getstate__(self) -> dict[str, Any]:
        """A pickle leaves out what can be worked out again, which may be a thousand times the rest."""
        kind = type(self)
        return {
            name: value for name, value in vars(self).items() if type(getattr(kind, name, None)) is not cached_property
        }

    def __copy__(self) -> Self:
        """Unlike a pickle, a copy shares what has been worked out so far."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    def __format__(self, spec: str) -> str:
        """In a message, `{board:a}` is the board with its article: a 7x7 square board, but an 8x8 one."""
        if spec != "a":
            return format(str(self), spec)
        return with_article(str(self))

    def __str__(self) -> str:
        return f"{self.size} {self.shape} board"
