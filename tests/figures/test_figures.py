"""What each figure plots: its data, ticks and units, with nothing cut off."""

import io
import re
from functools import cache
from itertools import combinations

import matplotlib as mpl
import numpy as np
import pandas as pd
import pytest
from PIL import Image

import course_lib as cl
from course_lib.figures import panels, style

HOUSES = cl.load_houses()
FEATURES = HOUSES.drop(columns="price")
SIZE, Y = HOUSES["size"].to_numpy(float), HOUSES["price"].to_numpy(float)
Z = (SIZE - SIZE.mean()) / SIZE.std(ddof=1)
RAW, SCALED = cl.add_intercept(SIZE), cl.add_intercept(Z)
GUESS = np.array([150_000.0, 30_000.0])
LINE = np.polyval(np.polyfit(SIZE, Y, 1), SIZE)
STALLED = cl.gradient_descent(RAW, Y, 1e-7, 500)
CONVERGED = cl.gradient_descent(SCALED, Y, 0.1)
WEIGHTS = np.random.default_rng(0).normal(-23_000, 6_000, 1000)
SCORES = pd.DataFrame({"training": [0.8, 0.9], "test": [0.7, -0.1]}, index=[0, 90])
PLACES = ["North Ames", "Old Town"]
TWO_PLACES = cl.load_wide_houses().query("neighbourhood in @PLACES")
LINES = 100 * TWO_PLACES["size"] - 9_000 * (TWO_PLACES["neighbourhood"] == "Old Town")
AGES = np.arange(5)
CURVES = {"Calm": 1e5 + AGES, "Wild": np.outer([1, -1], 1e5 * AGES)}
PREDICTIONS = {0: [[130], [130]], 1: [[107], [99]], 2: [[120], [80]]}  # of 100
LEARNING = pd.DataFrame({"training": [4e4, 5e4], "new": [9e4, 6e4]}, index=[50, 800])
ERRORS = pd.DataFrame({"steady": [2e4, 3e4, 4e4], "wild": [3e4, 5e4, 9e6]})
PATHS = pd.DataFrame({"up": [9e3, 10], "down": [-2e4, -5]}, index=[0.01, 1e4])

ARGUMENTS = {
    "plot_houses": [HOUSES],
    "plot_features": [HOUSES],
    "plot_by_bedrooms": [HOUSES],
    "plot_ranges": [FEATURES, (FEATURES - FEATURES.mean()) / FEATURES.std()],
    "plot_two_rulers": [SIZE],
    "plot_product": [RAW[:3], [40_000, 100]],
    "plot_residuals": [Z, Y, SCALED @ GUESS],
    "plot_r_squared": [SIZE, Y, LINE],
    "plot_parallel_lines": [HOUSES, [50_000, 134, -26_000]],
    "plot_bowl": [SCALED, Y, GUESS],
    "plot_slope": [SCALED, Y, GUESS],
    "plot_overshoot": [[0.125, 0.45, 0.525], 4],
    "plot_costs": [{"Raw": STALLED, "Scaled": CONVERGED}, "Two runs", 9.8e8],
    "plot_race": [{"raw": STALLED.costs, "scaled": CONVERGED.costs}, 9.8e8],
    "plot_path": [RAW, Y, STALLED.thetas, "A stall"],
    "plot_paths": [{"Raw": (RAW, STALLED), "Scaled": (SCALED, CONVERGED)}, Y, "Paths"],
    "plot_errors": [Y, LINE],
    "plot_fit": [cl.fit(HOUSES, "price", ["size"])],
    "plot_scores": [SCORES],
    "plot_bedroom_effect": [HOUSES, Z, -2000 * Z],
    "plot_bootstrap": [WEIGHTS],
    "plot_groups": [TWO_PLACES, PLACES, LINES, "Two lines"],
    "plot_curves": [AGES, CURVES, TWO_PLACES, "Two kinds of curve"],
    "plot_bias_and_variance": [PREDICTIONS, [100]],
    "plot_learning_curves": [{"Degree 6": LEARNING}],
    "plot_folds": [np.arange(12) % 3],
    "plot_estimates": [ERRORS, "Two models"],
    "plot_weight_paths": [PATHS],
    "plot_intervals": [[90, 125, 160, 171], [10, 10, 30, 20], 130, "usual"],
    "plot_p_values": [[0.01, 0.2, 0.22, 0.9]],
    "plot_influence": [[0.1, 0.6, 0.2], [-0.4, 2, -0.6], -0.5],
}


