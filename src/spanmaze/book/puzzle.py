"""A maze with what its page needs to know, and what the several makers of puzzles share."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from spanmaze.boards.board import Gap
from spanmaze.book.levels import Level
from spanmaze.kernels.randomness import MAX_SEED, branch, key_of
from spanmaze.mazes.maze import Maze


class Puzzle(NamedTuple):
    maze: Maze
    level: Level | None = None  # whose line weight it is printed in
    dots: int = 0  # how hard its page says it is, from 1 to 5; 0 if the page does not say
    gaps: tuple[Gap, ...] = ()  # where its border opens in print, if that is not left to the maze
    is_guest: bool = False  # whether the user chose its outline or its walls, so that its ends may face any way


def seeds_of(seed: int) -> Iterator[int]:
    """An endless stream of seeds for mazes. The streams of neighbouring seeds are unrelated."""
    return (int(branch(key_of(seed), number)) & MAX_SEED for number in count())
