import numpy as np
import pandas as pd
import pytest

import course_lib as cl

FOUR = ["size", "bedrooms", "floors", "age"]
COUNT = np.arange(100)
SHUFFLED = np.random.default_rng(0).permutation(100)


def test_names_match_whatever_their_case_or_padding(houses):
    table = houses.rename(columns={"size": " Living  Area "})
    model = cl.fit(table, "PRICE ", ["living area", "Age"])
    assert (model.target, model.features) == ("price", [" Living  Area ", "age"])


def test_an_exact_name_wins(houses):
    table = houses.rename(columns={"size": "T", "age": "t"})
    model = cl.fit(table, "price", ["t", "T"])
    assert model.features == ["t", "T"]
    with pytest.raises(ValueError, match="give each one exactly"):
        model.predict({"t": 1})


@pytest.mark.parametrize("typed, nearest", [("prize", "price"), ("bed", "bedrooms")])
def test_a_wrong_name_gets_the_nearest(houses, typed, nearest):
    with pytest.raises(ValueError, match=f"The nearest is '{nearest}'"):
        cl.fit(houses, typed)


@pytest.mark.parametrize(
    "names", [range(5), pd.MultiIndex.from_product([["a"], range(5)])]
)
def test_names_that_are_not_text(houses, names):
    model = cl.fit(houses.set_axis(names, axis=1), names[4])
    assert model.features == list(names[:4])
    assert (
        round(model.predict(dict(zip(names, [1200, 3, 1, 40], strict=False)))) == 147380
    )
    assert "132.2" in str(model)


