from typing import Any

import numpy as np

from ..attempt import close
from ..exercise import Case, Exercise, Mistake, Part, Stage
from ..samples import Array, Sample
from .shared import unchanged


def standardise(features: Array) -> tuple[Array, Array, Array]:
    """Each column as z-scores, with the mean and std that were used."""
    mean = np.mean(features, axis=0)
    std = np.std(features, axis=0, ddof=1)
    scaled = (features - mean) / std
    return scaled, mean, std


def model(
    features: Array,
    ddof: int,
    centre: Stage = lambda x: x.mean(axis=0),
    spread: Stage = lambda x, ddof: x.std(axis=0, ddof=ddof),
    power: int = 1,
    scale: Stage = lambda x, mean, std: (x - mean) / std,
    columns: slice = np.s_[:],
    finish: Stage = unchanged,
    report_mean: Stage = unchanged,
    report_std: Stage = lambda std, x, ddof: std,
) -> tuple[Array, Array, Array]:
    mean, std = centre(features), spread(features, ddof) ** power
    scaled = features.astype(float)
    scaled[:, columns] = scale(features, mean, std)[:, columns]
    return finish(scaled), report_mean(mean), report_std(std, features, ddof)


def on_houses(result: list[Array], houses: Sample) -> str:
    scaled, mean, std = result
    return (
        f"On the {houses.m} houses it finds a mean size of {mean[0]:,.0f} ft² and a "
        f"standard deviation of {std[0]:,.0f} ft². The first house, of "
        f"{houses.features[0, 0]:,.0f} ft², gets a z-score of {scaled[0, 0]:.2f}."
    )


def _row_std(x: Array, ddof: int) -> Array:
    return x.std(axis=1, ddof=ddof, keepdims=True)


def _row_mean(x: Array) -> Array:
    return x.mean(axis=1, keepdims=True)


def _whole_std(x: Array, ddof: int) -> Array:
    return x.std(ddof=ddof)


def _squares(x: Array) -> Array:
    return np.sum((x - x.mean(axis=0)) ** 2, axis=0)


def _stretch(case: Case) -> Array:
    """By how much each column of z-scores is stretched."""
    return np.sum(case.got * case.right, axis=0) / np.sum(case.right**2, axis=0)


def _has_wrong_spread(case: Case) -> bool:
    return bool(_stretch(case).all()) and close(case.got, _stretch(case) * case.right)


def _is_off_centre(case: Case) -> bool:
    centred = case._replace(got=case.got - case.got.mean(axis=0))
    is_stretched = (_stretch(centred) > 1e-9).all() and _has_wrong_spread(centred)
    return bool(is_stretched) and not close(centred.got, case.got)


def _from(rows: Any, columns: Any = np.s_[:]) -> dict[str, Stage]:
    """Measure the mean and the spread on a piece of the table."""
    return {
        "centre": lambda x: x[rows, columns].mean(axis=0),
        "spread": lambda x, ddof: x[rows, columns].std(axis=0, ddof=ddof),
    }


def _blank(columns: slice) -> dict[str, Stage]:
    def scale(x: Array, mean: Array, std: Array) -> Array:
        scaled = (x - mean) / std
        scaled[:, columns] = 0
        return scaled

    return {"scale": scale}


_KEEP_THEM = (
    "The scaled table is right. A new house must be scaled in the same way, so return "
    "the values that you used, measured on the original features."
)

