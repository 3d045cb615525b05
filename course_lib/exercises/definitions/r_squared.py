import numpy as np

from ..attempt import close
from ..exercise import Case, Exercise, Mistake, Part, Stage
from ..samples import SAMPLES, Array, Sample, best_fit, houses, written
from .shared import (
    HOUSES_LEFT_OUT,
    adds_y,
    broadcast,
    residuals_centred,
    square_of_sum,
    squares_before_subtracting,
    unchanged,
)


def r_squared(y: Array, predicted: Array) -> float:
    """The share of the baseline's squared error that the model removes."""
    ss_res = np.sum((predicted - y) ** 2)
    ss_tot = np.sum((np.mean(y) - y) ** 2)
    return 1 - ss_res / ss_tot


def _squares(values: Array) -> float:
    return np.sum(values**2)


def model(
    y: Array,
    predicted: Array,
    residuals: Stage = np.subtract,
    deviations: Stage = lambda y, predicted: y - y.mean(),
    keep: Stage = unchanged,
    top: Stage = _squares,
    bottom: Stage = _squares,
    combine: Stage = lambda top, bottom: 1 - top / bottom,
    finish: Stage = unchanged,
) -> float:
    misses, spread = keep(residuals(y, predicted)), keep(deviations(y, predicted))
    return finish(combine(top(misses), bottom(spread)))


def on_houses(score: Array, houses: Sample) -> str:
    return (
        f"On the {houses.m} houses it gives the best line on size alone an R² of "
        f"{score:.3f}: that line removes {score:.0%} of the baseline's squared error."
    )


def _has_fixed_baseline(cases: list[Case]) -> bool:
    """A baseline that is d from the mean adds m·d² to ss_tot. Is it always the same?"""

    def left_by(guess: float, sample: Sample) -> float:
        return _squares(sample.predicted - sample.y) / _squares(guess - sample.y)

    sample, got, right = cases[0]
    distance = np.sqrt(sample.y.var() * ((1 - right) / (1 - got) - 1))
    return len(cases) > 3 and any(
        all(close(1 - case.got, left_by(guess, case.sample)) for case in cases)
        for guess in sample.y.mean() + np.array([distance, -distance])
    )


def _correlation(y: Array, predicted: Array) -> float:
    return np.corrcoef(y, predicted)[0, 1]


def _absolute(values: Array) -> float:
    return np.abs(values).sum()


# R² is a little below 0 in the first, and far below −1 in the second.
_WORSE_THAN_THE_MEAN = (
    written([[1], [2], [4], [7]], [3, 7, 6, 12], [5, 1.5]),
    written([[1], [3], [4], [6], [9]], [2, 3, 7, 6, 10], [14, -2]),
)

