"""What spanmaze makes: mazes, books, levels and datasets."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pypdfium2
from PIL import Image, ImageDraw, ImageOps

from figures.layout import captioned, opened, side_by_side
from spanmaze import Circle, Hex, Square, Triangle, board, generate
from spanmaze.book import make_book
from spanmaze.datasets import make_dataset
from spanmaze.drawing.style import GOAL, START
from spanmaze.drawing.tileset import SIDE, Tile, tile_numbers, tileset_png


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


def level() -> Image.Image:
    """A level as a game would draw it from our tileset."""
    maze = generate(Square(20, 12), seed="Moria", rooms=4, loops=0.3, closed=True, endpoints="farthest")
    art = np.array(np.hsplit(np.array(Image.open(BytesIO(tileset_png()))), len(Tile)))
    picture = Image.fromarray(np.vstack([np.hstack(art[row]) for row in tile_numbers(maze.to_tiles())]))
    for cell, color in (maze.start, START), (maze.goals[0], GOAL):
        y, x = (SIDE * part for part in maze.tile_of(cell))
        ImageDraw.Draw(picture).ellipse((x + 2, y + 2, x + SIDE - 3, y + SIDE - 3), color)
    return picture


def links() -> Image.Image:
    """A weave beside a maze of two floors."""
    weave = generate(Square(12, 9), "backtracker", 2, weave=0.8).render(
        "png", look="tubes", solution=True, cell_size=40
    )
    floors = generate(Square(7, 7), seed=3, floors=2).render("png", solution=True, cell_size=40)
    pictures = [Image.open(BytesIO(each)).convert("RGB") for each in (weave, floors)]
    height = max(each.height for each in pictures)
    return Image.fromarray(np.hstack([ImageOps.pad(each, (each.width, height), color="white") for each in pictures]))


def dataset_images() -> Image.Image:
    """A mixed dataset's pictures without their routes, and below them with."""
    mazes = make_dataset("6,8,10", 6, algorithm=["kruskal", "backtracker"], endpoints="random", min_length=12, seed=7)
    pictures = np.array([mazes.to_images(), mazes.to_images(solution=True)])
    framed = np.pad(pictures, ((0, 0), (0, 0), (1, 1), (1, 1), (0, 0)), constant_values=200)
    sheet = np.vstack([np.hstack(row) for row in framed])
    return Image.fromarray(sheet.repeat(6, axis=0).repeat(6, axis=1))


def difficulties() -> Image.Image:
    """An easy, a medium and a hard maze on one board."""
    pictures = []
    for name in ("easy", "medium", "hard"):
        maze = generate(Square(16, 12), seed=1, difficulty=name)
        picture = opened(maze.render("png", solution=True, cell_size=18))
        pictures.append(captioned(picture, f"{name}: a score of {maze.inspect().difficulty:.0f}"))
    return side_by_side(pictures)
