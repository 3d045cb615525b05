"""Ordinary least squares: the θ with the lowest cost, found directly."""

from numpy.typing import ArrayLike

from .checks import (
    Vector,
    as_data,
    column_labels,
    require_enough_rows,
    require_independent,
)
from .reduction import FOR_COSTS, FOR_THETA, Reduced, reduce


def least_squares(X: ArrayLike, y: ArrayLike) -> Vector:
    """The θ that solves the normal equation XᵀXθ = Xᵀy.

    It solves Rθ = z, a small problem with the same cost at every θ. That keeps
    the digits which XᵀX loses when some columns are nearly alike.
    """
    small = solvable(X, y, FOR_THETA)
    return small.solve()


def solvable(X: ArrayLike, y: ArrayLike, leftover_error: float = FOR_COSTS) -> Reduced:
    """The reduced problem, provided that it has a single best answer."""
    names = column_labels(X)
    X, y = as_data(X, y)
    require_enough_rows(*X.shape)
    small = reduce(X, y, leftover_error)
    require_independent(small.R, names)
    return small
