from dataclasses import replace
from functools import cache

import numpy as np

from course_lib.words import exact_dollars

from ..exercise import Exercise, Mistake, Part, Stage
from ..samples import Array, Sample, best_fit, houses, scaled_size


def unscale(theta: Array, mean: Array, std: Array) -> Array:
    """The theta that makes the same predictions from features in their own units."""
    weights = theta[1:] / std
    intercept = theta[0] - np.sum(weights * mean)
    return np.concatenate([[intercept], weights])


def model(
    theta: Array,
    mean: Array,
    std: Array,
    convert: Stage = np.divide,
    shifts: Stage = lambda weights, scaled, mean, std: weights * mean,
    total: Stage = np.sum,
    correct: Stage = np.subtract,
    join: Stage = np.append,
) -> Array:
    weights = convert(theta[1:], std)
    correction = total(shifts(weights, theta[1:], mean, std))
    return join(correct(theta[0], correction), weights)


@cache
def _best_scaled_line() -> Sample:
    return replace(houses(1), theta=best_fit(scaled_size()).theta)


def on_houses(theta: Array, houses: Sample) -> str:
    return (
        f"On the {houses.m} houses, the lesson's line on standardised size has "
        f"b = {exact_dollars(houses.theta[0])} and "
        f"w = {exact_dollars(houses.theta[1])}. "
        f"Your function turns it into b = {exact_dollars(theta[0])} and "
        f"w = {exact_dollars(theta[1], 2)} per ft²."
    )


def _with(values: Array, index: int, value: float) -> Array:
    values = values.copy()
    values[index] = value
    return values


_WRITE_IT_OUT = "Multiply out θ·(x − μ)/σ, and collect what does not depend on x."

