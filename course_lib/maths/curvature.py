"""How sharply the cost bends, which decides the learning rates that work."""

import numpy as np
from numpy.typing import ArrayLike

from .checks import Vector, as_matrix, is_independent, require_squarable
from .reduction import Reduced, reduce


def curvatures(X: ArrayLike) -> Vector:
    """The eigenvalues λ of XᵀX / m, from the flattest direction to the steepest."""
    return curvatures_of(_reduced(X))


def largest_stable_alpha(X: ArrayLike) -> float:
    """2 / λmax. Gradient descent diverges at any larger learning rate."""
    steepest = curvatures(X)[-1]
    return float(2 / steepest) if steepest else np.inf


def condition_number(X: ArrayLike) -> float:
    """λmax / λmin: 1 for a round bowl, huge for a narrow valley.

    It is infinite where columns are dependent, because the valley has a level floor.
    """
    small = _reduced(X)
    if not is_independent(small.R):
        return np.inf
    flattest, steepest = curvatures_of(small)[[0, -1]]
    return float(steepest / flattest)


def curvatures_of(small: Reduced) -> Vector:
    """XᵀX = RᵀR, so its eigenvalues are the squares of R's singular values."""
    sizes = np.abs(small.R).max(axis=0)
    require_squarable("X", sizes)
    # With the largest columns first, rounding does not swamp the small values.
    singular = np.linalg.svd(small.R[:, np.argsort(-sizes)], compute_uv=False)
    return singular[::-1] ** 2 / small.rows


def _reduced(X: ArrayLike) -> Reduced:
    X = as_matrix(X)
    return reduce(X, np.zeros(len(X)))
