"""Algorithms at work, as frames of their replays."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageSequence

from figures.layout import side_by_side
from spanmaze import Square, generate, watch
from spanmaze.mazes.algorithms import AlgorithmName
from spanmaze.player.replay import Replay


def making(algorithm: AlgorithmName) -> Image.Image:
    """A generator early in its run, later on, and at its end."""
    frames = _frames(watch(Square(10, 6), algorithm, seed=3))
    later = 0.85 if algorithm == "wilson" else 0.5  # its first walk takes most of the time
    return side_by_side([frames[len(frames) // 5], frames[int(later * len(frames))], frames[-1]])


def solvers() -> Image.Image:
    """The four solvers at the end of a race in a maze with loops."""
    maze = generate(Square(16, 10), seed=5, loops=0.6, start=(9, 11), goal=(0, 6))
    return _frames(watch(maze, ["bfs", "dfs", "astar", "wall-follower"]))[-1]


def _frames(race: Replay) -> list[Image.Image]:
    with TemporaryDirectory() as folder:
        race.save(path := Path(folder, "race.gif"))
        gif = Image.open(BytesIO(path.read_bytes()))
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(gif)]
