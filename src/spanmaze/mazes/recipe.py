"""A recipe makes the same maze on every machine, at any thread count."""

from dataclasses import dataclass

from spanmaze.base.errors import SpanmazeError, look_up, whole_number
from spanmaze.boards.board import Board, Position
from spanmaze.kernels.randomness import MAX_SEED
from spanmaze.mazes.algorithms import ALGORITHMS


@dataclass(frozen=True)
class Recipe:
    """Everything that decides a maze. A start or goal of None is the board's own."""

    board: Board
    algorithm: str
    seed: int
    start: Position | None = None
    goal: Position | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.board, Board):
            raise SpanmazeError(f"{self.board!r} is not a board. Pass one such as spanmaze.Square(20, 12).")
        look_up("algorithm", self.algorithm, ALGORITHMS)
        object.__setattr__(self, "algorithm", self.algorithm.lower())
        object.__setattr__(self, "seed", whole_number("seed", self.seed, 0, MAX_SEED))
        for name in ("start", "goal"):
            if (position := getattr(self, name)) is not None:
                object.__setattr__(self, name, self.board.checked(position))

    @property
    def ends(self) -> tuple[Position, Position]:
        """The start and the goal."""
        start, goal = self.board.default_ends()
        return self.start or start, self.goal or goal

    def __str__(self) -> str:
        return f"{self.board.size} {self.board.shape} maze, {self.algorithm}, seed {self.seed}"
