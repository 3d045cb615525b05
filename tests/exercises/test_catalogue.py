import re
import runpy
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import course_lib as cl
from course_lib.exercises import definitions
from course_lib.exercises.catalogue import exercises, solution_source
from course_lib.exercises.samples import SAMPLES

ROOT = Path(__file__).parents[2]
each_exercise = pytest.mark.parametrize("name", exercises())


def solved(name):
    notebook = {"np": np}
    exec(solution_source(name), notebook)
    return notebook[name]


@each_exercise
def test_the_solution_as_shown_passes_and_reports_on_the_houses(name):
    assert solution_source(name).splitlines()[-1].strip() in str(cl.solution(name))
    assert "->" not in solution_source(name)
    verdict = cl.check(name, solved(name))
    assert verdict.passed and verdict.mistake is None
    assert "100 houses" in str(verdict)


@pytest.mark.parametrize(
    ("name", "from_the_lesson"),
    [
        ("predict", "$129,000"),
        ("cost", "cost of 1,56"),
        ("gradient", "−25,653 along b and −22,238 along w"),
        ("descend", "17.8 billion down to 0.99 billion"),
        ("unscale", "b = $175,653"),
        ("normal_equation", "$134.31 per ft² and −$25,792"),
        ("r_squared", "58%"),
    ],
)
def test_a_pass_uses_its_lessons_model(name, from_the_lesson):
    assert from_the_lesson in str(cl.check(name, solved(name)))


def test_the_solutions_agree_with_the_package():
    sample = SAMPLES[2]
    X, y, theta, features = sample.X, sample.y, sample.theta, sample.features
    scaler = cl.Scaler.fit(features)
    run = cl.gradient_descent(X, y, 0.01, max_steps=5)
    for got, right in [
        (solved("predict")(X, theta), cl.predict(X, theta)),
        (solved("standardise")(features)[0], scaler.transform(features)),
        (solved("cost")(X, y, theta), cl.cost(X, y, theta)),
        (solved("gradient")(X, y, theta), cl.gradient(X, y, theta)),
        (solved("descend")(X, y, 0 * theta, 0.01, 5)[0], run.theta),
        (solved("unscale")(theta, scaler.mean, scaler.std), scaler.unscale(theta)),
        (solved("normal_equation")(X, y), cl.least_squares(X, y)),
        (solved("r_squared")(y, X @ theta), cl.r_squared(y, X @ theta)),
    ]:
        np.testing.assert_allclose(got, right, rtol=1e-9)


@each_exercise
def test_every_known_mistake_can_be_told_from_the_others(name):
    exercise = exercises()[name]
    for mistake in exercise.mistakes:
        assert mistake.ways or mistake.sign
        for way in mistake.ways:
            function = way if callable(way) else partial(exercise.model, **way)
            function = partial(function, **exercise.conventions[-1])
            verdict = cl.check(name, lambda *args, function=function: function(*args))
            assert verdict.mistake == mistake.id


@each_exercise
def test_no_mutant_passes(name):
    wrong_mutants = runpy.run_path(ROOT / "benchmarks" / "mutants.py")["wrong_mutants"]
    verdicts = {source: cl.check(name, f) for source, f, _ in wrong_mutants(name)}
    assert len(verdicts) > 5
    assert [source for source, verdict in verdicts.items() if verdict.passed] == []


@each_exercise
def test_three_hints_come_one_at_a_time(name):
    hints = [str(cl.hint(name)) for _ in range(4)]
    assert [hint[:11] for hint in hints] == [f"Hint {k} of 3" for k in (1, 2, 3, 1)]
    assert "cl.solution" in hints[2]


@pytest.mark.parametrize("ask", [cl.hint, cl.solution, partial(cl.check, function=len)])
def test_a_mistyped_name_lists_the_valid_ones(ask):
    with pytest.raises(ValueError, match="mean 'standardise'.*predict, .*, r_squared"):
        ask("standardize")


def test_the_documented_file_adds_an_exercise(tmp_path, monkeypatch, request):
    page = (ROOT / "docs" / "exercises.md").read_text(encoding="utf-8")
    (source,) = re.findall(r"```python\n(import numpy.*?)```", page, re.DOTALL)
    (tmp_path / "rmse.py").write_text(source, encoding="utf-8")
    monkeypatch.setattr(definitions, "__path__", [*definitions.__path__, str(tmp_path)])
    request.addfinalizer(exercises.cache_clear)
    request.addfinalizer(lambda: sys.modules.pop(f"{definitions.__name__}.rmse"))
    exercises.cache_clear()

    assert cl.check("rmse", cl.rmse).passed
    assert cl.check("rmse", lambda y, p: np.mean((y - p) ** 2)).mistake == "no_root"
    doubled = cl.check("rmse", lambda y, p: 2 * cl.rmse(y, p))
    assert doubled.mistake == "wrong_factor"
