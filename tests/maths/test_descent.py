import tracemalloc
from itertools import product

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

import course_lib as cl

pytestmark = pytest.mark.filterwarnings("error")


def problem(seed, m=40, n=3):
    rng = np.random.default_rng(seed)
    features = rng.normal(size=(m, n))
    X = cl.add_intercept(cl.Scaler.fit(features).transform(features))
    return X, X @ rng.uniform(1, 2, n + 1) + rng.normal(0, 0.3, m)


@pytest.mark.parametrize(
    "m, steps", [(40, 0), (40, 1), (40, 100), (40, 101), (5000, 250)]
)
def test_the_path_is_that_of_the_textbook_loop(m, steps):
    X, y = problem(0, m)
    X[:, 1:] += 2
    path = [np.array([3.0, -1, 0, 2])]
    for _ in range(steps):
        path.append(path[-1] - 0.01 * X.T @ (X @ path[-1] - y) / m)
    run = cl.gradient_descent(X, y, 0.01, steps, start=path[0])
    assert (run.status, run.steps, run.alpha) == ("out_of_steps", steps, 0.01)
    assert run.thetas == approx(np.array(path), abs=1e-12)
    assert run.costs == approx([cl.cost(X, y, theta) for theta in path], rel=1e-12)


@pytest.mark.parametrize("alpha", [0.01, 0.03, 0.1, 0.3, 1])
def test_it_stops_by_the_test_that_the_lesson_teaches(scaled_houses, alpha):
    X, y = scaled_houses
    run = cl.gradient_descent(X, y, alpha)
    sizes = np.sqrt(np.mean(X**2, axis=0) * np.mean(y**2))
    before, last = (np.abs(cl.gradient(X, y, t) / sizes).max() for t in run.thetas[-2:])
    assert run.status == "converged"
    assert last < 1.001e-12 and before > 0.999e-12


@given(st.integers(0, 2**32), st.integers(-12, 12), st.integers(-12, 12))
def test_it_converges_to_statsmodels_in_any_units(seed, x_power, y_power):
    X, y = problem(seed)
    x_unit, y_unit = 10.0**x_power, 10.0**y_power
    run = cl.gradient_descent(X * x_unit, y * y_unit, 0.5 / x_unit**2)
    assert run.status == "converged"
    assert run.theta * x_unit / y_unit == approx(sm.OLS(y, X).fit().params, rel=1e-8)


def test_converged_is_never_said_of_a_wrong_theta(exact_least_squares):
    verdicts = []
    for seed, (unit, gap, offset, noise) in enumerate(
        product([1e-12, 0.3, 1, 1e12], [1, 0.1, 1e-4, 1e-7], [0, 1e5, 1e10], [0, 1])
    ):
        X, _ = problem(seed, m=20, n=2)
        X[:, 2] = X[:, 1] + gap * X[:, 2]
        y = X @ [1 + offset, 1, 2] + noise * np.random.default_rng(seed).normal(size=20)
        X[:, 1] *= unit
        run = cl.gradient_descent(X, y, 0.9 * cl.largest_stable_alpha(X), 6000)
        verdicts.append(run.status)
        if run.status == "converged":
            assert run.theta == approx(exact_least_squares(X, y), rel=1e-8, abs=0)
    assert set(verdicts) == {"converged", "out_of_steps"}


def test_a_level_gradient_in_a_flat_valley_is_not_enough():
    X, _ = problem(0, n=2)
    X[:, 2] = X[:, 1] + 1e-7 * X[:, 2]
    y = X @ [0, 1, 3]  # descent finds 2 and 2, where every slope is below 1e-13
    assert cl.gradient_descent(X, y, 0.5).status == "out_of_steps"


@pytest.mark.parametrize("offset", [1e3, 1e6, 1e9])
@pytest.mark.parametrize("alpha", [0.01, 1])
@pytest.mark.parametrize("off_centre", [0, 0.05])
def test_a_huge_offset_in_y(exact_least_squares, offset, alpha, off_centre):
    X, y = problem(1)
    X[:, 1:] += off_centre
    run = cl.gradient_descent(X, y + offset, alpha)
    assert run.status == "converged"
    assert run.theta == approx(exact_least_squares(X, y + offset), rel=1e-8)


def test_a_huge_offset_with_the_ones_last(exact_least_squares):
    X, y = problem(1)
    X, y = X[:, ::-1], y + 1e6
    run = cl.gradient_descent(X, y, 0.5)
    assert run.status == "converged"
    assert run.theta == approx(exact_least_squares(X, y), rel=1e-8)


@pytest.mark.parametrize("theta", [[0, 0, 0, 0], [7, 0, 0, 0], [0, 1, 0, 2]])
@pytest.mark.parametrize("start", [None, [5, 5, 5, 5]])
def test_exact_fits(theta, start):
    X, _ = problem(2)
    run = cl.gradient_descent(
        X + [0, 1, 0, 0], (X + [0, 1, 0, 0]) @ theta, 0.3, start=start
    )
    assert run.status == "converged"
    assert run.theta == approx(theta, abs=1e-9)


@pytest.mark.parametrize("alpha", [1e-300, 1e-20, 1e-6])
def test_a_tiny_alpha_runs_out_of_steps(alpha):
    assert cl.gradient_descent(*problem(3), alpha, 300).status == "out_of_steps"


@pytest.mark.parametrize("times", [1.001, 1.1, 10, 1e6, 1e40, 1e150, 1e307])
def test_it_diverges_above_the_limit(scaled_houses, times):
    X, y = scaled_houses
    run = cl.gradient_descent(X, y, times * cl.largest_stable_alpha(X), 10**12)
    assert run.status == "diverged"
    assert run.steps < 5000
    assert len(run.costs) == len(run.thetas) == run.steps + 1
    assert np.isfinite(run.costs).all() and np.isfinite(run.thetas).all()
    if times < 1e150:
        assert run.costs[-1] > 1e6 * run.costs[0]


@pytest.mark.parametrize(
    "times, steps, status",
    [
        (1.001, 200, "diverged"),
        (1.001, 101, "diverged"),
        (1.001, 1, "out_of_steps"),  # the cost is still falling
        (0.999, 200, "out_of_steps"),
        (0.999, 20_000, "converged"),
    ],
)
def test_both_sides_of_the_limit(scaled_houses, times, steps, status):
    X, y = scaled_houses
    run = cl.gradient_descent(X, y, times * cl.largest_stable_alpha(X), steps)
    assert run.status == status


def test_memory_follows_the_steps_taken():
    X, y = problem(4)
    tracemalloc.start()
    run = cl.gradient_descent(X, y, 0.5, max_steps=10**15)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert run.status == "converged"
    assert peak < 1e6


@pytest.mark.parametrize(
    "scaled, alpha, steps, words",
    [
        (True, 0.1, 10_000, ["Converged after", "cost 4.37e8"]),
        (True, 1e-4, 50, ["Out of steps", "after 50 steps", "Try a larger α"]),
        (True, 0.5, 1, ["after 1 step at", "more steps"]),
        (True, 1.5, 100, ["Diverged", "limit of 1.02"]),
        (False, 0.1, 100, ["Diverged", "8.17e-7", "scale the features"]),
        (False, 1e-7, 100, ["Out of steps", "narrow", "scale the features"]),
    ],
)
def test_a_run_says_what_happened(houses, scaled_houses, scaled, alpha, steps, words):
    X = scaled_houses[0] if scaled else cl.add_intercept(houses[0])
    run = cl.gradient_descent(X, houses[1], alpha, steps)
    assert str(run) == repr(run)
    assert [word for word in words if word not in str(run)] == []
