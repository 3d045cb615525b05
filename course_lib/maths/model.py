"""The linear model, its cost and the slope of its cost."""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Matrix, Vector
from .checks.shapes import as_features, as_model, as_problem


def add_intercept(features: ArrayLike) -> Matrix:
    """The design matrix X: a column of ones, then the features."""
    features = as_features(features)
    return np.column_stack([np.ones(len(features)), features])


def predict(X: ArrayLike, theta: ArrayLike) -> Vector:
    """The model's value for each row of X: Xθ."""
    X, theta = as_model(X, theta)
    return X @ theta


def cost(X: ArrayLike, y: ArrayLike, theta: ArrayLike) -> float:
    """Half the mean squared error: (Xθ − y)ᵀ(Xθ − y) / 2m."""
    X, y, theta = as_problem(X, y, theta)
    errors = X @ theta - y
    return float(errors @ errors / (2 * len(y)))


def gradient(X: ArrayLike, y: ArrayLike, theta: ArrayLike) -> Vector:
    """Slope of the cost along each parameter: Xᵀ(Xθ − y) / m."""
    X, y, theta = as_problem(X, y, theta)
    return X.T @ (X @ theta - y) / len(y)
