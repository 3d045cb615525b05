"""What each explorer draws and says, against answers worked out another way."""

import re

import numpy as np
import pytest
import sklearn.metrics
import statsmodels.api as sm
from matplotlib.patches import FancyArrow
from numpy.testing import assert_allclose
from sklearn.linear_model import Ridge
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

import course_lib as cl
from course_lib.explorers import penalty as penalties
from course_lib.explorers import price as pricing

HOUSES = cl.load_houses()
SIZE, PRICE = HOUSES["size"].to_numpy(float), HOUSES["price"].to_numpy(float)
Z = (SIZE - SIZE.mean()) / SIZE.std(ddof=1)


def look(explore, **values):
    """The sentence and the panels of an explorer at these values."""
    explorer = explore()
    sentence = explorer.scene.move(**explorer.start | values)
    return sentence, explorer.scene.figure.axes


def moving(ax):
    """The points of each moving line, in the order in which they were made."""
    return [line.get_xydata() for line in ax.lines if line.get_animated()]


def title(ax):
    return ax.get_title("left")


def cost(x, b, w):
    return np.mean((w * x + b - PRICE) ** 2) / 2


def descend(x, alpha, steps):
    path = [(0.0, 0.0)]
    for _ in range(steps):
        b, w = path[-1]
        errors = w * x + b - PRICE
        path.append((b - alpha * errors.mean(), w - alpha * (errors * x).mean()))
    return np.array(path)


def curvatures(x):
    return np.linalg.eigvalsh([[1, x.mean()], [x.mean(), np.mean(x**2)]])


def test_line_draws_each_residual_and_their_average():
    sentence, (left, right) = look(cl.explore_line, w=120, b=-10_000)
    predicted = 120 * SIZE - 10_000
    sticks, line = moving(left)
    assert_allclose(left.collections[0].get_offsets(), np.c_[SIZE, PRICE])
    assert_allclose(sticks[0::3], np.c_[SIZE, PRICE])
    assert_allclose(sticks[1::3], np.c_[SIZE, predicted])
    assert_allclose(line[:, 1], 120 * line[:, 0] - 10_000)
    assert_allclose(moving(right)[0][1::3], np.c_[SIZE, predicted - PRICE])
    assert title(right) == f"Average miss ${np.abs(predicted - PRICE).mean():,.0f}"
    assert "120 × size − 10,000" in sentence
    assert f"too high for {np.sum(predicted > PRICE)} houses" in sentence
    assert "cost" not in sentence + cl.explore_line().scene.alt


def test_cost_puts_the_line_on_its_own_contour():
    sentence, (left, right) = look(cl.explore_cost, w=20_000, b=140_000)
    here = cost(Z, 140_000, 20_000)
    ring, dot = moving(right)
    assert_allclose(moving(left)[0][1::3], np.c_[Z, 140_000 + 20_000 * Z])
    assert_allclose(dot, [[140_000, 20_000]])
    assert_allclose([cost(Z, b, w) for b, w in ring], here)
    assert title(right) == f"Cost J = {here / 1e9:.3f} billion"
    assert "1.00 times the lowest" in look(cl.explore_cost, w=52_000, b=176_000)[0]


@pytest.mark.parametrize(
    ("b", "w", "advice"),
    [(90_000, 120_000, "raise b and lower w"), (250_000, 0, "lower b and raise w")],
)
def test_gradient_arrows_and_tangents_match_finite_differences(b, w, advice):
    sentence, (above, *sides) = look(cl.explore_gradient, b=b, w=w)
    along_b = (cost(Z, b + 1, w) - cost(Z, b - 1, w)) / 2
    along_w = (cost(Z, b, w + 1) - cost(Z, b, w - 1)) / 2
    slopes = np.array([along_b, along_w])
    arrows = above.findobj(FancyArrow)
    uphill, downhill = (arrow.get_xy()[0] - [b, w] for arrow in arrows)
    assert_allclose(uphill / np.hypot(*uphill), slopes / np.hypot(*slopes))
    assert_allclose(downhill, -uphill)
    across, up = np.diff(above.transData.transform([(0, 0), (1e5, 1e5)]), axis=0)[0]
    assert across == pytest.approx(up)  # so that a right angle looks like one
    for side, slope in zip(sides, slopes, strict=True):
        run, rise = np.diff(moving(side)[1], axis=0)[0]
        assert rise / run == pytest.approx(slope)
        assert title(side).endswith(f"= {slope:,.0f}".replace("-", "−"))
    along = moving(sides[0])[0]
    assert_allclose(along[:, 1], [cost(Z, each, w) for each in along[:, 0]])
    assert advice in sentence


def test_gradient_says_when_only_one_parameter_needs_to_change():
    sliders = cl.explore_gradient().sliders
    best = dict(zip("bw", sm.OLS(PRICE, sm.add_constant(Z)).fit().params, strict=True))
    for right, wrong in ["wb", "bw"]:
        values = sliders[right].values
        said = [
            value
            for value in values
            if f"Only {wrong} needs" in look(cl.explore_gradient, **{right: value})[0]
        ]
        nearest = min(values, key=lambda value: abs(value - best[right]))
        assert said == [nearest] == list(sliders[right].landmarks)


