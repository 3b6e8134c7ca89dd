"""The way back from tokens, which may be a model's and so may be wrong anywhere."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NoReturn

import numpy as np

from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError, shown
from spanmaze.boards.board import Position
from spanmaze.boards.square import Square
from spanmaze.datasets.order import MAX_SIDE
from spanmaze.datasets.vocabulary import Mark
from spanmaze.mazes.grids import passages_of
from spanmaze.mazes.maze import Maze

_CELL = re.compile(r"\(([0-9]{1,9}),([0-9]{1,9})\)")


@checked
def maze_from_tokens(tokens: str | Sequence[str]) -> Maze:
    """The maze of a list of tokens, or of text with spaces between them. Its board just holds the passages."""
    return _read(tokens)[0]


@checked
def route_from_tokens(tokens: str | Sequence[str]) -> list[Position]:
    """The cells of the tokens' path, if it leads from their maze's start to its goal through no wall."""
    maze, route = _read(tokens)
    if not route:
        raise SpanmazeError(f"the tokens have no cell between {Mark.PATH_START.token} and {Mark.PATH_END.token}.")
    if route[0] != maze.start:
        raise SpanmazeError(f"the path begins at {route[0]}, but the start is {maze.start}.")
    for move, (cell, following) in enumerate(pairwise(route), 1):
        if following not in maze.neighbors(cell):
            raise SpanmazeError(f"move {move} of the path goes from {cell} to {following}, which no passage joins.")
    if route[-1] not in maze.goals:
        raise SpanmazeError(f"the path ends at {route[-1]}, but the goal is {maze.goals[0]}.")
    return route


class _Reader:
    """Goes through the tokens once, and names the first that is out of place. Padding is passed over."""

    def __init__(self, tokens: Sequence[str]) -> None:
        self.left = [(place, token) for place, token in enumerate(tokens) if token != Mark.PADDING.token][::-1]

    def takes(self, mark: Mark) -> bool:
        """Move past `mark` if it is next, and say whether it was."""
        is_next = bool(self.left) and self.left[-1][1] == mark.token
        if is_next:
            self.left.pop()
        return is_next

    def expect(self, mark: Mark) -> None:
        if not self.takes(mark):
            self.refuse(repr(mark.token))

    def cell(self, wanted: str = "a cell such as (2,3)") -> Position:
        if not self.left or not (match := _CELL.fullmatch(self.left[-1][1])):
            self.refuse(wanted)
        row, column = int(match[1]), int(match[2])
        if max(row, column) >= MAX_SIDE:
            self.refuse(f"a cell whose row and column are below {MAX_SIDE:,}")
        self.left.pop()
        return row, column

    def cell_between(self, opening: Mark, closing: Mark) -> Position:
        self.expect(opening)
        cell = self.cell()
        self.expect(closing)
        return cell

    def refuse(self, wanted: str) -> NoReturn:
        if not self.left:
            raise SpanmazeError(f"the tokens end where {wanted} should follow.")
        place, token = self.left[-1]
        raise SpanmazeError(f"the token at index {place} is {shown(token)}, where {wanted} should be.")


def _read(tokens: str | Sequence[str]) -> tuple[Maze, list[Position]]:
    reader, passages, route = _Reader(tokens.split() if isinstance(tokens, str) else tokens), [], []
    reader.expect(Mark.ADJLIST_START)
    while not reader.takes(Mark.ADJLIST_END):
        one = reader.cell(f"a cell or {Mark.ADJLIST_END.token}")
        reader.expect(Mark.JOIN)
        passages.append((one, reader.cell()))
        reader.expect(Mark.STOP)
    start = reader.cell_between(Mark.ORIGIN_START, Mark.ORIGIN_END)
    goal = reader.cell_between(Mark.TARGET_START, Mark.TARGET_END)
    if reader.left:
        reader.expect(Mark.PATH_START)
        while not reader.takes(Mark.PATH_END):
            route.append(reader.cell(f"a cell or {Mark.PATH_END.token}"))
    if reader.left:
        reader.refuse("the end of the tokens")
    return _maze_of(passages, start, goal), route


def _maze_of(passages: list[tuple[Position, Position]], start: Position, goal: Position) -> Maze:
    height, width = (np.array(passages, int).reshape(-1, 2).max(axis=0, initial=0) + 1).tolist()
    connections = np.zeros((2, height, width), np.bool_)
    for one, other in map(sorted, passages):
        step = (other[0] - one[0], other[1] - one[1])
        if step not in ((1, 0), (0, 1)):
            raise SpanmazeError(f"the tokens join {one} and {other}, which are not side by side.")
        if connections[step[1], *one]:
            raise SpanmazeError(f"the tokens join {one} and {other} twice.")
        connections[step[1], *one] = True
    board = Square(width, height)
    return Maze(board, passages_of(connections), start, (goal,), board.gaps_for(start, goal))
