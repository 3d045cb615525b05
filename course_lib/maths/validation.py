"""Cross-validation: judge a model on rows that it was not fitted to."""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Vector
from .checks.columns import require_enough_rows, require_independent, require_ones_first
from .checks.labels import column_labels
from .checks.settings import as_folds, as_penalties
from .checks.shapes import as_data
from .fast import SmallProblem, shrink
from .fast.folds import shrink_folds
from .fast.penalties import ridge_path


def cross_validate(
    X: ArrayLike, y: ArrayLike, folds: ArrayLike = 5, penalty: ArrayLike = 0
) -> float | Vector:
    """Predict each fold from the other folds. Gives the RMSE of all those predictions.

    `folds` is a count, which cuts the rows into runs without shuffling them, or the
    number of each row's fold. Given several penalties, it gives an RMSE for each.
    """
    table, targets = as_data(X, y)
    rows_of, penalties = as_folds(folds, len(targets), X, y), as_penalties(penalty)
    if penalties.any():
        require_ones_first(table)

    squared_misses = np.zeros(len(penalties))
    for fold, training, held_out in shrink_folds(table, targets, rows_of):
        if not penalties.all():
            _require_solvable_without(fold, training, X, y)
        thetas = ridge_path(training, penalties)  # a row of θ for each penalty
        X_held, y_held = held_out.few_rows
        squared_misses += np.sum((thetas @ X_held.T - y_held) ** 2, axis=1)
    rmse = np.sqrt(squared_misses / len(targets))
    return rmse if np.ndim(penalty) else float(rmse[0])


def _require_solvable_without(
    fold: int, training: SmallProblem, X: ArrayLike, y: ArrayLike
) -> None:
    try:
        require_enough_rows(training.rows, training.columns)
        require_independent(training.R, column_labels(X))
    except ValueError as problem:
        reason = str(problem)
    else:
        return
    shrink(X, y)  # if the whole table has the same fault, the fold is not to blame
    raise ValueError(
        f"Without fold {fold}, the other rows cannot be fitted. {reason} "
        "Or deal the rows into folds differently, or use a penalty."
    )
