"""Block text: each character is a tile of wall or of floor."""

from dataclasses import replace

import numpy as np

from spanmaze.base.arrays import Flags
from spanmaze.formats.readers import ends
from spanmaze.formats.readers.sheet import Excerpt, Sheet, forbid_empty_rows, no_maze, sheet_of
from spanmaze.mazes.maze import Maze

WALLS = "#%@*█▓▒■⬛XxW"
FLOORS = " .·•░□⬜_-0"
PACMAN_WALL, CAPSULE = "%", "o"


def read(excerpt: Excerpt) -> Maze:
    forbid_empty_rows(excerpt)
    sheet = _unspaced(sheet_of(_unseparated(excerpt.rows), excerpt.line_numbers))
    return of_sheet(sheet, max(WALLS, key=lambda wall: np.count_nonzero(sheet.codes == ord(wall))))


def of_sheet(sheet: Sheet, wall: str) -> Maze:
    """Tile for tile, with `wall` as the one character that is a wall."""
    floor = sheet.codes != ord(wall)
    letters = sheet.where(ends.LETTERS) & floor
    unknown = floor & ~letters & ~sheet.where(FLOORS + CAPSULE * (wall == PACMAN_WALL))
    if unknown.any() and _is_trail(stars := unknown & sheet.where("*"), letters):
        unknown &= ~stars
    sheet.forbid(unknown, "is not a wall, a floor or a mark")
    if not floor.any() or floor.shape[1] < 2:
        raise no_maze("it has no floor between walls")

    maze = Maze.from_floor(~floor)
    if not letters.any():
        return ends.between_gaps(maze, floor)
    if sheet.where("Pp").any() and np.count_nonzero(food := sheet.where(".")) == 1:
        others = letters & ~sheet.where("Pp")
        if wall == PACMAN_WALL or not others.any():  # Pacman's G is a ghost
            letters = letters & ~sheet.where("Gg") | food
    places = np.argwhere(letters)[: ends.MAX_MARKS + 1].tolist()
    start, goals = ends.marked((chr(sheet.codes[row, column]), (row, column)) for row, column in places)
    return replace(maze, start=start, goals=goals)


def _is_trail(stars: Flags, marks: Flags) -> bool:
    """Whether the stars are a solution that someone drew, and not a second kind of wall: one line, with two ends."""
    line = np.pad(stars | marks, 1).view(np.uint8)
    neighbours = (line[:-2, 1:-1] + line[2:, 1:-1] + line[1:-1, :-2] + line[1:-1, 2:])[stars | marks]
    return bool(stars.any() and neighbours.min() > 0 and np.count_nonzero(neighbours == 1) <= 2)


def _unseparated(rows: list[str]) -> list[str]:
    """Blocks saved from a spreadsheet, where an empty field is floor."""
    for separator in ",;\t":
        if len({row.count(separator) for row in rows}) == 1 and separator in rows[0].strip():
            fields = [[field.strip(' "') or "." for field in row.split(separator)] for row in rows]
            if all(len(field) == 1 for row in fields for field in row):
                return ["".join(row) for row in fields]
    return rows


def _unspaced(sheet: Sheet) -> Sheet:
    """`# # . #` is four tiles. Three columns or fewer may be one upright corridor."""
    used = np.flatnonzero((sheet.codes != ord(" ")).any(axis=0))
    return sheet._replace(codes=sheet.codes[:, :: np.gcd.reduce(used)]) if len(used) > 3 else sheet
