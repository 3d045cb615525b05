"""Ordinary least squares: the θ with the lowest cost, found directly."""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Vector
from .fast import shrink


def least_squares(X: ArrayLike, y: ArrayLike) -> Vector:
    """The θ that solves the normal equation XᵀXθ = Xᵀy.

    Forming XᵀX loses digits when columns are nearly alike. So write X = QR, where
    QᵀQ = I and R is a triangle. The equation becomes RᵀRθ = RᵀQᵀy, or Rθ = Qᵀy.
    """
    X, y = shrink(X, y).few_rows  # for speed: they have the same best θ
    Q, R = np.linalg.qr(X)
    return np.linalg.solve(R, Q.T @ y).astype(float)
