"""A grid of symbols, each a tile of wall or of floor. Block text, matrices and arrays all end up here."""

from dataclasses import replace

from spanmaze.base.errors import SpanmazeError
from spanmaze.formats.readers import ends
from spanmaze.formats.readers.legend import Legend, characters_of
from spanmaze.formats.readers.sheet import Sheet, no_maze
from spanmaze.formats.readers.walls import wall_of
from spanmaze.mazes.border import ends_among_tiles
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.tile_map import characters_a_tile

PACMAN_FLOOR = "Go1234"  # ghosts and capsules


def read(sheet: Sheet, legend: Legend, is_drawn: bool = False, gaps_are_ends: bool = True) -> Maze:
    """The maze, tile for tile. Only in a grid that `is_drawn`, as block text is, may a tile be two characters wide."""
    wall = characters_of("wall", legend.wall or ())
    if wall and sheet.counts.keys().isdisjoint(wall):
        raise SpanmazeError(
            f"it has no {' or '.join(legend.wall or ())}, which --wall names. Name symbols that it has."
        )
    letters = "".join(letter for letter in ends.letters_in(sheet, legend) if letter not in wall)
    is_pacman = {"%", "P", "."} <= sheet.counts.keys()
    if legend.marks is None:
        letters = _usual_marks(sheet, letters, is_pacman)
    if not wall:
        symbols = [each for each in sheet.counts if each not in letters + PACMAN_FLOOR * is_pacman]
        wall = wall_of(sheet, symbols, sheet.where(letters))

    walls = sheet.where(wall)
    if walls.all():
        raise no_maze("it has no floor")
    step = characters_a_tile(walls) if is_drawn else 1
    walls = walls[:, ::step]
    marked = ends.marked(sheet, letters, legend, lambda row, column: (row, column // step))
    start, goals = ends_among_tiles(~walls, marked) if gaps_are_ends else marked
    return replace(Maze.from_floor(walls), start=start, goals=goals)


def _usual_marks(sheet: Sheet, letters: str, is_pacman: bool) -> str:
    """Those of the usual letters that are marks here, and not tiles, ghosts or a drawn solution."""
    counts = sheet.counts
    tiles = [each for each in list(counts)[:2] if counts[each] > 2]
    tiles += [each for each in "Xx" if counts.get(each, 0) > 1 or set(letters.upper()) & set("SAP")]
    letters = "".join(letter for letter in letters if letter not in tiles and not (is_pacman and letter == "G"))
    if letters.upper() == "P" and counts.get(".") == 1:
        return letters + "."
    if set(letters) == {"P", "G"} and {".", " "} <= counts.keys():
        raise SpanmazeError(
            f"{sheet.first(sheet.where('G'))} is a goal or a ghost. Pass --marks P,G if it is the goal."
        )
    return letters
