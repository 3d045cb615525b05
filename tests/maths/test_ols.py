import runpy
from pathlib import Path

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

import course_lib as cl

NIST = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/nist_digits.py"))
DIGITS = {"Filip": 6.5, "Norris": 11, "Pontius": 11, "Longley": 11}
DIGITS |= {f"Wampler{k}": 5 for k in range(1, 6)}


@pytest.mark.parametrize("copies", [1, 700])  # repeating every row changes no weight
@pytest.mark.parametrize("name", DIGITS)
def test_nist(reference_data, name, copies):
    X, y, certified = NIST["load"](reference_data / "nist" / f"{name}.dat")
    theta = cl.least_squares(np.tile(X, (copies, 1)), np.tile(y, copies))
    assert NIST["digits"](theta, certified) >= DIGITS[name]


@given(st.integers(0, 2**32), st.sampled_from([12, 300, 5000]), st.integers(1, 8))
def test_agrees_with_statsmodels_in_any_units(seed, m, n):
    rng = np.random.default_rng(seed)
    X, y = cl.add_intercept(rng.normal(3, 1, (m, n))), rng.normal(size=m)
    units = 10.0 ** rng.integers(-12, 13, n + 1)
    units[0] = rng.choice([1, units[0]])
    theta = cl.least_squares(X * units, y) * units
    assert theta == approx(sm.OLS(y, X).fit().params, rel=1e-9, abs=1e-11)


@pytest.mark.parametrize("gap", 10.0 ** -np.arange(0, 10))
def test_speed_costs_no_accuracy(exact_least_squares, gap):
    """Columns from unlike to almost the same, which crosses every change of method."""
    rng = np.random.default_rng(1)
    X = cl.add_intercept(rng.normal(size=(2500, 1)) + gap * rng.normal(size=(2500, 3)))
    y = X @ [1, 2, 3, 4] + gap * rng.normal(size=2500)
    exact = exact_least_squares(X, y)
    # A stable method errs by about the rounding of a float, divided by the gap.
    assert cl.least_squares(X, y) == approx(exact, rel=2e-13 + 1e-14 / gap, abs=0)


@pytest.mark.parametrize("m", [50, 2500])
def test_an_offset_costs_no_digits(exact_least_squares, m):
    rng = np.random.default_rng(2)
    X = cl.add_intercept(rng.normal(size=(m, 2)) + [1.7e9, 2000])
    y = X @ [0, 2, 3] + rng.normal(size=m)
    assert cl.least_squares(X, y)[1:] == approx(
        exact_least_squares(X, y)[1:], rel=1e-12
    )


@pytest.mark.parametrize("unit", [1e-200, 1e-160, 1e160, 1e200])
def test_numbers_whose_squares_do_not_fit_in_a_float(unit):
    rng = np.random.default_rng(3)
    X, y = cl.add_intercept(rng.normal(size=(3000, 2))), rng.normal(size=3000)
    expected = np.linalg.lstsq(X, y)[0]
    assert cl.least_squares(X * [1, unit, 1], y) * [1, unit, 1] == approx(expected)
    assert cl.least_squares(X, y * unit) / unit == approx(expected)


@pytest.mark.parametrize("m", [10, 5000, 300_000])
def test_dependent_columns_at_any_size(m):
    a, b, c = np.random.default_rng(4).normal(1500, 400, (3, m))
    with pytest.raises(ValueError, match="Columns 0, 1, 3 and 4 of X"):
        cl.least_squares(cl.add_intercept(np.c_[a, b, c, 0.3 * a - c / 7 + 32]), b)
