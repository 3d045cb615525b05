"""Shrink a problem with many rows to a small one with the same cost at every θ.

Any table A has a square, upper triangular T with ‖Av‖ = ‖Tv‖ for every v. For
A = [X y] and v = [θ, −1], that length is ‖Xθ − y‖. There are two ways to T:

- Cholesky, from AᵀA: quick, but it loses digits when columns are nearly alike.
- Householder QR: slower, and safe whatever the columns.

Both read a block of rows at a time, so X is never copied, and both work on columns
shifted to near zero, so an offset such as a year costs no digits.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from .checks import Matrix, NotFinite, Vector, require_finite

# Gives some rows of a table, transposed and in pieces, each of shape (columns, rows).
Reader = Callable[[slice], Sequence[NDArray]]

FEW_ROWS = 2_000  # up to here, QR takes no time
# Limits on the condition number of AᵀA, once its columns are shifted and scaled.
SAFE = 1e3  # Cholesky keeps 13 digits
MENDABLE = 1e9  # one look at the residuals wins the lost digits back


@dataclass(frozen=True)
class Reduced:
    """‖Xθ − y‖² = ‖Rθ − z‖² + leftover², where R is square and upper triangular."""

    R: Matrix
    z: Vector
    leftover: float
    rows: int

    @classmethod
    def from_triangle(cls, T: Matrix, rows: int) -> "Reduced":
        return cls(T[:-1, :-1], T[:-1, -1], float(abs(T[-1, -1])), rows)

    def solve(self) -> Vector:
        """The θ with Rθ = z, where only the leftover remains."""
        return np.linalg.solve(self.R, self.z).astype(float)


def reduce(X: NDArray, y: NDArray, leftover_error: float = 1e-12) -> Reduced:
    """Reduce Xθ ≈ y. `leftover_error` is the relative error allowed in leftover²."""
    wide_rows = X.shape[1] > 16 and X.strides[0] > X.strides[1]
    try:
        blocks = Blocks(
            lambda rows: (X[rows].T, y[None, rows]), len(y), "F" if wide_rows else "C"
        )
        T = triangle(blocks, leftover_error)
    except NotFinite:
        require_finite("X", X)
        require_finite("y", y)
        raise
    # X has its own intercept, or none: drop the ones, and restore the triangle.
    return Reduced.from_triangle(_qr(T[:, 1:]), len(y))


class Blocks:
    """A table, read as blocks of [1, columns − shift]ᵀ that fit in the CPU's cache."""

    @np.errstate(all="ignore")
    def __init__(self, read: Reader, rows: int, order: Literal["C", "F"] = "C") -> None:
        self.read, self.rows, self.order = read, rows, order
        sample = np.concatenate(read(slice(0, rows, 1 + rows // 256)), dtype=float)
        # Near the mean, and exactly the value of a constant column.
        first = sample[:, :1]
        self.shift = first + (sample - first).sum(1, keepdims=True) / sample.shape[1]
        self.width = 1 + len(sample)

    def __iter__(self) -> Iterator[Matrix]:
        # Not a power of two, which would make the columns compete for cache lines.
        length = 8_000 if self.width < 9 else max(4_000, 8 * self.width)
        buffer = np.empty((self.width, min(length, self.rows)), order=self.order)
        buffer[0] = 1
        for start in range(0, self.rows, length):
            block, at = buffer[:, : self.rows - start], 1
            for piece in self.read(slice(start, start + length)):
                to = at + len(piece)
                np.subtract(piece, self.shift[at - 1 : to - 1], out=block[at:to])
                at = to
            yield block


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
    products = np.zeros((blocks.width, blocks.width))
    for block in blocks:
        # For a few columns, dot products beat the overhead of a matrix product.
        few = blocks.width < 8
        products += np.vecdot(block[:, None], block) if few else block @ block.T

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
    Atr, rtr = np.zeros(blocks.width), 0.0
    for block in blocks:
        residuals = weights @ block
        Atr += block @ residuals
        rtr += float(residuals @ residuals)
    return Atr[kept], rtr
