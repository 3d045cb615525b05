import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn.preprocessing import StandardScaler

import course_lib as cl

HOUSE = {"size": 1200, "bedrooms": 3, "floors": 1, "age": 40}


def test_agrees_with_scikit_learn(houses):
    features, _ = houses
    ours = cl.Scaler.fit(features, ddof=0).transform(features)
    assert ours == approx(StandardScaler().fit_transform(features))


@given(st.integers(0, 2**32), st.integers(1, 6), st.sampled_from([0, 1]))
def test_unscaled_theta_predicts_the_same(seed, n, ddof):
    rng = np.random.default_rng(seed)
    features = rng.normal(5, 1, (20, n)) * 10.0 ** rng.integers(-12, 13, n)
    scaler, theta = cl.Scaler.fit(features, ddof), rng.normal(size=n + 1)
    scaled = scaler.transform(features)
    assert scaled.std(axis=0, ddof=ddof) == approx(1)
    assert cl.predict(cl.add_intercept(features), scaler.unscale(theta)) == approx(
        cl.predict(cl.add_intercept(scaled), theta), abs=1e-11
    )


@pytest.mark.parametrize(
    "house",
    [
        [1200, 3, 1, 40],
        dict(reversed(HOUSE.items())),
        pd.Series(HOUSE)[::-1],
        pd.Series({"price": 1, **HOUSE}),
        pd.Series([1200, 3, 1, 40]),
    ],
)
def test_one_house_gives_a_flat_vector(houses, house):
    features, _ = houses
    expected = (pd.Series(HOUSE) - features.mean()) / features.std()
    scaled = cl.Scaler.fit(features).transform(house)
    assert scaled.shape == (4,)
    assert scaled == approx(expected.to_numpy())


def test_columns_are_matched_by_name(houses):
    features, y = houses
    scaler = cl.Scaler.fit(features)
    shuffled = features.assign(price=y).iloc[:, ::-1]
    assert np.array_equal(scaler.transform(shuffled), scaler.transform(features))


def test_a_scaler_of_one_named_feature(houses):
    features, _ = houses
    scaler = cl.Scaler.fit(features[["size"]])
    assert scaler.transform(features.iloc[0]) == scaler.transform(features["size"])[0]
    with pytest.raises(ValueError, match="is not among"):
        scaler.transform(features["age"])


def test_a_vector_is_one_feature():
    scaler = cl.Scaler.fit([1, 2, 3])
    assert scaler.transform([1, 2, 4]).tolist() == [-1, 0, 2]
    assert scaler.transform([[4]]).tolist() == [[2]]
    assert scaler.unscale([5, 1]).tolist() == [3, 1]


@pytest.mark.parametrize(
    "change, words",
    [
        (lambda f: f.rename(columns={"age": "year"}), r"\['age'\] is not among"),
        (lambda f: f["size"][:4], "is not among"),  # four sizes are not one house
        (lambda f: f.to_numpy()[:, :1], "fitted on 4 features"),
        (lambda f: 1200, "fitted on 4 features"),
        (lambda f: cl.add_intercept(f), "Leave out the column of ones"),
    ],
)
def test_other_features_are_refused(houses, change, words):
    features, _ = houses
    with pytest.raises(ValueError, match=words):
        cl.Scaler.fit(features).transform(change(features))
