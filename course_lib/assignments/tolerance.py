"""When two values count as the same, and what a difference between them shows."""

import math
from decimal import Decimal
from statistics import median

import numpy as np

from course_lib import words

from .forms import Value
from .key import Expected

MOST_ROUNDING = 0.01  # of the value: three significant digits always pass


def numbers_in(value: Value) -> list[float]:
    return value if isinstance(value, list) else [float(value)]


def last_place(number: float) -> float:
    """0.78 → 0.01, and 52,000 → 1,000."""
    return 10.0 ** int(Decimal(repr(number)).normalize().as_tuple().exponent)


def agrees(
    given: Value, target: Value, expected: Expected, rounding: float = MOST_ROUNDING
) -> bool:
    """Each entry may be off by `within`, and by what its own rounding explains."""
    if expected.form.choices or isinstance(expected.worked, int | np.integer):
        return given == target
    targets = numbers_in(target)
    least = median(map(abs, targets)) / 10  # an entry near zero is judged by the others
    for ours, theirs in zip(targets, numbers_in(given), strict=True):
        size, miss = max(abs(ours), least), abs(theirs - ours)
        miss -= expected.within * size + 1e-12 * (size < 1e-12)
        if miss > 0 and (miss > rounding * size or miss > last_place(theirs) / 2):
            return False
    return True


def is_right(given: Value, expected: Expected) -> bool:
    return any(agrees(given, right, expected) for right in expected.right)


def named_mistake(given: Value, expected: Expected) -> str:
    """The mistake that gives this value, unless two do."""
    found = {say for value, say in expected.mistakes if agrees(given, value, expected)}
    return found.pop() if len(found) == 1 else ""


def pattern(given: Value, expected: Expected) -> str:
    """What can be seen in the numbers themselves."""
    if expected.form.choices:
        return ""
    right = expected.right[0]
    theirs, ours = numbers_in(given), numbers_in(right)
    if agrees(given, right, expected, rounding=0.1):
        return "It looks rounded too far. Keep at least three significant digits."
    if agrees([-each for each in theirs], ours, expected):
        return "The size is right, but the sign is the opposite."
    if agrees(sorted(theirs), sorted(ours), expected):
        return "The numbers are right, but they are in another order."
    for power in (2, 3, 6):
        for factor, way in [(10**-power, "large"), (10**power, "small")]:
            scaled = [factor * each for each in theirs]
            if all(map(math.isfinite, scaled)) and agrees(scaled, ours, expected):
                return (
                    f"It is {words.plain(10**power)} times too {way}. Check the unit."
                )
    pairs = enumerate(zip(theirs, ours, strict=True), 1)
    off = [str(place) for place, pair in pairs if not agrees(*pair, expected)]
    if 0 < len(off) < len(ours):
        return f"Counting from 1, all is right but entry {words.listed(off)}."
    return ""