def test_gradient_knows_the_bottom():
    assert "the bottom" in look(cl.explore_gradient, b=176_000, w=52_000)[0]
    assert "the bottom" not in look(cl.explore_gradient, b=178_000, w=52_000)[0]


@pytest.mark.parametrize(
    ("share", "headline"),
    [(0.02, "Crawls"), (0.3, "Slides in"), (0.99, "Bounces in"), (1.01, "Diverges")],
)
def test_learning_rate_replays_the_plain_loop_and_tips_at_the_limit(share, headline):
    alpha = share * 2 / curvatures(SIZE)[-1]
    sentence, axes = look(cl.explore_learning_rate, alpha=alpha, step=12)
    path, weights, costs = (moving(ax)[0] for ax in axes)
    expected = descend(SIZE, alpha, 12)
    assert_allclose(path, expected, atol=1e-9)
    assert_allclose(weights, np.c_[range(13), expected[:, 1]], atol=1e-9)
    assert_allclose(costs[:, 1], [cost(SIZE, *theta) for theta in expected])
    assert title(axes[2]) == headline
    assert ("diverged: past 8.18×10⁻⁷" in sentence) == (share > 1)


@pytest.mark.parametrize(
    ("alpha", "raw", "scaled"),
    [
        (1e-7, "out of steps", "out of steps"),
        (0.1, "diverged", "converged"),
        (2.2, "diverged", "diverged"),
    ],
)
def test_scaling_gives_both_runs_the_same_alpha(alpha, raw, scaled):
    _, (left, middle, history) = look(cl.explore_scaling, alpha=alpha)
    assert (title(left), title(middle)) == (f"Raw: {raw}", f"Scaled: {scaled}")
    for ax, x, gaps in zip(
        [left, middle], [SIZE, Z], moving(history)[::2], strict=True
    ):
        expected = descend(x, alpha, 2)
        lowest = sm.OLS(PRICE, sm.add_constant(x)).fit().ssr / (2 * len(x))
        assert_allclose(moving(ax)[0][:3], expected, atol=1e-9)
        assert_allclose(gaps[:3, 1] + lowest, [cost(x, *theta) for theta in expected])


@pytest.mark.parametrize(("percent", "x"), [(0, SIZE), (100, Z)])
def test_valley_runs_from_raw_size_to_z_scores(percent, x):
    _, (above, side) = look(cl.explore_valley, percent=percent)
    flattest, steepest = curvatures(x)
    assert_allclose(moving(side)[0], [[percent, steepest / flattest]], rtol=1e-6)
    best = sm.OLS(PRICE, sm.add_constant(x)).fit().params
    for ring in above.collections[0].get_paths():
        costs = [cost(x, *(best + offset)) for offset in ring.vertices]
        assert_allclose(costs, costs[0], rtol=1e-6)


def test_valley_only_ever_gets_rounder():
    conditions = [
        moving(look(cl.explore_valley, percent=percent)[1][1])[0][0, 1]
        for percent in range(0, 101, 5)
    ]
    assert np.all(np.diff(conditions) < 0)


def test_price_adds_each_features_share_to_the_average_house():
    features = HOUSES.drop(columns="price")
    model = sm.OLS(PRICE, sm.add_constant(features)).fit()
    house = {"size": 2000, "bedrooms": 4, "floors": 2, "age": 10}
    _, (ledger, among) = look(cl.explore_price, **house)
    average, *shares, total = (bar.get_width() for bar in ledger.patches)
    values = np.array(list(house.values()))
    assert average == pytest.approx(PRICE.mean())
    assert_allclose(shares, model.params.iloc[1:] * (values - features.mean()))
    assert total == pytest.approx(model.predict([[1, *values]])[0])
    assert_allclose(moving(among)[0], [[2000, 4]])
    assert title(look(cl.explore_price)[1][0]) == "Predicted price $147,380"


@pytest.mark.parametrize(
    ("house", "note"),
    [
        ({}, ""),
        ({"size": 3500}, "size only from 747 to 2,872"),
        ({"floors": 3}, "floors only from 1 to 2"),
        ({"size": 800, "bedrooms": 5}, "no sale combines"),
        ({"size": 2800, "bedrooms": 1}, "no sale combines"),
    ],
)
def test_price_warns_outside_the_data(house, note):
    sentence, (_, among) = look(cl.explore_price, **house)
    assert note in sentence
    assert ("guess" in sentence) == (title(among) == "Outside the data") == bool(note)


def test_price_seldom_warns_about_a_house_that_really_sold():
    sales = cl.load_houses("test")[pricing.FEATURES].to_numpy(float)
    warnings = [pricing.warning(house) for house in sales]
    assert 0 < np.mean(["no sale combines" in each for each in warnings]) < 0.05


