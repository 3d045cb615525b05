"""Ridge regression: least squares with a price on large weights."""

import numpy as np
from numpy.typing import ArrayLike

from .checks import Vector, as_data
from .ols import least_squares


def ridge(X: ArrayLike, y: ArrayLike, penalty: float) -> Vector:
    """The θ that minimises ‖Xθ − y‖² + penalty·‖θ[1:]‖²."""
    if penalty < 0:
        raise ValueError(f"The penalty must be 0 or more, not {penalty!r}.")
    X, y = as_data(X, y)
    pulls = np.sqrt(penalty) * np.eye(X.shape[1])[1:]
    return least_squares(np.vstack([X, pulls]), np.append(y, np.zeros(len(pulls))))
