from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ..exercise import Case, Exercise, Mistake, Part, Stage
from ..factors import ratio
from ..samples import SAMPLES, WIDE, Array, Sample
from ..wording import dollars
from .cost import cost
from .shared import (
    HOUSES_LEFT_OUT,
    WRONG_AVERAGES,
    WRONG_ERRORS,
    WRONG_PREDICTIONS,
    broadcast,
    divided_as_it_goes,
    only,
    unchanged,
)


def gradient(X: Array, y: Array, theta: Array) -> Array:
    """The slope of the cost along each entry of theta."""
    m = len(y)
    errors = X @ theta - y
    return X.T @ errors / m


def model(
    X: Array,
    y: Array,
    theta: Array,
    predict: Stage = np.matmul,
    error: Stage = np.subtract,
    weigh: Stage = lambda errors, X: errors[:, None] * X,
    keep: Stage = unchanged,
    total: Stage = np.add.reduce,
    average: Stage = lambda total, X: total / len(X),
    factor: float = 1,
    finish: Stage = unchanged,
) -> Array:
    terms = keep(weigh(error(predict(X, theta), y), X))
    return finish(factor * average(total(terms), X))


def on_houses(slopes: Array, houses: Sample) -> str:
    intercept, weight = houses.theta
    return (
        f"On the {houses.m} houses, at a rough line of {dollars(intercept)} plus "
        f"{dollars(weight)} per ft², it finds a slope of {slopes[0]:,.0f} along the "
        f"intercept and {slopes[1]:,.0f} along the weight of size."
    )


def _terms(X: Array, y: Array, theta: Array) -> Array:
    return (X @ theta - y)[:, None] * X


def _carried_over(X: Array, y: Array, theta: Array) -> Array:
    """Each weight's sum starts from the slope of the one before."""
    sums = _terms(X, y, theta).sum(axis=0)
    return np.array(
        [divided_as_it_goes(sums[: j + 1], len(y)) for j in range(len(sums))]
    )


def _always(test: Callable[[Case], object]) -> Callable[[list[Case]], bool]:
    return lambda cases: len(cases) > 3 and all(map(test, cases))


