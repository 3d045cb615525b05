import pandas as pd
import pytest

import course_lib as cl


def test_the_parts_split_the_sales():
    train, test, sales = (cl.load_houses(part) for part in ["train", "test", "all"])
    assert (len(train), len(test), len(sales)) == (100, 1901, 2001)
    assert list(sales.columns) == ["size", "bedrooms", "floors", "age", "price"]
    assert train.equals(sales.iloc[19::20].reset_index(drop=True))
    assert pd.concat([train, test]).sum().equals(sales.sum())


def test_a_wrong_part_lists_the_right_ones():
    with pytest.raises(ValueError, match='"train", "test" or "all", not \'training\''):
        cl.load_houses("training")


@pytest.mark.parametrize(
    ("count", "scores", "limits", "conditions"),
    [
        (2, ["0.629", "0.627"], ["8.18e-07", "1.25"], ["4.4e+07", "4.2"]),
        (4, ["0.814", "0.776"], ["8.17e-07", "1.02"], ["5.8e+07", "7.2"]),
    ],
)
def test_the_facts_that_the_course_is_built_on(count, scores, limits, conditions):
    parts = [cl.load_houses(), cl.load_houses("test")]
    features = parts[0].iloc[:, :count]
    raw = cl.add_intercept(features)
    scaled = cl.add_intercept(cl.Scaler.fit(features).transform(features))
    theta = cl.least_squares(raw, parts[0]["price"])

    for part, score in zip(parts, scores, strict=True):
        predicted = cl.add_intercept(part.iloc[:, :count]) @ theta
        assert f"{cl.r_squared(part['price'], predicted):.3f}" == score
    assert [f"{cl.largest_stable_alpha(X):.3g}" for X in (raw, scaled)] == limits
    assert [f"{cl.condition_number(X):.2g}" for X in (raw, scaled)] == conditions
