"""A board with links: edges between cells that share no side.

A tunnel runs under a crossing, from the cell on one side of it to the cell on the other. A stair joins a cell to the
same cell on the next floor. To an algorithm, each is one more wall that it may remove.
"""

from functools import cached_property
from math import ceil
from typing import NoReturn

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Floats, Indices
from spanmaze.base.errors import SpanmazeError
from spanmaze.base.sides import BOTTOM, LEFT, RIGHT, TOP
from spanmaze.boards.board import Board, Gap, Links, Position
from spanmaze.boards.plan import BORDER, Outlines, Plan, pair_names
from spanmaze.boards.regions import regions
from spanmaze.graphs.graph import Graph, Incidence

NO_TUNNEL, LEVEL, UPRIGHT = range(3)  # which way the tunnel under a cell runs
MAX_FLOORS = 12
SPACE = 0.12  # between two floors, as a share of a floor's longer side
LEAST_SPACE = 2  # between two floors, in corridor widths
PAGE = 1.5  # the longer side of the room on a page, as a multiple of the shorter
WORTH_A_ROW = 1.15  # one more row of floors must make them so many times larger on a page


class Linked(Board):
    """`floors` copies of the board `flat`. Each floor's columns count on from those of the floor below.

    `tunnels` has `NO_TUNNEL`, `LEVEL` or `UPRIGHT` for each cell, and `stairs` a flag for each cell from which a stair
    leads up. The walls between neighbours are numbered first, floor by floor, then the tunnels, then the stairs.
    """

    def __init__(self, flat: Board, floors: int, tunnels: Bytes, stairs: Flags) -> None:
        self._flat, self.shape, self.floors = flat, flat.shape, floors
        self.tunnels = np.frombuffer(tunnels.tobytes(), np.uint8)  # copies that cannot change
        self.stairs = np.frombuffer(stairs.tobytes(), np.bool_)
        self.crossings: Indices = np.flatnonzero(tunnels)
        self._each = flat.cell_count
        if stairs[-self._each :].any():
            raise SpanmazeError("a stair leads up from the top floor.", code="saved.damaged")
        if np.any(self._mouths == BORDER) or tunnels.max() > UPRIGHT or tunnels[self._mouths].any():
            raise SpanmazeError("a tunnel must have an ordinary cell at each end.", code="saved.damaged")

    @property
    def flat(self) -> Board:
        return self._flat

    @property
    def size(self) -> str:
        return self.flat.size

    @property
    def cell_count(self) -> int:
        return self.floors * self._each

    @cached_property
    def _mouths(self) -> Indices:
        """The two cells that each tunnel joins."""
        if not len(self.crossings):
            return np.empty((0, 2), np.int64)
        floor, cell = np.divmod(self.crossings, self._each)
        around = square_neighbours(self.flat)[cell]
        is_level = self.tunnels[self.crossings, None] == LEVEL
        pairs = np.where(is_level, around[:, [LEFT, RIGHT]], around[:, [TOP, BOTTOM]])
        return np.where(pairs == BORDER, BORDER, pairs + self._each * floor[:, None])

    def _is_bridged(self, a: Indices, b: Indices) -> Flags:
        """Whether the wall between two neighbours is the side of a bridge, which always stands."""
        bridges = pair_names(self._mouths, self.crossings[:, None])
        return np.isin(pair_names(a, b), bridges)

    @cached_property
    def graph(self) -> Graph:
        firsts = self._each * np.arange(self.floors, dtype=np.int32)  # the first cell of each floor
        plain = (self.flat.graph.ends + firsts[:, None, None]).reshape(-1, 2)
        beside = np.flatnonzero(self.tunnels[plain].any(axis=1))
        plain = np.delete(plain, beside[self._is_bridged(*plain[beside].T)], axis=0)
        stairs = np.flatnonzero(self.stairs)[:, None] + (0, self._each)
        return Graph(self.cell_count, np.concatenate((plain, self._mouths, stairs), dtype=np.int32))

    @cached_property
    def links(self) -> Links:
        first_stair = self.wall_count - int(self.stairs.sum())
        tunnels = np.arange(first_stair - len(self.crossings), first_stair)
        return Links(tunnels, self.crossings, np.arange(first_stair, self.wall_count))

    @cached_property
    def origins(self) -> Floats:
        """Floors lie in rows, from the left. There are only as many rows as make them much larger on a page."""
        width, height = self.flat.extent
        space = max(LEAST_SPACE, round(SPACE * max(width, height)))

        def page_for(columns: int) -> float:
            """The shorter side of the least page that holds the floors, turned whichever way suits them."""
            sides = columns * (width + space) - space, ceil(self.floors / columns) * (height + space) - space
            return max(min(sides), max(sides) / PAGE)

        choices = [ceil(self.floors / rows) for rows in range(1, self.floors + 1)]
        enough = WORTH_A_ROW * min(map(page_for, choices))
        row, column = np.divmod(np.arange(self.floors), next(each for each in choices if page_for(each) <= enough))
        return np.column_stack((column * (width + space), row * (height + space))).astype(float)

    @property
    def extent(self) -> tuple[float, float]:
        width, height = (self.origins.max(axis=0) + self.flat.extent).tolist()
        return width, height

    @cached_property
    def centres(self) -> Floats:
        return np.asarray((self.flat.centres + self.origins[:, None]).reshape(-1, 2))

    def outlines(self) -> Outlines:
        one, floors = self.flat.outlines(), np.arange(self.floors)[:, None]
        return Outlines(
            (one.points + self.origins[:, None]).reshape(-1, 2),
            (one.corners + len(one.points) * floors).ravel(),
            np.append((one.first[:-1] + len(one.corners) * floors).ravel(), len(one.corners) * self.floors),
            self.centres,
            None if one.radii is None else np.tile(one.radii, self.floors),
        )

    def plan_of(self, cells: Indices) -> Plan:
        """The sides of a bridge have no wall to remove, so here they count as border."""
        plan = super().plan_of(cells)
        neighbour = np.where(self._is_bridged(plan.cell, plan.neighbour), BORDER, plan.neighbour)
        return Plan(plan.first, plan.cell, neighbour, plan.segments, plan.centres)

    def outer_sides_of(self, cells: Indices) -> Flags:
        floor, own = np.divmod(cells, self._each)
        return np.concatenate([self.flat.outer_sides_of(own[floor == each]) for each in np.unique(floor)])

    def clockwise(self) -> Incidence:
        """A tunnel takes the place of the side that it goes in by, and a stair comes after a cell's last side."""
        (first, walls), (tunnels, _, stairs) = super().clockwise(), self.links
        is_level = self.tunnels[self.crossings, None] == LEVEL
        walls[first[self._mouths] + np.where(is_level, (RIGHT, LEFT), (BOTTOM, TOP))] = tunnels[:, None]
        cells = self.graph.ends[stairs].ravel()
        more = np.append(0, np.bincount(cells, minlength=self.cell_count).cumsum())
        return Incidence(first + more, np.insert(walls, first[cells + 1], stairs.repeat(2)))

    def least_moves(self, goals: list[int]) -> Indices:
        """The moves on one floor, halved if a tunnel can make two at once, plus one for each floor to climb."""
        floors, own = np.divmod(goals, self._each)
        level = -(-self.flat.least_moves(own.tolist()) // (2 if len(self.crossings) else 1))
        climb = abs(np.arange(self.floors)[:, None] - floors).min(axis=1, keepdims=True)
        return np.asarray((level + climb).ravel())

    def walk(self, cells: Indices) -> Floats:
        """The line breaks off at a stair, and goes on at the stair's other end."""
        floor, own = np.divmod(cells, self._each)
        breaks = np.flatnonzero(np.diff(floor)) + 1
        shifts = np.column_stack((self.origins, self.origins, np.zeros(self.floors)))[floor[np.append(0, breaks)]]
        return np.concatenate(
            [self.flat.walk(part) + shift for part, shift in zip(np.split(own, breaks), shifts, strict=True)]
        )

    @cached_property
    def columns(self) -> int:
        """How many columns one floor takes."""
        return int(self.flat.base.locate(np.arange(self.flat.base.cell_count))[1].max()) + 1

    def _on_flat(self, position: Position) -> tuple[int, Position]:
        """A position's floor, counted from 0, and its place on that floor."""
        floor = min(max(0, position[1] // self.columns), self.floors - 1)
        return floor, (position[0], position[1] - floor * self.columns)

    def _on_floor(self, floor: int, position: Position) -> Position:
        return position[0], position[1] + floor * self.columns

    def number_of(self, row: int, column: int) -> int:
        floor, position = self._on_flat((row, column))
        try:
            return floor * self._each + self.flat.number_of(*position)
        except SpanmazeError:
            if self.floors == 1:
                raise
            raise SpanmazeError(
                "position {row},{column} is no cell of the {board}. Each floor takes {columns} columns.",
                code="position.off",
                row=row,
                column=column,
                board=self,
                columns=self.columns,
            ) from None

    def locate(self, cells: Indices) -> tuple[Indices, Indices]:
        rows, columns = self.flat.locate(cells % self._each)
        return rows, columns + cells // self._each * self.columns

    def default_ends(self) -> tuple[Position, Position]:
        """The start is on the ground floor, and the goal on the top one."""
        start, goal = self.flat.default_ends()
        return start, self._on_floor(self.floors - 1, goal)

    def border_sides(self, position: Position) -> list[int]:
        return self.flat.border_sides(self._on_flat(position)[1])

    def gaps_for(self, start: Position, goal: Position) -> tuple[Gap, ...]:
        """The gaps of one floor, each moved to the floor of its end."""
        (low, start), (high, goal) = self._on_flat(start), self._on_flat(goal)
        gaps = self.flat.gaps_for(start, goal)
        entrances = [Gap(self._on_floor(low, start), side) for position, side in gaps if position == start]
        exits = [Gap(self._on_floor(high, goal), side) for position, side in gaps if position == goal]
        return tuple(dict.fromkeys(entrances[:1] + exits[-1:]))

    @cached_property
    def is_connected(self) -> bool:
        return not regions(self.graph).any()

    def grid_for(self, purpose: str) -> NoReturn:
        raise SpanmazeError(
            "{purpose} has no way to show the {links} of {board:a}. Write .svg, .png, .pdf, .html or .json.",
            code="board.linked",
            purpose=purpose,
            links=" and ".join(["tunnels"] * bool(len(self.crossings)) + ["stairs"] * (self.floors > 1)),
            board=self,
        )

    def _identity(self) -> tuple[Board, bytes, bytes]:
        return self.flat, self.tunnels.tobytes(), self.stairs.tobytes()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Linked) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        return f"<{self}>"

    def __str__(self) -> str:
        name = f"woven {self.flat}" if len(self.crossings) else str(self.flat)
        return f"{name} of {self.floors} floors" if self.floors > 1 else name


def square_neighbours(board: Board) -> Indices:
    """For a board of square cells: the cell across each side of each cell, or `BORDER`."""
    grid = board.grid_for("a weave")
    number = board.cells_on_base(np.arange(1, board.cell_count + 1, dtype=np.int32)) - 1
    padded = np.pad(number.reshape(grid.height, grid.width), 1, constant_values=BORDER)
    around = np.stack((padded[:-2, 1:-1], padded[1:-1, 2:], padded[2:, 1:-1], padded[1:-1, :-2]), axis=-1)
    return np.compress(number != BORDER, around.reshape(-1, 4), axis=0)
