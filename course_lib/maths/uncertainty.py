"""How much each row sways a fit, and how sure its weights are."""

import numpy as np
from numpy.typing import ArrayLike

from .checks import Vector, as_data, as_matrix
from .ols import least_squares


def leverage(X: ArrayLike) -> Vector:
    """The diagonal of the hat matrix X(XᵀX)⁻¹Xᵀ."""
    Q, _ = np.linalg.qr(as_matrix(X))
    return np.sum(Q**2, axis=1)


def standard_errors(X: ArrayLike, y: ArrayLike) -> Vector:
    """The HC3 standard error of each entry of θ."""
    X, y = as_data(X, y)
    held_out = (y - X @ least_squares(X, y)) / (1 - leverage(X))
    Q, R = np.linalg.qr(X)
    return np.sqrt(np.linalg.solve(R, Q.T) ** 2 @ held_out**2)
