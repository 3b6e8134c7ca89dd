"""Options that several commands share, so that each has one name and one meaning."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

import click

from spanmaze.boards.shapes import SHAPES
from spanmaze.formats.table import FORMATS
from spanmaze.mazes.algorithms import ALGORITHMS
from spanmaze.mazes.options import FLAG
from spanmaze.mazes.recipe import OPTIONS, Recipe

Decorator: TypeAlias = Callable[[Callable[..., Any]], Callable[..., Any]]


def together(*options: Decorator) -> Decorator:
    """Several options as one decorator."""

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


seed = click.option(
    "--seed", metavar="SEED", help="A number or a name: the same one gives the same result. [default: a new one]"
)
threads = click.option("--threads", type=int, metavar="N", help="Never changes the result. [default: all processors]")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for another program.")
solution = click.option("--solution", is_flag=True, help="Show the shortest route.")

_algorithm = partial(click.option, "-a", "--algorithm", default="kruskal", show_default=True, metavar="NAME")
algorithms = _algorithm(default=["kruskal"], multiple=True, help=f"One or more of {', '.join(ALGORITHMS)}.")
any_algorithm = _algorithm(help=f"One of {', '.join(ALGORITHMS)}; or your own, as FILE.py:FUNCTION.")

# Named as the parameters of `boards.choose.board`.
board = together(
    click.argument("size", required=False),
    click.option("--shape", default="square", show_default=True, metavar="NAME", help=f"One of {', '.join(SHAPES)}."),
    click.option("--mask", metavar="PICTURE", help="Fill the shape in a PNG, JPEG or SVG. SIZE is the longer side."),
    click.option("--word", metavar="TEXT", help="Fill the letters of a word. SIZE is the longer side."),
    click.option("--font", metavar="FILE", help="A .ttf or .otf file for --word. [default: DejaVu Sans Bold]"),
)


def of_recipe(*names: str) -> Decorator:
    """The command-line options for these fields of `Recipe`."""

    def of_field(name: str) -> Decorator:
        kind = OPTIONS[name].kind
        takes: dict[str, Any] = {"is_flag": True} if kind is FLAG else {"type": kind.parse, "metavar": kind.metavar}
        return click.option(
            f"--{name.replace('_', '-')}", default=getattr(Recipe, name), help=OPTIONS[name].help, **takes
        )

    return together(*map(of_field, names))


ends = of_recipe("start", "goal")

legend = together(
    click.option(
        "--wall", metavar="SYMBOLS", help="The characters, numbers or Tiled tiles that are walls, such as 0,4."
    ),
    click.option("--marks", metavar="START,GOAL", help="The symbols of the two ends, such as 2,3; or none."),
)

output = together(
    click.option("-o", "--output", "paths", metavar="FILE", multiple=True, help="Write a file; may be repeated."),
    click.option("--format", metavar="NAME", help=f"One of {', '.join(FORMATS)}. [default: by extension]"),
    click.option("--look", metavar="NAME", help="walls, or tubes for rounded corridors. [default: walls]"),
    click.option("--title", metavar="TEXT", help="Shown above the maze. A PDF with a title is a worksheet."),
    click.option("--language", metavar="NAME", help="Of words such as Start: en or he. [default: the title's]"),
    click.option("--heat", is_flag=True, help="Colour the cells by their distance from the start."),
    click.option("--wall-color", "--wall-colour", metavar="COLOUR", help="Such as navy or '#204060'."),
    click.option("--wall-width", type=int, metavar="PIXELS", help="[default: an eighth of the cell]"),
    click.option("--cell-size", type=int, metavar="PIXELS", help="[default: 24, less for a large maze]"),
    click.option("--paper", metavar="NAME", help="The page of a PDF: a4 or letter. [default: a4]"),
    click.option("--tile-size", metavar="PIXELS", help="Of a Tiled map, such as 32 or 32x16. [default: 16]"),
    click.option("--tileset", metavar="FILE", help="Your own, for a Tiled map: a .tsx or .tsj file, or a PNG."),
    click.option("--wall-tile", type=int, metavar="ID", help="The wall in that tileset. Ids count from 0."),
    click.option("--floor-tile", type=int, metavar="ID", help="The floor in that tileset."),
)
