"""What an exercise is made of."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np

from .samples import SAMPLES, Array, Sample, houses

Stage = Callable[..., Any]

# A way to make a mistake: stages of the model to replace, or a whole wrong function.
Way = dict[str, Any] | Stage


class Part(NamedTuple):
    """One of the things that a function returns."""

    name: str  # as in "your cost is too large"
    per: tuple[str, ...] = ()  # what each axis counts; nothing for a single number


class Case(NamedTuple):
    """One part of the student's result on one sample, beside the right one."""

    sample: Sample
    got: Array
    right: Array


class Mistake:
    """A mistake: what to say about it, and how a function that makes it behaves.

    `finding` follows "Not yet:". `part` is the index of the result that it spoils.
    Where no wrong function imitates it, `sign` says whether the wrong cases show it.
    """

    def __init__(
        self,
        id: str,
        finding: str,
        nudge: str,
        *ways: Way,
        part: int = 0,
        sign: Callable[[list[Case]], bool] | None = None,
    ) -> None:
        self.id, self.finding, self.nudge = id, finding, nudge
        self.ways, self.part, self.sign = ways, part, sign


@dataclass(frozen=True, eq=False)
class Exercise:
    """An exercise takes its name and its arguments from its solution."""

    lesson: int
    solution: Stage
    returns: Sequence[Part]
    hints: Sequence[str]  # any lines after a hint's first are shown as code
    # A sentence about what the student's function returned for the real houses.
    on_houses: Callable[[Any, Sample], str]
    mistakes: Sequence[Mistake] = ()
    # The same calculation with each stage as a keyword that a mistake can replace.
    model: Stage | None = None
    # Keywords for the model, one set for each convention that counts as right.
    conventions: Sequence[dict[str, Any]] = field(default_factory=lambda: [{}])
    samples: Sequence[Sample] = SAMPLES
    # The real houses, in the model that the lesson is using.
    houses: Callable[[], Sample] = houses

    @property
    def name(self) -> str:
        return self.solution.__name__

    @cached_property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.solution).parameters)

    def arguments(self, sample: Sample) -> list[Any]:
        return [getattr(sample, name) for name in self.parameters]

    def work(self, sample: Sample, way: Way, convention: dict[str, Any]) -> Any:
        """The results on a sample, one per part, when it is worked in the given way."""
        if callable(way):
            result = way(*self.arguments(sample), **convention)
        else:
            model = self.model or self.solution
            result = model(*self.arguments(sample), **convention, **way)
        return result if len(self.returns) > 1 else [result]

    def right(self, sample: Sample, convention: dict[str, Any]) -> list[Array]:
        return _right(self, sample, self.conventions.index(convention))


@lru_cache(maxsize=200)
def _right(exercise: Exercise, sample: Sample, convention: int) -> list[Array]:
    results = exercise.work(sample, {}, exercise.conventions[convention])
    return [np.array(result) for result in results]
