"""Decide what to tell a student whose function is wrong.

The surest explanation is tried first: how the call went, then a known mistake that
gives the very same numbers, then a kind of mistake. If none fits, no cause is named.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import permutations

from . import errors, experiments, imitations, patterns
from .attempt import Attempt, Evidence, Trial, as_numbers, close, same_shape
from .exercise import Case, Exercise, Mistake
from .factors import wrong_factor
from .outer_variables import reads_outer_variable
from .samples import SQUARE, Sample
from .wording import comparison, count, layout, listed, setting

Causes = tuple[Mistake, ...]
Pattern = Callable[[Evidence], Mistake | None]
Suspects = Callable[[Exercise, Evidence], Iterable[imitations.Suspect]]


@dataclass
class Diagnosis:
    mistakes: Causes
    sample: Sample
    seen: str = ""
    error: str = ""


def diagnose(attempt: Attempt) -> Diagnosis:
    changes_input = experiments.changes_input(attempt)
    if changes_input and all(t.sample.has_integers for t in attempt.failed):
        return Diagnosis((changes_input,), attempt.changed[0].sample)
    diagnosis = _diagnose_results(attempt)
    if changes_input:
        diagnosis.mistakes += (changes_input,)
    return diagnosis


def _diagnose_results(attempt: Attempt) -> Diagnosis:
    first = attempt.failed[0]
    if errors.is_interruption(first.outcome.error):
        return _describe(attempt, first, ())
    for experiment in (
        experiments.parameter_order,
        experiments.remembers,
        reads_outer_variable,
        experiments.needs_floats,
        experiments.expects_no_ones,
    ):
        if mistake := experiment(attempt):
            return _describe(attempt, first, (mistake,))

    # Integers are set aside, since they may bring out a second mistake.
    trials = [
        trial
        for trial in attempt.trials
        if not trial.sample.has_integers
        and not errors.is_interruption(trial.outcome.error)
    ]
    if broken := next((trial for trial in trials if trial.parts is None), None):
        causes = _on_square_data(attempt, broken)
        if not causes and (mistake := experiments.one_size_only(attempt)):
            causes = (mistake,)
        return _describe(attempt, broken, causes)
    if mistake := _parts_swapped(attempt, first):
        return Diagnosis((mistake,), first.sample)

    views = attempt.evidence(trials)
    for evidence, causes in _explanations(attempt, views) if views else ():
        if causes:
            case = evidence.wrong[0]
            seen = comparison(attempt.exercise, evidence.part, case)
            return Diagnosis(causes, case.sample, seen)
    diagnosis = _describe(attempt, first, ())
    if views:
        earlier = [part.name for part in attempt.exercise.returns[: views[0].index]]
        right = [f"Your {name} is right." for name in earlier]
        diagnosis.seen = " ".join([*right, diagnosis.seen, patterns.clue(views[0])])
    return diagnosis


def _explanations(
    attempt: Attempt, views: list[Evidence]
) -> Iterator[tuple[Evidence, Causes]]:
    """Each way to explain wrong numbers, from the most to the least exact."""
    exercise = attempt.exercise

    def by_pattern(*tests: Pattern) -> Iterator[tuple[Evidence, Causes]]:
        for test in tests:
            for view in views:
                if mistake := test(view):
                    yield view, (mistake,)

    def by_imitation(suspects: Suspects) -> Iterator[tuple[Evidence, Causes]]:
        for view in views:
            found = [
                causes
                for causes, way in suspects(exercise, view)
                if imitations.matches(exercise, view, way)
            ]
            yield view, imitations.the_one(found)

    yield from by_imitation(imitations.singles)
    yield from by_pattern(
        patterns.constant,
        lambda view: _by_sign(exercise, view),
        lambda view: wrong_factor(view.part, view.cases),
        patterns.left_out,
        patterns.rearranged,
        patterns.sign_lost,
        patterns.rounded,
        patterns.offset,
    )
    yield from by_imitation(imitations.pairs)
    for view in views:
        yield view, _mistake_and_factor(exercise, view)
    yield views[0], _on_square_data(attempt, attempt.failed[0])
    yield from by_pattern(
        patterns.not_finite,
        patterns.truncated,
        lambda view: experiments.one_size_only(attempt),
        patterns.wrong_shape,
        lambda view: None if view.index else experiments.ignores_argument(attempt),
        patterns.inexact,
    )


def _by_sign(exercise: Exercise, evidence: Evidence) -> Mistake | None:
    for mistake in exercise.mistakes:
        applies = mistake.sign and mistake.part == evidence.index
        if applies and mistake.sign and all(map(mistake.sign, evidence.wrong)):
            return mistake
    return None


def _mistake_and_factor(exercise: Exercise, evidence: Evidence) -> Causes:
    found = {}
    for causes, way in imitations.singles(exercise, evidence):
        cases = (
            Case(sample, got, imitations.imitate(exercise, evidence, way, sample))
            for sample, got, _ in evidence.cases
        )
        if factor := wrong_factor(evidence.part, cases):
            factor.finding = f"apart from that, {factor.finding}"
            found[causes] = (*causes, factor)
    return imitations.the_one(list(found.values()))


def _on_square_data(attempt: Attempt, failed: Trial) -> Causes:
    """Explain an error or a wrong shape by the numbers that a square array gives."""
    exercise, right = attempt.exercise, attempt.right(failed.sample)[0]
    if failed.parts is not None and same_shape(failed.parts[0], right):
        return ()
    samples = [s for s in SQUARE if len(set(exercise.arguments(s)[0].shape)) == 1]
    trials = [attempt.trial(s) for s in samples if exercise.arguments(s)[0].ndim == 2]
    if not trials or any(trial.parts is None for trial in trials):
        return ()
    if all(map(attempt.is_right, trials)):
        mistake = Mistake(
            "rows_for_columns",
            "your function mixes up the number of rows and the number of columns",
            "It is right when the two happen to be equal. `.shape[0]` and `len` count "
            "the houses; `.shape[1]` counts the columns.",
        )
        return (mistake,)
    for view in attempt.evidence(trials):
        found = [
            causes
            for causes, way in imitations.singles(exercise, view)
            if imitations.matches(exercise, view, way)
            and not same_shape(
                imitations.imitate(exercise, view, way, failed.sample), right
            )
        ]
        if found:
            return imitations.the_one(found)
    return ()


def _parts_swapped(attempt: Attempt, trial: Trial) -> Mistake | None:
    names = [part.name for part in attempt.exercise.returns]
    for order in list(permutations(range(len(names))))[1:]:
        for convention in attempt.exercise.conventions:
            if all(
                each.parts is not None
                and all(
                    map(
                        close,
                        [each.parts[index] for index in order],
                        attempt.exercise.work(each.sample, {}, convention),
                    )
                )
                for each in attempt.trials[:3]
            ):
                return Mistake(
                    "return_order",
                    "your function returns the right things in the wrong order",
                    f"Return the {', then the '.join(names)}.",
                )
    return None


def _unreadable(exercise: Exercise, trial: Trial) -> Mistake:
    """Why what was returned cannot be read as the numbers that were asked for."""
    value, parts = trial.outcome.value, exercise.returns
    wanted = listed([f"the {part.name} ({layout(part)})" for part in parts])
    if value is None and trial.outcome.printed:
        return Mistake(
            "prints_instead",
            "your function prints, but returns nothing",
            "`print` shows a value to you. Only `return` hands it to the code that "
            "called the function.",
        )
    if value is None:
        return Mistake(
            "returns_nothing",
            "your function returns nothing",
            f"It gave None, as a function does when it ends without a `return`. It "
            f"should return {wanted}.",
        )
    several = isinstance(value, tuple) or len(parts) > 1 and isinstance(value, list)
    values = value if several else [value]
    if len(values) != len(parts):
        how_many = len(values) if isinstance(value, tuple) else 1
        return Mistake(
            "wrong_number_of_results",
            f"your function returns {count(how_many, 'thing')}, not {len(parts)}",
            f"It should return {wanted}"
            + (", separated by commas." if len(parts) > 1 else "."),
        )
    part, odd = next(
        (part, each)
        for part, each in zip(parts, values, strict=True)
        if as_numbers(each) is None
    )
    if callable(odd):
        what, advice = "a function", " Round brackets after a function make it run."
    elif isinstance(odd, str):
        what, advice = "text", " Return the numbers themselves, and print them later."
    elif odd is None or isinstance(odd, list) and any(each is None for each in odd):
        what, advice = "None", " That is what `print` and a list's `append` give."
    else:
        what, advice = f"a `{type(odd).__name__}` that is not an array of numbers", ""
    return Mistake(
        "not_numbers",
        f"your {part.name} is {what}",
        f"It should be {layout(part)}.{advice}",
    )


def _describe(attempt: Attempt, trial: Trial, causes: Causes) -> Diagnosis:
    """What was seen in one failed call. An error or a non-answer is its own cause."""
    exercise, error = attempt.exercise, trial.outcome.error
    if error is not None:
        causes = causes or (errors.meaning(error),)
        seen = f"{setting(exercise, trial.sample)} it stopped here:"
        where = errors.at_students_line(error)
        return Diagnosis(causes, trial.sample, seen if where else "", where)
    if trial.parts is None:
        return Diagnosis(causes or (_unreadable(exercise, trial),), trial.sample)
    for index, part in enumerate(exercise.returns):
        (case,) = attempt.cases([trial], index, attempt.convention)
        if not close(case.got, case.right):
            break
    return Diagnosis(causes, trial.sample, comparison(exercise, part, case))
