from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ..exercise import Case, Exercise, Mistake, Part, Stage
from ..factors import ratio
from ..samples import SAMPLES, WIDE, Array, Sample, scaled_size
from . import cost
from .shared import (
    HOUSES_LEFT_OUT,
    RETURN_IN_LOOP,
    WRONG_AVERAGES,
    WRONG_PREDICTIONS,
    WRONG_RESIDUALS,
    at_the_guess,
    broadcast,
    divided_as_it_goes,
    divides_in_loop,
    only,
    unchanged,
)


def gradient(X: Array, y: Array, theta: Array) -> Array:
    """The slope of the cost along each entry of theta."""
    m = len(y)
    slopes = np.zeros(len(theta))
    for i in range(m):
        residual = X[i] @ theta - y[i]
        for j in range(len(theta)):
            slopes[j] += residual * X[i, j] / m
    return slopes


def model(
    X: Array,
    y: Array,
    theta: Array,
    predict: Stage = np.matmul,
    residual: Stage = np.subtract,
    weigh: Stage = lambda residuals, X: residuals[:, None] * X,
    keep: Stage = unchanged,
    total: Stage = np.add.reduce,
    average: Stage = lambda total, X: total / len(X),
    factor: float = 1,
    finish: Stage = unchanged,
) -> Array:
    terms = keep(weigh(residual(predict(X, theta), y), X))
    return finish(factor * average(total(terms), X))


