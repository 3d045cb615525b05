"""Z-scores, and the way back from them."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Matrix, Vector
from .checks.features import as_fitted_features, require_scalable
from .checks.labels import column_labels
from .checks.shapes import as_features, as_theta


@dataclass(frozen=True, eq=False)
class Scaler:
    """The mean and standard deviation of each feature, kept for new houses."""

    mean: Vector
    std: Vector
    names: list | None = None

    @classmethod
    def fit(cls, features: ArrayLike, ddof: int = 1) -> "Scaler":
        """Measure μ and σ of each column."""
        names = column_labels(features)
        features = as_features(features)
        require_scalable(features, names, ddof)
        return cls(features.mean(axis=0), features.std(axis=0, ddof=ddof), names)

    def transform(self, features: ArrayLike) -> Matrix:
        """(x − μ) / σ, for a table of houses or for one house."""
        features = as_fitted_features(features, self.names, len(self.mean))
        return (features - self.mean) / self.std

    def unscale(self, theta: ArrayLike) -> Vector:
        """The θ that makes the same predictions from raw features."""
        theta = as_theta(theta, len(self.mean) + 1)
        weights = theta[1:] / self.std
        intercept = theta[0] - weights @ self.mean
        return np.concatenate([[intercept], weights])
