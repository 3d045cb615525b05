"""Every check on what the mathematics is given, so that the formulas stay bare."""

from bisect import bisect
from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any, SupportsFloat

import numpy as np
from numpy.typing import ArrayLike, NDArray

from course_lib.words import count

from .arrays import Matrix, Vector

Labelled = Any  # perhaps a pandas object; the mathematics does not import pandas


def column_labels(values: object) -> list | None:
    """The column names of a DataFrame; None for anything else."""
    return list(values.columns) if hasattr(values, "columns") else None


def _index(values: object) -> Labelled:
    """The row labels of a DataFrame or Series; None for anything else."""
    return getattr(values, "index", None) if hasattr(values, "iloc") else None


def as_numbers(name: str, values: Labelled) -> NDArray:
    """An array of numbers. It is not copied, and not yet searched for gaps."""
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
    numbers = [_as_number(name, cell) for cell in cells.flat]
    return np.reshape(numbers, cells.shape)


def _has_mixed_numbers(values: Labelled) -> bool:
    """Whether this is a DataFrame that NumPy would turn into slow Python objects."""
    types = set(values.dtypes) if hasattr(values, "columns") else set()
    return all(each.kind in "biuf" for each in types) and any(
        each.kind == "b" or not isinstance(each, np.dtype) for each in types
    )


def _as_number(name: str, cell: object) -> float:
    if isinstance(cell, str | bytes):
        raise ValueError(f"{name} holds text, such as {cell[:40]!r}. It needs numbers.")
    if cell is None or str(cell) == "<NA>":
        return np.nan
    if isinstance(cell, complex) or not isinstance(cell, SupportsFloat):
        raise ValueError(f"{name} holds a {type(cell).__name__}, not a plain number.")
    return float(cell)


def require_finite(name: str, array: NDArray) -> None:
    finite = np.isfinite(array)
    if finite.all():
        return
    place = np.unravel_index(finite.argmin(), array.shape)
    what = "a missing value (NaN)" if np.isnan(array[place]) else "an infinite value"
    where = f"{name}[{', '.join(map(str, place))}]" if place else name
    advice = "Mend it or leave that row out."
    if name in ("theta", "start", "predicted"):
        advice = "Did gradient descent diverge?"
    raise ValueError(f"{name} has {what}, at {where}. {advice}")


def _finite_floats(name: str, array: NDArray) -> NDArray[np.float64]:
    require_finite(name, array)
    return array.astype(float, copy=False)


def _vector(name: str, values: ArrayLike) -> NDArray:
    array = as_numbers(name, values)
    if array.shape[1:] not in [(), (1,)]:
        raise ValueError(
            f"{name} must be one column of numbers, but its shape is {array.shape}."
        )
    return array.reshape(-1)


def _matrix(X: ArrayLike) -> NDArray:
    array = as_numbers("X", X)
    if array.ndim != 2:
        raise ValueError(
            "X must be a table with a row for each house and a column for each "
            f"parameter, but its shape is {array.shape}. add_intercept builds one."
        )
    return array


def as_vector(name: str, values: ArrayLike) -> Vector:
    """A flat vector. An (m, 1) column is flattened, so that it cannot broadcast."""
    return _finite_floats(name, _vector(name, values))


def as_matrix(X: ArrayLike) -> Matrix:
    return _finite_floats("X", _matrix(X))


def as_features(features: ArrayLike) -> Matrix:
    """A table of features. A flat vector is one feature of many houses."""
    array = as_numbers("features", features)
    if array.ndim > 2:
        raise ValueError(
            "features must be a table with a row for each house, "
            f"but its shape is {array.shape}."
        )
    return _finite_floats("features", array.reshape(len(np.atleast_1d(array)), -1))


def as_theta(theta: ArrayLike, columns: int, name: str = "theta") -> Vector:
    theta = as_vector(name, theta)
    if len(theta) == columns:
        return theta
    hint = {
        -1: "Is the intercept missing?",
        1: "Is the column of ones missing from X? add_intercept adds it.",
    }.get(len(theta) - columns, "It needs one for each column.")
    if columns == 2 and len(theta) > 3:
        hint += " One house goes to add_intercept in double brackets: [[1200, 3]]."
    raise ValueError(
        f"{name} has {count(len(theta), 'entry', 'entries')} "
        f"but X has {count(columns, 'column')}. {hint}"
    )