MISTAKES = [
    Mistake(
        "arguments_swapped",
        "the prices and the predictions have changed places",
        "Your baseline measures how the predictions vary. It should measure how the "
        "actual prices, `y`, vary about their mean.",
        {"deviations": lambda y, predicted: predicted - predicted.mean()},
    ),
    Mistake(
        "no_one_minus",
        "you return the share of the variation that is left unexplained",
        "A perfect model would score 0 with your function, and it should score 1. What "
        "turns the share that is left into the share that is explained?",
        {"combine": np.divide},
    ),
    Mistake(
        "ratio_upside_down",
        "your ratio is upside down",
        "The model's squared error is measured against the baseline's. Which of the "
        "two belongs underneath?",
        {"combine": lambda top, bottom: 1 - bottom / top},
        {"combine": lambda top, bottom: bottom / top},
    ),
    Mistake(
        "missing_brackets",
        "the subtraction and the division are done in the wrong order",
        "Python divides before it subtracts. Either divide one sum by the other and "
        "take that from 1, or bracket the difference of the sums.",
        {"combine": lambda top, bottom: (1 - top) / bottom},
        {"combine": lambda top, bottom: bottom - top / bottom},
    ),
    squares_before_subtracting(
        {"residuals": lambda y, p: y - p**2, "top": np.sum},
        {"residuals": lambda y, p: p - y**2, "top": np.sum},
        {"residuals": lambda y, p: y**2 - p**2, "top": np.sum},
        {"deviations": lambda y, p: y - y.mean() ** 2, "bottom": np.sum},
        lambda y, p: 1 - np.sum(y - p**2) / np.sum(y - y.mean() ** 2),
    ),
    Mistake(
        "adjusted",
        "your R² is adjusted for the number of features",
        "That is a different measure. Plain R² divides one sum of squares by the "
        "other.",
        lambda y, p: 1 - (1 - r_squared(y, p)) * (len(y) - 1) / (len(y) - 2),
    ),
    Mistake(
        "adds_ratio",
        "you add the unexplained share to 1",
        "A larger error should give a lower score.",
        {"combine": lambda top, bottom: 1 + top / bottom},
    ),
    Mistake(
        "no_baseline",
        "you return the model's error, with nothing to compare it with",
        "R² sets that error against the error of always guessing the mean price.",
        lambda y, predicted: np.mean((y - predicted) ** 2),
        lambda y, predicted: 1 - np.mean((y - predicted) ** 2),
        lambda y, predicted: np.sqrt(np.mean((y - predicted) ** 2)),
    ),
    Mistake(
        "not_divided",
        "your sums are not divided one by the other",
        "R² is a share, with no unit. What is the model's squared error a share of?",
        {"combine": lambda top, bottom: bottom - top},
        {"combine": lambda top, bottom: 1 - top},
        {"combine": lambda top, bottom: top},
    ),
    Mistake(
        "correlation",
        "you return the correlation of prices and predictions, or its square",
        "The squared correlation equals R² for a least-squares fit on its own houses, "
        "but it would not notice if every prediction were $100,000 too high. Start "
        "from the residuals themselves.",
        _correlation,
        lambda y, predicted: _correlation(y, predicted) ** 2,
    ),
    Mistake(
        "explained_over_total",
        "you measure how the predictions vary, not how far they miss",
        "Explained over total equals R² only for a least-squares fit on its own "
        "houses; wild predictions would score above 1. Start from the differences "
        "between prices and predictions.",
        {"residuals": lambda y, p: p - y.mean(), "combine": np.divide},
        {"residuals": lambda y, p: p - p.mean(), "combine": np.divide},
        {"residuals": lambda y, p: p - y.mean()},
        {"residuals": lambda y, p: p - p.mean()},
        lambda y, p: 1 / (1 + _squares(y - p) / _squares(p - y.mean())),
    ),
    Mistake(
        "mean_of_predictions",
        "your baseline uses the mean of the predictions",
        "The baseline has no model: it guesses the mean of the actual prices.",
        {"deviations": lambda y, predicted: y - predicted.mean()},
    ),
    Mistake(
        "baseline_from_predictions",
        "your baseline measures the predictions, not the prices",
        "The baseline has no model: it asks how far the actual prices lie from their "
        "own mean.",
        {"deviations": lambda y, predicted: predicted - y.mean()},
    ),
    Mistake(
        "wrong_baseline",
        "your baseline does not guess the mean price",
        "The total sum of squares measures each price from the mean of all the prices.",
        {"deviations": lambda y, predicted: y},
        {"deviations": lambda y, predicted: y - np.median(y)},
        {"deviations": lambda y, predicted: y - y.sum()},
        {"deviations": lambda y, predicted: y - y[0]},
        {"deviations": lambda y, predicted: y + y.mean()},
    ),
    Mistake(
        "fixed_baseline",
        "your baseline guesses the same price, whatever the houses sold for",
        "Is the mean written in as a number? Work it out from the `y` that the "
        "function is given.",
        sign=_has_fixed_baseline,
    ),
    Mistake(
        "clipped",
        "your R² is held back when it should be negative",
        "A model can do worse than guessing the mean, and a negative R² says so. Let "
        "it through.",
        {"finish": lambda score: max(score, 0)},
        {"finish": abs},
        sign=lambda cases: all(case.right < 0 for case in cases),
    ),
    Mistake(
        "squared_again",
        "you square the result, or take its root",
        "The ² is part of the name. One minus the ratio is already R².",
        {"finish": np.square},
        {"finish": lambda score: np.sqrt(max(score, 0))},
        {"finish": np.sqrt},
        {"finish": lambda score: np.sqrt(abs(score))},
        {"combine": lambda top, bottom: 1 - (top / bottom) ** 2},
    ),
    Mistake(
        "percentage",
        "your R² is a percentage",
        "Return the plain share, so that a perfect model scores 1.",
        {"finish": lambda score: 100 * score},
    ),
    residuals_centred(
        {"residuals": lambda y, p: y - p - np.mean(y - p)},
    ),
    Mistake(
        "sum_over_mean",
        "your two sums of squares are not scaled alike",
        "One is averaged, or halved, in a way that the other is not. Use plain sums "
        "for both; `np.var` and the cost are averages.",
        {"top": lambda e: _squares(e) / len(e)},
        {"top": lambda e: _squares(e) / len(e) / 2},
        {"top": lambda e: _squares(e) / 2},
        {"bottom": np.var},
        {"bottom": lambda d: np.var(d, ddof=1)},
        {"top": lambda e: _squares(e) / len(e), "bottom": lambda d: np.var(d, ddof=1)},
        {"top": lambda e: _squares(e) / len(e) / 2, "bottom": np.var},
    ),
    Mistake(
        "not_squares",
        "your sums are not both sums of squares",
        "Square each difference, then add. Take no absolute value and no root; "
        "`np.std` and `np.linalg.norm` each hide one.",
        {"top": _absolute, "bottom": _absolute},
        {"top": _absolute},
        {"bottom": _absolute},
        {"top": np.sum},
        {"top": lambda e: -e.sum()},
        {"top": np.linalg.norm, "bottom": np.linalg.norm},
        {"top": lambda e: 2 * e.sum()},
        {"bottom": np.std},
        {"top": lambda e: _squares(e) / len(e), "bottom": np.std},
    ),
    Mistake(
        "sum_keeps_last",
        "one of your sums keeps only the last house",
        "Each house's term replaces the one before, when it should be added to it. "
        "Look for `=` in place of `+=`.",
        {"top": lambda residuals: residuals[-1] ** 2},
        {"bottom": lambda spread: spread[-1] ** 2},
    ),
    adds_y(
        {"residuals": np.add},
    ),
    square_of_sum(
        {"top": lambda e: e.sum() ** 2},
    ),
    Mistake(
        "total_is_zero",
        "you divide by a total that comes to 0",
        "The distances from the mean always add up to 0. Is each one squared before "
        "they are added?",
        sign=lambda cases: all(abs(case.got) > 1e12 for case in cases),
    ),
    Mistake(
        "not_summed",
        "your squares are not added up before you divide",
        "R² compares two totals: add up each set of squares, and then divide once.",
        {"top": np.square, "bottom": np.square},
        {"top": np.square},
        {"bottom": np.square},
        {"top": np.square, "bottom": np.square, "finish": np.mean},
        lambda y, p: 1 - np.sum((y - p) ** 2 / (y - y.mean()) ** 2),
    ),
    broadcast(
        {"residuals": np.subtract.outer},
        {"residuals": np.subtract.outer, "top": lambda e: _squares(e) / len(e)},
    ),
    *HOUSES_LEFT_OUT,
]

EXERCISE = Exercise(
    lesson=9,
    solution=r_squared,
    returns=[Part("R²")],
    hints=[
        "Compare two ways to guess each price: the model, and the baseline, which "
        "always says the mean price. R² is the share of the baseline's squared error "
        "that the model removes.",
        "You need two sums of squares: `ss_res`, of the residuals `predicted - y`, and "
        "`ss_tot`, of the mean of `y` minus `y`. The first over the second is the "
        "share that is left.",
        "Start with `ss_res = np.sum((predicted - y) ** 2)`, and write `ss_tot` "
        "likewise with `np.mean(y)`. Then `return 1 - ... / ...`",
    ],
    on_houses=on_houses,
    mistakes=MISTAKES,
    model=model,
    samples=[*SAMPLES, *_WORSE_THAN_THE_MEAN],
    houses=lambda: best_fit(houses(1)),
)
