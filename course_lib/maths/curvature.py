"""How sharply the cost bends, which decides the learning rates that work."""

import numpy as np
from numpy.typing import ArrayLike

from .checks import Matrix, Vector, as_matrix
from .reduction import reduce


def curvatures(X: ArrayLike) -> Vector:
    """The eigenvalues λ of XᵀX / m, from the flattest direction to the steepest."""
    X = as_matrix(X)
    return curvatures_of(reduce(X, np.zeros(len(X))).R, len(X))


def largest_stable_alpha(X: ArrayLike) -> float:
    """2 / λmax. Gradient descent diverges at any larger learning rate."""
    return float(2 / curvatures(X)[-1])


def condition_number(X: ArrayLike) -> float:
    """λmax / λmin: 1 for a round bowl, huge for a narrow valley."""
    flattest, steepest = curvatures(X)[[0, -1]]
    return float(steepest / flattest) if flattest else np.inf


def curvatures_of(R: Matrix, m: int) -> Vector:
    """The eigenvalues of RᵀR / m, as squares of the singular values of R."""
    # With the longest columns first, rounding does not swamp the small values.
    longest_first = np.argsort(-np.abs(R).max(axis=0))
    return np.linalg.svd(R[:, longest_first], compute_uv=False)[::-1] ** 2 / m
