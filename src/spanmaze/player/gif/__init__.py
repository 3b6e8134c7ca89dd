"""A replay as a looping GIF. Pillow stores of each frame only what has changed."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image

from spanmaze.mazes.recipe import Recipe
from spanmaze.player.gif.frames import frames
from spanmaze.player.gif.palette import PALETTE


def replay_gif(recipes: Sequence[Recipe]) -> bytes:
    pictures, durations = [], []
    for indices, milliseconds in frames(recipes):
        picture = Image.fromarray(indices)
        picture.putpalette(PALETTE.tobytes())
        pictures.append(picture)
        durations.append(milliseconds)
    file = BytesIO()
    pictures[0].save(file, "gif", save_all=True, append_images=pictures[1:], duration=durations, loop=0)
    return file.getvalue()
