"""A recipe makes the same maze on every machine, at any thread count.

Each option is declared here and nowhere else: the command, the JSON, and the page's address and form read `OPTIONS`.
"""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any, TypedDict

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError, TooLargeError, look_up
from spanmaze.boards.board import Board, Position
from spanmaze.boards.linked import MAX_FLOORS
from spanmaze.boards.linking import linked
from spanmaze.kernels.randomness import branch, choose_seed, key_of
from spanmaze.mazes.algorithms import ALGORITHMS, Algorithm, AlgorithmName, own_algorithm
from spanmaze.mazes.difficulty import LEVELS, MAX_CELLS, Level
from spanmaze.mazes.endpoints import ENDPOINTS, Endpoints
from spanmaze.mazes.loops import with_loops
from spanmaze.mazes.options import CELL, FLAG, SHARE, Finish, Option, one_of, option, whole
from spanmaze.mazes.own_code import OwnGenerator, name_of
from spanmaze.mazes.rooms import MAX_ROOMS, with_rooms
from spanmaze.mazes.tile_map import MAX_CORRIDOR

ROOMS, LOOPS = Finish(0, with_rooms), Finish(1, with_loops)
_LINKS = 2**61  # the label of the random stream that places tunnels and stairs
LONGEST_WALK = 30_000  # cells across, for an algorithm that wanders