@cache
def drawn(name):
    picture = getattr(cl, name)(*ARGUMENTS[name])
    style.styled(picture.figure.draw_without_rendering)()
    return picture


def axes(name):
    return drawn(name).figure.axes


def title(name):
    return drawn(name).figure.get_suptitle()


def dots(ax):
    return np.asarray(ax.collections[0].get_offsets())


def ticks_in_view(axis):
    low, high = sorted(axis.get_view_interval())
    return [
        (tick.get_loc(), tick.label1)
        for tick in axis.get_major_ticks(len(axis.get_majorticklocs()))
        if low <= tick.get_loc() <= high and tick.label1.get_visible()
    ]


def read_tick(text):
    text = text.translate(str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", "$,"))
    return float(text.replace("k", "e3").replace("M", "e6"))


def test_every_figure_is_tested():
    assert set(ARGUMENTS) == {name for name in cl.__all__ if name.startswith("plot_")}


@pytest.mark.parametrize("name", ARGUMENTS)
def test_has_a_title_and_alt_text_and_nothing_is_cut_off(name):
    figure = drawn(name).figure
    assert figure.get_suptitle()
    assert len(drawn(name).alt) > 40
    left, bottom, right, top = figure.get_tightbbox().extents
    assert min(left, bottom) >= 0
    assert right <= figure.get_figwidth()
    assert top <= figure.get_figheight()


@pytest.mark.parametrize("name", sorted(set(ARGUMENTS) - {"plot_product"}))
def test_ticks_say_where_they_are_and_keep_apart(name):
    for ax in axes(name):
        if ax.name == "3d":
            continue
        assert ax.get_xlabel()
        for axis in (ax.xaxis, ax.yaxis):
            ticks = ticks_in_view(axis)
            unit = 1e9 if "billion" in axis.get_label_text() else 1
            for place, text in ticks:
                words = text.get_text()
                if re.fullmatch("10[⁰¹²³⁴⁵⁶⁷⁸⁹]+", words):
                    assert 10 ** read_tick(words[2:]) == pytest.approx(place)
                elif words not in [*FEATURES, *ERRORS]:
                    assert read_tick(words) * unit == pytest.approx(place)
                if axis.get_label_text().startswith("Price"):
                    assert "$" in words
            boxes = [text.get_window_extent() for _, text in ticks]
            assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))


def test_scatter_plots_show_the_houses():
    assert np.array_equal(dots(axes("plot_houses")[0]), np.c_[SIZE, Y])
    for ax, name in zip(axes("plot_features"), FEATURES, strict=True):
        assert np.array_equal(dots(ax), HOUSES[[name, "price"]])
        assert ax.get_xlabel().lower().startswith(name)
    groups = [dots(ax) for ax in axes("plot_by_bedrooms")]
    assert sum(map(len, groups)) == len(HOUSES)
    assert np.array_equal(groups[1], HOUSES.query("bedrooms == 3")[["size", "price"]])


def test_ranges_and_rulers():
    before, after = (dots(ax) for ax in axes("plot_ranges"))
    assert np.array_equal(before[before[:, 1] == 3, 0], HOUSES["age"])
    assert np.allclose(after[after[:, 1] == 0, 0], Z)
    (ax,) = axes("plot_two_rulers")
    assert sum(bar.get_height() for bar in ax.patches) == len(HOUSES)
    in_z = (np.array(ax.get_xlim()) - SIZE.mean()) / SIZE.std(ddof=1)
    assert np.allclose(ax.child_axes[0].get_xlim(), in_z)


