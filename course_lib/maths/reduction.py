"""Shrink a problem with many rows to a small one with the same cost at every θ."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .checks import Matrix, Vector, require_finite


@dataclass(frozen=True)
class Reduced:
    """‖Xθ − y‖² = ‖Rθ − z‖² + leftover², where R is square and upper triangular."""

    R: Matrix
    z: Vector
    leftover: float
    rows: int


def reduce(X: NDArray, y: NDArray) -> Reduced:
    m, n = X.shape
    require_finite("X", X)
    require_finite("y", y)
    A = np.column_stack([X, y]).astype(float)
    shift = np.zeros(n + 1)
    if np.all(A[:, 0] == 1):
        shift[1:] = A[:, 1:].mean(axis=0)
    T = np.zeros((n + 1, n + 1))
    T[:m] = np.linalg.qr(A - shift, mode="r")
    T[0] += T[0, 0] * shift
    return Reduced(T[:n, :n], T[:n, n], abs(T[n, n]), m)