MISTAKES = [
    Mistake(
        "wrong_sign",
        "your gradient has the wrong sign",
        "The gradient points uphill; the minus comes later, in the update. An error is "
        "the prediction minus the price: which way round is yours?",
        {"factor": -1},
    ),
    Mistake(
        "no_average",
        "your gradient is m times too large",
        "It is a total over the m houses. The cost is an average, so its slope is one "
        "too: where is the 1/m?",
        {"average": lambda total, X: total},
    ),
    Mistake(
        "times_m",
        "your gradient is m² times too large",
        "It is multiplied by m, the number of houses, where it should be divided.",
        {"average": lambda total, X: total * len(X)},
    ),
    Mistake(
        "factor_two",
        "your gradient is twice what it should be",
        "The slope of a square does bring down a 2, but the cost has a ½ in front. "
        "What is left of the two together?",
        {"factor": 2},
    ),
    Mistake(
        "keeps_half",
        "your gradient is half what it should be",
        "The cost has a ½, but the slope of a square brings down a 2. What is left of "
        "the two together?",
        {"factor": 0.5},
    ),
    Mistake(
        "summed_to_one_number",
        "your gradient is added up into one number",
        "Each entry of `theta` has a slope of its own. Add over the houses only; `@` "
        "has done that already.",
        {"finish": np.sum},
        {"finish": np.mean},
        {"finish": np.sum, "average": lambda total, X: total / X.shape[1]},
        {"finish": lambda slopes: np.full_like(slopes, slopes.sum())},
    ),
    Mistake(
        "error_not_times_x",
        "your errors are not multiplied by the features",
        "That is right for the intercept, whose column is all ones. A weight moves "
        "each prediction in proportion to its feature, so what must each error be "
        "multiplied by?",
        {"weigh": lambda errors, X: errors[:, None] * np.ones_like(X)},
        {"weigh": lambda errors, X: errors},
        {"weigh": lambda errors, X: errors, "total": unchanged},
    ),
    Mistake(
        "sums_before_multiplying",
        "you add up the errors before you multiply by the features",
        "Each house's error goes with that house's own feature. Multiply first, then "
        "add.",
        {"weigh": lambda errors, X: errors.sum() * X},
        {"weigh": lambda errors, X: errors.mean() * X},
    ),
    Mistake(
        "squared_error",
        "your gradient uses the squared errors",
        "The square belongs to the cost. Its slope uses the error itself, whose sign "
        "says which way is up.",
        {"error": lambda predicted, y: (predicted - y) ** 2},
    ),
    Mistake(
        "squared_features",
        "your errors are multiplied by the squared features",
        "When weight j rises by 1, a house's prediction rises by its feature j, just "
        "as it is.",
        {"weigh": lambda errors, X: errors[:, None] * X**2},
    ),
    Mistake(
        "error_loses_sign",
        "your gradient keeps only the size of each error, or only its sign",
        "The slope needs both: the sign says which way is up, and the size how "
        "steeply.",
        {"error": lambda predicted, y: np.abs(predicted - y)},
        {"error": lambda predicted, y: np.sign(predicted - y)},
    ),
    Mistake(
        "sum_not_reset",
        "each slope includes the sums of the weights before it",
        "The first entry is right, and then the running sum carries over from one "
        "weight to the next. Where should it go back to 0?",
        {"finish": np.cumsum},
        _carried_over,
    ),
    Mistake(
        "not_summed",
        "your terms are never added up over the houses",
        "`*` multiplies entry by entry, and leaves a table. Which operator multiplies "
        "and adds in one go?",
        {"total": unchanged},
        {"total": np.transpose},
    ),
    Mistake(
        "wrong_axis",
        "your sum runs along each row, not down the houses",
        "That gives one number per house. The gradient has one per column of X.",
        {"total": lambda terms: terms.sum(axis=1)},
        lambda X, y, theta: _terms(X, y, theta).mean(axis=1),
    ),
    Mistake(
        "no_transpose",
        "your errors meet the rows of X, not its columns",
        "Each slope pairs the m errors with one column of X, but `@` works along the "
        "rows of what is on its left. What turns columns into rows?",
        lambda X, y, theta: X @ (X @ theta - y) / len(y),
        lambda X, y, theta: np.mean(X * (X @ theta - y), axis=0),
    ),
    broadcast(
        lambda X, y, theta: X.T @ np.subtract.outer(X @ theta, y) / len(y),
        lambda X, y, theta: X.T @ np.subtract.outer(X @ theta, y).T / len(y),
    ),
    Mistake(
        "missing_brackets",
        "only part of the error is multiplied, or divided",
        "Python does `@`, `*` and `/` before `-`. Work out the errors on a line of "
        "their own, or put them in brackets.",
        lambda X, y, theta: X.T @ (X @ theta - y / len(y)),
        lambda X, y, theta: X.T @ X @ theta - X.T @ y / len(y),
        lambda X, y, theta: X.T @ X @ theta / len(y) - X.T @ y,
        lambda X, y, theta: np.mean((X @ theta)[:, None] - y[:, None] * X, axis=0),
    ),
    Mistake(
        "times_theta",
        "your errors are multiplied by the weights, not by the features",
        "When weight j rises by 1, a house's prediction rises by its feature j. That "
        "is what multiplies the error.",
        lambda X, y, theta: np.mean(X @ theta - y) * theta,
    ),
    Mistake(
        "returns_in_loop",
        "only the first slope is worked out",
        "A function ends at the first `return` that it meets. Is yours indented inside "
        "the loop over the weights?",
        {"finish": only(0)},
    ),
    Mistake(
        "last_slope_only",
        "only the last slope is kept",
        "Each pass of the loop replaces the one before. Store each slope at its own "
        "index, inside the loop.",
        {"finish": lambda slopes: slopes[-1]},
        {"finish": only(-1)},
        {"finish": lambda slopes: only(0)(slopes[::-1])},
    ),
    Mistake(
        "divides_in_loop",
        "the division by m happens inside a loop",
        "The early terms are divided again on every pass. Divide once, when the sum "
        "is complete.",
        lambda X, y, theta: divided_as_it_goes(_terms(X, y, theta), len(y)),
        lambda X, y, theta: (
            gradient(X, y, theta) / len(y) ** np.arange(len(theta))[::-1]
        ),
    ),
    Mistake(
        "same_column_for_all",
        "every slope uses the same column of X",
        "Slope j multiplies the errors by column j. Does your index change as the loop "
        "goes round?",
        {"weigh": lambda errors, X: np.outer(errors * X[:, 1], X[0] ** 0)},
        {"weigh": lambda errors, X: np.outer(errors * X[:, -1], X[0] ** 0)},
    ),
    Mistake(
        "same_row_for_all",
        "every error is multiplied by the same house's features",
        "Each house's error goes with that house's own row of X.",
        {"weigh": lambda errors, X: np.outer(errors, X[0])},
        {"weigh": lambda errors, X: np.outer(errors, X[-1])},
    ),
    Mistake(
        "own_term_only",
        "each slope's errors use that feature's term alone",
        "There is one error for each house, from its whole prediction. Every slope "
        "uses those same errors.",
        lambda X, y, theta: np.mean((X * theta - y[:, None]) * X, axis=0),
    ),
    Mistake(
        "returns_cost",
        "your function returns the cost, not its slopes",
        "The gradient has one entry for each entry of `theta`: how fast the cost "
        "changes as that entry does.",
        cost,
    ),
    Mistake(
        "takes_a_step",
        "your function returns `theta` after a step, not the gradient",
        "The slopes are in there. Return them alone; the step comes later.",
        sign=_always(lambda c: ratio(c.sample.theta - c.got, c.right)),
    ),
    Mistake(
        "adds_theta",
        "your gradient has a multiple of `theta` added to it",
        "Only the errors and the features count here. A perfect fit has no slope, "
        "whatever its weights.",
        sign=_always(lambda c: ratio((c.got - c.right)[1:], c.sample.theta[1:])),
    ),
    Mistake(
        "signs_only",
        "your gradient keeps only the sign of each slope",
        "Its size says how steep the slope is, so leave it as it comes.",
        {"finish": np.sign},
    ),
    Mistake(
        "length_changed",
        "your gradient points the right way, but its length is always 1",
        "The length says how steep the slope is, so leave it as it comes.",
        {"finish": lambda slopes: slopes / np.linalg.norm(slopes)},
    ),
    *WRONG_AVERAGES,
    *HOUSES_LEFT_OUT,
    *WRONG_ERRORS,
    *WRONG_PREDICTIONS,
]

# A student may well start from theta = np.array([0, 0]).
_ALL_INTEGERS = replace(SAMPLES[-1], theta=np.array([2, 1, -1]), may_refuse=True)

EXERCISE = Exercise(
    lesson=5,
    solution=gradient,
    returns=[Part("gradient", ("parameter",))],
    hints=[
        "There is one slope for each entry of `theta`. For entry j, multiply each "
        "house's error by that house's value in column j of X, and average.",
        "With `errors = X @ theta - y`, slope j is the dot product of column j with "
        "the errors, divided by m. The column of ones gives the intercept's slope for "
        "free.",
        "`@` takes dot products with the rows of a matrix, and the rows of `X.T` are "
        "the columns of X. So: `return ... @ errors / ...`",
    ],
    on_houses=on_houses,
    mistakes=MISTAKES,
    model=model,
    samples=[*SAMPLES, WIDE, _ALL_INTEGERS],
)