MISTAKES = [
    Mistake(
        "multiplies_by_std",
        "you multiply the weights by σ",
        "A scaled weight is in dollars per standard deviation. If one standard "
        "deviation is 500 ft², is one ft² worth more or less than that?",
        {"convert": np.multiply},
        {"convert": np.multiply, "shifts": lambda _, w, mean, std: w * mean / std},
    ),
    Mistake(
        "wrong_direction",
        "your function converts the wrong way, from raw weights to scaled ones",
        "A scaled weight is in dollars per standard deviation, and you want dollars "
        f"per unit. {_WRITE_IT_OUT}",
        lambda theta, mean, std: np.append(
            theta[0] + theta[1:] @ mean, theta[1:] * std
        ),
    ),
    Mistake(
        "weights_unchanged",
        "your weights are still per standard deviation",
        "They should be per unit of the feature. How many units is one standard "
        "deviation?",
        {"convert": lambda w, std: w},
        {"convert": lambda w, std: w, "shifts": lambda _, w, mean, std: w * mean / std},
    ),
    Mistake(
        "divides_by_variance",
        "you divide the weights by σ², or by its root, and not by σ",
        "Each feature was divided by σ once, so its weight is too.",
        {"convert": lambda w, std: w / std**2},
        {"convert": lambda w, std: w / np.sqrt(std)},
    ),
    Mistake(
        "division_upside_down",
        "you divide σ by the weight",
        "A scaled weight is in dollars per standard deviation, and you want dollars "
        "per unit. Which goes on top?",
        {"convert": lambda w, std: std / w},
    ),
    Mistake(
        "one_std_for_all",
        "every weight is divided by the same σ",
        "Each feature was scaled by its own. Does your index change as the loop goes "
        "round?",
        {"convert": lambda w, std: w / std[0]},
        {"convert": lambda w, std: w / std[-1]},
    ),
    Mistake(
        "feature_skipped",
        "one feature is not converted at all",
        "`mean` and `std` have one entry for each feature, from index 0, and `theta` "
        "has one more. Check where your loop starts and ends.",
        *(
            lambda theta, mean, std, j=j: unscale(
                theta, _with(mean, j, 0), _with(std, j, 1)
            )
            for j in (0, -1)
        ),
    ),
    Mistake(
        "misaligned",
        "your weights are out of step with `mean` and `std`",
        "`theta` starts with the intercept, and they do not: `theta[1]` goes with "
        "`std[0]`.",
        lambda theta, mean, std: unscale(np.append(theta[0], theta[:-1]), mean, std),
    ),
    Mistake(
        "added_to_weights",
        "your intercept is added to every weight, not put in front of them",
        "With a NumPy array, `+` adds and does not join. `np.concatenate` joins.",
        {"join": np.add},
    ),
    Mistake(
        "theta_unchanged",
        "your function returns `theta` as it came",
        "Is the result of your calculation stored, and is that what you return?",
        {"convert": lambda w, std: w, "correct": lambda b, correction: b},
    ),
    Mistake(
        "intercept_unchanged",
        "your intercept is left as it was",
        "The scaled intercept is the price of an average house. The new one is the "
        f"price when every feature is 0. {_WRITE_IT_OUT}",
        {"correct": lambda b, correction: b},
    ),
    Mistake(
        "correction_added",
        "the correction to the intercept is added, not subtracted",
        f"Scaling took the mean away from each feature. {_WRITE_IT_OUT}",
        {"correct": np.add},
    ),
    Mistake(
        "correction_reversed",
        "your intercept has the wrong sign",
        "Which is taken from which: the correction, or the old intercept?",
        {"correct": lambda b, correction: correction - b},
    ),
    Mistake(
        "old_intercept_dropped",
        "your intercept is the correction alone",
        "`theta[0]` is still part of every prediction. Start from it.",
        {"correct": lambda b, correction: -correction},
        {"correct": lambda b, correction: correction},
    ),
    Mistake(
        "correction_not_divided",
        "the correction to the intercept uses the scaled weights",
        "The means are in the features' own units, so they need the weights in those "
        f"units too. {_WRITE_IT_OUT}",
        {"shifts": lambda _, w, mean, std: w * mean},
    ),
    Mistake(
        "correction_divided_twice",
        "the correction to the intercept is divided by σ twice",
        "Were the weights already divided by σ when you used them in it?",
        {"shifts": lambda weights, w, mean, std: weights * mean / std},
    ),
    Mistake(
        "correction_wrong_terms",
        "the correction to the intercept is not each new weight times its mean",
        _WRITE_IT_OUT,
        {"shifts": lambda weights, w, mean, std: mean / std},
        {"shifts": lambda weights, w, mean, std: mean},
        {"shifts": lambda weights, w, mean, std: weights},
        {"shifts": lambda weights, w, mean, std: weights / mean},
        {"shifts": lambda weights, w, mean, std: w * mean * std},
        {"shifts": lambda weights, w, mean, std: weights.sum() * mean},
    ),
    Mistake(
        "correction_incomplete",
        "the correction to the intercept does not add up every feature",
        "Each feature was centred, so each adds a term. Look for `=` in place of `-=`, "
        "a range that is short, or a mean in place of a sum.",
        {"total": lambda terms: terms[-1]},
        {"total": lambda terms: terms[0]},
        {"total": lambda terms: terms[1:].sum()},
        {"total": lambda terms: terms[:-1].sum()},
        {"total": np.mean},
    ),
    Mistake(
        "correction_not_summed",
        "your result has one intercept for each feature",
        "`*` leaves one term per feature. They are added up into a single correction.",
        {"total": lambda terms: terms},
    ),
    Mistake(
        "mean_and_std_swapped",
        "the mean and the standard deviation have changed places",
        "The features were divided by σ. The mean only shifted them, so it affects the "
        "intercept alone.",
        lambda theta, mean, std: unscale(theta, std, mean),
    ),
    Mistake(
        "treats_weights_as_features",
        "you convert the weights as if they were feature values",
        "x = z·σ + μ, or its reverse, converts a feature. A weight multiplies a "
        f"feature, so it changes differently. {_WRITE_IT_OUT}",
        lambda theta, mean, std: np.append(theta[0], theta[1:] * std + mean),
        lambda theta, mean, std: np.append(theta[0], (theta[1:] - mean) / std),
        lambda theta, mean, std: theta[1:] * std + mean,
        lambda theta, mean, std: unscale(theta - np.append(0, mean), mean, std),
    ),
]

EXERCISE = Exercise(
    lesson=7,
    solution=unscale,
    returns=[Part("theta", ("parameter",))],
    hints=[
        "The scaled model is θ₀ + θ₁(x₁ − μ₁)/σ₁ + …. Multiply out the brackets. What "
        "multiplies x₁ is its new weight, and all that has no x in it is the new "
        "intercept.",
        "Each new weight is θⱼ/σⱼ, and each leaves behind minus itself times μⱼ. "
        "`mean` and `std` have no entry for the intercept, so they line up with "
        "`theta[1:]`.",
        "Start with `weights = theta[1:] / std`, then `intercept = theta[0] - "
        "np.sum(...)`. `np.concatenate([[intercept], weights])` joins them.",
    ],
    on_houses=on_houses,
    mistakes=MISTAKES,
    model=model,
    houses=_best_scaled_line,
)
