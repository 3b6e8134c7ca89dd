"""What is written on a maze of several floors: the name of each floor, of each open stair, and a key."""

from itertools import count, product
from typing import NamedTuple

from spanmaze.base.phrases import Phrases
from spanmaze.boards.board import Board
from spanmaze.drawing.layers import Label
from spanmaze.drawing.style import Style
from spanmaze.mazes.maze import Maze

LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # I and O would pass for a wall and a mark
ABOVE, BELOW = 1.5, 2.2  # the room that the captions and the key take, in sizes of their text
CLEAR = 0.3  # corridor widths between a floor and any text, for what sticks out of its gaps


class Stair(NamedTuple):
    """An open stair: its label, and the numbers of the cells at its foot and at its head."""

    label: str
    lower: int
    upper: int


def open_stairs(maze: Maze) -> list[Stair]:
    """The stairs that can be taken, labelled in reading order from the lowest floor: A to Z, and then AA, AB..."""
    stairs = maze.board.links.stairs
    ends = maze.board.graph.ends[stairs[maze.passages[stairs]]].tolist() if len(stairs) else []
    labels = ("".join(letters) for length in count(1) for letters in product(LETTERS, repeat=length))
    return [Stair(label, *cells) for cells, label in zip(ends, labels, strict=False)]


def stairs_key(words: Phrases) -> str:
    return f"{words.say('stairs_key')} {words.say('stairs_signs')}"


def caption_size(board: Board, least: float) -> float:
    """In corridor widths, like `least`. It suits the whole drawing, but must fit between two rows of floors."""
    return max(least, min(max(board.extent) / 38, max(0.7, max(board.flat.extent) / 22)))


def room_for_captions(board: Board, least: float) -> tuple[float, float]:
    """How far `captions` reach above the board and below it, in corridor widths."""
    size = caption_size(board, least)
    return (CLEAR + ABOVE * size, CLEAR + BELOW * size) if board.floors > 1 else (0, 0)


def captions(board: Board, style: Style, least: float) -> list[Label]:
    """A name above each floor, and the key under them all. Lengths are in corridor widths."""
    if board.floors == 1:
        return []
    size, words, (width, height) = caption_size(board, least), style.words, board.extent
    names = [
        Label(words.say("floor", number=number), x + board.flat.extent[0] / 2, y - CLEAR - 0.6 * size, size, style.ink)
        for number, (x, y) in enumerate(board.origins.tolist(), 1)
    ]
    key = Label(stairs_key(words), width / 2, height + CLEAR + 1.5 * size, max(least, 0.65 * size), style.ink)
    return [*names, key]