@checked
@dataclass(frozen=True)
class Recipe:
    """Everything that decides a maze. A start or goal of None is the board's own.

    With `weave` or `floors`, the seed places the links, and `board` becomes the board that has them.
    """

    board: Board
    algorithm: AlgorithmName | OwnGenerator
    seed: int
    start: Position | None = option(None, CELL, "Rows and columns count from 0.", shapes_tree=True)
    goal: Position | None = option(None, CELL, "0,0 is the top left.", shapes_tree=True)
    difficulty: Level | None = option(
        None,
        one_of("LEVEL", LEVELS),
        f"One of {', '.join(LEVELS)}, for this board.",
        shapes_tree=True,
        offered=(None, *LEVELS),
    )
    loops: float = option(
        0.0,
        SHARE,
        "Open this share of the dead ends, from 0 to 1.",
        finish=LOOPS,
        offered=(0, 0.1, 0.3, 0.5, 1),
    )
    rooms: int = option(
        0,
        whole("N", 0, MAX_ROOMS),
        "Clear this many rooms.",
        finish=ROOMS,
        offered=(0, 1, 2, 3, 5, 8, 12, 20),
        most_on_page=50,
    )
    corridor: int = option(
        1, whole("TILES", 1, MAX_CORRIDOR), "The width of the floor in a map of tiles.", most_on_page=16
    )
    weave: float = option(
        0.0,
        SHARE,
        "Try this share of the inner cells as crossings, from 0 to 1.",
        shapes_tree=True,
        offered=(0, 0.2, 0.5, 1),
    )
    floors: int = option(
        1,
        whole("N", 1, MAX_FLOORS),
        "This many floors of that size, joined by stairs.",
        shapes_tree=True,
        offered=(1, 2, 3, 4),
    )
    endpoints: Endpoints = option(
        "corners",
        one_of("RULE", ENDPOINTS),
        f"One of {', '.join(ENDPOINTS)}. It never changes the walls.",
        offered=ENDPOINTS,
    )
    closed: bool = option(
        False, FLAG, "Leave the border whole, and mark the start and the goal.", offered=(False, True)
    )

    described = 'a Recipe, such as Recipe(Square(20, 12), "kruskal", seed=7)'

    @classmethod
    def _of_right_types(cls, **given: Any) -> "Recipe":
        """For `generate`, which has checked the types. To check them twice would slow a small maze by a tenth."""
        recipe = object.__new__(cls)
        vars(recipe).update(given)
        recipe.__post_init__()
        return recipe

    def __post_init__(self) -> None:
        algorithm, board = self.method, self.board
        vars(self)["seed"] = choose_seed(self.seed)
        if isinstance(self.algorithm, str):
            vars(self)["algorithm"] = self.algorithm.lower()
        if self.weave or self.floors != 1:  # the links come first, since the ends may lie on any floor
            self._check(("weave", "floors"))
            board = vars(self)["board"] = linked(board.flat, self.weave, self.floors, branch(key_of(self.seed), _LINKS))
        self._check(OPTIONS)
        if self.endpoints != "corners":
            self._check_endpoints()
        if self.rooms and len(board.links.tunnels):
            raise SpanmazeError(
                "a room has no place for the tunnels of a weave. Leave out one of the two.", code="weave.rooms"
            )
        if not board.is_connected:
            raise SpanmazeError(
                "the cells of this {board} do not all touch, so no one maze can span them.",
                code="board.apart",
                board=board,
            )
        if board.flat.is_tiles:
            raise SpanmazeError("a map of tiles has no walls between its cells. Use Masked(board.base, board.mask).")
        if self.corridor > 1:
            board.grid_for("a map with wide corridors")
        if self.difficulty and board.cell_count > MAX_CELLS:
            raise TooLargeError(
                "{board:a} is too large to have a difficulty. The limit is {limit:,} cells.",
                code="difficulty.large",
                board=board,
                limit=MAX_CELLS,
            )
        if algorithm.wanders and max(board.extent) > LONGEST_WALK:
            raise TooLargeError(
                "a random walk would take too long to cross {board:a}. Use kruskal.", code="walk.long", board=board
            )

    def _check(self, names: Iterable[str]) -> None:
        for name in names:
            if (value := getattr(self, name)) is not _DEFAULTS[name]:
                vars(self)[name] = OPTIONS[name].kind.check(name, value, self.board)

    def _check_endpoints(self) -> None:
        if self.start or self.goal or self.difficulty:
            raise SpanmazeError(
                "endpoints {rule} places the ends last of all, so it cannot go with {other}. Leave one out.",
                code="endpoints.clash",
                rule=self.endpoints,
                other="a difficulty" if self.difficulty else "a start or a goal",
            )
        if self.endpoints == "micromouse" and not (self.board.rectangle and min(self.board.extent) > 2):
            raise SpanmazeError(
                "a micromouse maze is a whole square board of at least 3x3, not {board:a}.",
                code="endpoints.mouse",
                board=self.board,
            )

    @property
    def method(self) -> Algorithm:
        """The algorithm's row."""
        if callable(self.algorithm):
            return own_algorithm(self.algorithm, self.board, self.seed)
        return look_up("algorithm", self.algorithm, ALGORITHMS)

    @property
    def options(self) -> dict[str, Any]:
        """Those that are not at their defaults."""
        return {name: value for name, default in _DEFAULTS.items() if (value := getattr(self, name)) != default}

    @property
    def finishes(self) -> list[tuple[str, Finish]]:
        """The options that change the walls once the tree is made, in their order."""
        return [(name, finish) for name, finish in _FINISHES if getattr(self, name) != _DEFAULTS[name]]

    @property
    def works_in_blocks(self) -> bool:
        """Whether its tree can be made a block at a time, for a store or on several machines."""
        return self.method.works_in_blocks and bool(self.board.rectangle)

    @property
    def ends(self) -> tuple[Position, Position]:
        """The start and the goal while the walls are made. `endpoints` may move them afterwards."""
        start, goal = self.board.default_ends()
        return self.start or start, self.goal or goal

    def __str__(self) -> str:
        parts = (
            str(self.board).replace(" board", " maze"),
            name_of(self.algorithm),
            self.difficulty,
            f"seed {self.seed}",
        )
        finishes = (f"{name} {getattr(self, name):g}" for name, _ in self.finishes)
        return ", ".join(part for part in (*parts, *finishes) if part)


class RecipeOptions(TypedDict, total=False):
    """The same options as keywords, for a type checker, which cannot derive them from the fields above."""

    start: Position | None
    goal: Position | None
    difficulty: Level | None
    weave: float
    floors: int
    loops: float
    rooms: int
    corridor: int
    endpoints: Endpoints
    closed: bool


OPTIONS: dict[str, Option] = {each.name: each.metadata["option"] for each in fields(Recipe) if each.metadata}
_DEFAULTS = {name: getattr(Recipe, name) for name in OPTIONS}
_FINISHES = sorted(((name, each.finish) for name, each in OPTIONS.items() if each.finish), key=lambda pair: pair[1])
