"""A recipe makes the same maze on every machine, at any thread count."""

from dataclasses import dataclass

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError, TooLargeError, look_up, whole_number
from spanmaze.boards.board import Board, Position
from spanmaze.boards.tiles import Tiles
from spanmaze.kernels.randomness import MAX_SEED
from spanmaze.mazes.algorithms import ALGORITHMS
from spanmaze.mazes.difficulty import LEVELS, MAX_CELLS
from spanmaze.mazes.finishes import MAX_ROOMS
from spanmaze.mazes.grids import square_of
from spanmaze.mazes.tile_map import MAX_CORRIDOR

LONGEST_WALK = 30_000  # cells across; a random walk takes about the square of this in steps


@checked
@dataclass(frozen=True)
class Recipe:
    """Everything that decides a maze. A start or goal of None is the board's own."""

    board: Board
    algorithm: str
    seed: int
    start: Position | None = None
    goal: Position | None = None
    difficulty: str | None = None
    loops: float = 0  # the share of the dead ends to open
    rooms: int = 0
    corridor: int = 1  # the floor's width, in a map of tiles

    described = 'a Recipe, such as Recipe(Square(20, 12), "kruskal", seed=7)'

    def __post_init__(self) -> None:
        look_up("algorithm", self.algorithm, ALGORITHMS)
        object.__setattr__(self, "algorithm", self.algorithm.lower())
        object.__setattr__(self, "seed", whole_number("seed", self.seed, 0, MAX_SEED))
        for name in ("start", "goal"):
            if (position := getattr(self, name)) is not None:
                object.__setattr__(self, name, self.board.checked(position))
        if self.difficulty is not None:
            look_up("difficulty", self.difficulty, LEVELS)
            object.__setattr__(self, "difficulty", self.difficulty.lower())
        if not 0 <= self.loops <= 1:
            raise SpanmazeError(f"loops is a share of the dead ends, from 0 to 1, not {self.loops!r}.")
        object.__setattr__(self, "loops", float(self.loops))
        object.__setattr__(self, "rooms", whole_number("rooms", self.rooms, 0, MAX_ROOMS))
        object.__setattr__(self, "corridor", whole_number("the corridor", self.corridor, 1, MAX_CORRIDOR))
        self._check_board()

    def _check_board(self) -> None:
        board = self.board
        if not board.is_connected:
            raise SpanmazeError(f"the cells of this {board} do not all touch, so no one maze can span them.")
        if isinstance(board, Tiles):
            raise SpanmazeError("a map of tiles has no walls between its cells. Use Masked(board.base, board.mask).")
        if self.corridor > 1:
            square_of(board, "a map with wide corridors")
        if self.difficulty and board.cell_count > MAX_CELLS:
            raise TooLargeError(f"a {board} is too large to have a difficulty. The limit is {MAX_CELLS:,} cells.")
        if self.algorithm == "wilson" and max(board.extent) > LONGEST_WALK:
            raise TooLargeError(f"a random walk would take too long to cross a {board}. Use kruskal.")

    @property
    def ends(self) -> tuple[Position, Position]:
        """The start and the goal."""
        start, goal = self.board.default_ends()
        return self.start or start, self.goal or goal

    def __str__(self) -> str:
        parts = (str(self.board).replace(" board", " maze"), self.algorithm, self.difficulty, f"seed {self.seed}")
        finishes = (self.rooms and f"rooms {self.rooms}", self.loops and f"loops {self.loops:g}")
        return ", ".join(str(part) for part in (*parts, *finishes) if part)
