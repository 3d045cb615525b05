"""When gradient descent has arrived: a test of the gradient that has no units."""

import numpy as np
from numpy.typing import NDArray

from .checks import Matrix, Vector, require_squarable
from .reduction import Reduced

TOLERANCE = 1e-12
ACCURACY = 1e-9  # the furthest that a converged θ may be from the bottom


def is_level(
    gradient: Vector | Matrix,
    column_sizes: Vector,
    y_size: float,
    tolerance: float | Vector = TOLERANCE,
) -> NDArray[np.bool_]:
    """Whether every slope is tiny, once the units of X and y are divided out.

    A size is a root mean square. Given one gradient a row, it answers for each.
    """
    return np.all(np.abs(gradient) / (column_sizes * y_size) < tolerance, axis=-1)


def yardsticks(small: Reduced, start: Vector) -> tuple[Vector, float, Vector]:
    """The column sizes, size of y and tolerance that `is_level` needs."""
    root_m = np.sqrt(small.rows)
    column_sizes = np.hypot.reduce(small.R, axis=0) / root_m
    y_size = np.hypot.reduce([*small.z, small.leftover]) / root_m
    require_squarable("X", column_sizes)
    require_squarable("y", y_size)
    start_size = np.hypot.reduce(small.R @ start) / root_m
    require_squarable("start", start_size)
    y_size = y_size or start_size or 1.0  # y may be all zeros

    # The intercept explains y's offset. The weights answer only for its spread.
    allowed = np.full(len(start), ACCURACY)
    if small.intercept is not None:
        ones = small.R[:, small.intercept] / (column_sizes[small.intercept] * root_m)
        centred = small.z - ones * (ones @ small.z)
        spread = np.hypot.reduce([*centred, small.leftover]) / root_m / y_size
        if spread > 1e-15:  # any less is only rounding
            allowed *= spread
            allowed[small.intercept] = ACCURACY

    # In a nearly flat valley a small slope can be a long way from the bottom:
    # a slope of 1 along k stands for a distance of up to reach[j, k] along j.
    inverse = np.linalg.inv(small.R / (column_sizes * root_m))
    reach = np.abs(inverse @ inverse.T)
    tightest = 1 / (len(start) * (reach / allowed[:, None]).max(axis=0))
    return column_sizes, y_size, np.minimum(TOLERANCE, tightest)
