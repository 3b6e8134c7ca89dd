"""How a maze should look."""

import unicodedata
from collections.abc import Collection, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, TypedDict

import numpy as np

from spanmaze.base.arrays import Bytes, Indices
from spanmaze.base.checks import checked
from spanmaze.base.errors import SpanmazeError, look_up, whole_number
from spanmaze.base.files import FilePath
from spanmaze.base.phrases import Phrases, phrases
from spanmaze.base.png import Color as Color
from spanmaze.boards.board import Board, Position
from spanmaze.boards.sizes import parse_size
from spanmaze.drawing.paper import PAPERS, PaperName
from spanmaze.drawing.paths import Segments, shifted
from spanmaze.mazes.maze import Maze
from spanmaze.mazes.walks import fault_in_walk

Solution: TypeAlias = bool | Sequence[Position] | None
Look: TypeAlias = Literal["walls", "tubes"]

LOOKS: dict[str, Look] = {"walls": "walls", "tubes": "tubes"}
LONGEST_TITLE = 150  # characters

PAPER: Color = (255, 255, 255)
INK: Color = (28, 36, 52)
ROUTE: Color = (213, 66, 30)
START: Color = (0, 140, 100)
GOAL: Color = (0, 105, 190)

HEAT_LEVELS = 128
_HEAT_STOPS = ((255, 247, 200), (190, 232, 180), (120, 208, 205), (135, 170, 235), (190, 145, 225))  # all pale

USUAL_CELL = 24  # pixels
USUAL_PICTURE = 4000  # pixels a side; the cells of a larger board shrink to stay within it
MAX_CELL = MAX_TILE = 1000
SMALL_TILE = 12  # pixels; a route fills a smaller tile, or it would be lost on a large map
SMALLEST_TUBE_CELL, SMALLEST_STAIR_CELL = 8, 16  # pixels: for two walls and a floor, and for a letter on a sign

# Between the middles of a tube's walls, as a share of the distance from a cell's centre to the next:
TUBE = 2 / 3
WOVEN_TUBE = 0.59  # bridges need room between the tubes
HEX_TUBE = 0.58  # as wide as a door. Rows of hexagons lie only 0.87 apart, so wider tubes would run together


