"""Three models to compare a project with. The test rows choose nothing in them."""

from itertools import combinations_with_replacement

import numpy as np
import pandas as pd

from course_lib.maths.arrays import Matrix, Vector
from course_lib.maths.model import add_intercept
from course_lib.maths.ols import least_squares
from course_lib.maths.ridge import ridge
from course_lib.maths.scaling import Scaler
from course_lib.maths.scores import rmse
from course_lib.maths.validation import cross_validate

from .data import Split

TO_BEAT = "least squares on the first four columns"  # the model that lesson 19 gives
PENALTIES = 10.0 ** np.arange(-2, 3.1, 0.5)


def benchmarks(split: Split) -> dict[str, float]:
    """Each model's RMSE on the test rows."""
    table = pd.concat([split.training, split.test], ignore_index=True)
    y, actual = np.split(table.pop(split.target).to_numpy(float), [len(split.training)])
    X, X_test = np.split(add_intercept(table.iloc[:, :4]), [len(y)])
    predictions = {
        "the training mean": np.full(len(actual), y.mean()),
        TO_BEAT: X_test @ least_squares(X, y),
    }
    if split.target == "price":
        features = table.select_dtypes("number").astype(float)
        features[["size", "lot"]] = np.log(features[["size", "lot"]])
        dummies = pd.get_dummies(table["neighbourhood"], dtype=float)
        columns = np.column_stack([_scaled(features, len(y)), dummies])
        best = np.exp(_by_ridge(columns, np.log(y), split))
        predictions["ridge on log price, with all numbers and the neighbourhood"] = best
    else:
        features = table.assign(age=np.log(table["age"]))
        features -= features[: len(y)].mean()
        for a, b in combinations_with_replacement(table.columns, 2):
            features[f"{a} × {b}"] = features[a] * features[b]
        best = _by_ridge(_scaled(features, len(y)), y, split)
        predictions["ridge with log age, squares and products"] = best
    return {name: rmse(actual, each) for name, each in predictions.items()}


def _scaled(features: pd.DataFrame, known: int) -> Matrix:
    """Gaps filled and columns standardised, by the first `known` rows."""
    filled = features.fillna(features[:known].mean())
    return Scaler.fit(filled[:known], ddof=0).transform(filled)


def _by_ridge(columns: Matrix, y: Vector, split: Split) -> Vector:
    """Fit the first rows, with the penalty that the folds choose. Predict the rest."""
    X, X_test = np.split(add_intercept(columns), [len(y)])
    scores = cross_validate(X, y, split.folds, PENALTIES)
    return X_test @ ridge(X, y, PENALTIES[np.argmin(scores)])
