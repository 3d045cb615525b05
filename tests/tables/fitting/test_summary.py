import numpy as np
import pandas as pd
import pytest

import course_lib as cl


def test_the_houses(houses):
    model = cl.fit(houses, "price")
    assert str(model) == repr(model)
    assert str(model).splitlines() == [
        "price = 118,729",
        "    + 132.2 × size        (95% interval 103.5 to 161)",
        "    − 23,484 × bedrooms   (95% interval −35,950 to −11,018)",
        "    − 25,680 × floors     (95% interval −38,872 to −12,488)",
        "    − 847.8 × age         (95% interval −1,054 to −641.9)",
        "",
        "R² = 0.814, RMSE = 29,564. Fitted by least squares on 100 of 100 rows.",
        "Held-out RMSE = 31,653, predicting each row from the others.",
    ]


def test_the_tables_text_stays_text(houses):
    tag = "<img src=x>\x1b[2J"
    houses[tag + "left out"] = "a"
    houses["age"] = [tag, *houses["age"][1:]]
    table = houses.rename(columns={"price": tag, "size": tag + "$", "age": "$a$"})
    model = cl.fit(table.rename(index={0: tag}), tag)
    assert "<img" not in model._repr_html_()
    assert model._repr_html_().count("&lt;img") == 5
    assert "\x1b" not in str(model)


def test_it_stays_short():
    table = pd.DataFrame(np.random.default_rng(0).normal(size=(9000, 61)))
    table.iloc[:5000, 60] = np.nan
    model = cl.fit(table, 60)
    assert len(str(model).splitlines()) < 40
    assert "30 more in .coefficients" in str(model)
    assert "row 9 and 4,990 more" in str(model)
    assert model.left_out_rows.index.tolist() == list(range(5000))


@pytest.mark.parametrize(
    "column, code",
    [("size", -200), ("age", -999), ("price", -1), ("bedrooms", 99), ("age", -99.9)],
)
def test_a_code_for_missing_is_pointed_out(houses, column, code):
    houses = houses.astype(float)
    houses.loc[[4, 50], column] = code
    model = cl.fit(houses, "price")
    assert model.rows == 100
    assert f"'{column}' (2 rows)" in str(model)
    assert f"missing=[{code}]" in str(model)


@pytest.mark.parametrize(
    "values", [np.linspace(-200, 300, 100), np.arange(100), [-1, 0, 1, 1], [-1, 1]]
)
def test_ordinary_values_are_not_taken_for_codes(houses, values):
    assert cl.fit(houses.assign(x=np.resize(values, 100)), "price").notes == []


def test_a_fit_that_cannot_miss_is_pointed_out(houses):
    assert "as many rows as weights" in str(cl.fit(houses[:2], "price", "size"))