class Scale(NamedTuple):
    """In pixels: from one wall's middle to the next, a wall's thickness, and the space round the outer walls."""

    cell: int
    wall: int
    margin: int

    @property
    def route(self) -> int:
        """The thickness of the solution's line, such that it sits in the middle of the floor."""
        floor = self.cell - self.wall
        if not self.wall and floor < SMALL_TILE:
            return floor
        return floor - 2 * (floor * 3 // 8)

    @property
    def inset(self) -> float:
        """From the picture's edge to the middle of the outer wall."""
        return self.margin + self.wall / 2

    def tube(self, board: Board, pitch: float) -> tuple[float, float]:
        """The width of a tube's floor and of its walls, if cells' centres are `pitch` apart. Tubes never touch."""
        room = pitch * self.cell
        wall = min(self.wall, room / 5)
        floor = tube_share(board) * room - wall
        return (2 * round(floor / 2) if board.flat.grid else floor), wall  # an even width has crisp edges

    def placed(self, path: Segments) -> Segments:
        """A path on the board, in the picture's pixels."""
        return shifted(path * self.cell, self.inset, self.inset)

    def picture_size(self, board: Board) -> tuple[int, int]:
        width, height = (round(length * self.cell) + self.wall + 2 * self.margin for length in board.extent)
        return width, height


@checked
@dataclass(frozen=True)
class Style:
    """The options of every drawing. A size of None suits itself to the board."""

    solution: Solution = False  # True for a shortest route, or the cells of any walk
    heat: bool = False  # colour the cells by their distance from the start
    wall_color: str | None = None  # a CSS colour, such as "navy" or "#204060"
    wall_width: int | None = None  # pixels
    cell_size: int | None = None  # pixels, one wall included
    paper: PaperName | None = None  # of a PDF: a4, which is the default, or letter
    original: bool = False  # in a PNG, draw on the picture that the maze was read from
    look: Look | None = None  # walls, which is the default, or tubes: rounded corridors
    title: str | None = None  # shown above the maze; a PDF with a title is a worksheet
    language: str | None = None  # of words such as Start and Floor; by default Hebrew for a Hebrew title, else English
    tile_size: int | str | None = None  # of a Tiled map, in pixels: one number, or such as "32x16"
    tileset: FilePath | None = None  # of a Tiled map: a .tsx or .tsj file, or a picture of tiles in rows
    wall_tile: int | None = None  # the ids of two tiles in that tileset, from 0
    floor_tile: int | None = None

    def __post_init__(self) -> None:
        if isinstance(self.solution, AbstractSet | Mapping):
            raise SpanmazeError("the solution is a walk, so its cells need an order. Give a list.")
        if isinstance(self.solution, Collection):
            object.__setattr__(self, "solution", tuple((int(row), int(column)) for row, column in self.solution))
        if self.paper is not None:
            look_up("paper", self.paper, PAPERS)
        if self.look is not None:
            object.__setattr__(self, "look", look_up("look", self.look, LOOKS))
        if self.title is not None:
            object.__setattr__(self, "title", _tidy(self.title))
        if self.language is not None:
            _ = self.words  # refuses an unknown language
        if self.cell_size is not None:
            object.__setattr__(self, "cell_size", whole_number("the cell size", self.cell_size, 2, MAX_CELL))
        if self.wall_width is not None:
            widest = (self.cell_size or MAX_CELL // 2) - 1
            object.__setattr__(self, "wall_width", whole_number("the wall width", self.wall_width, 1, widest))
        if self.original and (
            self.heat or self.wall_color or self.wall_width or self.cell_size or self.look or self.title
        ):
            raise SpanmazeError("the original picture keeps its own colours and sizes. Leave out original=True.")
        self._check_tiles()
        _ = self.ink  # refuses what is no colour

    def _check_tiles(self) -> None:
        if max(self.tile_sides or [1]) > MAX_TILE:
            raise SpanmazeError(f"a tile may measure up to {MAX_TILE} pixels a side, not {self.tile_size}.")
        given = [each is not None for each in (self.tileset, self.wall_tile, self.floor_tile)]
        if any(given) and not all(given):
            raise SpanmazeError("a tileset of your own needs all three of --tileset, --wall-tile and --floor-tile.")
        if all(given):
            for name in ("wall_tile", "floor_tile"):
                object.__setattr__(self, name, whole_number(f"the {name.replace('_', ' ')}", getattr(self, name), 0))
            if self.wall_tile == self.floor_tile:
                raise SpanmazeError(f"tile {self.wall_tile} cannot be both the wall and the floor. Name two tiles.")

    @property
    def tile_sides(self) -> tuple[int, int] | None:
        """The width and the height that `tile_size` asks for."""
        return None if self.tile_size is None else parse_size(str(self.tile_size))

    @property
    def ink(self) -> Color:
        if self.wall_color is None:
            return INK
        from PIL import ImageColor

        try:
            red, green, blue, *alpha = ImageColor.getrgb(str(self.wall_color))
        except ValueError:
            raise SpanmazeError(f"{self.wall_color!r} is not a colour. Try navy or '#204060'.") from None
        if max(red, green, blue) > 255 or alpha not in ([], [255]):
            raise SpanmazeError(f"{self.wall_color!r} is not a solid colour. Try navy or '#204060'.")
        return red, green, blue

    @property
    def words(self) -> Phrases:
        is_hebrew = any("א" <= letter <= "ת" for letter in self.title or "")
        return phrases(self.language or ("he" if is_hebrew else "en"))

    def has_tubes(self, board: Board) -> bool:
        """Whether each corridor is drawn with two walls of its own, as those of a weave must be in either look."""
        return self.look == "tubes" or len(board.links.tunnels) > 0

    def is_plain(self, board: Board) -> bool:
        """Whether the drawing is only one floor's walls, which a reader of pictures can make out."""
        return self.look != "tubes" and self.title is None and board.flat is board

    def wall_share(self, board: Board) -> float:
        """The usual thickness of a wall, as a share of a cell."""
        return 1 / 12 if self.has_tubes(board) else 1 / 8

    def smallest_cell(self, board: Board) -> int:
        """The least size of a cell in pixels. Slanted walls need more of them to stay apart."""
        if board.floors > 1:
            return SMALLEST_STAIR_CELL
        if self.has_tubes(board):
            return SMALLEST_TUBE_CELL
        return 2 if board.grid else 6

    def walk(self, maze: Maze) -> Indices:
        """The cells that the solution's line goes through, in order; none if there is no line."""
        if not isinstance(self.solution, tuple):
            route = maze.route() if self.solution else None
            return route.cells if route else np.empty(0, np.int64)
        cells = np.array([maze.board.number_of(*cell) for cell in self.solution], np.int64)
        if fault := fault_in_walk(maze, cells):
            raise SpanmazeError(f"the solution {fault.what}. Give a walk along the maze's passages.")
        return cells

    def scale(self, board: Board) -> Scale:
        """The sizes that were asked for, and for the others those that suit the board."""
        usual = USUAL_CELL if board.floors == 1 else 3 * USUAL_CELL // 2
        fitting = min(usual, max(self.smallest_cell(board), int(USUAL_PICTURE / max(board.extent))))
        if board.is_tiles and self.look != "tubes":  # its walls are tiles, and a margin would pass for more floor
            return Scale(self.cell_size or fitting, 0, 0)
        if self.has_tubes(board):
            fitting -= fitting % 2  # so that the middle of a corridor lies between two pixels
        cell = self.cell_size or max(fitting, 2 * (self.wall_width or 0))
        wall = self.wall_width or max(1, round(cell * self.wall_share(board)))
        return Scale(cell, wall, cell // 2 if cell > 2 else 0)


class StyleOptions(TypedDict, total=False):
    """The fields of `Style` as keywords."""

    solution: Solution
    heat: bool
    wall_color: str | None
    wall_width: int | None
    cell_size: int | None
    paper: PaperName | None
    original: bool
    look: Look | None
    title: str | None
    language: str | None
    tile_size: int | str | None
    tileset: FilePath | None
    wall_tile: int | None
    floor_tile: int | None


def tube_share(board: Board) -> float:
    if len(board.links.tunnels):
        return WOVEN_TUBE
    return HEX_TUBE if board.shape == "hex" else TUBE


def _tidy(title: str) -> str | None:
    """The title on one line, without characters that only steer a terminal; None if nothing shows."""
    title = unicodedata.normalize("NFC", " ".join(title.split()))
    title = "".join(letter for letter in title if unicodedata.category(letter) not in ("Cc", "Cs"))
    if len(title) > LONGEST_TITLE:
        raise SpanmazeError(
            "the title has {count:,} characters, and the limit is {limit}. Shorten it.",
            code="title.long",
            count=len(title),
            limit=LONGEST_TITLE,
        )
    return title if any(unicodedata.category(letter)[0] not in "CZ" for letter in title) else None


def heat_colors() -> list[Color]:
    """A colour for each level, from near to far."""
    along = np.linspace(0, len(_HEAT_STOPS) - 1, HEAT_LEVELS)
    channels = [np.interp(along, range(len(stops)), stops).round() for stops in zip(*_HEAT_STOPS, strict=True)]
    return [(int(red), int(green), int(blue)) for red, green, blue in zip(*channels, strict=True)]


def heat_levels(distances: Indices) -> Bytes:
    """Each cell's level, counted from 1; 0 where the start cannot reach."""
    farthest = max(1, int(distances.max()))
    level_of = np.append(1 + np.arange(farthest + 1) * (HEAT_LEVELS - 1) // farthest, 0).astype(np.uint8)
    return np.asarray(level_of[distances])  # a distance of -1 picks the 0 at the end


def css(color: Color) -> str:
    return "#{:02x}{:02x}{:02x}".format(*color)
