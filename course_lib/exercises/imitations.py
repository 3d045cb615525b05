"""Find the known mistake, or pair of them, that gives the student's very numbers."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from .attempt import Evidence, close, same_shape
from .exercise import Case, Exercise, Mistake, Way
from .samples import Array, Sample

Suspect = tuple[tuple[Mistake, ...], Way]

_NO_RESULT = np.full((2, 2, 2), np.nan)  # like no answer, in value or in shape


def singles(exercise: Exercise, evidence: Evidence) -> list[Suspect]:
    return [
        ((mistake,), way)
        for mistake in exercise.mistakes
        if mistake.part == evidence.index
        for way in mistake.ways
    ]


def pairs(exercise: Exercise, evidence: Evidence) -> Iterator[Suspect]:
    """Two mistakes combine if they replace different stages of the model."""
    staged = [
        (m, way) for m, way in singles(exercise, evidence) if isinstance(way, dict)
    ]
    for (first, one), (second, other) in combinations(staged, 2):
        if first != second and one.keys().isdisjoint(other):
            yield first + second, one | other


def imitate(exercise: Exercise, evidence: Evidence, way: Way, sample: Sample) -> Array:
    """What the wrong function gives for this part; NaNs if it cannot run."""
    try:
        return exercise.work(sample, way, evidence.convention)[evidence.index]
    except (ArithmeticError, IndexError, TypeError, ValueError):
        return _NO_RESULT


def matches(exercise: Exercise, evidence: Evidence, way: Way) -> bool:
    def alike(case: Case) -> bool:
        imitation = imitate(exercise, evidence, way, case.sample)
        if np.isfinite(case.got).all():
            return close(case.got, imitation)
        return same_shape(case.got, imitation) and not np.isfinite(imitation).all()

    # NaN is too easily come by to be the only evidence.
    clearest = evidence.wrong[0]
    return (
        alike(clearest)
        and all(map(alike, evidence.cases))
        and bool(np.isfinite(clearest.got).all())
    )


def the_one(found: list[tuple[Mistake, ...]]) -> tuple[Mistake, ...]:
    """The explanation, if there is exactly one: a wrong one is worse than none."""
    return found[0] if len(set(found)) == 1 else ()