def _require_same_order(names: str, first: Labelled, second: Labelled) -> None:
    """NumPy pairs by position, which is wrong if pandas labels say otherwise."""
    if first is None or second is None or first.equals(second):
        return
    if len(first) == len(second) and first.isin(second).all():
        raise ValueError(
            f"{names} have the same labels in a different order. Was only one of them "
            "sorted? Put them in one order, or pair them by position with .to_numpy()."
        )


def as_data(X: ArrayLike, y: ArrayLike) -> tuple[NDArray, NDArray]:
    """X and y with matching rows. The caller must still look for gaps in them."""
    matrix, vector = _matrix(X), _vector("y", y)
    if len(matrix) != len(vector):
        turned = matrix.shape[1] == len(vector)
        raise ValueError(
            f"X has {count(len(matrix), 'row')} but y has "
            f"{count(len(vector), 'value')}. Each house needs one of each."
            + (" Is X transposed?" if turned else "")
        )
    _require_same_order("The rows of X and y", _index(X), _index(y))
    return matrix, vector


def _require_same_columns(X: ArrayLike, theta: ArrayLike) -> None:
    columns = getattr(X, "columns", _index(X))  # a Series is one row
    _require_same_order("The columns of X and theta", columns, _index(theta))


def as_model(X: ArrayLike, theta: ArrayLike) -> tuple[Matrix, Vector]:
    """X, or one row of it, and a theta that fits."""
    _require_same_columns(X, theta)
    array = as_numbers("X", X)
    if array.ndim != 1:
        array = _matrix(array)
    array = _finite_floats("X", array)
    if array.ndim == 1 and array[0] != 1:
        raise ValueError(
            "A flat X is read as one house, and must start with the 1 that multiplies "
            "the intercept. For one feature of many houses, use add_intercept."
        )
    return array, as_theta(theta, array.shape[-1])


def as_problem(
    X: ArrayLike, y: ArrayLike, theta: ArrayLike
) -> tuple[Matrix, Vector, Vector]:
    """X, y and theta as finite floats whose shapes fit together."""
    _require_same_columns(X, theta)
    X, y = as_data(X, y)
    return _finite_floats("X", X), _finite_floats("y", y), as_theta(theta, X.shape[1])


def as_pair(y: ArrayLike, predicted: ArrayLike) -> tuple[Vector, Vector]:
    _require_same_order("y and predicted", _index(y), _index(predicted))
    y, predicted = as_vector("y", y), as_vector("predicted", predicted)
    if len(y) != len(predicted):
        raise ValueError(
            f"y has {count(len(y), 'value')} but predicted has {len(predicted):,}. "
            "Each house needs one of each."
        )
    return y, predicted


def as_houses(features: Labelled, names: list | None, width: int) -> Matrix:
    """Many houses or one, with the features that a Scaler was fitted on.

    Where both sides have names, the names decide the order.
    """
    labels = column_labels(features)
    if isinstance(features, Mapping):
        labels = list(features)
    elif names and labels is None and _index(features) is not None:  # a Series
        if features.index.inferred_type == "string" and names[0] in features.index:
            labels = list(features.index)  # one house
        elif isinstance(features.name, str):
            labels = [features.name]  # one column
        elif width > 1 and len(features) == width:
            labels = list(features.index)
    if names and labels is not None and labels != list(range(width)):
        if absent := [name for name in names if name not in labels]:
            raise ValueError(
                f"The scaler was fitted on {names}, but {absent} is not among {labels}."
            )
        if isinstance(features, Mapping):
            features = as_numbers("features", [features[name] for name in names]).T
        elif labels != names:
            features = features[names]
    array = as_numbers("features", features)
    given = array.shape[-1] if array.ndim > 1 or (array.ndim and width > 1) else 1
    if array.ndim > 2 or given != width:
        raise ValueError(
            f"The scaler was fitted on {count(width, 'feature')}, "
            f"but was given shape {array.shape}."
            + (" Leave out the column of ones." if given == width + 1 else "")
        )
    return _finite_floats("features", array)


