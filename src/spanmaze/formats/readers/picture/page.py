"""Find the maze on its page, among margins, captions, arrows and frames."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from spanmaze.base.arrays import Bytes, Flags, Indices, box_round, span
from spanmaze.formats.readers.picture.colors import Colors, Ink

MAX_FRAMES = 3
LEAST_INK_BESIDE = 0.05  # of the first maze's


class View(NamedTuple):
    """A rectangle of the picture that may be the maze, up to the outside of its border."""

    colors: Colors
    ink: Ink
    top: int
    left: int
    pixels: Flags
    turned: bool = False  # whether `pixels` is transposed, so that code for rows can serve for columns

    @property
    def is_whole(self) -> bool:
        """Whether it is all of the picture."""
        return self.pixels.size == self.ink.pixels.size

    def transposed(self) -> "View":
        return self._replace(pixels=self.pixels.T, turned=not self.turned)

    def colors_at(self, ys: Indices, xs: Indices) -> Bytes:
        if self.turned:
            return self.colors.at(xs + self.top, ys + self.left).transpose(0, 2, 1)
        return self.colors.at(ys + self.top, xs + self.left)


def views(colors: Colors, ink: Ink) -> list[View]:
    """Where the maze may lie: within a frame, and then with the frame, which may be the maze's own border."""
    return list(_inwards(View(colors, ink, 0, 0, ink.pixels)))[::-1]


def whole_views(colors: Colors, ink: Ink) -> list[View]:
    """Where a map with no border may lie: on the whole picture, or in the box round all its ink."""
    whole = View(colors, ink, 0, 0, ink.pixels)
    box = _cropped(whole, *box_round(ink.pixels))
    return [whole] if box.is_whole else [whole, box]


def views_beside(view: View) -> list[View]:
    """Where a second maze may lie, if there is ink enough for one outside `view`."""
    inside = np.count_nonzero(view.pixels)
    if np.count_nonzero(view.ink.pixels) - inside < LEAST_INK_BESIDE * inside:
        return []
    rest, (height, width) = view.ink.pixels.copy(), view.pixels.shape
    rest[view.top : view.top + height, view.left : view.left + width] = False
    return views(view.colors, view.ink._replace(pixels=rest))


def _inwards(view: View) -> Iterator[View]:
    """The largest block of ink, and then, as long as that is only a frame, the largest block inside it."""
    for _ in range(MAX_FRAMES + 1):
        for _ in range(2):  # without a caption's rows, more columns are blank
            view = _cropped(view, _longest_run(view.pixels.any(axis=1)), slice(0, None))
            view = _cropped(view, slice(0, None), _longest_run(view.pixels.any(axis=0)))
        if not view.pixels.size:
            return
        whole = np.count_nonzero(view.pixels)
        view = _cropped(view, *(_between_borders(view.pixels.sum(axis, np.int32)) for axis in (1, 0)))
        if np.count_nonzero(view.pixels) > 0.8 * whole:
            yield view
        view = _cropped(view, *(span(view.pixels.mean(axis, np.float32) <= 0.97) for axis in (1, 0)))
        view = _cropped(view, slice(1, -1), slice(1, -1))  # the frame's blurred edge
        if not view.pixels.size or view.pixels[[0, -1]].any() or view.pixels[:, [0, -1]].any():
            return


def _cropped(view: View, rows: slice, columns: slice) -> View:
    return view._replace(top=view.top + rows.start, left=view.left + columns.start, pixels=view.pixels[rows, columns])


def runs(flags: Flags | np.bool_) -> Indices:
    """The start and the stop of each run of true flags."""
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)


def _longest_run(flags: Flags | np.bool_) -> slice:
    found = runs(flags)
    return slice(*found[np.diff(found).argmax()].tolist()) if len(found) else slice(0, 0)


def _between_borders(ink: Indices) -> slice:
    """The lines from the first to the last that are mostly ink, which leaves out an arrow at the border."""
    return span(ink >= 0.4 * ink.max())
