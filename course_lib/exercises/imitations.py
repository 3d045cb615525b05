"""Find the known mistake, or pair of them, that gives the student's very numbers."""

import inspect
from collections.abc import Iterable
from itertools import combinations

import numpy as np

from .attempt import Attempt, Evidence, Trial, close, same_shape
from .exercise import Case, Exercise, Mistake, Way
from .factors import wrong_factor
from .samples import SQUARE, Array, Sample

Causes = tuple[Mistake, ...]

_NO_RESULT = np.full((2, 2, 2), np.nan)  # like no answer, in value or in shape

_ROWS_FOR_COLUMNS = Mistake(
    "rows_for_columns",
    "your function mixes up the rows and the columns",
    "It is right when there are as many of one as of the other. `.shape[0]` and `len` "
    "count the houses; `.shape[1]` counts the columns.",
)


def _ways(
    exercise: Exercise, evidence: Evidence, most: int | None = None
) -> list[tuple[Mistake, Way]]:
    return [
        (mistake, way)
        for mistake in exercise.mistakes
        if mistake.part == evidence.index
        for way in mistake.ways[:most]
    ]


def _imitate(exercise: Exercise, evidence: Evidence, way: Way, sample: Sample) -> Array:
    try:
        results = exercise.work(sample, way, evidence.convention)
        return np.asarray(results[evidence.index], dtype=float)
    except (ArithmeticError, IndexError, TypeError, ValueError):
        return _NO_RESULT


def _matches(exercise: Exercise, evidence: Evidence, way: Way) -> bool:
    def alike(case: Case) -> bool:
        imitation = _imitate(exercise, evidence, way, case.sample)
        return close(case.got, imitation) or (
            case is not clearest  # NaN is too easily come by to be the only evidence
            and not np.isfinite(case.got).all()
            and not np.isfinite(imitation).all()
            and same_shape(case.got, imitation)
        )

    clearest = evidence.wrong[0]
    return alike(clearest) and all(map(alike, evidence.cases))


def _the_one(found: Iterable[Causes]) -> Causes:
    """The explanation, if there is exactly one: a wrong one is worse than none."""
    distinct = set(found)
    return distinct.pop() if len(distinct) == 1 else ()


def one_mistake(exercise: Exercise, evidence: Evidence) -> Causes:
    ways = _ways(exercise, evidence)
    return _the_one((m,) for m, way in ways if _matches(exercise, evidence, way))


def two_mistakes(exercise: Exercise, evidence: Evidence) -> Causes:
    """Two combine if they replace different stages; the earlier is named first."""
    stages = list(inspect.signature(exercise.model or exercise.solution).parameters)
    ways = [(m, w) for m, w in _ways(exercise, evidence, most=2) if isinstance(w, dict)]
    ways.sort(key=lambda pair: min(map(stages.index, pair[1])))
    return _the_one(
        (first, second)
        for (first, one), (second, other) in combinations(ways, 2)
        if first is not second
        and one.keys().isdisjoint(other)
        and _matches(exercise, evidence, one | other)
    )


def mistake_and_factor(exercise: Exercise, evidence: Evidence) -> Causes:
    found = {}
    for mistake, way in _ways(exercise, evidence):
        cases = (
            Case(sample, got, _imitate(exercise, evidence, way, sample))
            for sample, got, _ in evidence.cases
        )
        if factor := wrong_factor(f"your {evidence.part.name}", cases):
            found[mistake] = (mistake, factor)
    return _the_one(found.values())


def by_sign(exercise: Exercise, evidence: Evidence) -> Mistake | None:
    """The first of the exercise's mistakes whose own test fits the wrong cases."""
    cases = [case for case in evidence.wrong if np.isfinite(case.got).all()]
    for mistake in exercise.mistakes if cases and evidence.shapes_fit else ():
        if mistake.part == evidence.index and mistake.sign and mistake.sign(cases):
            return mistake
    return None


def on_square_data(attempt: Attempt, failed: Trial) -> Causes:
    """Explain a mix-up of rows and columns by the numbers that square arrays give."""
    exercise, right = attempt.exercise, attempt.right(failed.sample)[0]
    shapes = {sample: np.shape(exercise.arguments(sample)[0]) for sample in SQUARE}
    trials = [attempt.trial(s) for s in SQUARE if shapes[s] == (s.m, s.m)]
    if not trials or any(trial.parts is None for trial in trials):
        return ()
    if all(map(attempt.is_right, trials)):
        only_square = len(attempt.failed) >= len(attempt.trials) - 1
        needs_square = isinstance(failed.outcome.error, np.linalg.LinAlgError)
        return (_ROWS_FOR_COLUMNS,) if only_square and not needs_square else ()
    if failed.parts is not None and same_shape(failed.parts[0], right):
        return ()
    return _the_one(
        (mistake,)
        for view in attempt.evidence(trials)
        for mistake, way in _ways(exercise, view)
        if _matches(exercise, view, way)
        and not same_shape(_imitate(exercise, view, way, failed.sample), right)
    )
