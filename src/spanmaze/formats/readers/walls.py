"""Which symbol of a grid is the wall, when the user has not said."""

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.readers.legend import spelling_of
from spanmaze.formats.readers.sheet import Sheet, no_maze
from spanmaze.mazes.border import gaps_in
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.search import Search

BLOCKS = "#%@█▓▒■⬛W"
WALLS = BLOCKS + "1*Xx"
DOTS = ".·•"
FLOORS = DOTS + " 0_-░□⬜"
TRAILS = DOTS + "*+XxOo"  # what solutions are drawn in


def wall_of(sheet: Sheet, symbols: list[str], marks: Flags) -> str:
    """The wall among `symbols`, which come commonest first. It is "" if they are all floor."""
    if len(symbols) > 2:
        symbols = [each for each in symbols if each not in TRAILS or not _is_trail(sheet.where(each), marks)]
    if len(symbols) > 2 and (dots := [each for each in symbols if each in DOTS]):
        symbols = [each for each in symbols if each not in DOTS + " "] + dots[:1]  # all are one kind of floor
    if len(symbols) > 2:  # blame the rarest unusual symbol; a dash among other floor may well be a wall
        odd = min(symbols, key=lambda each: (each in WALLS + FLOORS.replace("-", ""), sheet.counts[each]))
        raise SpanmazeError(
            "it does not read as a maze: {place} is a third kind of tile. "
            "Mend it, or name the walls with --wall and any marks with --marks START,GOAL.",
            code="text.thirdKind",
            place=sheet.first(sheet.where(odd)),
        )
    if len(symbols) == 2:
        return _of_two(sheet, *sorted(symbols, key=_likeness_to_floor))
    if not symbols or symbols[0] not in WALLS + FLOORS:
        raise no_maze("it has no walls and floor", code="text.noWalls")
    return symbols[0] if symbols[0] in WALLS else ""


def _likeness_to_floor(symbol: str) -> int:
    """-1 for a usual wall, 0 for an unusual symbol, 1 for a usual floor and 2 for a space."""
    return (symbol in FLOORS) - (symbol in WALLS) + (symbol == " ")


def _of_two(sheet: Sheet, likely: str, other: str) -> str:
    """The wall of two symbols, of which `other` is at least as like a floor as `likely`."""
    if other == " ":
        return likely
    if likely in WALLS and other in FLOORS:
        if not _is_enclosed(~sheet.where(other), in_one_region=True):
            return likely
    else:
        for wall, floor in ((likely, other), (other, likely)):
            is_unusual = wall in FLOORS or floor in WALLS
            if _is_enclosed(~sheet.where(wall), in_one_region=is_unusual):
                return wall
    first, second = map(_as_option, (other, likely))
    raise SpanmazeError(
        "either {first} or {second} could be its wall. Pass --wall {first} or --wall {second}.",
        code="text.eitherWall",
        first=first,
        second=second,
    )


def _as_option(character: str) -> str:
    spelling = spelling_of(character)
    return spelling if spelling.isalnum() else repr(spelling)


def _is_enclosed(floor: Flags, in_one_region: bool) -> bool:
    """Whether the border is a wall with at most two gaps and, if that is asked too, the floor is one region."""
    gaps = gaps_in(floor)
    return gaps is not None and len(gaps) <= 2 and (not in_one_region or _is_one_region(floor))


def _is_trail(trail: Flags, marks: Flags) -> bool:
    """Whether these tiles are one line with no fork, each end of which is a mark or lies in the border."""
    line = np.pad(trail | marks, 1).view(np.uint8)
    neighbours = line[:-2, 1:-1] + line[2:, 1:-1] + line[1:-1, :-2] + line[1:-1, 2:]
    tips = (trail | marks) & (neighbours == 1)
    if np.count_nonzero(tips) != 2 or (trail & (neighbours > 2)).any() or (tips & trail)[1:-1, 1:-1].any():
        return False
    return _is_one_region(trail | marks & (neighbours > 0))


def _is_one_region(floor: Flags) -> bool:
    maze = Maze.from_floor(~floor)
    return not Search(maze.board, maze.passages).regions().any()
