"""The small made-up problems on which a student's function is tried."""

import random
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from course_lib.maths.scaling import Scaler

Array = NDArray[Any]


@dataclass(frozen=True, eq=False)
class Sample:
    """A problem. An exercise's arguments are picked from it by their names."""

    features: Array
    y: Array
    theta: Array
    alpha: float = 0.01
    steps: int = 3
    may_refuse: bool = False  # a TypeError is forgiven, but a wrong number is not

    @property
    def m(self) -> int:
        return self.features.shape[0]

    @property
    def n(self) -> int:
        return self.features.shape[1]

    @property
    def b(self) -> float:
        return self.theta[0]

    @property
    def w(self) -> Array:
        return self.theta[1:]

    @cached_property
    def X(self) -> Array:
        return np.insert(self.features, 0, 1, axis=1)

    @cached_property
    def predicted(self) -> Array:
        return self.X @ self.theta

    @cached_property
    def mean(self) -> Array:
        return self.features.mean(axis=0)

    @cached_property
    def std(self) -> Array:
        return self.features.std(axis=0, ddof=1)

    @property
    def has_integers(self) -> bool:
        return self.features.dtype.kind == "i"


def written(features: Any, y: Any, theta: Any, **settings: Any) -> Sample:
    """A sample of floats, from lists."""
    features, y, theta = (np.array(part, float) for part in (features, y, theta))
    return Sample(features, y, theta, **settings)


def drawn(m: int, n: int, noise: float = 3, size: float = 1, **settings: Any) -> Sample:
    """A sample with nothing special about it: uncentred, biased, of mixed signs."""
    source = random.Random(100 * m + n)  # unlike NumPy's, the same in every release

    def draw(count: int, low: float, high: float) -> Array:
        return np.round([low + (high - low) * source.random() for _ in range(count)], 2)

    features = size * draw(m * n, -3, 8).reshape(m, n)
    theta = draw(n + 1, 0.3, 2.5) * (-1) ** (m + np.arange(n + 1))
    y = theta[0] + features @ theta[1:] + size * noise * draw(m, -0.7, 1.3)
    return Sample(features.round(3), y.round(2), theta, **settings)


# The first can be worked by hand. No two have the same number of houses, and that
# number is never the number of features or of columns. The last is of integers.
SAMPLES = (
    written([[1], [2], [6]], [3, 9, 24], [1, 3], alpha=0.05, steps=1),
    drawn(5, 2, alpha=0.02, steps=3),
    drawn(7, 4, noise=40, alpha=0.005, steps=6),
    drawn(11, 3, alpha=0.03, steps=4),
    drawn(8, 3, size=0.1, noise=25, alpha=0.3, steps=5),
    written(
        [[850, 2], [1240, 3], [1610, 3], [2380, 4], [1130, 2], [1975, 5]],
        [112500, 151000, 214900, 305000, 139500, 198000],
        [31000, 97.5, -4200],
        alpha=1e-7,
        steps=7,
    ),
    drawn(130, 2, steps=1),
    Sample(
        np.array([[3, 1], [8, 2], [4, 7], [-1, 3]]),
        np.array([7, 12, -2, 5]),
        np.array([0.7, 1.3, -0.45]),
        steps=2,
    ),
)

# More features than houses.
WIDE = drawn(2, 5)

# On a square array, code that confuses rows with columns gives numbers instead of
# an error, and the numbers tell which confusion it was. These never fail an answer.
SQUARE = (drawn(3, 2), drawn(4, 3), drawn(3, 3), drawn(4, 4))


@cache
def houses(n: int = 4) -> Sample:
    """The training houses with their first n features, and lesson 02's guess."""
    from course_lib.tables.houses import load_houses

    sales = load_houses()
    features = sales[["size", "bedrooms", "floors", "age"][:n]]
    return written(features, sales["price"], [40_000, 100, 5_000, 2_000, -800][: n + 1])


@cache
def scaled_size() -> Sample:
    """The model of lessons 04 and 05: standardised size, and their guess."""
    size = houses(1).features
    return written(Scaler.fit(size).transform(size), houses().y, [150_000, 30_000])


def best_fit(sample: Sample) -> Sample:
    return replace(sample, theta=np.linalg.lstsq(sample.X, sample.y, rcond=None)[0])
