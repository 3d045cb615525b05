"""Ridge regression: least squares with a price on large weights."""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Vector
from .checks.columns import require_ones_first
from .checks.settings import as_penalty
from .checks.shapes import as_data
from .fast import shrink
from .fast.penalties import ridge_path, solve_with
from .ols import least_squares


def ridge(X: ArrayLike, y: ArrayLike, penalty: float) -> Vector:
    """The θ that minimises ‖Xθ − y‖² + penalty·‖θ[1:]‖².

    It solves (XᵀX + penalty·D)θ = Xᵀy, where D is the identity with its first 1 made 0.
    That is least squares with a made-up row for each weight, which pulls it to zero.
    """
    penalty = as_penalty(penalty)
    if penalty == 0:
        return least_squares(X, y)
    X, y = as_data(X, y)
    small = shrink(X, y, solvable=False)  # the penalty will make it solvable
    require_ones_first(X)
    if small.columns > small.rows:  # so many made-up rows would be slow
        return ridge_path(small, np.array([penalty]))[0]

    pulls = np.sqrt(penalty) * np.eye(small.columns)[1:]  # pullsᵀ·pulls = penalty·D
    return solve_with(small, pulls)
