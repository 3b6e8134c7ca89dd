from typing import Any

import click

from spanmaze.base.phrases import LANGUAGES
from spanmaze.book import FEWEST_PAGES, make_book
from spanmaze.book.book import COUNT, TRIM
from spanmaze.book.levels import LEVELS
from spanmaze.cli import options
from spanmaze.cli.terminal import note, progress_bar, tell_seed
from spanmaze.mazes.algorithms import ALGORITHMS


@click.command(context_settings={"show_default": True})
@click.argument("mazes", nargs=-1, metavar="[FILE]...")
@click.option("-o", "--output", "path", required=True, metavar="FILE", help="The book, a .pdf file.")
@click.option(
    "-n", "--count", type=int, metavar="N", help=f"How many puzzles in all.  [default: {COUNT}, or the FILEs]"
)
@click.option("--level", metavar="NAME", help=f"One of {', '.join(LEVELS)}; or a range, such as easy-hard.")
@click.option("--title", metavar="TEXT", help="For the title page.  [default: Mazes]")
@click.option("--author", metavar="TEXT", help="For the title page and the PDF's properties.")
@click.option("--language", default="en", metavar="NAME", help=f"One of {', '.join(LANGUAGES)}; or a .toml file.")
@click.option("--trim", default=TRIM, metavar="SIZE", help="The page in inches, or a4 or letter.")
@click.option("--per-page", type=int, default=1, metavar="N", help="1, 2, 4 or 6 puzzles a page.")
@click.option(
    "--shape", multiple=True, metavar="NAMES", help="Shapes to mix; may be repeated.  [default: all that suit]"
)
@click.option("--mask", multiple=True, metavar="PICTURE", help="A puzzle in this picture's shape; may be repeated.")
@click.option("--word", multiple=True, metavar="TEXT", help="A puzzle in these letters; may be repeated.")
@click.option("--look", default="walls", metavar="NAME", help="Draw walls, or tubes.")
@click.option(
    "-a", "--algorithm", metavar="NAME", help=f"One of {', '.join(ALGORITHMS)}.  [default: kruskal, or the level's]"
)
@click.option("--font", metavar="FILE", help="For the title, the author and words: a .ttf or .otf file.")
@click.option("--save", metavar="FOLDER", help="Also write each puzzle there, as JSON with its recipe.")
@options.seed
def book(path: str, seed: str | None, shape: Any, **choices: Any) -> None:
    """Make a puzzle book, with answers. Each FILE is a maze of your own.

    \b
    Examples:
      spanmaze book -n 50 --title "Rainy Day Mazes" -o book.pdf
      spanmaze book -n 30 --level easy-hard --word Emma --author Grandpa -o book.pdf
      spanmaze book -n 80 --trim 6x9 --per-page 2 --shape square,circle --seed 7 -o book.pdf
    """
    with progress_bar():
        made = make_book(path, seed=seed, shape=shape or None, **choices)
    tell_seed(seed, made.seed)
    for line in made.notes:
        note(f"note: {line}")
    if made.pages < FEWEST_PAGES:
        note(f"note: the book has {made.pages} pages, and printers of paperbacks usually ask for {FEWEST_PAGES}.")
