"""The words above and below a pane, as strips of places in the palette."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from spanmaze.base.arrays import Bytes
from spanmaze.base.fonts import DEFAULT_FONT
from spanmaze.graphs.trace import CUT_OFF, LOOP, ROUTE
from spanmaze.player.gif.palette import SHADES, Paint
from spanmaze.player.races import Race, Run

HEADING, FOOTING, COUNTER_WIDTH = 26, 24, 92  # pixels

_FAULTS = {
    "wall": "it goes through a wall",
    "jump": "a step is not to a neighbour",
    "start": "it does not begin at the start",
    "goal": "it does not end at a goal",
}
_LARGE = ImageFont.truetype(DEFAULT_FONT, 16)  # Pillow's own font lacks letters, such as the ů of Borůvka
_SMALL = ImageFont.load_default(13)


def heading(run: Run, width: int) -> Bytes:
    """The algorithm's name. That of a user's function is marked as such, and cut short if it must be."""
    name, mark = (run.name[:80], " (your code)") if run.is_own else (run.story.title or run.name.capitalize(), "")
    while _LARGE.getlength(name + mark) > width - 10:
        name = name.removesuffix("...")[:-1] + "..."
    strip = Image.new("L", (width, HEADING))
    ImageDraw.Draw(strip).text((width // 2, HEADING), name + mark, 255, _LARGE, "md")
    return _shaded(strip, Paint.KEPT)


def footing(counters: dict[str, int], width: int) -> Bytes:
    """The counters under a pane. Each label keeps its place, so only the digits move."""
    strip = Image.new("L", (width, FOOTING))
    for place, (name, value) in enumerate(counters.items()):
        x = width // 2 + (2 * place + 1 - len(counters)) * COUNTER_WIDTH // 2
        x -= int(_SMALL.getlength(f"{name} 000")) // 2
        ImageDraw.Draw(strip).text((x, 0), f"{name} {value}", 220, _SMALL)
    return _shaded(strip, Paint.KEPT)


def last_line(race: Race, run: Run, width: int) -> Bytes:
    """How the run came out, in the colour of a fault if it has one."""
    strip = Image.new("L", (width, FOOTING))
    ImageDraw.Draw(strip).text((width // 2, 0), verdict(race, run), 255, _SMALL, "ma")
    return _shaded(strip, Paint.LOOKED_AT if run.ending.kind in (*_FAULTS, "flawed") else Paint.KEPT)


def verdict(race: Race, run: Run) -> str:
    """How the run came out, in a few words."""
    kind = run.ending.kind
    if kind == "perfect":
        return "A perfect maze"
    if kind == "flawed":
        loops, lost = len(run.subjects(LOOP)), len(run.subjects(CUT_OFF))
        flaws = [_counted(loops, "loop")] * bool(loops) + [f"{_counted(lost, 'cell')} cut off"] * bool(lost)
        return f"Not perfect: {', '.join(flaws)}"
    if kind in _FAULTS:
        return f"Not a route: {_FAULTS[kind]}"
    if kind in ("none", "island"):
        how = "Goes round an island" if kind == "island" else "Finds no route"
        return f"{how}; no route exists" if race.shortest is None else f"{how}, though a route exists"
    moves = _counted(len(run.subjects(ROUTE)) - 1, "move")
    if kind == "shortest":
        return f"A shortest route: {moves}"
    return f"A route of {moves}; the shortest has {race.shortest}"


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def _shaded(strip: Image.Image, paint: Paint) -> Bytes:
    """White letters on black, as `paint` on paper."""
    return SHADES[paint].take(np.asarray(strip))
