"""`check`: try a student's function, and give a verdict."""

import dis
import traceback
import warnings
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from .attempt import Attempt
from .cards import GREEN, GREY, ORANGE, Card, Code, Fold
from .catalogue import find
from .diagnosis import Diagnosis, diagnose
from .exercise import Stage
from .records import KEY, Record, mistakes_so_far
from .wording import example

_UNNAMED = {"unnamed": "a wrong result with no named cause"}


class Verdict(Card):
    """`passed` is True or False. `mistake` is a short id, or None if none is named."""

    def __init__(
        self,
        record: Record,
        headline: str,
        blocks: Sequence[str | Fold],
        mistake: str | None = None,
    ) -> None:
        edge = {"passed": GREEN, "not yet": ORANGE}.get(record.result, GREY)
        super().__init__(headline, blocks, edge)
        self.passed = record.result == "passed"
        self.mistake = mistake
        self.record = record

    def __bool__(self) -> bool:
        return self.passed

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        data = {"text/plain": str(self), "text/html": self._repr_html_()}
        return data, {KEY: asdict(self.record)}


def check(name: str, function: Stage, hunt: bool = False) -> Verdict:
    """Try your function for an exercise, as in `check("cost", cost)`.

    In the bug hunt, `hunt=True` folds the diagnosis away, so that you can look first.
    """
    exercise = find(name)
    if not callable(function):
        raise TypeError(
            f'Give check the function itself, as in check("{name}", {name}), with no '
            f"brackets after it. It was given a {type(function).__name__}: if you have "
            "used the name for something else since, run the function's cell again."
        )
    mistakes = {} if hunt else mistakes_so_far(name)  # a planted bug is nobody's

    def record(result: str) -> Record:
        return Record(name, hunt, result, dict(mistakes))

    with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
        attempt = Attempt(exercise, function)
        if not attempt.failed and not attempt.changed:
            headline = f"{'Mended' if hunt else 'Passed'}: your `{name}` is right."
            return Verdict(record("passed"), headline, [_on_houses(attempt)])
        if _is_stub(attempt):
            advice = (
                f"Write the body of `{name}`, leaving no `raise NotImplementedError`. "
                f'Run its cell, then this one. For a hint, run `cl.hint("{name}")`.'
            )
            return Verdict(record("not attempted"), "Not attempted yet.", [advice])
        diagnosis = diagnose(attempt)

    named = {mistake.id: mistake.finding for mistake in diagnosis.mistakes}
    mistakes |= {} if hunt else named or _UNNAMED
    finding, blocks = _explain(attempt, diagnosis)
    headline = f"Not yet: {finding}."
    if hunt:
        fold = Fold(
            "Stuck? Open this for the diagnosis.",
            [_sentence(finding), *blocks],
            spoils=True,
        )
        headline, blocks = f"Not mended yet: `{name}` still has a bug.", [fold]
    return Verdict(record("not yet"), headline, blocks, next(iter(named), None))


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def _is_stub(attempt: Attempt) -> bool:
    outcome = attempt.trials[0].outcome
    if isinstance(outcome.error, NotImplementedError):
        return _own_depth(outcome.error) <= 1
    code = getattr(attempt.function, "__code__", None)
    idle = {"RESUME", "NOP", "LOAD_CONST", "RETURN_VALUE", "RETURN_CONST"}
    return (
        code is not None
        and (outcome.value is None or outcome.value is ...)
        and all(step.opname in idle for step in dis.get_instructions(code))
    )


def _own_depth(error: BaseException) -> int:
    """How many calls deep it was raised: 1 is the checked function itself."""
    return len(list(traceback.walk_tb(error.__traceback__))) - 1


def _on_houses(attempt: Attempt) -> str:
    trial = attempt.trials[-1]
    results = [
        np.reshape(got, np.shape(right))
        for got, right in zip(
            trial.parts or [], attempt.right(trial.sample), strict=True
        )
    ]
    result = results if len(results) > 1 else results[0]
    return attempt.exercise.on_houses(result, trial.sample)


def _explain(attempt: Attempt, diagnosis: Diagnosis) -> tuple[str, list[str | Fold]]:
    """The finding, then what was seen, the nudges and the example."""
    exercise, sample = attempt.exercise, diagnosis.sample
    blocks: list[str | Fold] = [diagnosis.seen.strip(), Code(diagnosis.error)]
    call = example(exercise, sample)
    shown: list[str | Fold] = [Code(call)]
    if printed := next(t.outcome.printed for t in attempt.trials if t.sample is sample):
        shown += ["It printed:", Code("\n".join(printed.splitlines()[:6]))]
    if not diagnosis.mistakes:
        advice = "No single cause fits what it does."
        if call:
            advice += (
                " This is the smallest example that fails. Work it by hand, then paste "
                "it into a cell and print each step of your function."
            )
        return f"your `{exercise.name}` gives a wrong result", [*blocks, advice, *shown]
    first, *others = diagnosis.mistakes
    blocks.append(first.nudge)
    blocks += [f"Apart from that, {other.finding}. {other.nudge}" for other in others]
    return first.finding, [
        *blocks,
        Fold("The example, to try yourself", shown) if call else "",
    ]
