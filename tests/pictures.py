"""Mazes drawn as other programs draw them, with none of our drawing code."""

from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw

import spanmaze

LOOKS = [("black", "white")] * 4 + [("white", "black"), ("navy", "ivory"), ("#444", "#cde"), ("#8df", "#123")]


def encoded(image, format="png", **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def drawn(maze, cell=20, wall=2, margin=10, ink="black", paper="white", grid=None, route=None):
    """One rectangle a tile."""
    tiles = maze.to_tiles()
    ys, xs = ([margin + i // 2 * cell + i % 2 * wall for i in range(count + 1)] for count in tiles.shape)
    image = Image.new("RGBA", (xs[-1] + margin, ys[-1] + margin), paper)
    draw = ImageDraw.Draw(image)
    if grid:
        for y in ys[:-1:2]:
            draw.line((xs[0], y, xs[-1] - 1, y), grid)
        for x in xs[:-1:2]:
            draw.line((x, ys[0], x, ys[-1] - 1), grid)
    for row, column in np.argwhere(tiles):
        draw.rectangle((xs[column], ys[row], xs[column + 1] - 1, ys[row + 1] - 1), ink)
    if route:
        middle = margin + (wall + cell) // 2
        points = [(middle + column * cell, middle + row * cell) for row, column in maze.solve()]
        draw.line(points, route, max(1, (cell - wall) // 4))
    return image


def random_picture(seed):
    """A maze, and a file of it in a random style, resampled and compressed at random."""
    random = np.random.default_rng(seed)

    def pick(*choices):
        return choices[random.integers(len(choices))]

    board = spanmaze.Square(*random.integers(3, pick(8, 30), 2).tolist())
    maze = spanmaze.generate(board, pick("kruskal", "prim", "backtracker"), seed=seed, loops=pick(0, 0, 0.5))
    cell = int(random.integers(6, 36))
    wall, margin, (ink, paper) = pick(1, 2, 3, cell // 4, cell // 2, cell // 2), pick(0, 3, 12, 40), pick(*LOOKS)
    grid = pick(None, None, "#ddd") if paper == "white" else None
    route = pick(None, None, None, "red", "blue", "green") if cell - wall > 5 else None
    image = drawn(maze, cell, wall, margin, ink, paper, grid, route).convert("RGB")
    if margin == 40:
        draw = ImageDraw.Draw(image)
        draw.text((40, 10), "Maze 7", ink, font_size=16)
        if pick(True, False):
            draw.rectangle((2, 2, image.width - 3, image.height - 3), outline=ink, width=2)
    if pick(True, False):
        scale = random.uniform(0.6, 2)
        image = image.resize([round(side * scale) for side in image.size], pick(*list(Image.Resampling)[1:]))
    return maze, encoded(image, "jpeg", quality=pick(50, 75, 90)) if pick(True, False, False) else encoded(image)
