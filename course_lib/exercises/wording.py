"""Numbers, arrays and examples as a verdict spells them, the same on every machine."""

import numpy as np

from course_lib.words import count

from .exercise import Case, Exercise, Part
from .samples import Array, Sample


def number(value: float, digits: int = 5) -> str:
    if not np.isfinite(value):
        return "NaN" if np.isnan(value) else "infinity"
    if abs(value) < 1e12:  # never turn 40004 into 40000
        digits = max(digits, len(str(int(abs(value)))))
    value = float(f"{round(float(value), 12) + 0.0:.{digits}g}")
    if not 1e-5 <= abs(value) < 1e12:
        return f"{value:.{digits}g}"
    return np.format_float_positional(value, trim="-")


def layout(part: Part) -> str:
    match part.per:
        case (noun,):
            return f"one number per {noun}"
        case (row, column):
            return f"one row per {row} and one column per {column}"
    return "a single number"


def entry(part: Part, edge: int, axis: int = 0) -> str:
    """'the first house' for edge 0, and 'the last house' for edge −1."""
    if part.per[axis] == "parameter":
        return "the last weight" if edge else "the intercept"
    return f"the {'last' if edge else 'first'} {part.per[axis]}"


def where_to_find(exercise: Exercise, name: str) -> str:
    """How a function can get, from its arguments, what the lessons call `name`."""
    first, has_theta = exercise.parameters[0], "theta" in exercise.parameters
    if name == "m" and first != "theta":
        return f"Work m out inside the function: `m = len({first})` counts the houses."
    if name == "n" and first in ("X", "features"):
        return f"Work n out inside the function, from `{first}.shape`."
    if name == "b" and has_theta:
        ones = ", and the column of ones in X brings it in" * (first == "X")
        return f"The intercept is already in `theta`, as `theta[0]`{ones}."
    if name == "w" and has_theta:
        return "The weights are already in `theta`, as `theta[1:]`."
    return ""


def _values(array: Array, digits: int) -> str:
    if array.ndim == 0:
        return number(float(array), digits)
    shown = [_values(np.asarray(item), digits) for item in array[:8]]
    return f"[{', '.join(shown + ['…'] * (len(array) > 8))}]"


def _shape(array: Array) -> str:
    if array.ndim == 0:
        return f"the single number {number(float(array))}"
    if array.ndim == 1 and len(array) < 9:
        return _values(array, 5)
    return f"an array of shape {array.shape}"


def setting(exercise: Exercise, sample: Sample) -> str:
    """'On 3 houses with 1 feature', saying only what the function was told."""
    names = set(exercise.parameters)
    if not names & {"X", "features", "y"}:
        return f"With {count(sample.n, 'feature')}"
    text = f"On {count(sample.m, 'house')}"
    if names & {"X", "features"}:
        text += f" with {count(sample.n, 'feature')}"
    if "steps" in names:
        text += f", asked for {count(sample.steps, 'step')},"
    return text


def comparison(exercise: Exercise, part: Part, case: Case) -> str:
    """What was seen."""
    if case.got.shape != case.right.shape:
        got = _shape(case.got)
        right = _shape(case.right).replace("the single number ", "")
        if case.right.ndim > 1 or case.right.size > 8:
            right = f"shape {case.right.shape}"
    else:
        for digits in (4, 6, 8):  # enough to show a difference
            got, right = _values(case.got, digits), _values(case.right, digits)
            if got != right:
                break
    label = f"as the {part.name} " if len(exercise.returns) > 1 else ""
    where = setting(exercise, case.sample)
    return f"{where} it gave {got} {label}where {right} is right."


def example(exercise: Exercise, sample: Sample) -> str:
    """The call, ready to paste into a cell."""
    if sample.m > 12:
        return ""
    lines = [f"{exercise.name}("]
    for name, value in zip(
        exercise.parameters, exercise.arguments(sample), strict=True
    ):
        if isinstance(value, np.ndarray):
            text = f"np.array({value.round(8).tolist()})"
            value = text if len(text) < 66 else text.replace("], [", f"],\n{'':14}[")
        lines.append(f"    {value},  # {name}")
    return "\n".join([*lines, ")"])
