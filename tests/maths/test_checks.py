import numpy as np
import pandas as pd
import pytest

import course_lib as cl

X = np.array([[1, 1.0], [1, 2], [1, 4]])
Y, THETA = [2, 3, 9], [1, 2]
NAMED = pd.DataFrame(X, columns=["one", "size"])
FT2 = np.array([1200.0, 850, 2310, 1575])
DATES = pd.date_range("2020", periods=3)

REFUSALS = [
    (cl.predict, (X, [2]), "theta has 1 entry but X has 2 columns. Is the intercept"),
    (cl.predict, (X, [1, 2, 3]), "column of ones missing"),
    (cl.predict, ([1200, 1500], THETA), "read as one house"),
    (cl.predict, (cl.add_intercept([12, 3, 1]), np.ones(4)), "double brackets"),
    (cl.predict, (X, [np.nan, 1]), r"theta\[0\]. Did gradient descent diverge"),
    (cl.predict, (X, None), "`return` missing"),
    (cl.predict, (NAMED, pd.Series({"size": 2, "one": 1})), "different order"),
    (cl.cost, (NAMED, pd.Series(Y)[::-1], THETA), "different order"),
    (cl.cost, (X, Y[:2], THETA), "3 rows but y has 2 values"),
    (cl.cost, (X.T, Y, THETA), "transposed"),
    (cl.cost, (X, X, THETA), "y must be one column"),
    (cl.cost, (Y, Y, [1]), "X must be a table"),
    (cl.cost, (X, [1, np.nan, 3], THETA), r"missing value \(NaN\), at y\[1\]"),
    (cl.cost, (X, [1, None, 3], THETA), "missing value"),
    (cl.cost, (X, [1, pd.NA, 3], THETA), "missing value"),
    (cl.cost, (X, np.ma.masked_equal(Y, 3), THETA), "missing value"),
    (cl.cost, (X, [1, "2", 3], THETA), "text, such as '2'"),
    (cl.cost, (X, [1j, 2, 3], THETA), "complex"),
    (cl.cost, (X, DATES, THETA), "dates"),
    (cl.cost, ([[1, 2], [1]], [1, 2], THETA), "not all the same length"),
    (cl.gradient, (X[:0], [], THETA), "X is empty"),
    (cl.add_intercept, (np.ones((2, 2, 2)),), "must be a table"),
    (cl.add_intercept, (pd.DataFrame({"a": [1], "b": ["x"]}),), "text"),
    (cl.least_squares, (X * [1, np.inf], Y), r"infinite value, at X\[0, 1\]"),
    (cl.least_squares, (X * [np.nan, 1], Y), r"missing value \(NaN\), at X\[0, 0\]"),
    (cl.least_squares, (X, [1, np.nan, 2]), r"y\[1\]"),
    (cl.least_squares, (X[:1], [1]), "1 row for 2 parameters"),
    (cl.least_squares, (X * [1, 0], Y), "Column 1 of X is all zeros"),
    (cl.least_squares, (cl.add_intercept(X), Y), "Columns 0 and 1 of X are linearly"),
    (
        cl.least_squares,
        (
            pd.DataFrame({"1": 1, "ft²": FT2, "n": [3, 1, 4, 4], "m²": FT2 * 0.0929}),
            FT2,
        ),
        "Columns 'ft²' and 'm²' of X are linearly dependent",
    ),
    (cl.gradient_descent, (cl.add_intercept(X), Y, 0.1), "linearly dependent"),
    *[
        (cl.gradient_descent, (X, Y, a), "positive")
        for a in (0, -1, np.nan, np.inf, "1")
    ],
    *[(cl.gradient_descent, (X, Y, 0.1, n), "max_steps") for n in (-1, 2.5, None)],
    (cl.gradient_descent, (X, Y, 0.1, 5, [0]), "start has 1 entry"),
    (cl.gradient_descent, (X, [1e200, 0, 0], 0.1), "Change their units"),
    (cl.ridge, (X, Y, -1), "negative penalty would reward"),
    (cl.ridge, (X, Y, np.nan), "finite number"),
    (cl.ridge, (X, Y, [1, 2]), "one penalty"),
    (cl.ridge, (X[:, ::-1], Y, 1), "ones first"),
    (cl.ridge, (X[:, [0, 1, 1]], Y, 0), "linearly dependent"),
    (cl.ridge, (X[:, [0, 1, 1]], Y, 1e-25), "lost in rounding"),
    (cl.cross_validate, (X, Y, 1), "at least 2 folds"),
    (cl.cross_validate, (X, Y, [4, 4, 4]), "at least 2 folds"),
    (cl.cross_validate, (X, Y, 4), "3 rows cannot fill 4 folds"),
    (cl.cross_validate, (X, Y, 2.5), "whole number"),
    (cl.cross_validate, (X, Y, [0, 1]), "each of the 3 rows"),
    (cl.cross_validate, (X, Y, [0, 1, np.nan]), "whole number for every row"),
    (cl.cross_validate, (X, Y, 3, [1, -1]), "negative penalty"),
    (cl.cross_validate, (X, Y, 2), "Without fold 0.*Too few rows"),
    (cl.cross_validate, (X, [1, np.nan, 2], 3), r"y\[1\]"),
    (cl.cross_validate, (X * [1, 0], Y, 3), "^Column 1 of X is all zeros"),
    (cl.leverage, (X[:, [0, 1, 1]],), "linearly dependent"),
    (cl.standard_errors, ([[1, 0], [1, 0], [1, 1]], Y), "Row 2 of X has leverage 1"),
    (cl.r_squared, ([0.1 + 0.2, 0.3], [1, 2]), "y is constant"),
    (cl.r_squared, (Y, [1]), "predicted has 1"),
    (cl.rmse, (pd.Series(Y), pd.Series(Y)[::-1]), "different order"),
    (cl.Scaler.fit, (np.full((7, 1), 0.1),), "Column 0 is constant"),
    (cl.Scaler.fit, (NAMED,), "'one' is constant.*scale first"),
    (cl.Scaler.fit, ([[1, 2]],), "from 1 row"),
    (cl.Scaler.fit, ([1, 2], -1), "ddof"),
    (cl.Scaler.fit, ([1e200, 2e200],), "Change their units"),
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("function, arguments, words", REFUSALS)
def test_bad_input_is_refused_by_its_cause(function, arguments, words):
    with pytest.raises(ValueError, match=words):
        function(*arguments)


PAIRINGS = {
    "least_squares": cl.least_squares,
    "cost": lambda X, y: cl.cost(X, y, THETA),
    "gradient": lambda X, y: cl.gradient(X, y, THETA),
    "gradient_descent": lambda X, y: cl.gradient_descent(X, y, 0.1, 3).theta,
    "ridge": lambda X, y: cl.ridge(X, y, 1),
    "cross_validate": lambda X, y: cl.cross_validate(X, y, 3),
    "folds": lambda X, y: cl.cross_validate(X, Y, y),
    "standard_errors": cl.standard_errors,
    "rmse": lambda X, y: cl.rmse(X["size"], y),
    "r_squared": lambda X, y: cl.r_squared(X["size"], y),
}


@pytest.mark.parametrize("name", PAIRINGS)
def test_rows_whose_labels_disagree_are_never_paired(name):
    pair = PAIRINGS[name]
    for labels, words in [([0, 1, 3], "different labels"), ([2, 1, 0], "order")]:
        with pytest.raises(ValueError, match=words):
            pair(NAMED, pd.Series(Y, labels))
    agreeing = pd.Series(Y, pd.Index([0, 1, 2], dtype="Int64"))
    assert np.array_equal(pair(NAMED, agreeing), pair(NAMED, np.array(Y)))
