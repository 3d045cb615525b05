import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

import course_lib as cl

X, Y, THETA = [[1, 1], [1, 2], [1, 4]], [2, 3, 9], [1, 2]


def test_three_houses_by_hand():
    assert cl.predict(X, THETA).tolist() == [3, 5, 9]
    assert cl.cost(X, Y, THETA) == approx(5 / 6)
    assert cl.gradient(X, Y, THETA) == approx([1, 5 / 3])
    assert type(cl.cost(X, Y, THETA)) is float


@given(st.integers(0, 2**32), st.integers(1, 30), st.integers(1, 6))
def test_gradient_is_the_slope_of_the_cost(seed, m, n):
    rng = np.random.default_rng(seed)
    X, y, theta = rng.normal(2, 3, (m, n)), rng.normal(size=m), rng.normal(size=n)
    slopes = [
        (cl.cost(X, y, theta + step) - cl.cost(X, y, theta - step)) / 2e-3
        for step in 1e-3 * np.eye(n)
    ]
    assert cl.gradient(X, y, theta) == approx(slopes, rel=1e-7, abs=1e-8)


@pytest.mark.parametrize(
    "form",
    [
        np.array,
        lambda v: np.array(v, dtype=np.uint8),
        lambda v: np.reshape(v, (len(v), -1)),
        pd.DataFrame,
        lambda v: pd.DataFrame(v).convert_dtypes(),
        lambda v: np.array(v, dtype=object),
    ],
)
def test_every_form_of_input_gives_the_same_answer(form):
    assert cl.predict(form(X), form(THETA)).tolist() == [3, 5, 9]
    assert cl.cost(form(X), form(Y), form(THETA)) == approx(5 / 6)
    assert cl.gradient(form(X), form(Y), form(THETA)) == approx([1, 5 / 3])
    assert cl.least_squares(form(X), form(Y)) == approx([-1, 17 / 7])
    assert cl.gradient_descent(form(X), form(Y), 0.2).theta == approx([-1, 17 / 7])
    assert cl.r_squared(form(Y), [3, 5, 9]) == approx(1 - 15 / 86)


def test_integers_do_not_overflow():
    big = np.array([[2**40]])
    assert cl.cost(big, [0], big) == 2.0**159


def test_no_input_is_changed():
    arrays = [np.array(values, dtype=float) for values in (X, Y, THETA)]
    for array in arrays:
        array.flags.writeable = False
    cl.least_squares(*arrays[:2])
    run = cl.gradient_descent(*arrays[:2], 0.1, max_steps=0, start=arrays[2])
    assert not np.shares_memory(run.thetas, arrays[2])


def test_a_vector_is_one_feature():
    assert cl.add_intercept([1, 2, 4]).tolist() == X


def test_one_row_gives_one_number():
    assert cl.predict([1, 4], THETA) == 9


def test_scores():
    assert cl.r_squared([1, 2, 3], [2, 2, 2]) == 0
    assert cl.r_squared([1, 2, 3], [3, 2, 1]) == -3
    assert cl.rmse([1, 2], [4, 6]) == approx(12.5**0.5)
    assert {type(score(Y, Y)) for score in (cl.r_squared, cl.rmse)} == {float}


def test_the_mathematics_does_not_import_pandas():
    code = (
        "import sys, course_lib as cl; cl.gradient_descent([[1]], [1], 1); cl.Scaler;"
        "cl.cost; cl.rmse; sys.exit('pandas' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
