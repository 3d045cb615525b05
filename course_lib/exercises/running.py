"""Call a student's function on copies, quietly, and see what it does."""

import builtins
import copy
import io
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .exercise import Stage
from .time_limit import OutOfTime, TimeLimit, sleep

SECONDS = 2.0
PRINTED_CHARACTERS = 400


class WaitsForInput(BaseException):
    """Raised in place of input(), which would hang the check."""


@dataclass
class Outcome:
    value: Any = None
    error: BaseException | None = None
    printed: str = ""
    changed: list[int] = field(default_factory=list)  # positions of arguments


class _FirstWords(io.StringIO):
    """Keeps the start of what is printed, however much follows."""

    def write(self, text: str) -> int:
        super().write(text[: PRINTED_CHARACTERS - self.tell()])
        return len(text)


def _refuse_input(*_: object, **__: object) -> None:
    raise WaitsForInput


def _refuse_exit(*_: object, **__: object) -> None:
    raise SystemExit


# In a notebook, exit() and quit() are globals that shut the kernel down.
_STAND_INS = {
    "input": _refuse_input,
    "breakpoint": _refuse_input,
    "exit": _refuse_exit,
    "quit": _refuse_exit,
    "sleep": sleep,
}


@contextmanager
def _stand_ins(namespace: dict[str, Any]) -> Iterator[None]:
    kept = {key: namespace[key] for key in _STAND_INS if callable(namespace.get(key))}
    namespace.update({key: _STAND_INS[key] for key in kept})
    try:
        yield
    finally:
        namespace.update(kept)


def run(function: Stage, arguments: Sequence[Any]) -> Outcome:
    copies = [copy.copy(argument) for argument in arguments]
    outcome, printed, limit = Outcome(), _FirstWords(), TimeLimit(SECONDS)
    with ExitStack() as guards:
        for guard in (
            redirect_stdout(printed),
            redirect_stderr(_FirstWords()),
            _stand_ins(vars(builtins)),
            _stand_ins(vars(time)),
            _stand_ins(getattr(function, "__globals__", {})),
        ):
            guards.enter_context(guard)
        try:
            with limit:
                outcome.value = function(*copies)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            outcome.error = error
        outcome.printed = "" if printed.closed else printed.getvalue()
    if limit.ran_out and not isinstance(outcome.error, OutOfTime):
        outcome.error = OutOfTime()
    outcome.changed = [
        position
        for position, (before, after) in enumerate(zip(arguments, copies, strict=True))
        if not np.array_equal(before, after)
    ]
    return outcome
