"""What a verdict saves in the notebook, and how to read it back."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

KEY = "course_verdict"  # in the metadata of the verdict's output
RESULTS = ("not attempted", "not yet", "passed")
LARGEST_NOTEBOOK = 100_000_000  # bytes


@dataclass(frozen=True)
class Record:
    exercise: str
    hunt: bool
    result: str
    mistakes: dict[str, str]  # every one so far: its id, and what the verdict said

    def __post_init__(self) -> None:
        words = [self.exercise, *self.mistakes.keys(), *self.mistakes.values()]
        if self.result not in RESULTS or not all(isinstance(w, str) for w in words):
            raise TypeError("not a record")


def read_records(notebook: Path) -> list[Record]:
    """The verdicts saved in a notebook. A ValueError says why there can be none."""
    try:
        if notebook.stat().st_size > LARGEST_NOTEBOOK:
            raise ValueError(f"it is larger than {LARGEST_NOTEBOOK // 10**6} MB")
        content = notebook.read_bytes()
        cells: Any = json.loads(content)["cells"]
        outputs = [output for cell in cells for output in cell.get("outputs", [])]
        saved = [output.get("metadata", {}).get(KEY) for output in outputs]
        records = [Record(**record) for record in saved if record is not None]
    except OSError as error:
        raise ValueError(f"it cannot be opened ({error.strerror})") from error
    except (json.JSONDecodeError, UnicodeError, RecursionError) as error:
        raise ValueError("it is damaged, or not a notebook") from error
    except (AttributeError, KeyError, TypeError) as error:
        raise ValueError("it is not laid out as a notebook of this course") from error
    if not records and b"course_lib" not in content:
        raise ValueError("it is not a notebook of this course")
    return records


@cache
def mistakes_so_far(exercise: str) -> dict[str, str]:
    """An exercise's mistakes in this kernel, to which each check adds.

    They start as those in the saved notebook, so that a restart does not lose them.
    Jupyter's server gives the kernel the notebook's path.
    """
    mistakes: dict[str, str] = {}
    with suppress(KeyError, ValueError):
        for record in read_records(Path(os.environ["JPY_SESSION_NAME"])):
            if record.exercise == exercise:
                mistakes |= record.mistakes
    return mistakes
