"""How good a set of predictions is."""

import numpy as np
from numpy.typing import ArrayLike

from .checks.shapes import as_pair
from .checks.values import require_varied_target


def r_squared(y: ArrayLike, predicted: ArrayLike) -> float:
    """1 − SSres / SStot. It is negative where the mean of y would do better."""
    y, predicted = as_pair(y, predicted)
    require_varied_target(y)
    ss_residual = np.sum((y - predicted) ** 2)
    ss_total = np.sum((y - y.mean()) ** 2)
    return float(1 - ss_residual / ss_total)


def rmse(y: ArrayLike, predicted: ArrayLike) -> float:
    """Root mean squared error: the size of a typical miss, in the units of y."""
    y, predicted = as_pair(y, predicted)
    return float(np.sqrt(np.mean((y - predicted) ** 2)))
