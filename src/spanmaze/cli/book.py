from typing import Any

import click

from spanmaze.book import FEWEST_PAGES, make_book
from spanmaze.book.book import COUNT, MIX, TITLE, TRIM
from spanmaze.cli import options
from spanmaze.cli.terminal import note, progress_bar, tell_seed


@click.command(context_settings={"show_default": True})
@click.option("-o", "--output", "path", required=True, metavar="FILE", help="The book, a .pdf file.")
@click.option("-n", "--count", type=int, default=COUNT, metavar="N", help="How many puzzles.")
@click.option("--title", default=TITLE, metavar="TEXT", help="For the title page.")
@click.option("--trim", default=TRIM, metavar="SIZE", help="The page in inches, or a4 or letter.")
@click.option("--per-page", type=int, default=1, metavar="N", help="1, 2, 4 or 6 puzzles a page.")
@click.option("--shape", multiple=True, default=MIX, metavar="NAMES", help="Shapes to mix; may be repeated.")
@options.algorithm
@click.option("--font", metavar="FILE", help="The title's: a .ttf or .otf file.  [default: DejaVu Sans Bold]")
@options.seed
def book(path: str, seed: int | None, **choices: Any) -> None:
    """Make a puzzle book, from easy to hard, with answers.

    \b
    Examples:
      spanmaze book -n 50 --title "Rainy Day Mazes" -o book.pdf
      spanmaze book -n 80 --trim 6x9 --per-page 2 --shape square,circle --seed 7 -o book.pdf
    """
    with progress_bar():
        made = make_book(path, seed=seed, **choices)
    tell_seed(seed, made.seed)
    if made.pages < FEWEST_PAGES:
        note(f"note: the book has {made.pages} pages, and printers of paperbacks usually ask for {FEWEST_PAGES}.")
