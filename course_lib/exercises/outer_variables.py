"""Catch a function that reads the notebook's variables in place of its arguments."""

import dis
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import islice, product
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from course_lib.words import listed

from .attempt import Attempt, Trial, as_numbers
from .exercise import Mistake
from .experiments import same_result
from .samples import houses
from .time_limit import is_students
from .wording import where_to_find

# What a variable may have been meant to be, by its number of axes.
_MEANINGS = {
    0: ["m", "n", "columns", "alpha", "steps", "b", "w"],
    1: ["y", "theta", "predicted", "mean", "std", "w"],
    2: ["X", "features"],
}


class _Variable(NamedTuple):
    name: str
    value: Any
    assign: Callable[[Any], None]


def _global_names(code: CodeType) -> Iterator[str]:
    for instruction in dis.get_instructions(code):
        if instruction.opname == "LOAD_GLOBAL":
            yield instruction.argval
        elif isinstance(instruction.argval, CodeType):
            yield from _global_names(instruction.argval)


def _reachable(function: object, seen: set[object]) -> Iterator[_Variable]:
    """The outer variables of a function, and of the student's helpers that it calls."""
    if not isinstance(function, FunctionType) or function in seen:
        return
    seen.add(function)
    code, space = function.__code__, function.__globals__
    if not is_students(code):
        return
    variables = [
        _Variable(name, space[name], partial(space.__setitem__, name))
        for name in _global_names(code)
        if name in space
    ]
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # a cell that is not filled yet
            assign = partial(setattr, cell, "cell_contents")
            variables.append(_Variable(name, cell.cell_contents, assign))
    for variable in variables:
        yield variable
        yield from _reachable(variable.value, seen)


def _retry(attempt: Attempt, trial: Trial, guess: list[tuple[_Variable, str]]) -> Trial:
    """Call again, with each variable set to what it may have been meant to be."""
    sample = trial.sample
    with ExitStack() as afterwards:
        for variable, meaning in guess:
            afterwards.callback(variable.assign, variable.value)
            value = sample.n + 1 if meaning == "columns" else getattr(sample, meaning)
            variable.assign(value.copy() if hasattr(value, "copy") else value)
        return attempt.trial(sample)


def _culprits(attempt: Attempt) -> list[str]:
    variables = {each.name: each for each in _reachable(attempt.function, set())}
    options, telling = [], []
    for variable in variables.values():
        numbers = as_numbers(variable.value)
        if numbers is None or not numbers.size or numbers.ndim > 2:
            continue
        meanings = _MEANINGS[numbers.ndim]
        options.append([None, *((variable, meaning) for meaning in meanings)])
        if variable.name in meanings:
            telling.append((variable, variable.name))
        elif numbers.ndim and len(numbers) == houses().m:
            telling.append((variable, meanings[0]))

    # A course name, or a column of the houses, is to blame if it affects the result.
    def matters(pair: tuple[_Variable, str]) -> bool:
        trials = attempt.failed[:2]
        return not all(same_result(t, _retry(attempt, t, [pair])) for t in trials)

    if names := [pair[0].name for pair in telling if matters(pair)]:
        return names
    # Any other is to blame only if putting the right value in its place mends all.
    for choice in islice(product(*options), 1, 50):
        guess = [pair for pair in choice if pair]
        if all(attempt.is_right(_retry(attempt, t, guess)) for t in attempt.failed):
            return [variable.name for variable, _ in guess]
    return []


def reads_outer_variable(attempt: Attempt) -> Mistake | None:
    names = _culprits(attempt)
    if not names:
        return None
    advice = " ".join(filter(None, (where_to_find(attempt.exercise, n) for n in names)))
    return Mistake(
        "global_variable",
        f"your function reads the notebook's own {listed([f'`{n}`' for n in names])}",
        "A name that a function neither receives nor assigns keeps the value that an "
        "earlier cell gave it, whatever the function is given. "
        + (advice or "Work everything out from the arguments."),
    )
