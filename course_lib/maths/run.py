"""The record of one gradient descent, and what it says about itself."""

from dataclasses import dataclass
from typing import Literal

from course_lib.words import count, three_digits

from .arrays import Matrix, Vector

Status = Literal["converged", "diverged", "out_of_steps"]


@dataclass(frozen=True, eq=False, repr=False)
class Run:
    """`thetas` and `costs` hold the start, then one entry for each step."""

    thetas: Matrix
    costs: Vector
    status: Status
    alpha: float
    largest_stable_alpha: float
    condition_number: float

    @property
    def theta(self) -> Vector:
        return self.thetas[-1].copy()

    @property
    def steps(self) -> int:
        return len(self.costs) - 1

    def __repr__(self) -> str:
        steps = f"{count(self.steps, 'step')} at α = {three_digits(self.alpha)}"
        cost = three_digits(self.costs[-1])
        if self.costs[-1] < 1e-18 * self.costs[0]:
            cost = "almost 0"  # the digits of an exact fit are only rounding
        if self.status == "converged":
            return (
                f"Converged after {steps}: every slope is nearly zero, at cost {cost}."
            )
        if self.status == "diverged":
            what = f"the cost is rising, and has reached {cost}"
            if self.steps == 0:
                what = "the very first step overflowed"
            return f"Diverged after {steps}: {what}. {self._advice()}"
        return (
            f"Out of steps: not converged after {steps}. The cost is {cost}, "
            f"but the ground still slopes. {self._advice()}"
        )

    def _advice(self) -> str:
        limit = three_digits(self.largest_stable_alpha)
        share = self.alpha / self.largest_stable_alpha
        narrow = self.condition_number > 1000
        if share > 0.99:
            alternative = ", or scale the features" if narrow else ""
            return (
                f"Steps overshoot: try α well below the limit of {limit}{alternative}."
            )
        if self.steps > 1 and (self.thetas[-1] == self.thetas[-2]).all():
            return "The steps are too small to change θ: scale the data or raise α."
        if narrow:
            return (
                f"The valley is narrow and α must stay below {limit}: "
                "scale the features, or drop one that nearly repeats another."
            )
        if share < 0.25:
            return f"Try a larger α, below the limit of {limit}, or more steps."
        return "Allow more steps with max_steps."
