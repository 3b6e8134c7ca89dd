"""What shows someone with a pencil where to begin and to end: arrows at the gaps, and words beside the arrows.

Lengths are in points. A point on the page is the complex number x + yj.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from spanmaze.boards.plan import BORDER
from spanmaze.drawing.layers import Fill, Label, Layer, moved
from spanmaze.drawing.lettering import box_of, width_of
from spanmaze.drawing.paper import Box, Fit
from spanmaze.drawing.paths import Points, flattened, lines, points
from spanmaze.drawing.scene import gap_middle
from spanmaze.drawing.signs import mark
from spanmaze.drawing.style import GOAL, START, Color, Style
from spanmaze.drawing.tubes import MOUTH
from spanmaze.mazes.maze import Maze

# The corners of an arrow of length 1 that points to the right, with its tip at 0.
ARROW = np.array([0, -0.5 - 0.45j, -0.5 - 0.15j, -1 - 0.15j, -1 + 0.15j, -0.5 + 0.15j, -0.5 + 0.45j, 0])
LENGTH, CLEARANCE = 15, 3  # of an arrow, and between it and anything else
TEXT = 11  # the size of the words
_WORDS = {START: "start", GOAL: "finish"}


class Arrow(NamedTuple):
    corners: Points
    outwards: complex  # one step away from the maze
    color: Color

    @property
    def layer(self) -> Fill:
        return Fill(lines(self.corners[:-1], self.corners[1:]), self.color, outlined=False)

    @property
    def box(self) -> Box:
        x, y = self.corners.real, self.corners.imag
        return Box(x.min(), y.min(), np.ptp(x), np.ptp(y))


def arrows(maze: Maze, style: Style, fit: Fit) -> Iterator[Arrow]:
    """An arrow into the start's gap and one out of each goal's, but none that would lie on other cells."""
    board, corner = maze.board, complex(fit.x, fit.y)
    clearance = CLEARANCE + (MOUTH * fit.cell if style.has_tubes(board) else 0)
    centres = points(board.centres) * fit.cell
    for gap in maze.gaps:
        if gap.position not in (maze.start, *maze.goals):
            continue
        cell = board.cell_at(gap.position)
        door = points(gap_middle(board, gap)) * fit.cell
        outwards = np.exp(1j * np.angle(door - centres[cell]))
        enters = gap.position == maze.start
        corners = door + outwards * (clearance + LENGTH * (-ARROW if enters else ARROW + 1))
        if np.all(np.abs(np.delete(centres, cell) - corners[:, None]) > fit.cell / 2):
            yield Arrow(corners + corner, outwards, START if enters else GOAL)


def named(pointing: list[Arrow], maze: Maze, style: Style, fit: Fit, page: Box, taken: list[Box]) -> list[Label]:
    """START or FINISH beside each arrow that has room for it: on the `page`, off the maze, and off what is `taken`."""
    plan, labels = maze.board.plan, []
    x, y, _, _ = flattened(plan.segments[plan.neighbour == BORDER] * fit.cell, CLEARANCE)
    x, y = x + fit.x, y + fit.y  # points close together, all along the border
    taken = taken + [arrow.box for arrow in pointing]
    for arrow in pointing:
        for label in _beside(arrow, style.words.say(_WORDS[arrow.color])):
            box, tail = box_of(label), complex(arrow.corners.mean()) + arrow.outwards * LENGTH / 3
            # The way from the arrow to the word must be free too, or the word might lie inside a large cell.
            near = box.grown(fit.wall / 2 + 2).with_(Box(tail.real, tail.imag, 0, 0))
            is_on_maze = np.any((near.x < x) & (x < near.right) & (near.y < y) & (y < near.bottom))
            if not is_on_maze and page.holds(box) and not any(map(box.meets, taken)):
                labels.append(label)
                taken.append(box)
                break
    return labels


def _beside(arrow: Arrow, text: str) -> list[Label]:
    """The places for a word round an arrow, the best first: in line with it, and then ever more to the side."""
    box, size = arrow.box, complex(width_of(text) * TEXT, TEXT)
    across, down = (box.width + size.real) / 2 + CLEARANCE, (box.height + size.imag) / 2 + CLEARANCE
    slide = max(0, (size.real - box.width) / 2)  # a word above or below may be flush with either end of the arrow
    steps = [across, -across, *(complex(x, y) for y in (-down, down) for x in (0, slide, -slide))]
    steps += [complex(x, y) for y in (-down / 2, down / 2) for x in (across, -across)]
    steps.sort(key=lambda step: round(abs(np.angle(step / arrow.outwards)), 3))
    middle = complex(box.middle, box.y + box.height / 2)
    return [Label(text, (middle + step).real, (middle + step).imag, TEXT, arrow.color) for step in steps]


def legend(colors: list[Color], style: Style, x: float, y: float) -> list[Layer]:
    """One line, with its middle at `x`, `y`, that names the marks of these colours."""
    words, layers = style.words, []
    way = -1 if words.right_to_left else 1
    texts = [words.say(_WORDS[color]) for color in colors]
    widths = [width_of(text) * TEXT for text in texts]
    x -= way * (sum(widths) + TEXT * (3.5 * len(texts) - 2)) / 2
    for color, text, width in zip(colors, texts, widths, strict=True):
        layers += [moved(layer, x + way * TEXT / 2, y) for layer in mark(0.45 * TEXT, color, color == GOAL)]
        layers.append(Label(text, x + way * (1.5 * TEXT + width / 2), y, TEXT, color))
        x += way * (width + 3.5 * TEXT)
    return layers
