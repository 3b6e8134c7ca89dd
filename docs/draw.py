"""Redraw the pictures in the README and the docs: `make pictures`. The chart of speeds is a benchmark's."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pypdfium2
from PIL import Image, ImageOps

from spanmaze import Circle, Hex, Square, Triangle, board, generate, replay
from spanmaze.book import make_book
from spanmaze.datasets import make_dataset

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


def gallery() -> Image.Image:
    """Three shapes above a word."""
    side = 520
    pictures = [
        generate(Circle(9), seed=4).render("png", solution=True, cell_size=40),
        generate(Hex(14, 16), "prim", 2).render("png", heat=True, cell_size=48),
        generate(Triangle(25, 14), "backtracker", 5).render("png", wall_color="teal", cell_size=48),
        generate(board("110", word="MAZE"), seed=3).render("png", solution=True),
    ]
    boxes = [(place * side, 0, side, side) for place in range(3)] + [(0, side, 3 * side, 400)]
    sheet = Image.new("RGB", (3 * side, side + 400), "white")
    for picture, (left, top, *size) in zip(pictures, boxes, strict=True):
        fitted = ImageOps.pad(Image.open(BytesIO(picture)).convert("RGB"), size, Image.LANCZOS, "white")
        sheet.paste(fitted, (left, top))
    return sheet.quantize(method=Image.Quantize.FASTOCTREE)


def dataset_images() -> Image.Image:
    """A mixed dataset's pictures without their routes, and below them with."""
    mazes = make_dataset("6,8,10", 6, algorithm=["kruskal", "backtracker"], endpoints="random", min_length=12, seed=7)
    pictures = np.array([mazes.to_images(), mazes.to_images(solution=True)])
    framed = np.pad(pictures, ((0, 0), (0, 0), (1, 1), (1, 1), (0, 0)), constant_values=200)
    sheet = np.vstack([np.hstack(row) for row in framed])
    return Image.fromarray(sheet.repeat(6, axis=0).repeat(6, axis=1))


if __name__ == "__main__":
    gallery().save(IMAGES / "gallery.png", optimize=True)
    book_pages().save(IMAGES / "book.png")
    dataset_images().save(IMAGES / "dataset.png", optimize=True)
    replay(Square(16, 12), IMAGES / "race.gif", seed=1)
    generate(Square(36, 14), seed=3).save(IMAGES / "maze.png", heat=True, solution=True)
    for name in ("kruskal", "prim", "wilson", "backtracker"):
        generate(Square(24, 24), name, 1).save(IMAGES / f"{name}.png", heat=True, solution=True, cell_size=10)
