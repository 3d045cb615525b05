from fractions import Fraction

import numpy as np
import pytest

import course_lib as cl


@pytest.fixture(scope="session")
def houses():
    """The four features and the prices of the training houses."""
    table = cl.load_houses()
    return table.drop(columns="price"), table["price"]


@pytest.fixture(scope="session")
def scaled_houses(houses):
    features, y = houses
    return cl.add_intercept(cl.Scaler.fit(features).transform(features)), y.to_numpy()


@pytest.fixture(scope="session")
def exact_least_squares():
    """The normal equation in exact fractions: an answer with no rounding in it."""

    def solve(X, y):
        columns = [[Fraction(v) for v in c] for c in np.column_stack([X, y]).T.tolist()]
        scales = [max(v.denominator for v in column) for column in columns]
        whole = np.array(
            [[int(v * s) for v in c] for c, s in zip(columns, scales, strict=True)],
            dtype=object,
        )
        A = (whole[:-1] @ whole.T) * Fraction(1)
        for j in range(len(A)):
            A[j] /= A[j, j]
            for i in set(range(len(A))) - {j}:
                A[i] -= A[i, j] * A[j]
        return np.array(A[:, -1] * scales[:-1] / scales[-1], dtype=float)

    return solve
