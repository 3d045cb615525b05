"""Whether X, y and θ have shapes that fit together."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from course_lib.words import count

from ..arrays import Matrix, Vector
from .labels import require_same_columns, require_same_labels, row_labels
from .values import as_array, finite_floats


def _vector(name: str, values: ArrayLike) -> NDArray:
    array = as_array(name, values)
    if array.shape[1:] not in [(), (1,)]:
        raise ValueError(
            f"{name} must be one column of numbers, but its shape is {array.shape}."
        )
    return array.reshape(-1)


def _matrix(X: ArrayLike) -> NDArray:
    array = as_array("X", X)
    if array.ndim != 2:
        raise ValueError(
            "X must be a table with a row for each house and a column for each "
            f"parameter, but its shape is {array.shape}. add_intercept builds one."
        )
    return array


def as_vector(name: str, values: ArrayLike) -> Vector:
    """A flat vector. An (m, 1) column is flattened, so that it cannot broadcast."""
    return finite_floats(name, _vector(name, values))


def as_matrix(X: ArrayLike) -> Matrix:
    return finite_floats("X", _matrix(X))


def as_features(features: ArrayLike) -> Matrix:
    """A table of features. A flat vector is one feature of many houses."""
    array = as_array("features", features)
    if array.ndim > 2:
        raise ValueError(
            "features must be a table with a row for each house, "
            f"but its shape is {array.shape}."
        )
    return finite_floats("features", array.reshape(len(np.atleast_1d(array)), -1))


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
    require_same_labels("The rows of X and y", row_labels(X), row_labels(y))
    return matrix, vector


def as_model(X: ArrayLike, theta: ArrayLike) -> tuple[Matrix, Vector]:
    """X, or one row of it, and a theta that fits."""
    require_same_columns(X, theta)
    array = as_array("X", X)
    if array.ndim != 1:
        array = _matrix(array)
    array = finite_floats("X", array)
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
    require_same_columns(X, theta)
    X, y = as_data(X, y)
    return finite_floats("X", X), finite_floats("y", y), as_theta(theta, X.shape[1])


def as_pair(y: ArrayLike, predicted: ArrayLike) -> tuple[Vector, Vector]:
    require_same_labels("y and predicted", row_labels(y), row_labels(predicted))
    y, predicted = as_vector("y", y), as_vector("predicted", predicted)
    if len(y) != len(predicted):
        raise ValueError(
            f"y has {count(len(y), 'value')} but predicted has {len(predicted):,}. "
            "Each house needs one of each."
        )
    return y, predicted
