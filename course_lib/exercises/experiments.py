"""Test a suspicion by calling the student's function again, with one thing changed."""

import inspect
from dataclasses import replace
from functools import partial

import numpy as np

from course_lib.words import count, listed

from .attempt import Attempt, Evidence, Trial, close
from .exercise import Mistake
from .factors import ratio
from .samples import Sample, drawn
from .wording import number


def same_result(one: Trial, other: Trial) -> bool:
    if one.parts is None or other.parts is None:
        return one.parts is other.parts and repr(one.outcome.error) == repr(
            other.outcome.error
        )
    return all(
        np.array_equal(a, b, equal_nan=True) or close(a, b)
        for a, b in zip(one.parts, other.parts, strict=True)
    )


def changes_input(attempt: Attempt) -> Mistake | None:
    if not attempt.changed:
        return None
    name = attempt.exercise.parameters[attempt.changed[0].outcome.changed[0]]
    return Mistake(
        "changes_input",
        f"your function changes the `{name}` that it is given",
        f"The caller's own array is left with other values. `{name} -= ...` "
        f"and `{name}[j] = ...` write into that array, and `new = {name}` is only a "
        "second name for it. Build a new array, or work on a copy.",
    )


def remembers(attempt: Attempt) -> Mistake | None:
    trial = attempt.failed[0]
    if trial.parts is None:
        return None
    again = attempt.trial(trial.sample)
    if again.parts is None or same_result(trial, again):
        return None
    return Mistake(
        "not_repeatable",
        "your function gives different results for the same arguments",
        "Does it add to a list or a total that was made outside it, or as a default "
        "argument? Does it start from random numbers, or from `np.empty`? Each call "
        "should start afresh.",
    )


def needs_floats(attempt: Attempt) -> Mistake | None:
    def as_floats(sample: Sample) -> Sample:
        features, y, theta = 1.0 * sample.features, 1.0 * sample.y, 1.0 * sample.theta
        return replace(sample, features=features, y=y, theta=theta)

    if not all(
        trial.sample.has_integers
        and attempt.is_right(attempt.trial(as_floats(trial.sample)))
        for trial in attempt.failed
    ):
        return None
    return Mistake(
        "integer_truncation",
        "your function is right for floats, but not for an array of integers",
        "An integer array cannot hold what follows the decimal point, and `.copy()` "
        "or `np.zeros_like` of one is an integer array too. Store your results in an "
        "array of floats.",
    )


def wrong_parameters(attempt: Attempt) -> Mistake | None:
    wanted = attempt.exercise.parameters
    try:
        signature = inspect.signature(attempt.function)
    except (TypeError, ValueError):  # some built-in functions have none
        return None
    names = list(signature.parameters)
    line = f"`def {attempt.exercise.name}({', '.join(wanted)}):`"
    try:
        signature.bind(*wanted)
    except TypeError:
        return Mistake(
            "wrong_parameters",
            f"your function does not take the {count(len(wanted), 'argument')} that "
            "it is called with",
            f"Its first line should be {line}. Is this the function that you meant to "
            "check?",
        )
    if names != wanted and sorted(names) == sorted(wanted):
        return Mistake(
            "parameters_swapped",
            "your function takes its arguments in a different order",
            f"They are passed by position, so its first line should be {line}.",
        )
    return None


def expects_no_ones(attempt: Attempt) -> Mistake | None:
    def is_right_on_features(trial: Trial) -> bool:
        sample = trial.sample
        arguments = attempt.exercise.arguments(sample)
        bare = [sample.features if a is sample.X else a for a in arguments]
        return attempt.is_right(attempt.trial(sample, bare))

    if not all(map(is_right_on_features, attempt.failed[:3])):
        return None
    return Mistake(
        "second_intercept",
        "your function treats X as if it had no column of ones",
        "It would be right for the bare features. But X already starts with the "
        "ones, which multiply `theta[0]`, so there is no second column of ones to add "
        "and no intercept to handle apart.",
    )


