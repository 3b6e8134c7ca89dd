"""Kirchhoff's theorem on the square board, where the Laplacian's eigenvalues are known.

Those of a row of n cells are 4 sin²(πj / 2n). The trees of a board number the product of a + b over every
eigenvalue a of its row and b of its column, the zeros left out.
"""

from decimal import Decimal
from math import comb
from typing import Any


def count_trees(width: int, height: int) -> int:
    """Exactly: that product is the resultant of two polynomials with those roots."""
    from flint import fmpz_poly

    def with_roots(cells: int, sign: int) -> Any:
        return fmpz_poly([comb(cells + power, 2 * power + 1) * sign**power for power in range(cells)])

    return abs(int(with_roots(width, -1).resultant(with_roots(height, 1))))


def log10_of_trees(width: int, height: int) -> Decimal:
    """For one a, the product over all b is sinh(n t) / sinh(t), where a = 4 sinh²(t / 2).

    The logarithm may have fifteen digits before the point, so doubles would not do.
    """
    from flint import arb, ctx

    short, long = sorted((width, height))
    with ctx.workprec(160):
        angles = (2 * (arb(j) / (2 * short)).sin_pi().asinh() for j in range(1, short))
        total = sum((((long * angle).sinh() / angle.sinh()).log() for angle in angles), arb(0))
        return Decimal((total / arb(10).log()).str(30, radius=False))
