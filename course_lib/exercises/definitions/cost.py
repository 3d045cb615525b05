from itertools import product

import numpy as np

from ..exercise import Case, Exercise, Mistake, Part, Stage
from ..factors import is_multiple
from ..samples import SAMPLES, WIDE, Array, Sample
from ..wording import dollars
from .shared import (
    HOUSES_LEFT_OUT,
    WRONG_AVERAGES,
    WRONG_ERRORS,
    WRONG_PREDICTIONS,
    broadcast,
    divided_as_it_goes,
    unchanged,
)


def cost(X: Array, y: Array, theta: Array) -> float:
    """Half the mean of the squared errors."""
    m = len(y)
    errors = X @ theta - y
    return np.sum(errors**2) / (2 * m)


def model(
    X: Array,
    y: Array,
    theta: Array,
    predict: Stage = np.matmul,
    error: Stage = np.subtract,
    penalty: Stage = np.square,
    keep: Stage = unchanged,
    total: Stage = np.add.reduce,
    average: Stage = lambda total, X: total / len(X),
    half: float = 0.5,
    finish: Stage = unchanged,
) -> float:
    terms = keep(penalty(error(predict(X, theta), y)))
    return finish(half * average(total(terms), X))


def on_houses(cost: Array, houses: Sample) -> str:
    intercept, weight = houses.theta
    return (
        f"On the {houses.m} houses it gives a rough line, {dollars(intercept)} plus "
        f"{dollars(weight)} per ft², a cost of {cost:,.0f}. The unit is dollars "
        "squared, which is why the number is so large."
    )


def _errors(X: Array, y: Array, theta: Array) -> Array:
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
        "The sum of the squared errors is right. It has still to be averaged over the "
        "m houses, and halved.",
        {"average": lambda total, X: total, "half": 1},
    ),
    Mistake(
        "square_of_sum",
        "you add the errors first, and square the sum",
        "Errors above and below the line cancel before they are squared. Which should "
        "come first?",
        {"penalty": unchanged, "total": lambda errors: errors.sum() ** 2},
        lambda X, y, theta: _errors(X, y, theta).mean() ** 2 / 2,
        lambda X, y, theta: (_errors(X, y, theta).mean() / 2) ** 2,
    ),
    Mistake(
        "no_square",
        "your errors are not squared",
        "A house priced too high then cancels one priced too low, and a bad line can "
        "cost nothing. What makes every error count? (A power is written `**`.)",
        {"penalty": unchanged},
        {"penalty": np.negative},
    ),
    Mistake(
        "doubled_not_squared",
        "your errors are added up without being squared, and the ½ is lost",
        "`errors * 2` doubles, which would cancel the ½. A power is written `**`.",
        {"penalty": unchanged, "half": 1},
        {"penalty": np.negative, "half": 1},
    ),
    Mistake(
        "absolute_value",
        "you take the absolute value of each error, not its square",
        "That measures error too, but this cost makes a miss twice as large count four "
        "times as much.",
        {"penalty": np.abs},
    ),
    Mistake(
        "one_sided",
        "only the errors on one side of the line count",
        "Too high and too low are equally wrong. Squaring already makes both positive.",
        {"penalty": lambda errors: np.maximum(errors, 0) ** 2},
        {"penalty": lambda errors: np.minimum(errors, 0) ** 2},
    ),
    Mistake(
        "relative_errors",
        "you measure each error as a share of the price",
        "The cost uses the plain difference, in dollars.",
        {"error": lambda predicted, y: predicted / y - 1},
    ),
    Mistake(
        "wrong_power",
        "your errors are raised to the wrong power",
        "Each is squared, once. Multiplying the errors by themselves is already a "
        "square.",
        {"penalty": lambda errors: errors**3},
        {"penalty": lambda errors: errors**4},
    ),
    Mistake(
        "squares_before_subtracting",
        "the square does not cover the whole error",
        "`**` binds more tightly than `-`. Subtract first, in brackets, and square the "
        "difference.",
        {"error": lambda p, y: p - y**2, "penalty": unchanged},
        {"error": lambda p, y: y - p**2, "penalty": unchanged},
        {"error": lambda p, y: p**2 - y**2, "penalty": unchanged},
        {"error": lambda p, y: p**2 - y, "penalty": unchanged},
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
        {"error": np.subtract.outer, "total": np.sum},
        {"error": np.subtract.outer, "total": np.sum, "keep": lambda t: t / len(t)},
        {"error": np.subtract.outer, "penalty": lambda e: e.T @ e, "total": unchanged},
        {"error": np.subtract.outer, "penalty": lambda e: e @ e.T, "total": unchanged},
    ),
    Mistake(
        "not_summed",
        "your squared errors are never added up",
        "The cost is one number for the whole line. `*` and `**` work entry by entry; "
        "a sum or a dot product adds.",
        {"total": unchanged},
        {"penalty": lambda errors: np.outer(errors, errors), "total": unchanged},
    ),
    Mistake(
        "not_an_average",
        "your cost picks one house's squared error",
        "The largest, or the middle one, ignores all the rest. Every house counts "
        "equally: take the mean.",
        {"total": np.max, "average": lambda total, X: total},
        {"total": np.median, "average": lambda total, X: total},
    ),
    Mistake(
        "errors_centred",
        "your errors are measured from their own mean",
        "The variance of the errors forgives a line that is always too high. Square "
        "the errors as they are.",
        {"error": lambda p, y: p - y - np.mean(p - y)},
    ),
    Mistake(
        "squares_too_soon",
        "an error is counted before the prediction is complete",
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
    Mistake(
        "divides_in_loop",
        "the division happens inside your loop",
        "The early houses are divided again on every pass. Divide once, when the sum "
        "is complete.",
        lambda X, y, theta: divided_as_it_goes(_errors(X, y, theta) ** 2, 2 * len(y)),
    ),
    Mistake(
        "loops_over_columns",
        "your sum covers only as many houses as X has columns",
        "The loop over the houses runs over the rows of X. What do `X.shape[1]` and "
        "`len(theta)` count?",
        lambda X, y, theta: (
            np.sum(_errors(X, y, theta)[: len(theta)] ** 2) / 2 / len(y)
        ),
        lambda X, y, theta: np.mean(_errors(X, y, theta)[: len(theta)] ** 2) / 2,
    ),
    Mistake(
        "penalises_theta",
        "your cost has an extra term that depends on `theta` alone",
        "Only the errors count here. A perfect fit should cost 0, whatever its "
        "weights.",
        sign=_has_penalty,
    ),
    *WRONG_AVERAGES,
    *HOUSES_LEFT_OUT,
    *WRONG_ERRORS,
    *WRONG_PREDICTIONS,
]

EXERCISE = Exercise(
    lesson=4,
    solution=cost,
    returns=[Part("cost")],
    hints=[
        "For each house, take the prediction minus the price, and square it. The cost "
        "is half the average of those squares: one number for the whole line.",
        "`X @ theta` gives all the predictions, so one subtraction gives all the "
        "errors. `**` squares every entry, `np.sum` adds them, and m is `len(y)`.",
        "Start with `errors = X @ theta - y`. Then `return np.sum(...) / (...)`, with "
        "the whole of 2m inside the last brackets.",
    ],
    on_houses=on_houses,
    mistakes=MISTAKES,
    model=model,
    samples=[*SAMPLES, WIDE],
)
