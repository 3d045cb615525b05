"""Whether the cells of an array are numbers that can be worked with."""

from typing import SupportsFloat

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..arrays import Vector
from .labels import Labelled


def as_array(name: str, values: Labelled) -> NDArray:
    """An array of numbers. It is not copied, and not yet searched for gaps."""
    if type(values) is np.ndarray and values.dtype.kind == "f" and values.size:
        return values
    if values is None:
        raise ValueError(f"{name} is None, not numbers. Is a `return` missing?")
    if isinstance(values, np.ma.MaskedArray):
        values = np.ma.filled(values.astype(float), np.nan)
    if _has_mixed_numbers(values):
        values = values.to_numpy(float, na_value=np.nan)
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"The rows of {name} are not all the same length.") from None
    if array.size == 0:
        raise ValueError(f"{name} is empty: there are no numbers to work with.")
    if array.dtype.kind in "biuf":
        return array
    if array.dtype.kind in "mM":
        raise ValueError(f"{name} holds dates or times. Turn them into numbers first.")
    cells = np.asarray(values, dtype=object)
    numbers = [_cell_as_float(name, cell) for cell in cells.flat]
    return np.reshape(numbers, cells.shape)


def _has_mixed_numbers(values: Labelled) -> bool:
    """Whether this is a DataFrame that NumPy would turn into slow Python objects."""
    types = set(values.dtypes) if hasattr(values, "columns") else set()
    return all(each.kind in "biuf" for each in types) and any(
        each.kind == "b" or not isinstance(each, np.dtype) for each in types
    )


def _cell_as_float(name: str, cell: object) -> float:
    if isinstance(cell, str | bytes):
        raise ValueError(f"{name} holds text, such as {cell[:40]!r}. It needs numbers.")
    if cell is None or str(cell) == "<NA>":
        return np.nan
    if isinstance(cell, complex) or not isinstance(cell, SupportsFloat):
        raise ValueError(f"{name} holds a {type(cell).__name__}, not a plain number.")
    return float(cell)


def require_finite(name: str, array: NDArray) -> None:
    finite = np.isfinite(array)
    if np.count_nonzero(finite) == finite.size:
        return
    place = np.unravel_index(finite.argmin(), array.shape)
    what = "a missing value (NaN)" if np.isnan(array[place]) else "an infinite value"
    where = f"{name}[{', '.join(map(str, place))}]" if place else name
    advice = "Correct it or leave that row out."
    if name in ("theta", "start", "predicted"):
        advice = "Did gradient descent diverge?"
    raise ValueError(f"{name} has {what}, at {where}. {advice}")


def finite_floats(name: str, array: NDArray) -> NDArray[np.float64]:
    require_finite(name, array)
    return array.astype(float, copy=False)


def require_squarable(name: str, sizes: ArrayLike) -> None:
    """Costs and curvatures are squares, and a float reaches only 1e308."""
    if not all(size == 0 or 1e-140 < size < 1e140 for size in np.ravel(sizes).tolist()):
        raise ValueError(
            f"The numbers in {name} are too large or too small to square (outside "
            "1e-140 to 1e140). Change their units."
        )


def is_constant(values: NDArray) -> NDArray[np.bool_]:
    """Whether each column is the same all the way down, but for rounding."""
    low, high = values.min(axis=0), values.max(axis=0)
    return high - low <= 4 * np.spacing(np.abs(high))


def require_varied_target(y: Vector) -> None:
    if is_constant(y):
        raise ValueError(
            f"y is constant (always {y[0]:g}), so there is no variation "
            "to explain and R² has no meaning."
        )
    require_squarable("y", np.ptp(y))
