"""Decide what to tell a student whose function is wrong.

The surest explanation is tried first: how the call went, then a known mistake that
gives the very same numbers, then a kind of mistake. If none fits, no cause is named.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from . import errors, experiments, factors, imitations, patterns, returns
from .attempt import Attempt, Evidence, Trial, close
from .exercise import Mistake
from .imitations import Causes
from .outer_variables import reads_outer_variable
from .samples import Sample
from .wording import comparison, setting


@dataclass
class Diagnosis:
    mistakes: Causes
    sample: Sample
    seen: str = ""
    error: str = ""


def diagnose(attempt: Attempt) -> Diagnosis:
    changes_input = experiments.changes_input(attempt)
    if changes_input and all(trial.sample.has_integers for trial in attempt.failed):
        seen = "" if attempt.failed else "What it returns is right."
        return Diagnosis((changes_input,), attempt.changed[0].sample, seen)
    diagnosis = _diagnose_results(attempt)
    if changes_input:
        diagnosis.mistakes += (changes_input,)
    return diagnosis


def _diagnose_results(attempt: Attempt) -> Diagnosis:
    first = attempt.failed[0]
    if errors.is_interruption(first.outcome.error):
        return _describe(attempt, first, ())
    for experiment in (
        experiments.wrong_parameters,
        experiments.remembers,
        reads_outer_variable,
        experiments.needs_floats,
        experiments.expects_no_ones,
        returns.wrong_order,
    ):
        if mistake := experiment(attempt):
            return _describe(attempt, first, (mistake,))

    # Integers are set aside, since they may bring out a second mistake.
    trials = [trial for trial in attempt.trials if not trial.sample.has_integers]
    readable = [trial for trial in trials if trial.parts is not None]
    if first.parts is None or len(readable) < 3:
        broken = next((each for each in attempt.failed if each.parts is None), first)
        causes = imitations.on_square_data(attempt, broken)
        return _describe(attempt, broken, causes or _one(experiments.one_size(attempt)))

    views = attempt.evidence(readable)
    for evidence, causes in _explanations(attempt, views) if views else ():
        if causes:
            case = evidence.wrong[0]
            seen = comparison(attempt.exercise, evidence.part, case)
            return Diagnosis(causes, case.sample, seen)
    diagnosis = _describe(attempt, first, ())
    if views:
        earlier = attempt.exercise.returns[: views[0].index]
        right = [f"Your {part.name} is right." for part in earlier]
        diagnosis.seen = " ".join([*right, diagnosis.seen, patterns.clue(views[0])])
    return diagnosis


def _one(found: Causes | Mistake | None) -> Causes:
    return (found,) if isinstance(found, Mistake) else found or ()


def _explanations(
    attempt: Attempt, views: list[Evidence]
) -> Iterator[tuple[Evidence, Causes]]:
    """Each way to explain wrong numbers, from the most exact to the least."""
    exercise = attempt.exercise
    for explain in (
        lambda view: imitations.one_mistake(exercise, view),
        patterns.constant,
        factors.whole_factor,
        patterns.left_out,
        patterns.rearranged,
        patterns.sign_lost,
        patterns.clipped,
        patterns.rounded,
        factors.offset,
        factors.partial_factor,
        lambda view: imitations.two_mistakes(exercise, view),
        lambda view: imitations.mistake_and_factor(exercise, view),
        lambda view: experiments.first_houses_only(attempt),
        lambda view: imitations.by_sign(exercise, view),
        lambda view: imitations.on_square_data(attempt, attempt.failed[0]),
        patterns.not_finite,
        patterns.truncated,
        lambda view: experiments.one_size(attempt),
        patterns.wrong_shape,
        lambda view: experiments.factor_of_size(attempt, view),
        lambda view: None if view.index else experiments.ignores_argument(attempt),
        patterns.one_feature_only,
    ):
        for view in views:
            yield view, _one(explain(view))


def _describe(attempt: Attempt, trial: Trial, causes: Causes) -> Diagnosis:
    """What was seen in one failed call. An error or a non-answer is its own cause."""
    exercise, error = attempt.exercise, trial.outcome.error
    if error is not None:
        causes = causes or (errors.meaning(exercise, error),)
        seen = f"{setting(exercise, trial.sample)} it stopped here:"
        where = errors.at_students_line(error)
        return Diagnosis(causes, trial.sample, seen if where else "", where)
    if trial.parts is None:
        return Diagnosis(causes or (returns.unreadable(attempt, trial),), trial.sample)
    seen = next(
        comparison(exercise, part, case)
        for index, part in enumerate(exercise.returns)
        for case in attempt.cases([trial], index, attempt.convention)
        if not close(case.got, case.right)
    )
    return Diagnosis(causes, trial.sample, seen)
