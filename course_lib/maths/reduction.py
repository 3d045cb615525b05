"""Shrink a problem with many rows to a small one with the same cost at every θ.

Any table A has a square, upper triangular T with ‖Av‖ = ‖Tv‖ for every v. For
A = [X y] and v = [θ, −1], that length is ‖Xθ − y‖. There are two ways to T:

- Cholesky, from AᵀA: quick, but it loses digits when columns are nearly alike.
- Householder QR: slower, and safe whatever the columns.

Both read a block of rows at a time, so X is never copied, and both work on columns
shifted to near zero, so an offset such as a year costs no digits.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .blocks import Blocks, Order, products_of
from .checks import Matrix, NotFinite, Vector, require_finite

FEW_ROWS = 2_000  # up to here, QR takes no time
# Limits on the condition number of AᵀA, once its columns are shifted and scaled.
SAFE = 1e3  # Cholesky keeps about 12 digits
MENDABLE = 1e9  # one look at the residuals wins the lost digits back
# The relative error allowed in leftover². A nearly exact fit needs that look too.
FOR_COSTS, FOR_THETA = 1e-12, 1e-8


@dataclass(frozen=True)
class Reduced:
    """‖Xθ − y‖² = ‖Rθ − z‖² + leftover², where R is square and upper triangular."""

    R: Matrix
    z: Vector
    leftover: float
    rows: int
    intercept: int | None = 0  # which column of X is constant

    @classmethod
    def from_triangle(
        cls, T: Matrix, rows: int, intercept: int | None = 0
    ) -> "Reduced":
        return cls(T[:-1, :-1], T[:-1, -1], float(abs(T[-1, -1])), rows, intercept)

    def solve(self) -> Vector:
        """The θ with Rθ = z, where only the leftover remains."""
        return np.linalg.solve(self.R, self.z).astype(float)


def reduce(X: NDArray, y: NDArray, leftover_error: float = FOR_COSTS) -> Reduced:
    """Reduce Xθ ≈ y, refusing any NaN or infinity in it."""
    m, n = X.shape
    # Long rows are quicker to copy as they lie, and short ones to turn into columns.
    order: Order = "F" if n > 16 and X.strides[0] > X.strides[1] else "C"

    def read_all(rows: slice) -> Sequence[NDArray]:
        return X[rows].T, y[None, rows]

    def read_features(rows: slice) -> Sequence[NDArray]:
        if np.count_nonzero(X[rows, 0] != 1):
            raise _NoOnesFirst
        return X[rows, 1:].T, y[None, rows]

    try:
        try:
            T = triangle(Blocks(read_features, m, order), leftover_error)
            return Reduced.from_triangle(T, m)
        except _NoOnesFirst:  # drop the ones that Blocks adds, and restore the triangle
            T = triangle(Blocks(read_all, m, order), leftover_error)[:, 1:]
            constant = next((j for j in range(n) if not T[1:, j].any()), None)
            return Reduced.from_triangle(_qr(T), m, constant)
    except NotFinite:
        require_finite("X", X)
        require_finite("y", y)
        raise


class _NoOnesFirst(Exception):
    """The first column of X is not all ones."""


@np.errstate(all="ignore")  # gaps and overflow show in the results, which are checked
def triangle(blocks: Blocks, leftover_error: float) -> Matrix:
    """T for a column of ones followed by the table, whose last column is y."""
    T = _cholesky(blocks, leftover_error) if blocks.rows > FEW_ROWS else None
    if T is None:
        T = _householder(blocks)
    T[0, 1:] += T[0, 0] * blocks.shift[:, 0]  # a shift is a multiple of the ones
    if not np.isfinite(T).all():
        raise NotFinite
    return T


def _qr(A: Matrix) -> Matrix:
    return np.asarray(np.linalg.qr(A, mode="r"))


def _householder(blocks: Blocks) -> Matrix:
    parts = []
    for block in blocks:
        parts.append(_qr(block.T))
        if not np.isfinite(parts[-1]).all():
            raise NotFinite
    T = _qr(np.vstack(parts)) if len(parts) > 1 else parts[0]
    return np.vstack([T, np.zeros((blocks.width - len(T), blocks.width))])


def _cholesky(blocks: Blocks, leftover_error: float) -> Matrix | None:
    """T from AᵀA, or None where that would be less accurate than QR."""
    products = blocks.total(products_of)
    kept = np.flatnonzero(products[:-1].any(axis=1))  # constant columns are now zero
    gram, Xty, yty = products[kept][:, kept], products[kept, -1], products[-1, -1]
    lengths = np.sqrt(gram.diagonal())
    if not np.isfinite(products).all() or min(lengths.min(), yty) < 1e-120:
        return None
    flattest, steepest = np.linalg.eigvalsh(gram / lengths / lengths[:, None])[[0, -1]]
    if flattest * MENDABLE < steepest:
        return None

    R = np.linalg.cholesky(gram).T
    z = _solve_transposed(R, lengths, Xty)
    leftover_squared = max(yty - z @ z, 0.0)
    rounding = 1e-15 * yty / flattest
    if flattest * SAFE < steepest or rounding / leftover_error > leftover_squared:
        theta = np.linalg.solve(R, z)
        Xtr, rtr = _residual_products(blocks, kept, theta)
        correction = _solve_transposed(R, lengths, Xtr)
        z = R @ theta + correction
        leftover_squared = max(rtr - correction @ correction, 0.0)

    T = np.zeros_like(products)
    T[kept[:, None], kept], T[kept, -1], T[-1, -1] = R, z, np.sqrt(leftover_squared)
    return T


def _solve_transposed(R: NDArray, lengths: Vector, b: Vector) -> NDArray:
    """Solve Rᵀx = b, scaled so that units do not steer the choice of pivots."""
    return np.linalg.solve((R / lengths).T, b / lengths)


def _residual_products(
    blocks: Blocks, kept: NDArray, theta: NDArray
) -> tuple[Vector, float]:
    """Xᵀr and rᵀr, where r = y − Xθ is worked out from the rows themselves."""
    weights = np.zeros(blocks.width)
    weights[kept], weights[-1] = -theta, 1

    def products(block: Matrix) -> Vector:
        residuals = weights @ block
        return np.append(block @ residuals, residuals @ residuals)

    total = blocks.total(products)
    return total[kept], total[-1]
