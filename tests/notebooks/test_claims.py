"""What the lessons claim in words, where no cell shows it."""

import numpy as np
import pytest

import course_lib as cl

HOUSES = cl.load_houses()
FEATURES, Y = HOUSES.drop(columns="price"), HOUSES["price"].to_numpy(float)
RAW = cl.add_intercept(FEATURES)
BEST = cl.least_squares(RAW, Y)


def scaled(features, ddof=1):
    return cl.add_intercept(cl.Scaler.fit(features, ddof).transform(features))


def test_03_units_and_ddof_change_no_prediction():
    assert np.allclose(scaled(FEATURES * [1 / 10.7639, 1, 1, 1]), scaled(FEATURES))
    X = scaled(FEATURES, ddof=0)
    assert np.allclose(X @ cl.least_squares(X, Y), RAW @ BEST)
    assert X[0, 1] / scaled(FEATURES)[0, 1] == pytest.approx(1.005, abs=1e-4)


def test_04_how_the_cost_scales():
    cost = cl.cost(RAW, Y, BEST)
    assert cl.cost(RAW, 2 * Y - RAW @ BEST, BEST) == pytest.approx(4 * cost)
    assert cl.cost(np.tile(RAW, (2, 1)), np.tile(Y, 2), BEST) == pytest.approx(cost)
    assert cl.cost(RAW, Y / 1000, BEST / 1000) == pytest.approx(cost / 1e6)


def test_06_three_learning_rates_on_a_curvature_of_four():
    runs = [cl.gradient_descent([[2], [2]], [2, 2], a, 50) for a in (0.25, 0.5, 0.6)]
    assert (runs[0].status, runs[0].steps) == ("converged", 1)
    assert np.allclose(runs[1].thetas[:4, 0], [0, 2, 0, 2])
    assert runs[2].status == "diverged"


def test_07_the_unit_of_price_changes_no_step():
    dollars, cents = (
        cl.gradient_descent(scaled(FEATURES), y, 0.5) for y in (Y, 100 * Y)
    )
    assert dollars.steps == cents.steps


def test_07_a_feature_that_repeats_others_lengthens_the_valley():
    rooms = HOUSES["bedrooms"] + np.round(HOUSES["size"] / 450)
    more = scaled(FEATURES.assign(rooms=rooms))
    assert cl.condition_number(more) > 5 * cl.condition_number(scaled(FEATURES))


def test_07_size_moves_the_price_most():
    assert (abs(BEST[1:]) * (FEATURES.max() - FEATURES.min())).idxmax() == "size"


def test_09_a_shifted_prediction_scores_far_worse():
    assert cl.r_squared(Y, RAW @ BEST + 50_000) < 0.3


def test_09_a_random_column_adds_about_two_thousandths():
    gains = []
    for column in np.random.default_rng(0).normal(size=(200, len(Y))):
        X = np.column_stack([RAW, column])
        gains.append(cl.r_squared(Y, X @ cl.least_squares(X, Y)))
    assert np.mean(gains) == pytest.approx(0.816, abs=0.0005)
