"""A wall as points, for the drawings that have only straight lines."""

import numpy as np

from spanmaze.base.arrays import Floats


def points_along(segment: Floats, pieces: int) -> Floats:
    """The two ends of a straight segment, or the points that cut an arc into equal `pieces`."""
    start, end, radius = complex(*segment[:2]), complex(*segment[2:4]), segment[4]
    if not radius:
        return segment[:4].reshape(2, 2)
    turn = 2 * np.arcsin(np.clip(abs(end - start) / (2 * radius), -1, 1))
    points = start + (end - start) * np.expm1(1j * turn * np.linspace(0, 1, pieces + 1)) / np.expm1(1j * turn)
    return np.column_stack((points.real, points.imag))
