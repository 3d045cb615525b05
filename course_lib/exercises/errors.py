"""Show an exception at the student's own line, and say what it means."""

import linecache
import re
import traceback
from types import FrameType

import numpy as np

from .exercise import Exercise, Mistake
from .running import WaitsForInput
from .time_limit import OutOfTime, is_students
from .wording import where_to_find

NEVER_ENDS = Mistake(
    "never_ends",
    "your function was still running after a few seconds, so it was stopped",
    "It should need a moment. If it has a `while` loop, what makes the condition "
    "false, and does that happen? If it calls `sleep`, take that out.",
)

# The first pattern found in "ErrorType: message" explains it.
_MEANINGS = {
    "^WaitsForInput": Mistake(
        "asks_for_input",
        "your function waits for someone to type",
        "All that it needs arrives in its arguments. Take out `input` or `breakpoint`.",
    ),
    "^SystemExit": Mistake(
        "exits",
        "your function tries to shut Python down",
        "`exit` ends the whole program. To leave a function with a result, `return` "
        "it.",
    ),
    r"bitwise_xor|for \^": Mistake(
        "caret_for_power",
        "`^` is not a power in Python",
        "It works on the bits of whole numbers. A power is written `**`.",
    ),
    "name 'np' is not defined": Mistake(
        "numpy_not_imported",
        "NumPy has not been imported",
        "Run the lesson's first cell, with `import numpy as np`, then check again.",
    ),
    "^(NameError|UnboundLocalError)": Mistake(
        "undefined_name",
        "your function uses a name that has no value yet",
        "Check its spelling, and that an earlier line of the function assigns it.",
    ),
    "matmul|not aligned": Mistake(
        "product_shapes",
        "the shapes in a matrix product do not fit",
        "In `A @ B`, the last number in A's shape must equal the first in B's. Write "
        "the shapes under the line. Is the order right? Is a `.T` missing or spare?",
    ),
    "broadcast": Mistake(
        "entrywise_shapes",
        "two arrays of different shapes are combined entry by entry",
        "`+`, `-`, `*` and `/` pair the entries off, so the shapes must match. Write "
        "the shapes under the line. Which is not what you meant? (The matrix product "
        "is `@`.)",
    ),
    "list assignment index": Mistake(
        "index_out_of_range",
        "you store into a place that the list does not have",
        "A list does not grow when you assign to an index. Add to its end with "
        "`append`, or start from `np.zeros` of the full length.",
    ),
    "^IndexError.*out of (bounds|range)": Mistake(
        "index_out_of_range",
        "an index runs past the end",
        "Indices go from 0 to one less than the length. In a table, the first index "
        "counts houses and the second counts columns.",
    ),
    "^IndexError.*(too many indices|scalar variable)": Mistake(
        "too_many_indices",
        "a value is given more indices than it has axes",
        "A table takes two indices, a flat array one, and a single number none.",
    ),
    "object is not callable": Mistake(
        "not_callable",
        "round brackets follow something that is not a function",
        "Python needs the `*` in `2 * (a + b)`. Indices take square brackets, and "
        "`.T` and `.shape` take none. Or has a variable taken a function's name?",
    ),
    "(function|method)' (and|object)|(and|not) '[a-z_]*(function|method)'": Mistake(
        "not_called",
        "a function is used as if it were a number or an array",
        "A function runs only when round brackets follow it, as in `values.sum()`.",
    ),
    "ndarray' object has no attribute '(i?loc|values|columns|to_numpy|apply)'": Mistake(
        "expects_pandas",
        "your function expects a pandas table",
        "It is given NumPy arrays. Column j of an array `a` is `a[:, j]`.",
    ),
    "^AttributeError: module": Mistake(
        "no_such_function",
        "the function that you call is not in that module",
        "Check its spelling. NumPy keeps `inv`, `solve` and `norm` in `np.linalg`.",
    ),
    "cannot be concatenated|has 0 dimension": Mistake(
        "joins_unlike_things",
        "you join a single number to a vector",
        "Only vectors can be joined. In square brackets a number becomes a list of "
        "one.",
    ),
    r"index 0 has 2 dimension\(s\) and the array at index 1 has 1": Mistake(
        "joins_table_to_vector",
        "the first thing that you join is a table, and the second a vector",
        "Square brackets make a list of one out of a number, but a table out of a "
        "vector. If that value should be one number, a sum is missing: `*` leaves one "
        "term for each feature, and they have still to be added up.",
    ),
    "same number of dimensions": Mistake(
        "joins_unlike_things",
        "the things that you join have different numbers of axes",
        "Write the shapes under the line. Which is not what you meant?",
    ),
    "too many values to unpack": Mistake(
        "too_few_names",
        "your line has more values to share out than names to take them",
        "Each value needs a name of its own, so `b, w = theta` works with one feature "
        "only. With any number of them, the intercept is `theta[0]` and the weights "
        "are `theta[1:]`.",
    ),
    "truth value of an array": Mistake(
        "array_as_condition",
        "you ask for one yes or no from a whole array",
        "Comparing an array gives one True or False for each entry, and `if` or "
        "`while` needs a single answer. `np.all(...)` round the comparison is True "
        "when it holds for every entry; `np.any(...)` when it holds for even one.",
    ),
    "NoneType| is None": Mistake(
        "uses_none",
        "a value in your function is None",
        "A function with no `return` gives None, and so does a list's `append`.",
    ),
    "^LinAlgError.*(square|dimension)": Mistake(
        "not_square",
        "the matrix that you invert or solve with is not square",
        "`inv` needs a square matrix, and so does the first argument of `solve`. Which "
        "product of X with itself has a row and a column for each parameter?",
    ),
    "with a sequence|can be converted to Python scalars": Mistake(
        "array_for_number",
        "a whole array is put where one number belongs",
        "Is an index or a sum missing?",
    ),
    "interpreted as an integer|converted to a scalar index|is not iterable": Mistake(
        "not_a_count",
        "a count and the things that it counts are mixed up",
        "`len(a)` is a whole number and `a.shape` is a tuple of them. `range` needs a "
        "whole number; `for` and `sum` need a range, a list or an array.",
    ),
}