def as_alpha(alpha: float) -> float:
    if isinstance(alpha, np.ndarray) and alpha.size == 1:
        alpha = alpha.item()
    if not isinstance(alpha, Real) or not 0 < alpha < np.inf:
        raise ValueError(
            "alpha, the learning rate, must be a positive number such as 0.1, "
            f"not {alpha!r}."
        )
    return float(alpha)


def as_whole_number(name: str, number: float) -> int:
    whole = isinstance(number, Integral) or (
        isinstance(number, float) and number.is_integer()
    )
    if not whole or number < 0:
        raise ValueError(f"{name} must be a whole number, 0 or more, not {number!r}.")
    return int(number)


def is_constant(values: NDArray) -> NDArray[np.bool_]:
    """Whether each column is the same all the way down, but for rounding."""
    low, high = values.min(axis=0), values.max(axis=0)
    return high - low <= 4 * np.spacing(np.abs(high))


def require_scalable(features: Matrix, names: list | None, ddof: int) -> None:
    if len(features) <= max(1, as_whole_number("ddof", ddof)):
        raise ValueError(
            f"A spread cannot be measured from {count(len(features), 'row')} "
            f"with ddof={ddof}. Fit the scaler on all the training houses."
        )
    for j in np.flatnonzero(is_constant(features)):
        raise ValueError(
            f"Column {names[j] if names else int(j)!r} is constant (always "
            f"{features[0, j]:g}), so it has no spread to divide by. Leave it out"
            + (": scale first, then add the ones." if features[0, j] == 1 else ".")
        )
    require_squarable("features", np.ptp(features, axis=0))


def require_varied_target(y: Vector) -> None:
    if is_constant(y):
        raise ValueError(
            f"y is constant (always {y[0]:g}), so there is no variation "
            "to explain and R² has no meaning."
        )
    require_squarable("y", np.ptp(y))


def require_enough_rows(rows: int, columns: int) -> None:
    if rows < columns:
        raise ValueError(
            f"Too few rows: X has {count(rows, 'row')} for "
            f"{count(columns, 'parameter')}, so many answers fit equally well. "
            "Use more houses or fewer features."
        )


def require_squarable(name: str, sizes: ArrayLike) -> None:
    """Costs and curvatures are squares, and a float reaches only 1e308."""
    sizes = np.asarray(sizes)
    if not np.all((sizes == 0) | ((sizes > 1e-140) & (sizes < 1e140))):
        raise ValueError(
            f"The numbers in {name} are too large or too small to square (outside "
            "1e-140 to 1e140). Change their units."
        )


class NotFinite(ValueError):
    """The reduction met a NaN or an infinity."""

    def __str__(self) -> str:
        return "Some numbers are too large to work with. Change their units."


class DependentColumns(ValueError):
    """Some columns repeat each other. `columns` holds their positions."""

    def __init__(self, message: str, columns: tuple[int, ...] = ()) -> None:
        super().__init__(message)
        self.columns = columns


def require_independent(R: Matrix, names: list | None = None) -> None:
    """Refuse columns that repeat each other. R is the reduction of X."""
    if is_independent(R):
        return
    # The first column that the earlier ones can make up, and those that it takes.
    last = bisect(range(len(R)), False, key=lambda j: not is_independent(R[:, : j + 1]))
    recipe = np.abs(np.linalg.svd(_unit_columns(R[:, : last + 1]))[2][-1])
    columns = tuple(np.flatnonzero(recipe > 1e-6 * recipe.max()).tolist())
    *others, final = (repr(names[j] if names else j) for j in columns)
    if others:
        message = (
            f"Columns {', '.join(others)} and {final} of X are linearly dependent: one "
            "can be worked out from the rest, so no single answer is best. "
            "Leave one of them out."
        )
    else:
        message = (
            f"Column {final} of X is all zeros, so the columns are linearly dependent "
            "and any weight fits it equally well. Leave it out."
        )
    raise DependentColumns(message, columns)


def is_independent(R: Matrix) -> bool:
    # Rounding leaves dependent columns near 1e-16. NIST's Filip, which is
    # famously hard but sound, is at 2e-10.
    singular = np.linalg.svd(_unit_columns(R), compute_uv=False)
    return bool(singular[-1] > 2e-14 * singular[0])


def _unit_columns(R: Matrix) -> Matrix:
    lengths = np.hypot.reduce(R, axis=0)
    return R / np.where(lengths == 0, 1, lengths)
