import numpy as np

from ..exercise import Exercise, Mistake, Part, Stage
from ..samples import SAMPLES, Array, Sample, written
from ..wording import dollars
from .shared import HOUSES_LEFT_OUT, broadcast, unchanged


def r_squared(y: Array, predicted: Array) -> float:
    """The share of the variation in y that the predictions account for."""
    ss_residual = np.sum((y - predicted) ** 2)
    ss_total = np.sum((y - np.mean(y)) ** 2)
    return 1 - ss_residual / ss_total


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
    errors, spread = keep(residuals(y, predicted)), keep(deviations(y, predicted))
    return finish(combine(top(errors), bottom(spread)))


def on_houses(score: Array, houses: Sample) -> str:
    intercept, weight = houses.theta
    return (
        f"On the {houses.m} houses it gives a rough line, {dollars(intercept)} plus "
        f"{dollars(weight)} per ft², an R² of {score:.3f}: that line removes "
        f"{score:.0%} of the squared error of always guessing the mean."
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
    Mistake(
        "squares_before_subtracting",
        "a square does not cover the whole difference",
        "`**` binds more tightly than `-`. Subtract first, in brackets, and square the "
        "difference.",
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
        "from the errors themselves.",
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
    Mistake(
        "errors_centred",
        "your errors are measured from their own mean",
        "The variance of the errors forgives a model that is always too high. Square "
        "the errors as they are.",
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
        {"top": lambda errors: errors[-1] ** 2},
        {"bottom": lambda spread: spread[-1] ** 2},
    ),
    Mistake(
        "adds_y",
        "your errors add the price to the prediction",
        "An error is a difference: it is 0 when the prediction equals the price.",
        {"residuals": np.add},
    ),
    Mistake(
        "square_of_sum",
        "you add the errors first, and square the sum",
        "Errors above and below cancel before they are squared. Which should come "
        "first?",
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
        "Compare two ways to guess each price: the model, and always saying the mean "
        "price. R² is the share of the second one's squared error that the model gets "
        "rid of.",
        "You need two sums of squares: of `y` minus the predictions, and of `y` minus "
        "its own mean. The first over the second is the share that is left.",
        "Start with `ss_residual = np.sum((y - predicted) ** 2)`, and write `ss_total` "
        "likewise with `np.mean(y)`. Then `return 1 - ... / ...`",
    ],
    on_houses=on_houses,
    mistakes=MISTAKES,
    model=model,
    samples=[*SAMPLES, *_WORSE_THAN_THE_MEAN],
)
