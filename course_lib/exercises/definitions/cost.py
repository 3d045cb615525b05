from itertools import product

import numpy as np

from ..exercise import Case, Exercise, Mistake, Part, Stage
from ..factors import is_multiple
from ..samples import SAMPLES, WIDE, Array, Sample, scaled_size
from .shared import (
    HOUSES_LEFT_OUT,
    WRONG_AVERAGES,
    WRONG_PREDICTIONS,
    WRONG_RESIDUALS,
    at_the_guess,
    broadcast,
    divided_as_it_goes,
    divides_in_loop,
    residuals_centred,
    square_of_sum,
    squares_before_subtracting,
    unchanged,
)


def cost(X: Array, y: Array, theta: Array) -> float:
    """Half the mean of the squared residuals."""
    m = len(y)
    squares = []
    for i in range(m):
        residual = X[i] @ theta - y[i]
        squares.append(residual**2)
    return np.sum(squares) / (2 * m)


def model(
    X: Array,
    y: Array,
    theta: Array,
    predict: Stage = np.matmul,
    residual: Stage = np.subtract,
    penalty: Stage = np.square,
    keep: Stage = unchanged,
    total: Stage = np.add.reduce,
    average: Stage = lambda total, X: total / len(X),
    half: float = 0.5,
    finish: Stage = unchanged,
) -> float:
    terms = keep(penalty(residual(predict(X, theta), y)))
    return finish(half * average(total(terms), X))


def on_houses(cost: Array, houses: Sample) -> str:
    return (
        f"On the {houses.m} houses, {at_the_guess(houses)}, it gives a cost of "
        f"{cost:,.0f}. The unit is dollars squared, hence the large number."
    )


def _residuals(X: Array, y: Array, theta: Array) -> Array:
    return X @ theta - y


def _has_penalty(cases: list[Case]) -> bool:
    """Is the excess a multiple of the squared weights, or of their sizes?"""

    def excess(case: Case, first: int, power: int) -> Case:
        weights = np.abs(case.sample.theta[first:]) ** power
        return Case(case.sample, case.got - case.right, weights.sum())

    return len(cases) > 3 and any(
        is_multiple(excess(case, first, power) for case in cases)
        for first, power in product((0, 1), (1, 2))
    )


