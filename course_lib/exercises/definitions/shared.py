"""Mistakes that several exercises have in common."""

from typing import Any

import numpy as np

from ..exercise import Mistake, Stage
from ..samples import Array


def unchanged(value: Any) -> Any:
    return value


# These replace a model's `predict` stage, which is X @ theta.
WRONG_PREDICTIONS = [
    Mistake(
        "no_intercept",
        "your predictions leave out the intercept",
        "Each is short by `theta[0]`. The first column of X holds ones, so that "
        "`theta[0]` can be treated like any other weight. Does your sum start at 0?",
        {"predict": lambda X, theta: X[:, 1:] @ theta[1:]},
    ),
    Mistake(
        "intercept_twice",
        "your predictions count the intercept twice",
        "The column of ones in X already brings `theta[0]` in. What else adds it?",
        {"predict": lambda X, theta: X @ theta + theta[0]},
    ),
    Mistake(
        "last_feature_left_out",
        "your predictions leave out the last feature",
        "With its column of ones, X has one more column than there are features. "
        "Where does your range or slice end?",
        {"predict": lambda X, theta: X[:, :-1] @ theta[:-1]},
    ),
    Mistake(
        "last_term_only",
        "your predictions keep only the last feature's term",
        "Each term replaces the one before, when it should be added to it. Look for "
        "`=` in place of `+=`, or a line that has slipped out of its loop.",
        {"predict": lambda X, theta: X[:, -1] * theta[-1]},
        {"predict": lambda X, theta: theta[0] + X[:, -1] * theta[-1]},
    ),
    Mistake(
        "prediction_not_reset",
        "each prediction includes those of the houses before it",
        "The running sum carries over from one house to the next. Where should it go "
        "back to 0?",
        {"predict": lambda X, theta: np.cumsum(X @ theta)},
    ),
]


def _without(row: int | slice) -> Stage:
    def blank(values: Array) -> Array:
        values = np.array(values)
        values[row] = 0
        return values

    return blank


# These replace a model's `keep` stage, which is given one term for each house.
HOUSES_LEFT_OUT = [
    Mistake(
        "first_house_left_out",
        "your sum leaves out the first house",
        "Python counts from 0. Where does your range or slice start?",
        {"keep": _without(0)},
        {"keep": lambda terms: _without(0)(terms) * len(terms) / (len(terms) - 1)},
    ),
    Mistake(
        "last_house_left_out",
        "your sum leaves out the last house",
        "`range(m)` already stops at m − 1. Where does your range or slice end?",
        {"keep": _without(-1)},
        {"keep": lambda terms: _without(-1)(terms) * len(terms) / (len(terms) - 1)},
    ),
    Mistake(
        "last_house_only",
        "only the last house counts",
        "Each house's term replaces the one before, when it should be added to it. "
        "Look for `=` in place of `+=`, or a line that has slipped out of its loop.",
        {"keep": _without(slice(-1))},
    ),
    Mistake(
        "first_house_only",
        "only the first house counts",
        "A function ends at the first `return` that it meets. Is yours indented "
        "inside the loop? Or is an index fixed at 0?",
        {"keep": _without(slice(1, None))},
        {"keep": lambda terms: _without(slice(1, None))(terms) * len(terms)},
    ),
]

# These replace a model's `error` stage, which is predicted − y.
WRONG_ERRORS = [
    Mistake(
        "adds_y",
        "your errors add the price to the prediction",
        "An error is a difference: it is 0 when the prediction equals the price.",
        {"error": np.add},
    ),
    Mistake(
        "no_y",
        "your function never subtracts the prices",
        "It uses the predictions where it needs the errors. Where does `y` come in?",
        {"error": lambda predicted, y: predicted},
    ),
]

# These replace a model's `average` stage, which is total / m.
WRONG_AVERAGES = [
    Mistake(
        "divides_by_columns",
        "you divide by the number of columns, not of houses",
        "m counts the houses, which are the rows of X. What do `X.shape[1]` and "
        "`len(theta)` count?",
        {"average": lambda total, X: total / X.shape[1]},
        {"average": lambda total, X: total / (X.shape[1] - 1)},
    ),
    Mistake(
        "divides_by_size",
        "you divide by the number of entries in X, not of houses",
        "m counts the houses, which are the rows of X. `X.size` counts rows × columns.",
        {"average": lambda total, X: total / X.size},
    ),
    Mistake(
        "divides_by_m_minus_1",
        "you divide by m − 1, not by m",
        "That belongs to the standard deviation. This is a plain average over the "
        "houses.",
        {"average": lambda total, X: total / (len(X) - 1)},
    ),
    Mistake(
        "divides_by_m_twice",
        "you divide by m twice",
        "The result is m times too small, where m is the number of houses. A mean has "
        "already been divided by m.",
        {"average": lambda total, X: total / len(X) ** 2},
    ),
]


def divided_as_it_goes(terms: Array, divisor: float) -> Any:
    """The running sum when the division is indented inside the loop."""
    total = 0 * terms[0]
    for term in terms:
        total = (total + term) / divisor
    return total