def meaning(exercise: Exercise, error: BaseException) -> Mistake:
    if isinstance(error, OutOfTime):
        return NEVER_ENDS
    name = isinstance(error, NameError) and re.search(r"'(\w+)'", str(error))
    if name and (advice := where_to_find(exercise, name[1])):
        finding = f"your function uses `{name[1]}`, which has no value yet"
        return Mistake("undefined_name", finding, advice)
    for pattern, mistake in _MEANINGS.items():
        if re.search(pattern, _message(error)):
            return mistake
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    if frame.f_globals.get("__name__", "").startswith("course_lib.maths"):
        return Mistake(
            "refused_by_helper",
            "one of the course's functions cannot use what your line gives it",
            "Its message says why. Check the order of the arguments, and then how each "
            "was worked out.",
        )
    return Mistake(
        "raises",
        "your function stops with an error",
        "The message says what Python could not do. Work through your line with the "
        "example, and check that each value is what you expect.",
    )


def is_interruption(error: BaseException | None) -> bool:
    """Did the check have to step in, where the function itself raised nothing?"""
    return isinstance(error, OutOfTime | WaitsForInput | SystemExit)


def _message(error: BaseException) -> str:
    text = traceback.format_exception_only(error)[0].strip()
    text = re.sub(r"^[\w.]*\.(?=\w+(:|$))", "", text)  # the error's module
    return re.sub(r",? with gufunc signature \S+", "", text)[:400]


def _shapes(frame: FrameType, line: str) -> list[str]:
    known = {**frame.f_globals, **frame.f_locals}
    names = re.findall(r"(?<![.\w])[^\W\d]\w*", line) or frame.f_locals
    facts = []
    for name in dict.fromkeys(names):
        value = known.get(name)
        if isinstance(value, np.ndarray):
            facts.append(f"{name} has shape {value.shape}")
        elif isinstance(value, list):
            facts.append(f"{name} is a list of {len(value)}")
        elif isinstance(value, int | np.integer) and abs(int(value)) < 1e9:
            facts.append(f"{name} is {value}")
    return facts


def at_students_line(error: BaseException) -> str:
    """The last line of the student's that ran, its arrays' shapes, and the message."""
    lines = []
    frames = traceback.walk_tb(error.__traceback__)
    if own := [(frame, at) for frame, at in frames if is_students(frame.f_code)]:
        frame, at = own[-1]
        line = linecache.getline(frame.f_code.co_filename, at).strip()
        lines.append(f"Line {at}, in {frame.f_code.co_name}" + (line and f":  {line}"))
        if not is_interruption(error) and (shapes := _shapes(frame, line)):
            lines.append(f"where {', '.join(shapes)}")
    if not is_interruption(error):
        lines.append(_message(error))
    return "\n".join(lines)