@pytest.mark.parametrize(
    "name, values, place",
    [
        ("Unnamed: 0", COUNT, 0),
        ("column_1", COUNT + 1, 0),
        ("column_1", 3 * COUNT + COUNT % 2, 0),
        ("column_1", SHUFFLED, 0),
        ("house", COUNT + 1, 0),
        ("No.", COUNT + 1.0, 0),
        ("Sr. No", COUNT + 1, 2),
        ("Id", 7 * SHUFFLED + 1461, 3),
        ("SaleID", SHUFFLED, 4),
        ("sale_id", COUNT + 500, 0),
        ("rownames", COUNT + 1, 0),
        ("obs", SHUFFLED, 1),
        ("Invoice No.", 811 * SHUFFLED + 10_000, 4),
        ("Order #", SHUFFLED // 2 + 1000, 4),
        ("room number", SHUFFLED % 20 + 101, 4),
        ("customerid", SHUFFLED % 12 + 101, 4),
        ("store_id", SHUFFLED % 4 + 1, 4),
        ("ZIP5", SHUFFLED % 7 * 9000 + 2134, 2),
        ("Postal Code", np.where(COUNT == 3, np.nan, SHUFFLED % 3 + 2000), 2),
        ("zip", np.where(COUNT == 3, -999, SHUFFLED % 3 + 2000), 2),
        ("kod pocztowy", SHUFFLED % 5 + 50_010, 2),
        ("parcel", 4_123_457 * SHUFFLED + 526_301_100, 2),
        ("MLS", 4_123_457 * SHUFFLED + 526_301_100, 2),
        ("Индекс", np.array([101000, 190000, 420111, 630099, 344002])[SHUFFLED % 5], 2),
        ("Matrikel", 2311 * SHUFFLED + 2_100_000, 0),
        ("Kunde", 887 * SHUFFLED + 10_007, 2),
        ("Postnr", SHUFFLED % 5 * 1500 + 2100, 2),
        ("Objekt", COUNT + 1001, 0),
        ("Fiche", 2 * COUNT + COUNT % 2 + 100, 0),
        ("序号", SHUFFLED + 1, 3),
    ],
)
def test_identifiers_are_left_out(houses, name, values, place):
    houses.insert(place, name, values)
    model = cl.fit(houses, "price")
    assert list(model.left_out_columns) == [name]
    assert "name it in features" in model.left_out_columns[name]
    assert name in cl.fit(houses, "price", [name, "size"]).features


@pytest.mark.parametrize(
    "name, values",
    [
        ("year", COUNT + 1920),
        ("built", COUNT + 1920),
        ("Hour", COUNT),
        ("day_of_trial", COUNT + 1),
        ("YearsExperience", COUNT + 1),
        ("x1", COUNT),
        ("dose", 5 * COUNT),
        ("NO", SHUFFLED / 7),
        ("index", COUNT % 9),
        ("column_1", SHUFFLED * 13 + 600),
        ("employees", COUNT + 1),
        ("week number", COUNT + 1),
        ("No. of owners", SHUFFLED % 4 + 1),
        ("number_of_visits", SHUFFLED),
        ("amountpaid", SHUFFLED * 7 + 100),
        ("lines of code", SHUFFLED * 13 + 40),
        ("hybrid", SHUFFLED % 2),
        ("has_id", SHUFFLED % 2),
        ("income", SHUFFLED * 611 + 21_000),
    ],
)
def test_features_that_look_a_little_like_row_numbers_stay(houses, name, values):
    houses.insert(0, name, values)
    assert cl.fit(houses, "price").features == [name, *FOUR]


@pytest.mark.parametrize("name", ["Invoice", "N", "Reynolds number", "amountbid"])
def test_a_doubtful_heading_is_kept_where_the_target_follows_it(houses, name):
    assert name in cl.fit(houses.rename(columns={"size": name}), "price").features


@pytest.mark.parametrize(
    "name, form",
    [
        ("log price", np.log),
        ("lp", np.log10),
        ("ln_price", lambda price: np.log1p(price).round(4)),
        ("root price", np.sqrt),
        ("price in euros", lambda price: 0.9 * price),
    ],
)
def test_the_target_in_another_form_is_not_a_feature(houses, name, form):
    houses[name] = form(houses["price"])
    houses.loc[3, "price"] = np.nan
    for target, copy in [(name, "price"), ("price", name)]:
        model = cl.fit(houses, target)
        assert model.features == FOUR
        assert "another form" in model.left_out_columns[copy]


def test_an_exact_law_is_not_taken_for_a_copy_of_the_target(houses):
    houses["size"] += 10**10  # so that its logarithm is a straight line of it too
    assert cl.fit(houses.assign(price=2 * houses["size"] + 1), "price").features == FOUR
    curve = pd.DataFrame({"x": COUNT + 0.5, "y": np.log(COUNT + 0.5)})
    assert cl.fit(curve, "y").features == ["x"]


def test_a_count_that_the_target_follows_is_kept_and_pointed_out(houses):
    houses.insert(0, "staff", COUNT + 1)
    houses["price"] += 2000 * houses["staff"]
    model = cl.fit(houses, "price")
    assert model.features == ["staff", *FOUR]
    assert "'staff' looks like a row number" in str(model)


def test_row_numbers_that_only_follow_a_sorted_feature_are_left_out(houses):
    table = houses.sort_values("size").assign(Sıra=COUNT + 1)
    assert cl.fit(table, "price").features == FOUR


def test_a_postcode_is_left_out_although_prices_differ_by_it():
    sales = cl.load_houses("all")
    area = np.arange(len(sales)) % 5
    sales["Код"] = np.array([10115, 20095, 50667, 60311, 80331])[area]
    sales["price"] += np.array([0, 90_000, -20_000, 40_000, 80_000])[area]
    assert cl.fit(sales, "price").features == FOUR


def test_many_columns_that_look_like_codes_are_measurements():
    table = pd.DataFrame(np.random.default_rng(0).integers(10_000, 99_999, (50, 8)))
    assert cl.fit(table, 7).features == list(range(7))


def test_each_unusable_column_has_its_reason(houses):
    extras = {
        "text": ["a", "b"] * 50,
        "dates": pd.date_range("2020", periods=100),
        "empty": np.nan,
        "same": [np.inf] + [3] * 99,
        "no number in 90": np.where(COUNT < 10, COUNT**2, np.nan),
        "lists": [[1]] * 100,
        "complex": pd.Series([1j, 2] * 50, dtype=object),
        "code": ["02134", "10001"] * 50,
    }
    twins = houses[["age", "size"]].set_axis(["2 columns"] * 2, axis=1)
    model = cl.fit(pd.concat([houses.assign(**extras), twins], axis=1), "price")
    assert (model.features, model.rows) == (FOUR, 100)
    assert list(model.left_out_columns) == [*extras, "2 columns"]
    for name, reason in model.left_out_columns.items():
        assert name in reason
        assert reason in str(model)


@pytest.mark.parametrize("name", ["income", "Mileage", "population"])
def test_an_amount_of_five_digits_stays_although_it_has_no_effect(name):
    rng = np.random.default_rng(0)
    table = pd.DataFrame({"x": rng.normal(size=40), "y": rng.normal(size=40)})
    table[name] = rng.integers(10_000, 99_999, 40)
    assert cl.fit(table, "y").features == ["x", name]