def test_the_product_shows_each_prediction():
    shown = [read_tick(text.get_text()) for text in axes("plot_product")[2].texts]
    assert shown == list(40_000 + 100 * SIZE[:3])


def test_sticks_join_prices_to_predictions():
    panels_and_guesses = [
        (axes("plot_residuals")[0], SCALED @ GUESS),
        *zip(axes("plot_r_squared"), [Y.mean(), LINE], strict=True),
    ]
    for ax, guess in panels_and_guesses:
        sticks = np.array(ax.collections[1].get_segments())
        assert np.allclose(sticks[:, 0, 1], Y)
        assert np.allclose(sticks[:, 1, 1], guess)
    score = np.corrcoef(SIZE, Y)[0, 1] ** 2
    assert f"R² = {score:.2f}" in drawn("plot_r_squared").figure.get_suptitle()


def test_each_bedroom_count_has_its_line():
    lines = axes("plot_parallel_lines")[0].lines
    for bedrooms, line in zip([2, 3, 4], lines, strict=True):
        size, price = line.get_data()
        assert np.allclose(price, 50_000 + 134 * size - 26_000 * bedrooms)


@pytest.mark.parametrize("X", [RAW, SCALED], ids=["raw", "scaled"])
def test_a_contour_joins_equal_costs(X):
    (ring,) = panels.rings(X, Y, [1e8])
    lowest = np.mean((LINE - Y) ** 2) / 2
    assert np.allclose([cl.cost(X, Y, theta) for theta in ring], lowest + 1e8)


def test_the_bowl_marks_the_best_and_the_guess():
    star, guess = axes("plot_bowl")[1].lines
    assert np.allclose(star.get_xydata(), np.polyfit(Z, Y, 1)[::-1])
    assert np.allclose(guess.get_xydata(), GUESS)


def test_the_tangent_has_the_parabolas_slope():
    parabola, tangent, _ = axes("plot_slope")[0].lines
    slope = np.polyval(np.polyder(np.polyfit(*parabola.get_data(), 2)), GUESS[1])
    assert np.polyfit(*tangent.get_data(), 1)[0] == pytest.approx(slope)


def test_overshooting_steps_are_descent_steps():
    for ax, alpha in zip(axes("plot_overshoot"), [0.125, 0.45, 0.525], strict=True):
        path = ax.lines[1].get_xdata()
        assert np.allclose(path[1:], path[:-1] - alpha * 4 * path[:-1])


def test_histories_and_paths_are_the_runs():
    for i, run in enumerate([STALLED, CONVERGED]):
        assert np.array_equal(axes("plot_costs")[i].lines[0].get_ydata(), run.costs)
        assert np.allclose(axes("plot_race")[0].lines[i].get_ydata(), run.costs - 9.8e8)
        assert np.array_equal(axes("plot_paths")[i].lines[-1].get_xydata(), run.thetas)
    assert np.allclose(axes("plot_path")[1].lines[0].get_ydata(), STALLED.costs)
    assert [ax.get_ylabel() for ax in axes("plot_paths")] == [
        "w ($ per ft²)",
        "w ($ per std of size)",
    ]


@pytest.mark.parametrize("alpha", [1e-6, 0.1, 1e30])
def test_a_diverged_run_can_be_drawn(alpha):
    run = cl.gradient_descent(RAW, Y, alpha)
    picture = cl.plot_costs(run)
    assert picture.png()
    assert picture.figure.axes[0].get_ylim()[1] >= run.costs.max()


def test_residual_plots():
    assert np.allclose(dots(axes("plot_errors")[0]), np.c_[LINE, LINE - Y])
    left, right = axes("plot_fit")
    assert np.allclose(dots(left), np.c_[LINE, Y])
    assert np.allclose(dots(right), np.c_[LINE, LINE - Y])


@pytest.mark.parametrize(("misses", "wide"), [([1, 2, 3], "high"), ([3, 2, 1], "low")])
def test_the_residual_plot_says_at_which_end_it_is_wider(misses, wide):
    predicted = np.arange(60.0)
    y = predicted + np.repeat(misses, 20) * np.tile([1, -1], 30)
    title = cl.plot_errors(y, predicted).figure.get_suptitle()
    assert f"3.0 times as wide at {wide} prices" in title