@pytest.mark.parametrize(
    ("w", "lift", "verdict"),
    [(110, 0, "does better than"), (0, 0, "is"), (-30, 20_000, "does worse than")],
)
def test_r_squared_compares_the_line_with_the_mean(w, lift, verdict):
    sentence, (left, sums, right) = look(cl.explore_r_squared, w=w, lift=lift)
    predicted = PRICE.mean() + lift + w * (SIZE - SIZE.mean())
    expected = sklearn.metrics.r2_score(PRICE, predicted)
    total, residual = (bar.get_height() for bar in sums.patches)
    assert_allclose(moving(left)[0][1::3, 1], predicted)
    assert total == pytest.approx(len(PRICE) * PRICE.var())
    assert 1 - residual / total == pytest.approx(expected)
    assert_allclose(moving(right)[1], [[w, expected]], atol=1e-12)
    assert title(right) == f"R² = {expected:.3f}".replace("-", "−")
    assert f", {verdict} the mean: " in sentence


@pytest.mark.parametrize(("degree", "number"), [(0, 1), (2, 3), (10, 20)])
def test_degree_draws_each_sets_own_polynomial(degree, number):
    sentence, (left, right) = look(
        cl.explore_degree, degree=degree, training_set=number
    )
    age, price = cl.load_houses("all")[["age", "price"]].to_numpy(float).T
    rng = np.random.default_rng(0)
    rows = [rng.choice(2001, 100, replace=False) for _ in range(number)][-1]
    curve = np.polynomial.Polynomial.fit(age[rows], price[rows], degree)
    squares = (curve(age) - price) ** 2
    own, other = np.sqrt([squares[rows].mean(), np.delete(squares, rows).mean()])
    faint, dots, bold, _ = moving(left)
    assert np.isnan(faint[:, 0]).sum() == 19
    assert_allclose(dots, np.c_[age[rows], price[rows]])
    assert_allclose(bold[:, 1], curve(bold[:, 0]), rtol=1e-6)
    assert_allclose([line[degree, 1] for line in moving(right)[:2]], [own, other])
    assert f"${own:,.0f} on those 100 houses and ${other:,.0f} on the other" in sentence


@pytest.mark.parametrize("penalty", [0.01, 10, 10_000])
def test_penalty_agrees_with_scikit_learn(penalty):
    sentence, (left, right) = look(cl.explore_penalty, penalty=penalty)
    products = PolynomialFeatures(interaction_only=True, include_bias=False)
    pipeline = make_pipeline(StandardScaler(), products, StandardScaler())
    columns = pipeline.fit_transform(cl.load_wide_houses()[penalties.FEATURES])
    columns *= np.sqrt(99 / 100)  # the course divides by m − 1
    model = Ridge(penalty).fit(columns, PRICE)
    folds = PredefinedSplit(np.arange(100) % 5)
    predictions = (
        model.predict(columns),
        cross_val_predict(model, columns, PRICE, cv=folds),
    )
    own, other = (np.sqrt(np.mean((each - PRICE) ** 2)) for each in predictions)
    assert_allclose(moving(left)[0][1::3, 1], model.coef_, rtol=1e-6)
    assert_allclose(moving(right)[2], [[penalty, other]])
    assert f"${own:,.0f} on the training houses, and ${other:,.0f} on held" in sentence


@pytest.mark.parametrize(("size", "price"), [(1500, 700_000), (6000, 50_000)])
def test_leverage_agrees_with_statsmodels(size, price):
    sentence, (left, right) = look(cl.explore_leverage, size=size, price=price)
    X, y = sm.add_constant(np.r_[SIZE[:20], size]), np.r_[PRICE[:20], price]
    model, without = sm.OLS(y, X).fit(), sm.OLS(y[:20], X[:20]).fit()
    line, stick, _ = moving(left)
    assert_allclose(line[:, 1], model.predict(sm.add_constant(line[:, 0])))
    assert_allclose(stick[:, 1], [price, model.fittedvalues[-1]])
    hat = model.get_influence().hat_matrix_diag[-1]
    assert_allclose(moving(right)[0], [[size, hat]])
    assert f"${without.params[1]:.0f} per ft² without it" in sentence


@pytest.mark.parametrize("name", [n for n in dir(cl) if n.startswith("explore_")])
def test_every_tick_in_dollars_says_where_it_is(name):
    units = {"": 1, "k": 1e3, "M": 1e6}
    ticks = [
        (place, re.fullmatch(r"(−?)\$([\d.]+)([kM]?)", text.get_text()))
        for ax in look(getattr(cl, name))[1]
        for axis in (ax.xaxis, ax.yaxis)
        for place, text in zip(axis.get_ticklocs(), axis.get_ticklabels(), strict=False)
        if "$" in text.get_text()
    ]
    assert ticks
    for place, match in ticks:
        sign, digits, unit = match.groups()
        assert (-1 if sign else 1) * float(digits) * units[unit] == pytest.approx(place)
