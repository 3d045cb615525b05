import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

import course_lib as cl


def test_agrees_with_the_eigenvalues(scaled_houses):
    X, _ = scaled_houses
    expected = np.linalg.eigvalsh(X.T @ X / len(X))
    assert cl.curvatures(X) == approx(expected, rel=1e-12)
    assert cl.largest_stable_alpha(X) == approx(2 / expected[-1])
    assert cl.condition_number(X) == approx(expected[-1] / expected[0])


@given(st.integers(0, 2**32), st.sampled_from([30, 3000]))
def test_small_curvatures_survive_wild_units(seed, m):
    # Their product is a determinant, which scales with the units in a known way.
    rng = np.random.default_rng(seed)
    X, units = (
        cl.add_intercept(rng.normal(1, 1, (m, 4))),
        10.0 ** rng.integers(-12, 13, 5),
    )
    expected = np.linalg.det(X.T @ X / m) * np.prod(units) ** 2
    assert np.prod(cl.curvatures(X * units)) / expected == approx(1, rel=1e-9)


def test_a_level_valley():
    X = cl.add_intercept([[1, 0.1], [2, 0.2], [7, 0.7]])
    assert cl.condition_number(X) == np.inf
    assert cl.curvatures([[3, 4]]) == approx([0, 25])
