"""The frames of a replay: a pane for each run, side by side, each drawing its trace."""

from collections.abc import Iterator, Sequence
from io import BytesIO

import numpy as np
from PIL import Image

from spanmaze.base.arrays import Bytes
from spanmaze.base.errors import TooLargeError
from spanmaze.base.progress import tracked
from spanmaze.boards.board import Board
from spanmaze.drawing.style import Scale
from spanmaze.player.gif import captions
from spanmaze.player.gif.captions import COUNTER_WIDTH
from spanmaze.player.gif.figure import Figure
from spanmaze.player.gif.palette import PALETTE
from spanmaze.player.gif.search_stage import SearchStage
from spanmaze.player.gif.stage import Stage
from spanmaze.player.races import Race

MAX_CELLS, MAX_EXTENT = 10_000, 100  # beyond these a wall is too small to follow
MOST_FRAMES = 125  # while the algorithms are at work
BUILDING, BUILT, SOLVED = 7500, 700, 2300  # milliseconds: for all those frames, and for each of the last two

# In pixels:
USUAL_BOARD, ALL_FLOORS = 400, 640  # the longer side of a board of one floor, and of several
SMALLEST_CELL, LARGEST_CELL = 6, 48
MARGIN = 20
HEADING = captions.HEADING


def check_size(board: Board) -> None:
    """Refuse a board too large to animate."""
    if board.cell_count > MAX_CELLS or max(board.extent) > MAX_EXTENT:
        raise TooLargeError(
            f"{board:a} is too large for a GIF. The limit is {MAX_CELLS:,} cells, and {MAX_EXTENT} across. "
            "Choose a smaller size."
        )


def race_gif(race: Race) -> bytes:
    """The frames as a looping GIF. Pillow stores of each frame only what has changed."""
    check_size(race.maze.board)
    pictures, durations = [], []
    for indices, milliseconds in frames(race):
        picture = Image.fromarray(indices)
        picture.putpalette(PALETTE.tobytes())
        pictures.append(picture)
        durations.append(milliseconds)
    file = BytesIO()
    pictures[0].save(file, "gif", save_all=True, append_images=pictures[1:], duration=durations, loop=0)
    return file.getvalue()


def frames(race: Race) -> Iterator[tuple[Bytes, int]]:
    """Pictures, as places in the palette, each with its milliseconds.

    Solvers share one clock, a visit a tick. Generators go each at its own pace and all end together, since their
    steps say nothing of their speed.
    """
    graph = race.maze.board.graph
    stages = [
        SearchStage(race.maze, run) if race.is_solving else Stage(graph, run.events, run.story) for run in race.runs
    ]
    panes, longest = _Panes(race, stages), max(stage.steps for stage in stages)
    count = min(MOST_FRAMES, longest)
    for frame in tracked("Drawing frames", range(count), count):
        steps = [min(each.steps, frame * (longest if race.is_solving else each.steps) // count) for each in stages]
        for stage, step in zip(stages, steps, strict=True):
            stage.play_to(step)
        ended = [race.is_solving and step == stage.steps for stage, step in zip(stages, steps, strict=True)]
        yield panes.picture(ended), round(BUILDING // count, -1)
    for stage in stages:
        stage.play_to(stage.steps)
    yield panes.picture([race.is_solving] * len(stages)), BUILT
    yield panes.picture([True] * len(stages)), SOLVED


def scale_of(board: Board) -> Scale:
    pixels = USUAL_BOARD if board.floors == 1 else ALL_FLOORS
    cell = min(LARGEST_CELL, max(SMALLEST_CELL, int(pixels / max(board.extent))))
    return Scale(cell, max(1, round(cell / (14 if len(board.links.tunnels) else 9))), MARGIN)


class _Panes:
    """Draws the panes side by side, each with its captions."""

    def __init__(self, race: Race, stages: Sequence[Stage | SearchStage]) -> None:
        board, scale = race.maze.board, scale_of(race.maze.board)
        self._stages, self._figure = stages, Figure(race, stages, scale)
        self._width = max(scale.picture_size(board)[0], 3 * COUNTER_WIDTH + 2 * MARGIN)
        is_wide = board.floors > 1 and board.extent[0] > board.extent[1]  # its floors lie side by side already
        self._across = 1 if is_wide else 2 if len(stages) == 4 else len(stages)
        self._headings = [captions.heading(run, self._width) for run in race.runs]
        # Our own generators always end well, so a race of those alone has no line for how it came out.
        height = captions.FOOTING * (race.is_solving or any(run.is_own for run in race.runs))
        self._last_lines = [captions.last_line(race, run, self._width)[:height] for run in race.runs]

    def picture(self, ended: Sequence[bool]) -> Bytes:
        panes = [self._pane(number, has_ended) for number, has_ended in enumerate(ended)]
        return np.block([panes[first : first + self._across] for first in range(0, len(panes), self._across)])

    def _pane(self, number: int, has_ended: bool) -> Bytes:
        board, last_line = self._figure.picture(number, has_ended), self._last_lines[number]
        spare = self._width - board.shape[1]
        board = np.pad(board, ((0, 0), (spare // 2, spare - spare // 2)))
        footing = captions.footing(self._stages[number].counters(), self._width)
        return np.vstack((self._headings[number], board, footing, last_line if has_ended else np.zeros_like(last_line)))
