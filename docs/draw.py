"""Redraw the pictures in the README and the docs: `make pictures`."""

from pathlib import Path

from spanmaze import Square, generate, replay

IMAGES = Path(__file__).parent / "images"

if __name__ == "__main__":
    replay(Square(16, 12), IMAGES / "race.gif", seed=1)
    generate(Square(36, 14), seed=3).save(IMAGES / "maze.png", heat=True, solution=True)
    for name in ("kruskal", "prim", "wilson", "backtracker"):
        generate(Square(24, 24), name, 1).save(IMAGES / f"{name}.png", heat=True, solution=True, cell_size=10)
