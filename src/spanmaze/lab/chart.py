"""The lab's results as two log-log panels, on which cells^k is a straight line of slope k."""

import math
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import accumulate, count, takewhile
from os import PathLike
from typing import NamedTuple

from spanmaze.base.checks import checked
from spanmaze.base.files import FilePath
from spanmaze.drawing import diagrams
from spanmaze.drawing.diagrams import text
from spanmaze.lab.measure import SIDES
from spanmaze.lab.results import OWN, Results, Series
from spanmaze.lab.table import about_fit
from spanmaze.lab.variants import ABOUT_PLAIN, VARIANTS

WIDTH, HEIGHT = 1280, 640
TOP, BOTTOM, PLOT_WIDTH = 124, 540, 340
LABEL_GAP = 20
HEADROOM = 100  # above the highest point, for the names
INK, MUTED, GRID, BAND = "#1f2430", "#5c6370", "#dcdfe5", "#eef6f4"
OWN_COLOR = "#6a1fd0"
ABOUT_OWN = (
    "Thick line: yours. Its operations are not counted. Its time includes its shuffle; ours leaves that out, "
    "but includes the counting. So compare slopes rather than heights."
)


class Panel(NamedTuple):
    title: str
    field: str  # of a Point
    left: int
    tick: Callable[[int], str]  # names a power of ten


def _count(power: int) -> str:
    return f"{10 ** (power % 3)}{('', 'k', 'M', 'G', 'T')[power // 3]}"


def _duration(power: int) -> str:
    return f"{10**power} s" if power >= 0 else f"{10.0 ** (power + 3):g} ms"


PANELS = (Panel("Operations", "operations", 72, _count), Panel("Time", "seconds", 712, _duration))


def check_charts(paths: Sequence[FilePath]) -> None:
    """Refuse paths that `save_chart` could not write."""
    diagrams.check_paths(paths, "a chart")


@checked
def save_chart(results: Results, path: FilePath | Sequence[FilePath]) -> None:
    """Write the chart as SVG or PNG, by the extension, to one file or to each of several."""
    paths = [path] if isinstance(path, str | PathLike) else list(path)
    check_charts(paths)
    diagrams.save(svg(results), paths)


def svg(results: Results) -> str:
    """The chart as an SVG document."""
    own = next((series for series in results.variants if series.name == OWN), None)
    title = f"{own.short_label} beside our seven ways" if own else "One maze, seven ways"
    title += ": how the cost grows"
    subtitle = "Both axes are logarithmic. The number by each name is the fitted exponent: 1 is linear, 2 quadratic."
    key = (
        f"Solid lines: Kruskal. Dashed: Prim. {ABOUT_PLAIN} * Stopped after {results.budget:g} s. Seed {results.seed}."
    )
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" viewBox="0 0 {WIDTH} {HEIGHT}" '
        f'role="img"><title>{escape(title)}</title>',
        '<rect width="100%" height="100%" fill="white"/>',
        text(24, 42, title, INK, 24),
        text(24, 68, subtitle, MUTED),
        text(24, 87, about_fit(results) + " They are shaded." * bool(results.fitted_cells), MUTED),
        *(part for panel in PANELS for part in _panel(panel, results.variants, results.fitted_cells)),
        text(24, HEIGHT - (30 if own else 20), key, MUTED),
        *([text(24, HEIGHT - 10, ABOUT_OWN, OWN_COLOR)] if own else []),
        "</svg>\n",
    ]
    return "\n".join(parts)


def _panel(panel: Panel, variants: list[Series], fitted: list[int]) -> Iterator[str]:
    left, right = panel.left, panel.left + PLOT_WIDTH
    variants = [series for series in variants if series.points and getattr(series.points[0], panel.field) is not None]
    powers = [math.log10(getattr(point, panel.field)) for series in variants for point in series.points] or [0]
    low, high = math.floor(min(powers)), max(max(powers), min(powers) + 1)

    def x(cells: float) -> float:
        return left + PLOT_WIDTH * math.log(cells / 10) / math.log(SIDES[-1] ** 2 / 10)

    def y(value: float) -> float:
        return BOTTOM - (BOTTOM - TOP - HEADROOM) * (math.log10(value) - low) / (high - low)

    yield text(left, TOP - 9, panel.title, INK, 17)
    if fitted:
        start, end = x(fitted[0]), x(fitted[-1])
        yield f'<rect x="{start:.1f}" y="{TOP}" width="{end - start:.1f}" height="{BOTTOM - TOP}" fill="{BAND}"/>'
    for power in takewhile(lambda power: y(10**power) >= TOP, count(low)):
        yield _line([(left, y(10**power)), (right, y(10**power))], GRID)
        yield text(left - 8, y(10**power) + 4, panel.tick(power), MUTED, 13, "end")
    for power in range(1, len(str(SIDES[-1] ** 2))):
        yield _line([(x(10**power), TOP), (x(10**power), BOTTOM)], GRID)
        yield text(x(10**power), BOTTOM + 20, f"{10**power:,}", MUTED, 13, "middle")
    yield text((left + right) / 2, BOTTOM + 42, "cells", MUTED, anchor="middle")

    curves = [
        (series, [(x(point.cells), y(getattr(point, panel.field))) for point in series.points]) for series in variants
    ]
    # The names pile up from the curve that ends nearest the bottom right, so that their leaders seldom cross.
    curves.sort(key=lambda curve: sum(curve[1][-1]), reverse=True)
    levels = accumulate((spots[-1][1] for _, spots in curves), lambda below, level: min(level, below - LABEL_GAP))
    for (series, spots), level in zip(curves, levels, strict=True):
        yield from _curve(series, spots, getattr(series, f"{panel.field}_exponent"), fitted, right + 26, level)


def _curve(
    series: Series, spots: list[tuple[float, float]], k: float | None, fitted: list[int], x: float, y: float
) -> Iterator[str]:
    """A variant's line and dots, and a dotted leader to its name at (x, y)."""
    color, width = (OWN_COLOR, 4) if series.name == OWN else (VARIANTS[series.name].color, 2)
    end_x, end_y = spots[-1]
    yield _line([(end_x, end_y), (min(x - 10, end_x + (end_y - y) / 8), y), (x - 4, y)], color, dashes="1 3")
    yield _line(spots, color, width, "6 4" if series.algorithm == "prim" else "none")
    for point, (across, down) in zip(series.points, spots, strict=True):
        fill = color if k is not None and point.cells in fitted else "white"
        yield f'<circle cx="{across:.1f}" cy="{down:.1f}" r="3" fill="{fill}" stroke="{color}" stroke-width="1.3"/>'
    yield f'<rect x="{x - 2}" y="{y - 7:.1f}" width="4" height="14" fill="{color}"/>'
    yield text(x + 8, y + 5, "-" if k is None else f"{k:.2f}", INK)
    yield text(x + 42, y + 5, series.short_label + " *" * series.stopped, color if series.name == OWN else INK, 13)


def _line(spots: list[tuple[float, float]], color: str, width: float = 1, dashes: str = "none") -> str:
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in spots)
    return (
        f'<polyline points="{points}" fill="none" stroke="{color}" stroke-width="{width}" stroke-dasharray="{dashes}"/>'
    )
