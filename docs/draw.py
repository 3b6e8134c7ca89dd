"""Redraw the pictures in the README and the docs: `make pictures`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image

from spanmaze import Square, generate, replay
from spanmaze.book import make_book

IMAGES = Path(__file__).parent / "images"


def book_pages() -> Image.Image:
    """Four pages of a book, side by side."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "book.pdf")
        make_book(path, 24, title="Rainy Day Mazes", trim="6x9", seed=7)
        document = pypdfium2.PdfDocument(path.read_bytes())
    pages = [document[number - 1].render(scale=0.9).to_pil() for number in (1, 4, 25, 29)]
    width, height = pages[0].size
    sheet = Image.new("L", (len(pages) * (width + 8) + 8, height + 16), 200)
    for place, page in enumerate(pages):
        sheet.paste(page, (8 + place * (width + 8), 8))
    return sheet


if __name__ == "__main__":
    book_pages().save(IMAGES / "book.png")
    replay(Square(16, 12), IMAGES / "race.gif", seed=1)
    generate(Square(36, 14), seed=3).save(IMAGES / "maze.png", heat=True, solution=True)
    for name in ("kruskal", "prim", "wilson", "backtracker"):
        generate(Square(24, 24), name, 1).save(IMAGES / f"{name}.png", heat=True, solution=True, cell_size=10)
