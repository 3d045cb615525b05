"""A student's function, tried on every sample and set beside the right results."""

import math
import time
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from .exercise import Case, Exercise, Part, Stage
from .running import Outcome, run
from .samples import Array, Sample
from .time_limit import OutOfTime

TOLERANCE = 1e-5  # admits float32, and the 1e-8 that some add to a divisor


def close(got: Any, right: Any) -> bool:
    """The same numbers? A column counts as a vector, and a 1×1 array as a number."""
    got, right = np.asarray(got).squeeze(), np.asarray(right).squeeze()
    if got.shape != right.shape:
        return False
    if not right.ndim:
        return math.isfinite(right) and math.isclose(
            got, right, rel_tol=TOLERANCE, abs_tol=1e-13
        )
    size = abs(right)
    allowed = TOLERANCE * (size + size.max(initial=0) / 5) + 1e-13
    return bool(((abs(got - right) <= allowed) & (size < np.inf)).all())


def same_shape(got: Any, right: Any) -> bool:
    return np.squeeze(got).shape == np.squeeze(right).shape


def as_numbers(value: Any) -> Array | None:
    """A copy of the value as floats, or None if it is anything but numbers."""
    try:
        array = np.array(value)
        if array.dtype.kind == "O":
            if any(item is None or isinstance(item, str) for item in array.flat):
                return None
        elif array.dtype.kind not in "biuf":
            return None
        return array.astype(float)
    except Exception:  # a student's object may raise anything
        return None


@dataclass
class Trial:
    """One call. `parts` is None unless it returned numbers for every part."""

    sample: Sample
    outcome: Outcome
    parts: list[Array] | None


@dataclass
class Evidence:
    """The first wrong part of the results, judged by one of the conventions."""

    index: int
    part: Part
    convention: dict[str, Any]
    cases: list[Case]

    @property
    def shapes_fit(self) -> bool:
        return all(case.got.shape == case.right.shape for case in self.cases)

    @cached_property
    def wrong(self) -> list[Case]:
        """The cases that fail, those without NaN or infinity first."""
        cases = [case for case in self.cases if not close(case.got, case.right)]
        return sorted(cases, key=lambda case: not np.isfinite(case.got).all())


class Attempt:
    def __init__(self, exercise: Exercise, function: Stage) -> None:
        self.exercise, self.function = exercise, function
        self.out_of_time = False
        self.convention = exercise.conventions[0]
        self.trials: list[Trial] = []
        for sample in [*exercise.samples, exercise.houses()]:
            start = time.thread_time()
            self.trials.append(self.trial(sample))
            # A fixed 10,000 steps, say, need not be waited for on every sample.
            is_slow = time.thread_time() - start > 0.1 and len(self.trials) > 3
            if self.out_of_time or is_slow and self._is_wrong_already():
                break
        self.convention = max(exercise.conventions, key=self._agreement)
        self.failed = [trial for trial in self.trials if not self.is_right(trial)]
        self.changed = [trial for trial in self.trials if trial.outcome.changed]

    def trial(self, sample: Sample, arguments: list[Any] | None = None) -> Trial:
        """Call the function on a sample, or on other arguments made from it."""
        if self.out_of_time:  # one long wait is enough
            return Trial(sample, Outcome(error=OutOfTime()), None)
        outcome = run(self.function, arguments or self.exercise.arguments(sample))
        self.out_of_time = isinstance(outcome.error, OutOfTime)
        return Trial(sample, outcome, None if outcome.error else self._read(outcome))

    def right(self, sample: Sample) -> Any:
        return self.exercise.right(sample, self.convention)

    def is_right(self, trial: Trial) -> bool:
        if trial.parts is None:
            refused = isinstance(trial.outcome.error, TypeError)
            return refused and trial.sample.may_refuse
        return all(map(close, trial.parts, self.right(trial.sample)))

    def evidence(self, trials: list[Trial]) -> list[Evidence]:
        """The first wrong part, by each convention that the earlier parts allow."""
        conventions = [self.convention]
        conventions += [c for c in self.exercise.conventions if c != self.convention]
        for index, part in enumerate(self.exercise.returns):
            views = [
                Evidence(index, part, convention, self.cases(trials, index, convention))
                for convention in conventions
            ]
            conventions = [view.convention for view in views if not view.wrong]
            if not conventions:
                first, *others = [view for view in views if view.shapes_fit] or views
                right = first.cases[-1].right
                return [first] + [
                    view for view in others if not close(view.cases[-1].right, right)
                ]
        return []

    def cases(
        self, trials: list[Trial], index: int, convention: dict[str, Any]
    ) -> list[Case]:
        cases = []
        for trial in trials:
            if trial.parts is not None:
                got = trial.parts[index]
                right = self.exercise.right(trial.sample, convention)[index]
                got = got.reshape(right.shape) if same_shape(got, right) else got
                cases.append(Case(trial.sample, got, right))
        return cases

    def _is_wrong_already(self) -> bool:
        return any(view.wrong for view in self.evidence(self.trials))

    def _read(self, outcome: Outcome) -> list[Array] | None:
        count = len(self.exercise.returns)
        values = outcome.value if count > 1 else [outcome.value]
        if not isinstance(values, tuple | list) or len(values) != count:
            return None
        parts = [part for part in map(as_numbers, values) if part is not None]
        return parts if len(parts) == count else None

    def _agreement(self, convention: dict[str, Any]) -> list[int]:
        """How well the results follow a convention; earlier parts count for more."""
        score = np.zeros(len(self.exercise.returns), dtype=int)
        for trial in self.trials:
            if trial.parts is not None:
                right = self.exercise.right(trial.sample, convention)
                for agree in (close, same_shape):
                    score += list(map(agree, trial.parts, right))
        return score.tolist()
