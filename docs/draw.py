"""Redraw the pictures in the README and the docs: `make pictures`. The chart of speeds is a benchmark's."""

from pathlib import Path

from figures import chunks, classroom, products, runs, trees
from PIL import Image

from spanmaze import Square, generate, replay
from spanmaze.lab import measure, save_chart
from spanmaze.mazes.algorithms import ALGORITHMS

IMAGES = Path(__file__).parent / "images"


def save(name: str, picture: Image.Image) -> None:
    """Write a PNG with a palette, which takes about a third of the bytes."""
    if picture.mode == "RGB":
        picture = picture.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=1, dither=Image.Dither.NONE)
    picture.save(IMAGES / f"{name}.png", optimize=True)


if __name__ == "__main__":
    save("gallery", products.gallery())
    save("book", products.book_pages())
    save("dataset", products.dataset_images())
    save("level", products.level())
    save("links", products.links())
    save("difficulty", products.difficulties())
    save("tree", trees.maze_as_tree())
    save("union-find", trees.union_find())
    save("chunks", chunks.stages())
    save("solvers", runs.solvers())
    for algorithm in ALGORITHMS:
        save(f"making-{algorithm}", runs.making(algorithm))
    save("case", classroom.failing_case())
    save("worksheet", classroom.worksheet_and_key())
    save_chart(measure(seed=1), IMAGES / "growth.svg")
    replay(Square(16, 12), IMAGES / "race.gif", seed=1)
    generate(Square(36, 14), seed=3).save(IMAGES / "maze.png", heat=True, solution=True)
    for name in ("kruskal", "prim", "wilson", "backtracker"):
        generate(Square(24, 24), name, 1).save(IMAGES / f"{name}.png", heat=True, solution=True, cell_size=10)
    save("playground", classroom.playground())