def on_houses(slopes: Array, houses: Sample) -> str:
    return (
        f"On the {houses.m} houses, {at_the_guess(houses)}, it finds a slope of "
        f"{slopes[0]:,.0f} along b and {slopes[1]:,.0f} along w."
    ).replace(" -", " −")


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
        "The gradient points uphill; the minus comes later, in the update. A residual "
        "is the prediction minus the price: which way round is yours?",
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
        "residual_not_times_x",
        "your residuals are not multiplied by the features",
        "That is right for the intercept, whose column is all ones. A weight moves "
        "each prediction in proportion to its feature, so what must each residual be "
        "multiplied by?",
        {"weigh": lambda residuals, X: residuals[:, None] * np.ones_like(X)},
        {"weigh": lambda residuals, X: residuals},
        {"weigh": lambda residuals, X: residuals, "total": unchanged},
    ),
    Mistake(
        "sums_before_multiplying",
        "you add up the residuals before you multiply by the features",
        "Each house's residual goes with that house's own feature. Multiply first, "
        "then add.",
        {"weigh": lambda residuals, X: residuals.sum() * X},
        {"weigh": lambda residuals, X: residuals.mean() * X},
    ),
    Mistake(
        "squared_residual",
        "your gradient uses the squared residuals",
        "The square belongs to the cost. Its slope uses the residual itself, whose "
        "sign says which way is up.",
        {"residual": lambda predicted, y: (predicted - y) ** 2},
    ),
    Mistake(
        "squared_features",
        "your residuals are multiplied by the squared features",
        "When weight j rises by 1, a house's prediction rises by its feature j, just "
        "as it is.",
        {"weigh": lambda residuals, X: residuals[:, None] * X**2},
    ),
    Mistake(
        "residual_loses_sign",
        "your gradient keeps only the size of each residual, or only its sign",
        "The slope needs both: the sign says which way is up, and the size how "
        "steeply.",
        {"residual": lambda predicted, y: np.abs(predicted - y)},
        {"residual": lambda predicted, y: np.sign(predicted - y)},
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
        "your residuals meet the rows of X, not its columns",
        "Each slope pairs the m residuals with one column of X, but `@` works along "
        "the rows of what is on its left. What turns columns into rows?",
        lambda X, y, theta: X @ (X @ theta - y) / len(y),
        lambda X, y, theta: np.mean(X * (X @ theta - y), axis=0),
    ),
    broadcast(
        lambda X, y, theta: X.T @ np.subtract.outer(X @ theta, y) / len(y),
        lambda X, y, theta: X.T @ np.subtract.outer(X @ theta, y).T / len(y),
    ),
    Mistake(
        "missing_brackets",
        "only part of the residual is multiplied, or divided",
        "Python does `@`, `*` and `/` before `-`. Work out the residuals on a line of "
        "their own, or put them in brackets.",
        lambda X, y, theta: X.T @ (X @ theta - y / len(y)),
        lambda X, y, theta: X.T @ X @ theta - X.T @ y / len(y),
        lambda X, y, theta: X.T @ X @ theta / len(y) - X.T @ y,
        lambda X, y, theta: np.mean((X @ theta)[:, None] - y[:, None] * X, axis=0),
    ),
    Mistake(
        "times_theta",
        "your residuals are multiplied by the weights, not by the features",
        "When weight j rises by 1, a house's prediction rises by its feature j. That "
        "is what multiplies the residual.",
        lambda X, y, theta: np.mean(X @ theta - y) * theta,
    ),
    Mistake(
        "returns_in_loop",
        "only the first slope is worked out",
        RETURN_IN_LOOP,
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
    divides_in_loop(
        lambda X, y, theta: divided_as_it_goes(_terms(X, y, theta), len(y)),
        lambda X, y, theta: model(X, y, theta) / len(y) ** np.arange(len(theta))[::-1],
    ),
    Mistake(
        "same_column_for_all",
        "every slope uses the same column of X",
        "Slope j multiplies the residuals by column j. Does your index change as the "
        "loop goes round?",
        {"weigh": lambda residuals, X: np.outer(residuals * X[:, 1], X[0] ** 0)},
        {"weigh": lambda residuals, X: np.outer(residuals * X[:, -1], X[0] ** 0)},
    ),
    Mistake(
        "same_row_for_all",
        "every residual is multiplied by the same house's features",
        "Each house's residual goes with that house's own row of X.",
        {"weigh": lambda residuals, X: np.outer(residuals, X[0])},
        {"weigh": lambda residuals, X: np.outer(residuals, X[-1])},
    ),
    Mistake(
        "own_term_only",
        "each slope's residuals use that feature's term alone",
        "There is one residual for each house, from its whole prediction. Every slope "
        "uses those same residuals.",
        lambda X, y, theta: np.mean((X * theta - y[:, None]) * X, axis=0),
    ),
    Mistake(
        "returns_cost",
        "your function returns the cost, not its slopes",
        "The gradient has one entry for each entry of `theta`: how fast the cost "
        "changes as that entry does.",
        cost.model,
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
        "Only the residuals and the features count here. A perfect fit has no slope, "
        "whatever its weights.",
        sign=_always(lambda c: ratio((c.got - c.right)[1:], c.sample.theta[1:])),
    ),
    Mistake(
        "one_sided_nudge",
        "your slopes are measured by a nudge, and the bend of the curve spoils them",
        "A nudge to one side gives only an estimate. Use the formula, and keep nudging "
        "for testing it.",
        sign=_always(lambda c: ratio(c.got - c.right, np.mean(c.sample.X**2, axis=0))),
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
    *WRONG_RESIDUALS,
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
        "house's residual by that house's value in column j of X, and take the mean "
        "over the houses.",
        "The lesson's loop kept two running totals, `slope_b` and `slope_w`. Keep one "
        "for each parameter in `slopes = np.zeros(len(theta))`. For each house i, work "
        "out its residual; then an inner loop over j adds that house's share to "
        "`slopes[j]`.",
        "Fill in the gaps:\n"
        "m = len(y)\n"
        "slopes = np.zeros(len(theta))\n"
        "for i in range(m):\n"
        "    residual = ... - ...\n"
        "    for j in range(len(theta)):\n"
        "        slopes[j] += ... * ... / m\n"
        "return slopes",
    ],
    on_houses=on_houses,
    mistakes=MISTAKES,
    model=model,
    samples=[*SAMPLES, WIDE, _ALL_INTEGERS],
    houses=scaled_size,
)