def ignores_argument(attempt: Attempt) -> Mistake | None:
    trials = attempt.trials[1:3]
    if not trials or any(trial.parts is None for trial in trials):
        return None

    def is_ignored(position: int, trial: Trial, scale: float) -> bool:
        arguments = attempt.exercise.arguments(trial.sample)
        value = arguments[position]
        if isinstance(value, np.ndarray):
            value = value * np.linspace(0.6, 1.7, value.size).reshape(value.shape) + 0.1
        arguments[position] = value + 2 if isinstance(value, int) else scale * value
        again = attempt.trial(trial.sample, arguments)
        return (
            again.parts is not None
            and trial.parts is not None
            and np.array_equal(again.parts[0], trial.parts[0])
        )

    ignored = [
        f"`{name}`"
        for position, name in enumerate(attempt.exercise.parameters)
        if all(map(partial(is_ignored, position), trials, (2, 0.01)))
    ]
    if not ignored:
        return None
    return Mistake(
        "ignores_argument",
        f"your {attempt.exercise.returns[0].name} does not depend on {listed(ignored)}",
        f"Changing {listed(ignored, 'or')} made no difference to it. Is the argument "
        "left out, overwritten, or replaced by a fixed value?",
    )


def one_size(attempt: Attempt) -> Mistake | None:
    """Right for one number of features, or of houses, whatever the other is."""
    failed = [trial.sample for trial in attempt.failed]
    passed = [trial.sample for trial in attempt.trials if trial.sample not in failed]
    if not passed:
        return None
    if len(failed) > 1 and min(s.m for s in failed) > max(s.m for s in passed) > 9:
        return _fixed_size("for a few houses, but not for many")
    m, n = passed[0].m, passed[0].n
    if n > 1 and all(sample.n != n for sample in failed):
        sizes, others, only = {s.n for s in passed}, drawn(13, n), count(n, "feature")
    elif m > 4 and all(sample.m != m for sample in failed):
        sizes, others, only = {s.m for s in passed}, drawn(m, 3), count(m, "house")
    else:
        return None
    if len(sizes) > 1 or not attempt.is_right(attempt.trial(others)):
        return None
    return _fixed_size(f"only when given {only}")


def first_houses_only(attempt: Attempt) -> Mistake | None:
    """Like a worked example, it looks at the first few houses and no others."""

    def ignores_after(k: int, trial: Trial) -> bool:
        features = trial.sample.features.copy()
        features[k:] = 1.7 * features[k:] + 0.3
        again = attempt.trial(replace(trial.sample, features=features))
        if not trial.parts or not again.parts:
            return False
        return np.array_equal(trial.parts[-1], again.parts[-1])

    trials = attempt.trials[2:4]
    if not all(ignores_after(5, trial) for trial in trials):
        return None
    used = {next((k for k in range(5) if ignores_after(k, t)), 5) for t in trials}
    if len(used) != 1 or (k := used.pop()) < 2:
        return None
    return Mistake(
        "first_houses_only",
        f"your function uses only the first {k} houses",
        f"Changing the others made no difference. Is a {k} written into a range or a "
        "slice? Count the houses that the function is given, with `len`.",
    )


def _fixed_size(when: str) -> Mistake:
    return Mistake(
        "fixed_size",
        f"your function is right {when}",
        "Look for a size or an index that is written in as a number. Take the sizes "
        "from the arguments, with `len` or `.shape`.",
    )


def factor_of_size(attempt: Attempt, evidence: Evidence) -> Mistake | None:
    """Out by a factor that stays the same on other numbers of the same shape."""
    factors = []
    for sample, got, right in evidence.wrong[:2]:
        features = sample.features[::-1] ** 2 / 3 + 1
        twin = attempt.trial(replace(sample, features=features, y=sample.y**2 / 7))
        cases = attempt.cases([twin], evidence.index, evidence.convention)
        factor, again = ratio(got, right), cases and ratio(cases[0].got, cases[0].right)
        if not factor or not again or not close(factor, again):
            return None
        factors.append(factor)
    return Mistake(
        "wrong_factor",
        f"your {evidence.part.name} is out by a factor that depends only on the size "
        "of the data",
        f"It is {number(factors[0], 4)} times the right value on any data of this "
        "size. Look at what you multiply and divide by, and at the brackets round it.",
    )
