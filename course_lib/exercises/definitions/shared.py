"""Mistakes that several exercises have in common."""

from functools import partial
from typing import Any

import numpy as np

from course_lib.words import exact_dollars

from ..exercise import Mistake, Stage
from ..samples import Array, Sample


def unchanged(value: Any) -> Any:
    return value


def at_the_guess(houses: Sample) -> str:
    b, w = map(exact_dollars, houses.theta)
    return f"with standardised size and the lesson's guess of b = {b} and w = {w}"


RETURN_IN_LOOP = (
    "A function ends at the first `return` that it meets. Is yours indented inside "
    "the loop?"
)

# Each of these is called with the ways in which an exercise can make it.
adds_y = partial(
    Mistake,
    "adds_y",
    "your residuals add the price to the prediction",
    "A residual is prediction minus price: it is 0 when the two are equal.",
)
broadcast = partial(
    Mistake,
    "broadcast",
    "every prediction is compared with every house's price",
    "In a loop, one prediction goes with `y[i]`, not with the whole of `y`. Without "
    "one, a column of shape (m, 1) minus a vector of shape (m,) spreads out into an "
    "m × m table, with no warning. Print the shape of your residuals.",
)
divides_in_loop = partial(
    Mistake,
    "divides_in_loop",
    "the division happens inside a loop",
    "The early terms are divided again on every pass. Divide once, when the sum is "
    "complete.",
)
residuals_centred = partial(
    Mistake,
    "residuals_centred",
    "your residuals are measured from their own mean",
    "Their variance forgives a model that is always too high. Square the residuals as "
    "they are.",
)
square_of_sum = partial(
    Mistake,
    "square_of_sum",
    "you add the residuals first, and square the sum",
    "Residuals above and below zero cancel before they are squared. Which should come "
    "first?",
)
squares_before_subtracting = partial(
    Mistake,
    "squares_before_subtracting",
    "a square does not cover the whole difference",
    "`**` binds more tightly than `-`. Subtract first, in brackets, and square the "
    "difference.",
)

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
        "your predictions count the intercept more than once",
        "The column of ones in X already brings `theta[0]` in. What else adds it?",
        {"predict": lambda X, theta: X @ theta + theta[0]},
        {"predict": lambda X, theta: X @ theta + theta[0] * len(theta)},
        {"predict": lambda X, theta: np.sum(X[:, 1:] * theta[1:] + theta[0], axis=1)},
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
        "intercept_subtracted",
        "your predictions subtract the intercept",
        "It is added, like every other term.",
        {"predict": lambda X, theta: X @ theta - 2 * theta[0]},
    ),
    Mistake(
        "one_weight_for_all",
        "every feature is multiplied by the same weight",
        "`theta[j]` belongs with column j of X, and with no other. Multiply each pair "
        "first, then add.",
        {"predict": lambda X, theta: X.sum(axis=1) * theta.sum()},
        {"predict": lambda X, theta: X.sum(axis=1) * theta[0]},
        {"predict": lambda X, theta: theta[0] + X[:, 1:].sum(axis=1) * theta[1]},
    ),
    Mistake(
        "first_feature_only",
        "your predictions use only the first feature",
        "X may have any number of columns, and each has a weight of its own.",
        {"predict": lambda X, theta: X[:, :2] @ theta[:2]},
    ),
    Mistake(
        "same_for_every_house",
        "every house gets the same house's prediction",
        "Does the index that picks the row of X change as the loop goes round?",
        {"predict": lambda X, theta: np.full(len(X), X[0] @ theta)},
        {"predict": lambda X, theta: np.full(len(X), X[-1] @ theta)},
    ),
    Mistake(
        "prediction_not_reset",
        "each prediction includes those of the houses before it",
        "The running sum carries over from one house to the next. Where should it go "
        "back to 0?",
        {"predict": lambda X, theta: np.cumsum(X @ theta)},
    ),
]


def only(index: int) -> Stage:
    """Keep one entry, and leave the others as `np.zeros` made them."""
    return lambda values: values - _without(index)(values)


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
        "houses_skipped",
        "your sum leaves out every second house",
        "Check the step of your range or slice.",
        {"keep": _without(np.s_[1::2])},
    ),
    Mistake(
        "last_house_only",
        "only the last house counts",
        "Every house's term must be kept, or added on, inside the loop. Look for an "
        "`append` or a `+=` that has slipped out of it, `=` in place of `+=`, or a "
        "list or total that starts again on each pass.",
        {"keep": only(-1)},
        {"keep": lambda terms: only(-1)(terms) * len(terms)},  # a mean of one
    ),
    Mistake(
        "first_house_only",
        "only the first house counts",
        f"{RETURN_IN_LOOP} Or is an index fixed at 0?",
        {"keep": only(0)},
        {"keep": lambda terms: only(0)(terms) * len(terms)},
    ),
]

# These replace a model's `residual` stage, which is predicted − y.
WRONG_RESIDUALS = [
    adds_y(
        {"residual": np.add},
    ),
    Mistake(
        "no_y",
        "your function never subtracts the prices",
        "It uses the predictions where it needs the residuals. Where does `y` come in?",
        {"residual": lambda predicted, y: predicted},
    ),
    Mistake(
        "one_price_for_all",
        "every prediction is compared with the same price",
        "A house's residual is its own prediction minus its own price.",
        {"residual": lambda predicted, y: predicted - y[0]},
        {"residual": lambda predicted, y: predicted - y.mean()},
        {"residual": lambda predicted, y: predicted - y[-1]},
    ),
    Mistake(
        "prices_misaligned",
        "each prediction is compared with another house's price",
        "Row i of X and `y[i]` are the same house.",
        {"residual": lambda predicted, y: predicted - np.roll(y, 1)},
        {"residual": lambda predicted, y: predicted - y[::-1]},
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


def standardised(X: Array, ddof: int) -> Array:
    features = X[:, 1:]
    scaled = (features - features.mean(axis=0)) / features.std(axis=0, ddof=ddof)
    return np.column_stack([X[:, 0], scaled])


def divided_as_it_goes(terms: Array, divisor: float) -> Any:
    """The running sum when the division is indented inside the loop."""
    total = 0 * terms[0]
    for term in terms:
        total = (total + term) / divisor
    return total
