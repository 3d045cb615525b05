"""Cross-validation: judge a model on rows that it was not fitted to."""

import numpy as np
from numpy.typing import ArrayLike

from .checks import Vector, as_data
from .ridge import ridge


def cross_validate(
    X: ArrayLike, y: ArrayLike, folds: ArrayLike = 5, penalty: ArrayLike = 0
) -> float | Vector:
    """The RMSE of all held-out predictions together, for each penalty."""
    X, y = as_data(X, y)
    folds, penalties = np.asarray(folds), np.atleast_1d(penalty)
    if folds.ndim == 0:
        sizes = [len(part) for part in np.array_split(y, int(folds))]
        folds = np.repeat(np.arange(len(sizes)), sizes)
    squares = np.zeros(len(penalties))
    for fold in np.unique(folds):
        held = folds == fold
        for i, each in enumerate(penalties):
            theta = ridge(X[~held], y[~held], each)
            squares[i] += np.sum((X[held] @ theta - y[held]) ** 2)
    rmse = np.sqrt(squares / len(y))
    return rmse if np.ndim(penalty) else float(rmse[0])
