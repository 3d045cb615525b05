"""`hint` and `solution`."""

from collections import Counter

from .cards import BLUE, Card, Code
from .catalogue import find, solution_source

_hints_given: Counter[str] = Counter()


def hint(name: str) -> Card:
    """The next hint for an exercise. After the last, they start again."""
    hints = find(name).hints
    index = _hints_given[name] % len(hints)
    _hints_given[name] += 1
    onward = (
        "Run this again for the next hint."
        if index + 1 < len(hints)
        else f'That is the last hint. `cl.solution("{name}")` shows the worked answer.'
    )
    headline = f"Hint {index + 1} of {len(hints)} for `{name}`"
    words, _, code = hints[index].partition("\n")
    return Card(headline, [words, Code(code), onward], BLUE)


def solution(name: str) -> Card:
    """The worked answer to an exercise."""
    source = Code(solution_source(name))
    return Card(f"One way to write `{name}`", [source], BLUE)
