"""Whether features can be scaled, and are the ones that a scaler knows."""

from collections.abc import Mapping

import numpy as np

from course_lib.words import count

from ..arrays import Matrix
from .labels import Labelled, column_labels, row_labels
from .settings import as_whole_number
from .values import as_array, finite_floats, is_constant, require_squarable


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


def as_fitted_features(features: Labelled, names: list | None, width: int) -> Matrix:
    """Many houses or one, with the features that a Scaler was fitted on.

    Where both sides have names, the names decide the order.
    """
    labels = column_labels(features)
    if isinstance(features, Mapping):
        labels = list(features)
    elif names and labels is None and row_labels(features) is not None:  # a Series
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
            features = as_array("features", [features[name] for name in names]).T
        elif labels != names:
            features = features[names]
    array = as_array("features", features)
    given = array.shape[-1] if array.ndim > 1 or (array.ndim and width > 1) else 1
    if array.ndim > 2 or given != width:
        raise ValueError(
            f"The scaler was fitted on {count(width, 'feature')}, "
            f"but was given shape {array.shape}."
            + (" Leave out the column of ones." if given == width + 1 else "")
        )
    return finite_floats("features", array)
