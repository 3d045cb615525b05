"""Marks for a class, on one set."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from course_lib import words

from .forms import Value
from .ids import plain_id
from .key import Expected, Key
from .saved import Script
from .tolerance import is_right, last_place, named_mistake, numbers_in, pattern

ENOUGH_NUMBERS = 5  # rounded ones; fewer fit somebody in a large class by chance
FOLLOWS = "It follows correctly from your earlier answers, so it earns the mark."


class Mark(NamedTuple):
    earned: int
    expected: Expected
    given: Value | None = None
    comment: str = ""


@dataclass
class Marked:
    marks: dict[str, Mark]
    notes: list[str] = field(default_factory=list)  # for the instructor alone

    @property
    def total(self) -> int:
        return sum(mark.earned for mark in self.marks.values())


class Marker:
    """Knows the right answers of every id in the class."""

    def __init__(self, key: Key, ids: list[str]) -> None:
        self.key = key
        self._spelling = {plain_id(student): student for student in ids}
        self._worked_out: dict[str, dict[str, Expected]] = {}
        self.questions = self.expected("")

    def mark(self, script: Script) -> Marked:
        """A ValueError says that the worked notebook fails for this id."""
        expected = self.expected(script.student)
        given = dict(_in_form(script, expected))
        if not plain_id(script.student):
            why = "No id was typed, so this is a practice number."
            marks = {n: Mark(0, e, given.get(n), why) for n, e in expected.items()}
            return Marked(marks, ["No id was typed."])
        wrong = {n: v for n, v in given.items() if not is_right(v, expected[n])}
        notes, not_their_own = self._other_ids(script, wrong)
        last_wrong = max(map(list(expected).index, wrong), default=0)
        carried = {
            name: given[name]
            for name in list(expected)[:last_wrong]
            if name in given.keys() - not_their_own
            and _is_worth_following(given[name], expected[name])
        }
        following = self.key.expected(script.student, carried) if carried else {}
        marks = {}
        for name, right in expected.items():
            value, follows = given.get(name), following.get(name, right)
            if value is None:
                marks[name] = Mark(0, right)
            elif name not in wrong:
                marks[name] = Mark(right.marks, right, value)
            elif is_right(value, follows):
                marks[name] = Mark(right.marks, right, value, FOLLOWS)
            else:
                comment = not_their_own.get(name) or _diagnosis(value, right, follows)
                marks[name] = Mark(0, right, value, comment)
        return Marked(marks, notes)

    def expected(self, student: str) -> dict[str, Expected]:
        student = plain_id(student)
        if student not in self._worked_out:
            self._worked_out[student] = self.key.expected(student)
        return self._worked_out[student]

    def _other_ids(
        self, script: Script, wrong: dict[str, Value]
    ) -> tuple[list[str], dict[str, str]]:
        """Notes and comments on wrong answers that are right for another id."""
        notes, comments, own = [], {}, plain_id(script.student)
        if plain_id(script.typed) not in ("", own):
            notes.append(f"The id was changed to {script.typed}, and not run again.")
        earlier = {plain_id(script.answers[name].student) for name in wrong} - {own}
        for other in sorted({"", *earlier, *self._spelling} - {own}) if wrong else []:
            with suppress(ValueError):
                theirs = self.expected(other)
                fits = {n: v for n, v in wrong.items() if is_right(v, theirs[n])}
                if (
                    not fits
                    or other not in earlier
                    and not _beyond_chance(fits, theirs)
                ):
                    continue
                whose = f"the id {self._spelling.get(other, other)}"
                note = f"Right for {whose if other else 'the practice numbers'}"
                note += ", under which it was run" if other in earlier else ""
                notes.append(f"{note}: {words.listed(list(fits))}.")
                comments |= dict.fromkeys(
                    fits, "It fits other data than your id picks."
                )
        return notes, comments


def _in_form(
    script: Script, expected: dict[str, Expected]
) -> Iterator[tuple[str, Value]]:
    """A student can edit the form out of the call, so it is checked again here."""
    for name in expected:
        with suppress(KeyError, ValueError):
            yield name, expected[name].form.read(script.answers[name].value)


def _is_worth_following(value: Value, expected: Expected) -> bool:
    """Not the key's own value; nor zeros, from which zeros follow; nor a huge count."""
    if expected.form.choices:
        return value != expected.right[0]
    numbers, right = numbers_in(value), numbers_in(expected.right[0])
    if all(map(math.isclose, numbers, right)):
        return False
    if all(each % 1 == 0 for each in right) and max(numbers) > 100 * max(1, *right):
        return False
    return len(set(numbers)) > 1 if len(numbers) > 1 else numbers != [0]


def _beyond_chance(fits: dict[str, Value], theirs: dict[str, Expected]) -> bool:
    """Several numbers agree, or one that was not rounded agrees to nine digits."""
    pairs = [
        pair
        for name, value in fits.items()
        if not theirs[name].form.choices
        for pair in zip(
            numbers_in(value), numbers_in(theirs[name].right[0]), strict=True
        )
    ]
    return len(pairs) >= ENOUGH_NUMBERS or any(
        max(last_place(given), abs(given - right)) < 1e-9 * abs(right)
        for given, right in pairs
    )


def _diagnosis(value: Value, *keys: Expected) -> str:
    found = (find(value, key) for find in (named_mistake, pattern) for key in keys)
    return next(filter(None, found), "")