def test_a_large_fit_is_sampled_and_keeps_its_outlier():
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.normal(size=(50_000, 2)), columns=["x", "y"])
    table.loc[123, "y"] = 99
    shown = dots(cl.plot_fit(cl.fit(table, "y")).figure.axes[0])
    assert len(shown) < 5010
    assert shown[:, 1].max() == 99


def test_a_columns_name_stays_text():
    name = r"$\bad{$ <b>"
    picture = cl.plot_fit(cl.fit(HOUSES.rename(columns={"price": name}), name))
    assert picture.png()
    assert picture.figure.axes[0].get_ylabel() == f"Actual {name}"


def test_scores_slopes_and_resamples():
    training, test = axes("plot_scores")[0].lines[:2]
    assert np.array_equal(np.c_[training.get_ydata(), test.get_ydata()], SCORES)
    titles = [ax.get_title("left") for ax in axes("plot_bedroom_effect")]
    assert titles == ["+$26.9k a bedroom", "−$2k a bedroom"]
    low, high = (line.get_xdata()[0] for line in axes("plot_bootstrap")[0].lines[:2])
    assert np.mean((low < WEIGHTS) & (high > WEIGHTS)) == 0.95


def test_a_picture_is_sharp_and_opaque_and_leaves_settings_alone():
    with mpl.rc_context({"font.size": 30, "savefig.transparent": True}):
        image = Image.open(io.BytesIO(cl.plot_houses(HOUSES).png()))
        assert mpl.rcParams["font.size"] == 30
    assert image.width == 1600
    assert image.convert("RGBA").getpixel((0, 0)) == (255, 255, 255, 255)


def test_each_place_has_its_line_beside_the_references():
    own, reference = axes("plot_groups")[1].lines
    assert np.allclose(own.get_ydata(), 100 * own.get_xdata() - 9_000)
    assert np.allclose(reference.get_ydata(), 100 * own.get_xdata())


def test_each_row_is_a_curve_and_a_wild_one_does_not_stretch_the_axis():
    wild = axes("plot_curves")[1]
    assert np.array_equal([line.get_ydata() for line in wild.lines], CURVES["Wild"])
    assert wild.get_ylim()[0] == 0
    assert "Calm stays in the picture. Wild leaves" in drawn("plot_curves").alt


def test_bias_and_variance_are_drawn_as_roots():
    plotted = [line.get_ydata() for line in axes("plot_bias_and_variance")[0].lines]
    assert np.allclose(plotted, [[30, 3, 0], [0, 4, 20], [30, 5, 20]])
    assert "degree 1 has the best" in title("plot_bias_and_variance")


def test_lines_are_the_columns_of_their_tables():
    for name, table in [
        ("plot_learning_curves", LEARNING),
        ("plot_weight_paths", PATHS),
    ]:
        lines = axes(name)[0].lines[:2]
        assert np.array_equal([line.get_ydata() for line in lines], table.T)


def test_the_tall_bars_are_the_fold():
    held = axes("plot_folds")[0].containers[2]
    assert [bar.get_center()[0] for bar in held] == pytest.approx([1, 4, 7, 10])


def test_an_error_beyond_the_edge_is_counted_and_not_hidden():
    said = [text.get_text() for text in axes("plot_estimates")[0].texts]
    assert said == ["median $30k", "median $50k", "1 more →"]


def test_the_intervals_that_miss_are_picked_out():
    _, missing = axes("plot_intervals")[0].collections
    assert np.array(missing.get_segments())[:, :, 1].tolist() == [[70, 110], [131, 211]]
    assert title("plot_intervals").startswith("50% of 4 usual intervals")


def test_titles_report_the_data():
    assert "25% of the samples" in title("plot_p_values")
    assert sum(bar.get_height() for bar in axes("plot_p_values")[0].patches) == 4
    assert "from −$0.50 to $2.00" in title("plot_influence")
    assert "row 1," in drawn("plot_influence").alt
