"""Results that are a multiple of the right ones, and what the multiple is made of."""

from collections.abc import Callable, Iterable
from fractions import Fraction

import numpy as np

from .attempt import close, same_shape
from .exercise import Case, Mistake, Part
from .samples import Sample
from .wording import number

_COUNTS: dict[str, Callable[[Sample], int]] = {
    "m": lambda sample: sample.m,
    "n": lambda sample: sample.n,
    "(n + 1)": lambda sample: sample.n + 1,
    "(m − 1)": lambda sample: sample.m - 1,
    "(m + 1)": lambda sample: sample.m + 1,
    "steps": lambda sample: sample.steps,
}
_POWERS = {0.5: "√{}", 1: "{}", 2: "{}²", 3: "{}³"}

# Every product that is tried, as the power of each count; the simplest come first.
_PRODUCTS = [
    {"m": of_m} | other
    for other in [{}, *({c: p} for c in list(_COUNTS)[1:] for p in (1, -1))]
    for of_m in (0, 1, -1, 2, -2, 0.5, -0.5, 3, -3)
]


def _ratio(case: Case) -> float | None:
    if not same_shape(case.got, case.right):
        return None
    got, right = np.ravel(case.got), np.ravel(case.right)
    ratio = got @ right / (right @ right)
    return ratio if abs(ratio) > 1e-12 and close(got, ratio * right) else None


def _spell(constant: float, powers: dict[str, float]) -> tuple[str, str]:
    """What is above the line of the fraction, and what is below it."""
    neat = Fraction(constant).limit_denominator(12)
    if close(constant, float(neat)):
        sides = [str(neat.numerator), str(neat.denominator)]
    elif close(1 / constant, round(1 / constant)):
        sides = ["1", str(round(1 / constant))]
    else:
        sides = [number(constant, 4), "1"]
    sides = ["" if side == "1" else side for side in sides]
    for count, power in powers.items():
        if power:
            dot = "·" if count == "steps" and sides[power < 0] else ""
            sides[power < 0] += dot + _POWERS[abs(power)].format(count)
    return sides[0], sides[1]


def _mistake(part: Part, constant: float, powers: dict[str, float]) -> Mistake:
    above, below = _spell(abs(constant), powers)
    if not above and not below:
        return Mistake(
            "wrong_sign",
            f"your {part.name} has the wrong sign",
            "Apart from that the numbers are right. Which way round is each "
            "subtraction?",
        )
    if above and below:
        below = below if below.isalnum() and len(below) < 4 else f"({below})"
        below = below[1:-1] if below.startswith("((") else below
        size = f"{above}/{below} times what it should be"
    elif abs(constant) < 1 and above == number(abs(constant), 4):
        size = f"{above} times what it should be"
    else:
        size = f"{above or below} times too {'large' if above else 'small'}"
    letters = {
        "m is the number of houses": any(p for c, p in powers.items() if "m" in c),
        "n is the number of features": any(p for c, p in powers.items() if "n" in c),
    }
    meanings = " and ".join(meaning for meaning, used in letters.items() if used)
    if powers == {"m": 1} and not above[0].isdigit() and len(below) > 1:
        return Mistake(
            "fixed_size",
            f"your {part.name} is right only for {below} houses",
            f"It is {size}, where {meanings}. Take m from the data that the function "
            "is given.",
        )
    return Mistake(
        "wrong_factor",
        f"your {part.name} is {size}" + (", with the wrong sign" * bool(constant < 0)),
        (f"Here {meanings}. " if meanings else "")
        + "The same factor shows in every example, so look at what you multiply and "
        "divide by, and at the brackets round it.",
    )


def wrong_factor(part: Part, cases: Iterable[Case]) -> Mistake | None:
    """A multiple that is constant, or depends only on the size of the problem."""
    ratios, samples = [], []
    for case in cases:
        if (ratio := _ratio(case)) is None:
            return None
        ratios.append(ratio)
        samples.append(case.sample)
    counts = {
        name: np.array([count(sample) for sample in samples], dtype=float)
        for name, count in _COUNTS.items()
    }
    for powers in _PRODUCTS:
        rest = np.array(ratios)
        for name, power in powers.items():
            rest /= counts[name] ** power
        if abs(rest / rest[0] - 1).max() < 1e-5:
            is_one = not any(powers.values()) and close(rest[0], 1)
            return None if is_one else _mistake(part, rest[0], powers)
    return None
