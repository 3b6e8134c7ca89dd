"""Puzzles in the shape of a picture or a word. Being recognised comes first, and the level second."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from spanmaze.base.errors import SpanmazeError
from spanmaze.base.files import FilePath
from spanmaze.boards.board import Board
from spanmaze.boards.masks.cells import base_for, laid_on
from spanmaze.boards.masks.picture import picture_silhouette
from spanmaze.boards.masks.silhouette import Silhouette
from spanmaze.book.graded import Order, Walls, best_maze, walls_of
from spanmaze.book.levels import Level, parse_levels
from spanmaze.book.puzzle import Puzzle, seeds_of
from spanmaze.book.sizes import NoRoomError, Room, nearest
from spanmaze.drawing.paper import MM
from spanmaze.mazes.algorithms import AlgorithmName

TRIES = 400  # for one puzzle
SHARP_PENCIL = 2.0  # mm of corridor, for a word that is too long for more
SMALLEST = 6  # cells along the longer side


class Outlined(NamedTuple):
    """A puzzle that is still to be made in the shape of a picture or a word."""

    name: str
    order: Order
    missed: list[str]  # the measures of the level that its board fails


def silhouettes(masks: Sequence[FilePath], words: Sequence[str], font: FilePath | None) -> list[Silhouette]:
    from spanmaze.boards.masks.word import word_silhouette  # late, since it needs uharfbuzz, which may be missing

    return [*(word_silhouette(word, font) for word in words), *map(picture_silhouette, masks)]


def boards_for(outlines: list[Silhouette], levels: list[Level] | None, room: Room) -> list[Outlined]:
    """A board for each outline. Their sizes are spread over the levels, or without any, from easy to hard."""
    levels = levels or parse_levels("easy-hard")
    first, last = levels[0].cells.start ** 0.5, levels[-1].cells.stop ** 0.5
    return [
        _sized(outline, (first + (last - first) * (index + 0.5) / len(outlines)) ** 2, levels, room)
        for index, outline in enumerate(outlines)
    ]


def _sized(outline: Silhouette, cells: float, levels: list[Level], room: Room) -> Outlined:
    """The board nearest to `cells` among those that miss the fewest measures of some level."""

    def on(board: Board) -> Outlined:
        level = next((level for level in levels if board.cell_count < level.cells.stop), levels[-1])
        tests = {"cells": board.cell_count in level.cells, "corridors": room.holds(board, level)}
        return Outlined(outline.name, Order(board, level), [measure for measure in tests if not tests[measure]])

    ladder = list(_ladder(outline, room, levels[-1].cells.stop))
    for_long_word = ladder[:1] if outline.lines else []
    choices = {board: on(board) for board in [each for each in ladder if room.holds(each)] or for_long_word}
    if not choices:
        raise NoRoomError(f"{outline.name} needs so many cells that it would be too fine for a pencil in {room}.")
    fewest = min(len(choice.missed) for choice in choices.values())
    return choices[nearest([board for board in choices if len(choices[board].missed) == fewest], cells)]


def _ladder(outline: Silhouette, room: Room, enough: int) -> Iterator[Board]:
    """The boards on which the outline can be made out and a sharp pencil can follow, up to one of `enough` cells."""
    longest = max(max(box.width, box.height) for box in (room.box, room.sideways or room.box))
    for size in count(SMALLEST):
        if size * SHARP_PENCIL * MM > longest:
            return
        try:
            board = laid_on(base_for(outline, "square", size), outline)
        except SpanmazeError as error:
            if error.code not in ("outline.small", "outline.fewCells"):
                raise
            continue
        if room.holds(board, least=SHARP_PENCIL):
            yield board
        if board.cell_count >= enough or not room.holds(board):
            return


def puzzles(boards: list[Outlined], algorithm: AlgorithmName | None, seed: int) -> Iterator[tuple[Puzzle, list[str]]]:
    """Each puzzle, and the measures of its level that it misses. Only one that misses none has the level's dots."""
    seeds, made = seeds_of(seed ^ 2**40), set[Walls]()  # a stream apart from that of the plain puzzles
    for _, order, of_board in boards:
        maze, of_route = best_maze(order, algorithm, islice(seeds, TRIES), made)
        made.add(walls_of(maze))
        missed = of_board + of_route
        level = None if "corridors" in of_board else order.level  # its line would be too thick for those corridors
        yield Puzzle(maze, level, 0 if missed else order.level.rank, is_guest=True), missed
