"""The figures of lessons 14 to 18 plot what they are given, and say what they show."""

from functools import cache

import numpy as np
import pandas as pd
import pytest

import course_lib as cl
from course_lib.figures import style

PLACES = ["North Ames", "Old Town"]
HOUSES = cl.load_wide_houses().query("neighbourhood in @PLACES")
LINES = 100 * HOUSES["size"] - 9_000 * (HOUSES["neighbourhood"] == "Old Town")
AGES = np.arange(5)
CURVES = {"Calm": 1e5 + AGES, "Wild": np.outer([1, -1], 1e5 * AGES)}
PREDICTIONS = {0: [[130], [130]], 1: [[107], [99]], 2: [[120], [80]]}  # of 100
LEARNING = pd.DataFrame({"training": [4e4, 5e4], "new": [9e4, 6e4]}, index=[50, 800])
ERRORS = pd.DataFrame({"steady": [2e4, 3e4, 4e4], "wild": [3e4, 5e4, 9e6]})
WEIGHTS = pd.DataFrame({"up": [9e3, 10], "down": [-2e4, -5]}, index=[0.01, 1e4])

ARGUMENTS = {
    "plot_groups": [HOUSES, PLACES, LINES, "Two lines"],
    "plot_curves": [AGES, CURVES, HOUSES, "Two kinds of curve"],
    "plot_bias_and_variance": [PREDICTIONS, [100]],
    "plot_learning_curves": [{"Degree 6": LEARNING}],
    "plot_folds": [np.arange(12) % 3],
    "plot_estimates": [ERRORS, "Two models"],
    "plot_weight_paths": [WEIGHTS],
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


@pytest.mark.parametrize("name", ARGUMENTS)
def test_has_a_title_labels_and_alt_text_and_nothing_is_cut_off(name):
    figure = drawn(name).figure
    assert title(name) and len(drawn(name).alt) > 40
    assert all(ax.get_xlabel() for ax in figure.axes)
    left, bottom, right, top = figure.get_tightbbox().extents
    assert min(left, bottom) >= 0
    assert right <= figure.get_figwidth() and top <= figure.get_figheight()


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
        ("plot_weight_paths", WEIGHTS),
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
