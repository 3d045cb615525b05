"""The numbers that readers bring from two well-known exercises, and the Ames ones."""

from types import SimpleNamespace

import numpy as np
import pytest
from pytest import approx

import course_lib as cl


def load(path):
    data = np.loadtxt(path, delimiter=",")
    features, y = data[:, :-1], data[:, -1]
    X = cl.add_intercept(features)
    return SimpleNamespace(features=features, X=X, y=y, theta=cl.least_squares(X, y))


@pytest.fixture
def portland(reference_data):
    return load(reference_data / "classic/ex1data2.txt")


@pytest.fixture
def labs(reference_data):
    return load(reference_data / "classic/houses.txt")


def test_least_squares(portland, labs):
    assert portland.theta == approx([89597.9095, 139.2107, -8738.0191], abs=5e-5)
    expected = [221.502264, 0.268366, -32.903624, -67.288042, -1.465168]
    assert labs.theta == approx(expected, abs=5e-7)


def test_scaled_ranges(portland):
    scaled = cl.Scaler.fit(portland.features).transform(portland.features)
    assert scaled.min(axis=0) == approx([-1.445423, -2.851859], abs=5e-7)
    assert scaled.max(axis=0) == approx([3.117292, 2.404508], abs=5e-7)


@pytest.mark.parametrize(
    "ddof, weights", [(1, [110631.05, -6649.47]), (0, [109447.80, -6578.35])]
)
def test_scaled_descent(portland, ddof, weights):
    scaler = cl.Scaler.fit(portland.features, ddof=ddof)
    X = cl.add_intercept(scaler.transform(portland.features))
    run = cl.gradient_descent(X, portland.y, alpha=0.1)
    assert run.status == "converged"
    assert run.theta == approx([340412.66, *weights], abs=5e-3)
    assert scaler.unscale(run.theta) == approx(portland.theta, rel=1e-8)


def test_raw_descent_diverges(portland, labs):
    for data in (portland, labs):
        assert cl.gradient_descent(data.X, data.y, alpha=0.1).status == "diverged"


def test_largest_stable_alpha(portland, labs):
    assert cl.largest_stable_alpha(portland.X) == approx(4.328e-7, abs=5e-11)
    assert cl.largest_stable_alpha(labs.X) == approx(9.218e-7, abs=5e-11)


def test_cost_and_r_squared(portland, labs):
    assert cl.cost(portland.X, portland.y, portland.theta) == approx(
        2043280050.60, abs=5e-3
    )
    assert cl.cost(labs.X, labs.y, labs.theta) == approx(219.711302, abs=5e-7)
    for data, expected in [(portland, 0.732945), (labs, 0.959428)]:
        predicted = cl.predict(data.X, data.theta)
        assert cl.r_squared(data.y, predicted) == approx(expected, abs=5e-7)


def test_predictions(portland, labs):
    assert cl.predict([1, 1650, 3], portland.theta) == approx(293081.46, abs=5e-3)
    assert cl.predict([1, 1200, 3, 1, 40], labs.theta) == approx(318.936359, abs=5e-7)


def test_a_flat_cost_is_not_convergence(portland):
    run = cl.gradient_descent(portland.X, portland.y, alpha=1e-7, max_steps=10_000)
    assert run.status == "out_of_steps"
    assert run.costs[-1] > 0.99 * run.costs[100]
    assert round(run.theta[2]) == 17
    predicted = cl.predict(portland.X, run.theta)
    assert cl.r_squared(portland.y, predicted) == approx(0.687, abs=5e-4)


@pytest.mark.parametrize(
    "names, r_squared, alphas, conditions",
    [
        (["size", "bedrooms"], [0.629, 0.627], [8.18e-7, 1.25], [4.4e7, 4.2]),
        (
            ["size", "bedrooms", "floors", "age"],
            [0.814, 0.776],
            [8.17e-7, 1.02],
            [5.8e7, 7.2],
        ),
    ],
)
def test_ames(names, r_squared, alphas, conditions):
    train, test = cl.load_houses(), cl.load_houses("test")
    raw = cl.add_intercept(train[names])
    scaled = cl.add_intercept(cl.Scaler.fit(train[names]).transform(train[names]))
    theta = cl.least_squares(raw, train["price"])
    scores = [
        cl.r_squared(part["price"], cl.predict(cl.add_intercept(part[names]), theta))
        for part in (train, test)
    ]
    assert scores == approx(r_squared, abs=5e-4)
    assert [float(f"{cl.largest_stable_alpha(X):.3g}") for X in (raw, scaled)] == alphas
    assert [float(f"{cl.condition_number(X):.2g}") for X in (raw, scaled)] == conditions


def test_ames_bedrooms_and_price(houses):
    features, y = houses

    def weights(*names):
        return cl.least_squares(cl.add_intercept(features[list(names)]), y)

    assert round(weights("bedrooms")[1]) == 26_895
    assert round(weights("size", "bedrooms")[2]) == -25_792
    assert round(cl.predict([1, 1200, 3, 1, 40], weights(*features))) == 147_380