MISTAKES = [
    Mistake(
        "no_axis",
        "your function pools all the features together",
        "With no `axis`, NumPy takes a sum, a mean or a standard deviation over the "
        "whole table, square feet and bedrooms alike. Each column needs its own.",
        {"centre": np.mean, "spread": _whole_std},
        {"centre": np.mean},
        {"spread": _whole_std},
        {"spread": lambda x, ddof: np.sqrt(_squares(x).sum() / (len(x) - ddof))},
        {"spread": lambda x, ddof: np.sqrt(_squares(x).sum() / (x.size - ddof))},
    ),
    Mistake(
        "wrong_axis",
        "your function measures along each row, not down each column",
        "`axis=1` mixes the features of one house. Which axis runs down the houses?",
        {"centre": _row_mean, "spread": _row_std},
        {"centre": _row_mean},
        {"spread": _row_std},
        {
            "centre": lambda x: x.mean(axis=1),
            "spread": lambda x, ddof: x.std(axis=1, ddof=ddof),
        },
        {"centre": lambda x: x.mean(axis=1)},
        {"spread": lambda x, ddof: x.std(axis=1, ddof=ddof)},
        {
            "centre": lambda x: x.mean(axis=1)[: x.shape[1]],
            "spread": lambda x, ddof: x.std(axis=1, ddof=ddof)[: x.shape[1]],
        },
    ),
    Mistake(
        "one_column_for_all",
        "every column is scaled with the mean and spread of the same column",
        "Each column needs its own. Does your index change as the loop goes round?",
        _from(np.s_[:], 0),
        _from(np.s_[:], -1),
    ),
    Mistake(
        "house_left_out",
        "your mean and spread leave out a house",
        "Every row counts, from index 0 to the end. Check your ranges and slices.",
        _from(np.s_[1:]),
        _from(np.s_[:-1]),
    ),
    Mistake(
        "adds_ones",
        "your scaled table has a column of ones",
        "The rest is right. The ones are added later, when X is built.",
        {"finish": lambda scaled: np.insert(scaled, 0, 1, axis=1)},
    ),
    Mistake(
        "divides_by_variance",
        "you divide by the variance, not the standard deviation",
        "The variance is in squared units, such as bedrooms². What brings it back to "
        "the units of the feature?",
        {"power": 2},
    ),
    Mistake(
        "missing_brackets",
        "only the mean is divided by the standard deviation",
        "Python divides before it subtracts, so `a - b / c` is a − (b/c). Which part "
        "needs brackets?",
        {"scale": lambda x, mean, std: x - mean / std},
    ),
    Mistake(
        "divides_first",
        "you divide before you subtract the mean",
        "The mean is in the feature's own units, so it has to come off while the "
        "feature is still in them.",
        {"scale": lambda x, mean, std: x / std - mean},
    ),
    Mistake(
        "only_centres",
        "your features are centred, but not scaled",
        "They have mean 0, but keep their old spread. What turns a distance from the "
        "mean into a number of standard deviations?",
        {"scale": lambda x, mean, std: x - mean},
    ),
    Mistake(
        "only_divides",
        "your features are divided, but not centred",
        "An average house should get a z-score of 0. What has to happen before the "
        "division?",
        {"scale": lambda x, mean, std: x / std},
    ),
    Mistake(
        "not_scaled",
        "your function returns the features as they came",
        "Is the result of your calculation stored, and is that what you return?",
        {"scale": lambda x, mean, std: x},
    ),
    Mistake(
        "min_max",
        "you scale by the smallest or largest value, not by the standard deviation",
        "Min–max scaling is a method too, but a z-score counts standard deviations "
        "from the mean.",
        {"centre": lambda x: x.min(axis=0), "spread": lambda x, _: np.ptp(x, axis=0)},
        {"spread": lambda x, _: np.ptp(x, axis=0)},
        {"spread": lambda x, _: x.max(axis=0)},
        {"centre": lambda x: 0, "spread": lambda x, _: x.max(axis=0)},
        {"centre": lambda x: 0, "spread": lambda x, _: abs(x).max(axis=0)},
    ),
    Mistake(
        "wrong_centre",
        "what you subtract is not the mean",
        "Your scaled columns do not average 0. A z-score is measured from the column's "
        "mean: its sum divided by the number of houses.",
        {"centre": lambda x: np.median(x, axis=0)},
        {"centre": lambda x: x.min(axis=0)},
        {"centre": lambda x: x.sum(axis=0)},
        {"centre": lambda x: x.sum(axis=0) / x.shape[1]},
        {"centre": lambda x: x.sum(axis=0) / (len(x) - 1)},
        sign=lambda cases: all(map(_is_off_centre, cases)),
    ),
    Mistake(
        "wrong_spread",
        "what you divide by is not the standard deviation",
        "Your columns are centred, but do not come out with a standard deviation of 1. "
        "It is the square root of the average squared distance from the mean, column "
        "by column. Where does yours differ?",
        {"spread": lambda x, _: np.sqrt(_squares(x))},
        {"spread": lambda x, ddof: np.sqrt(_squares(x)) / (len(x) - ddof)},
        sign=lambda cases: all(map(_has_wrong_spread, cases)),
    ),
    Mistake(
        "multiplies_by_std",
        "you multiply by the standard deviation",
        "That spreads a wide column even wider. A z-score says how many standard "
        "deviations fit into the distance from the mean.",
        {"scale": lambda x, mean, std: (x - mean) * std},
    ),
    Mistake(
        "adds_mean",
        "you add the mean",
        "An average house should get a z-score of 0.",
        {"scale": lambda x, mean, std: (x + mean) / std},
    ),
    Mistake(
        "mean_and_std_swapped",
        "the mean and the standard deviation have changed places",
        "One says where a column's centre is, and the other how wide it is. Which is "
        "subtracted?",
        {"scale": lambda x, mean, std: (x - std) / mean},
    ),
    Mistake(
        "columns_not_scaled",
        "some columns are never scaled",
        "`features` has no column of ones, so every column is scaled. Check the range "
        "of your loop, and that `return` comes after it.",
        *({"columns": s} for s in (np.s_[1:], np.s_[:-1], np.s_[:1], np.s_[-1:])),
        _blank(np.s_[1:]),
        _blank(np.s_[:-1]),
    ),
    Mistake(
        "statistics_of_scaled",
        "you return the mean of the scaled data, which is always 0",
        _KEEP_THEM,
        {"report_mean": np.zeros_like},
        part=1,
    ),
    Mistake(
        "statistics_of_scaled",
        "you return the standard deviation of the scaled data, which is always 1",
        _KEEP_THEM,
        {"report_std": lambda std, x, ddof: np.ones_like(std)},
        part=2,
    ),
    Mistake(
        "one_mean",
        "you return one mean for the whole table",
        "The scaled table is right. Keep the mean and the standard deviation of every "
        "column, not of the last one alone or of all together.",
        {"report_mean": lambda mean: mean[-1]},
        {"report_mean": np.mean},
        part=1,
    ),
    Mistake(
        "returns_variance",
        "you return the variance, not the standard deviation",
        _KEEP_THEM,
        {"report_std": lambda std, x, ddof: std**2},
        part=2,
    ),
    Mistake(
        "mixed_ddof",
        "you scale with one `ddof`, and return the standard deviation of the other",
        "Either is fine, but a new house must be divided by the very same number. "
        "Work it out once.",
        {"report_std": lambda std, x, ddof: x.std(axis=0, ddof=1 - ddof)},
        part=2,
    ),
]

EXERCISE = Exercise(
    lesson=3,
    solution=standardise,
    returns=[
        Part("scaled table", ("house", "feature")),
        Part("mean", ("feature",)),
        Part("standard deviation", ("feature",)),
    ],
    hints=[
        "A z-score is a value's distance from its column's mean, counted in that "
        "column's standard deviations. Each column has its own mean and its own "
        "standard deviation.",
        "`np.mean` and `np.std` take an `axis`. You want one number per column, so "
        "they must run down the houses. NumPy then applies a row of n numbers to every "
        "row of the table.",
        "Start with `mean = np.mean(features, axis=0)`, and the same for `std`. Then "
        "`scaled = (... - ...) / ...`, and `return scaled, mean, std`.",
    ],
    on_houses=on_houses,
    mistakes=MISTAKES,
    model=model,
    conventions=[{"ddof": 1}, {"ddof": 0}],
)