MISTAKES = [
    Mistake(
        "half_times_m",
        "your cost is m² times too large",
        "It is multiplied by m, the number of houses, where it should be divided. "
        "Python reads `1/2*m` as (1/2)·m, and `total/2*m` likewise. Which part needs "
        "brackets?",
        {"average": lambda total, X: total * len(X), "half": 0.5},
    ),
    Mistake(
        "no_half",
        "your cost is twice what it should be",
        "That is the mean squared error itself. The cost is half of it: where is the "
        "½?",
        {"half": 1},
    ),
    Mistake(
        "no_average",
        "your cost is m times too large",
        "It is a total over the m houses, so it would grow with every house added. "
        "What turns a total into an average?",
        {"average": lambda total, X: total},
    ),
    Mistake(
        "plain_sum",
        "your cost is 2m times too large",
        "The sum of the squared residuals is right. It has still to be averaged over "
        "the m houses, and halved.",
        {"average": lambda total, X: total, "half": 1},
    ),
    square_of_sum(
        {"penalty": unchanged, "total": lambda residuals: residuals.sum() ** 2},
        lambda X, y, theta: _residuals(X, y, theta).mean() ** 2 / 2,
        lambda X, y, theta: (_residuals(X, y, theta).mean() / 2) ** 2,
    ),
    Mistake(
        "no_square",
        "your residuals are not squared",
        "A house priced too high then cancels one priced too low, and a bad line can "
        "cost nothing. What makes every residual count? (A power is written `**`.)",
        {"penalty": unchanged},
        {"penalty": np.negative},
    ),
    Mistake(
        "doubled_not_squared",
        "your residuals are added up without being squared, and the ½ is lost",
        "`residuals * 2` doubles, which would cancel the ½. A power is written `**`.",
        {"penalty": unchanged, "half": 1},
        {"penalty": np.negative, "half": 1},
    ),
    Mistake(
        "absolute_value",
        "you take the absolute value of each residual, not its square",
        "That measures error too, but this cost makes a miss twice as large count four "
        "times as much.",
        {"penalty": np.abs},
    ),
    Mistake(
        "one_sided",
        "only the residuals on one side of the line count",
        "Too high and too low are equally wrong. Squaring already makes both positive.",
        {"penalty": lambda residuals: np.maximum(residuals, 0) ** 2},
        {"penalty": lambda residuals: np.minimum(residuals, 0) ** 2},
    ),
    Mistake(
        "relative_residuals",
        "you measure each residual as a share of the price",
        "The cost uses the plain difference, in dollars.",
        {"residual": lambda predicted, y: predicted / y - 1},
    ),
    Mistake(
        "wrong_power",
        "your residuals are raised to the wrong power",
        "Each is squared, once. Multiplying the residuals by themselves is already a "
        "square.",
        {"penalty": lambda residuals: residuals**3},
        {"penalty": lambda residuals: residuals**4},
    ),
    squares_before_subtracting(
        {"residual": lambda p, y: p - y**2, "penalty": unchanged},
        {"residual": lambda p, y: y - p**2, "penalty": unchanged},
        {"residual": lambda p, y: p**2 - y**2, "penalty": unchanged},
        {"residual": lambda p, y: p**2 - y, "penalty": unchanged},
    ),
    Mistake(
        "square_root",
        "your cost has a square root in it",
        "The cost stays in squared units. `np.linalg.norm` takes a root, as `np.sqrt` "
        "does.",
        {"total": lambda squares: np.sqrt(squares.sum())},
        {"finish": np.sqrt},
        {"finish": np.sqrt, "half": 1},
        {"finish": np.sqrt, "half": 0.25},
    ),
    broadcast(
        {"residual": np.subtract.outer, "total": np.sum},
        {"residual": np.subtract.outer, "total": np.sum, "keep": lambda t: t / len(t)},
        {
            "residual": np.subtract.outer,
            "penalty": lambda e: e.T @ e,
            "total": unchanged,
        },
        {
            "residual": np.subtract.outer,
            "penalty": lambda e: e @ e.T,
            "total": unchanged,
        },
    ),
    Mistake(
        "not_summed",
        "your squared residuals are never added up",
        "The cost is one number for the whole line. `*` and `**` work entry by entry; "
        "a sum or a dot product adds.",
        {"total": unchanged},
        {
            "penalty": lambda residuals: np.outer(residuals, residuals),
            "total": unchanged,
        },
    ),
    Mistake(
        "not_an_average",
        "your cost picks one house's squared residual",
        "The largest, or the middle one, ignores all the rest. Every house counts "
        "equally: take the mean.",
        {"total": np.max, "average": lambda total, X: total},
        {"total": np.median, "average": lambda total, X: total},
    ),
    residuals_centred(
        {"residual": lambda p, y: p - y - np.mean(p - y)},
    ),
    Mistake(
        "squares_too_soon",
        "a residual is counted before the prediction is complete",
        "The square is added once for every term. Which loop should that line be in?",
        lambda X, y, theta: (
            np.sum((np.cumsum(X * theta, axis=1).T - y) ** 2) / 2 / len(y)
        ),
    ),
    Mistake(
        "star_for_at",
        "you subtract the prices from a table of products, not from predictions",
        "`X * theta` multiplies entry by entry, and adds nothing up. Which operator "
        "gives one prediction for each house?",
        {"predict": np.multiply, "total": np.sum},
        {"predict": lambda X, theta: (X * theta).T, "total": np.sum},
    ),
    divides_in_loop(
        lambda X, y, theta: divided_as_it_goes(
            _residuals(X, y, theta) ** 2, 2 * len(y)
        ),
    ),
    Mistake(
        "loops_over_columns",
        "your sum covers only as many houses as X has columns",
        "The loop over the houses runs over the rows of X. What do `X.shape[1]` and "
        "`len(theta)` count?",
        lambda X, y, theta: (
            np.sum(_residuals(X, y, theta)[: len(theta)] ** 2) / 2 / len(y)
        ),
        lambda X, y, theta: np.mean(_residuals(X, y, theta)[: len(theta)] ** 2) / 2,
    ),
    Mistake(
        "penalises_theta",
        "your cost has an extra term that depends on `theta` alone",
        "Only the residuals count here. A perfect fit should cost 0, whatever its "
        "weights.",
        sign=_has_penalty,
    ),
    *WRONG_AVERAGES,
    *HOUSES_LEFT_OUT,
    *WRONG_RESIDUALS,
    *WRONG_PREDICTIONS,
]

EXERCISE = Exercise(
    lesson=4,
    solution=cost,
    returns=[Part("cost")],
    hints=[
        "For each house, take the residual, which is the prediction minus the price, "
        "and square it. The cost is half the mean of those squares: one number for the "
        "whole line.",
        "The lesson's loop did this for three houses. Yours must cover all of them, so "
        "work out `m = len(y)` inside the function. Make an empty list before the "
        "loop, `append` each square inside it, and add them up after it.",
        "Fill in the gaps, with the whole of 2m inside the last brackets:\n"
        "m = len(y)\n"
        "squares = []\n"
        "for i in range(m):\n"
        "    residual = ... - ...\n"
        "    squares.append(...)\n"
        "return np.sum(squares) / (...)",
    ],
    on_houses=on_houses,
    mistakes=MISTAKES,
    model=model,
    samples=[*SAMPLES, WIDE],
    houses=scaled_size,
)
