"""Stop a student's loop that never ends, with no signal, thread or second process."""

import dis
import sys
import sysconfig
import time
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from time import sleep as real_sleep
from types import CodeType, FrameType
from typing import Any

import numpy as np

_LIBRARIES = (
    "<frozen",
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")),
    str(Path(np.__file__).parents[1]),
    str(Path(__file__).parents[1]),
)


def is_students(code: CodeType) -> bool:
    return not code.co_filename.startswith(_LIBRARIES)


@lru_cache(maxsize=200)
def _jumps_to_itself(code: CodeType) -> bool:
    """`while True: pass` never starts a new line, so its every step must be watched."""
    steps = dis.get_instructions(code)
    return any("JUMP" in step.opname and step.argval == step.offset for step in steps)


class OutOfTime(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


class _Tripwire(partial[Any]):
    """A trace function that calls `when_dropped` when Python lets go of it."""

    when_dropped: Callable[[], None]

    def __del__(self) -> None:
        self.when_dropped()


class TimeLimit:
    """Within `with TimeLimit(2):`, the student's lines raise OutOfTime after 2 s."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.ran_out = False

    def __enter__(self) -> None:
        self._previous = sys.gettrace()
        self._deadline = time.monotonic() + self.seconds
        self._active = True
        sys.settrace(self._on_call)

    def __exit__(self, *_: object) -> None:
        self._active = False
        sys.settrace(self._previous)

    def _on_call(self, frame: FrameType, event: str, arg: object) -> Any:
        if is_students(frame.f_code):
            frame.f_trace = self._on_line
            frame.f_trace_opcodes = _jumps_to_itself(frame.f_code)
            return self._on_line
        if frame.f_code.co_name == "<module>":  # a slow import is not a loop
            self._deadline = time.monotonic() + self.seconds
        return None

    def _on_line(self, frame: FrameType, event: str, arg: object) -> Any:
        if event in ("line", "opcode") and time.monotonic() > self._deadline:
            self.ran_out = True
            # Python drops a trace function that raises, after which a bare `except:`
            # could loop for ever. Being dropped is this one's cue to start again.
            wire = _Tripwire(self._on_line)
            wire.when_dropped = partial(self._restart, frame)
            frame.f_trace = wire
            del wire
            raise OutOfTime
        return None

    def _restart(self, frame: FrameType) -> None:
        if self._active:
            frame.f_trace = self._on_line
            sys.settrace(self._on_call)


def sleep(seconds: float) -> None:
    """`time.sleep`, cut short if it would outlast this thread's time limit."""
    limit = getattr(sys.gettrace(), "__self__", None)
    if isinstance(limit, TimeLimit) and seconds > limit.seconds:
        real_sleep(limit.seconds)
        limit.ran_out = True
        raise OutOfTime
    real_sleep(seconds)
