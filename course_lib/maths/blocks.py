"""Read a large table quickly, a block at a time. There is no regression here."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from .checks import Matrix

# Gives some rows of a table, transposed and in pieces, each of shape (columns, rows).
Reader = Callable[[slice], Sequence[NDArray]]
Order = Literal["C", "F"]

# Sizes found by timing. They change the speed, and the result only by rounding.
NARROW, WIDE = 12, 64  # columns
WORTH_A_THREAD = 1_000_000  # cells


class Blocks:
    """A table, read as blocks of [1, columns − shift]ᵀ that stay in the CPU's cache."""

    @np.errstate(all="ignore")
    def __init__(self, read: Reader, rows: int, order: Order = "C") -> None:
        self.read, self.rows, self.order = read, rows, order
        sample = np.concatenate(read(slice(0, rows, 1 + rows // 128)), dtype=float)
        # Near the mean, and exactly the value of a constant column.
        first = sample[:, :1]
        self.shift = first + (sample - first).sum(1, keepdims=True) / sample.shape[1]
        self.width = 1 + len(sample)
        self.length = max(4_000, 8 * self.width)
        if self.width < WIDE:
            self.length = 25_000 if self.width < NARROW else 12_500

    def __iter__(self) -> Iterator[Matrix]:
        return self._blocks(range(0, self.rows, self.length))

    def total(self, measure: Callable[[Matrix], NDArray]) -> NDArray:
        """The sum of measure(block) over all the blocks."""

        @np.errstate(all="ignore")
        def add_up(starts: range) -> NDArray:
            return np.asarray(sum(map(measure, self._blocks(starts))))

        starts = range(0, self.rows, self.length)
        # NumPy itself spreads the product of a wide block over the cores.
        if self.width >= WIDE or self.rows * self.width < WORTH_A_THREAD:
            return add_up(starts)
        with ThreadPoolExecutor(1) as pool:
            half = pool.submit(add_up, starts[1::2])
            return add_up(starts[::2]) + half.result()

    def _blocks(self, starts: range) -> Iterator[Matrix]:
        buffer = np.empty((self.width, min(self.length, self.rows)), order=self.order)
        buffer[0] = 1
        for start in starts:
            block, at = buffer[:, : self.rows - start], 1
            for piece in self.read(slice(start, start + self.length)):
                to = at + len(piece)
                np.subtract(piece, self.shift[at - 1 : to - 1], out=block[at:to])
                at = to
            yield block


def products_of(block: Matrix) -> Matrix:
    """block @ block.T, by whichever route is quickest for its shape."""
    width, length = block.shape
    if width < NARROW:
        products = np.empty((width, width))
        products[1:] = (block @ block[1:, :, None])[..., 0]
        products[0] = length, *products[1:, 0]  # the first row is all ones
        return products
    part = 250 if width <= 32 else 100 if width <= 50 else 50
    if width >= WIDE or length % part:
        return block @ block.T
    parts = block.T.reshape(-1, part, width)  # each small enough to stay on one core
    return (parts.mT @ parts).sum(axis=0)
