"""A Gymnasium environment in which an agent walks from a maze's start to its goal. Importing it registers its id."""

from dataclasses import replace
from typing import Any, Literal

import numpy as np

from spanmaze.base.arrays import Bytes
from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError, look_up, shown, whole_number
from spanmaze.base.files import FilePath
from spanmaze.base.sides import STEPS
from spanmaze.boards.board import Position
from spanmaze.boards.square import Square
from spanmaze.datasets.dataset import Dataset, PartName
from spanmaze.datasets.images import COLORS, FLOOR, GOAL, START, WALL, floor_plans
from spanmaze.datasets.loading import load_dataset
from spanmaze.datasets.order import MAX_SIDE
from spanmaze.kernels.randomness import MAX_SEED
from spanmaze.mazes.generate import make
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.recipe import Recipe

try:
    import gymnasium
except ImportError:
    raise SpanmazeError("the environment needs the extra gym. Run: pip install 'spanmaze[gym]'") from None

ID = "spanmaze/Maze-v0"
STEPS_PER_CELL = 4  # twice what a walk along every passage and back takes in a perfect maze

_RECIPE = Recipe(Square(8, 8), "kruskal", 0)
_RENDERED_SIDE = 512  # pixels, or as near below as whole multiples allow
_LETTERS = {WALL: "#", FLOOR: " ", START: "A", GOAL: "G"}


class MazeEnv(gymnasium.Env[Bytes, int | np.integer[Any]]):
    """The agent sees the maze as `to_images` draws it, with itself in green. Reaching the goal earns 1.

    Actions 0 to 3 are up, right, down and left. Each reset takes a random maze of a dataset, or makes a recipe's
    maze with a new seed. Given one `Maze`, it always takes that.
    """

    metadata = {"render_modes": ["rgb_array", "ansi"], "render_fps": 8}  # noqa: RUF012

    @checked
    def __init__(
        self,
        mazes: Recipe | Maze | Dataset | FilePath = _RECIPE,
        part: int | PartName | None = None,
        max_steps: int | None = None,
        render_mode: Literal["rgb_array", "ansi"] | None = None,
    ) -> None:
        self.mazes = _source(mazes, part)
        self.max_steps = None if max_steps is None else whole_number("max_steps", max_steps, 1)
        modes = {mode: mode for mode in self.metadata["render_modes"]}
        self.render_mode = None if render_mode is None else look_up("render mode", render_mode, modes)
        height, width = _largest(self.mazes)
        self._plan = np.zeros((2 * height + 1, 2 * width + 1), np.uint8)  # the colours' numbers, without the agent
        self._picture = COLORS[self._plan]
        self.observation_space = gymnasium.spaces.Box(0, 255, self._picture.shape, np.uint8)
        self.action_space = gymnasium.spaces.Discrete(len(STEPS))
        self.maze: Maze | None = None
        self.position: Position = (0, 0)
        self._steps_left = 0

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Bytes, dict[str, Any]]:
        """Begin in a new maze. For a dataset, `options={"index": i}` picks which."""
        super().reset(seed=None if seed is None else whole_number("seed", seed, 0))
        maze = self.maze = self._next_maze(options or {})
        (plan,) = floor_plans(maze.to_connections()[None], is_cell=True)
        self._plan[:] = WALL
        self._plan[: plan.shape[0], : plan.shape[1]] = plan
        for goal in maze.goals:
            self._plan[_pixel(goal)] = GOAL
        self._picture = COLORS.take(self._plan, axis=0)
        self.position = divmod(maze.start_cell(), plan.shape[1] // 2)
        self._steps_left = self.max_steps or STEPS_PER_CELL * maze.board.cell_count
        return self._observe()

    def step(self, action: int | np.integer[Any]) -> tuple[Bytes, float, bool, bool, dict[str, Any]]:
        """Move one cell. A move into a wall leaves the agent where it is, and still counts as a step."""
        goals = self._current_maze().goals
        side = whole_number("the action", np.asarray(action).tolist(), 0, len(STEPS) - 1)
        if self._open_sides()[side]:
            self.position = (self.position[0] + STEPS[side][0], self.position[1] + STEPS[side][1])
        self._steps_left -= 1
        observation, info = self._observe()
        has_arrived = self.position in goals
        return observation, float(has_arrived), has_arrived, self._steps_left <= 0 and not has_arrived, info

    def render(self) -> Any:
        """The observation enlarged, or as text with A for the agent and G for the goal."""
        if self.render_mode is None:
            return None
        self._current_maze()
        plan = self._plan.copy()
        plan[_pixel(self.position)] = START
        if self.render_mode == "ansi":
            return "".join("".join(map(_LETTERS.__getitem__, row)) + "\n" for row in plan.tolist())
        scale = max(1, _RENDERED_SIDE // max(plan.shape))
        return COLORS.take(plan.repeat(scale, axis=0).repeat(scale, axis=1), axis=0)

    def _current_maze(self) -> Maze:
        if self.maze is None:
            raise SpanmazeError("the environment has no maze yet. Call reset first.")
        return self.maze

    def _next_maze(self, options: dict[str, Any]) -> Maze:
        if set(options) - ({"index"} if isinstance(self.mazes, Dataset) else set()):
            raise SpanmazeError(f"reset cannot use {shown(options)}. Its only option is index, for a dataset.")
        if isinstance(self.mazes, Dataset):
            return self.mazes.maze(options.get("index", self.np_random.integers(len(self.mazes))))
        if isinstance(self.mazes, Recipe):
            return make(replace(self.mazes, seed=int(self.np_random.integers(MAX_SEED + 1))))
        return self.mazes

    def _open_sides(self) -> list[bool]:
        row, column = _pixel(self.position)
        return [self._plan.item(row + down, column + along) != WALL for down, along in STEPS]

    def _observe(self) -> tuple[Bytes, dict[str, Any]]:
        picture = self._picture.copy()
        picture[_pixel(self.position)] = COLORS[START]
        return picture, {"position": self.position, "action_mask": np.array(self._open_sides(), np.int8)}


def _pixel(cell: Position) -> tuple[int, int]:
    return 2 * cell[0] + 1, 2 * cell[1] + 1


def _source(mazes: Recipe | Maze | Dataset | FilePath, part: int | PartName | None) -> Recipe | Maze | Dataset:
    if isinstance(mazes, Recipe | Maze):
        if part is not None:
            raise SpanmazeError("only a dataset has parts. Leave part out.")
        if isinstance(mazes, Maze) and not (mazes.start and mazes.goals):
            raise SpanmazeError("the maze lacks a start or a goal. Give it both, with with_ends.")
        return mazes
    dataset = mazes if isinstance(mazes, Dataset) else load_dataset(mazes)
    dataset = dataset if part is None else dataset.part(part)
    if not len(dataset):
        raise SpanmazeError("the dataset has no mazes, so no episode could begin.")
    return dataset


def _largest(mazes: Recipe | Maze | Dataset) -> tuple[int, int]:
    """The height and width that every observation has room for."""
    if isinstance(mazes, Dataset):
        return mazes.connections.shape[2], mazes.connections.shape[3]
    board = mazes.board
    if not isinstance(board, Square) or max(board.width, board.height) > MAX_SIDE:
        raise SpanmazeError(
            f"the environment cannot use {board:a}. It needs a whole Square of at most {MAX_SIDE:,} cells a side."
        )
    return board.height, board.width


gymnasium.register(ID, entry_point=f"{__name__}:MazeEnv")
