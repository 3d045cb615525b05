"""Figures of how sure a weight is: intervals, p-values and influential houses."""

import numpy as np
from numpy.typing import ArrayLike

from course_lib import words
from course_lib.figures import panels, style
from course_lib.figures.picture import Picture

MOST_INTERVALS = 100  # more could not be told apart


@style.styled
def plot_intervals(
    estimates: ArrayLike, errors: ArrayLike, truth: float, kind: str
) -> Picture:
    """Each sample's weight of size, with two standard errors on each side."""
    estimates, reach = np.ravel(estimates), 2 * np.ravel(errors)
    holds = np.abs(estimates - truth) <= reach
    finding = (
        f"{holds.mean():.0%} of {len(holds):,} {kind} intervals contain the true weight"
    )
    figure = style.new_figure(finding)
    ax = figure.subplots()
    shown = np.arange(len(holds))[:MOST_INTERVALS]
    for rows, colour, width in [
        (shown[holds[shown]], style.MODEL, 1.0),
        (shown[~holds[shown]], style.ERROR, 3.0),
    ]:
        low, high = estimates[rows] - reach[rows], estimates[rows] + reach[rows]
        ax.vlines(rows + 1, low, high, color=colour, linewidth=width)
    ax.axhline(truth, color=style.INK, linewidth=1.4)
    style.label(ax, "true", (len(shown) + 1, truth))
    ax.set_title("Thick: the interval misses", color=style.ERROR, size=11)
    ax.set(xlabel=f"Sample (the first {len(shown)})", xlim=(0, len(shown) + 1))
    ax.set_ylim(0.3 * truth, 1.9 * truth)  # the same for every kind, to compare them
    panels.money_axis(ax, "Weight of size ($ per ft²)")
    return Picture(figure, f"One upright interval for each sample. {finding}.")


@style.styled
def plot_p_values(p_values: ArrayLike) -> Picture:
    """A histogram of the p-values that a useless feature got."""
    p_values = np.ravel(p_values)
    share = np.mean(p_values < 0.05)
    finding = f"A useless feature is “significant” in {share:.0%} of the samples"
    figure = style.new_figure(finding, height=3.4)
    ax = figure.subplots()
    edges = np.linspace(0, 1, 21)
    counts, _ = np.histogram(p_values, edges)
    ax.bar(edges[1:-1], counts[1:], 0.05, align="edge", fc=style.MODEL, ec="white")
    ax.bar(0, counts[0], 0.05, align="edge", fc=style.ERROR, ec="white", hatch="//")
    ax.set_title("Striped: below 0.05", color=style.ERROR, size=11)
    ax.set(xlabel="p-value", ylabel="Samples", xlim=(0, 1))
    return Picture(figure, f"A histogram of {len(p_values):,} p-values. {finding}.")


@style.styled
def plot_influence(leverages: ArrayLike, without: ArrayLike, weight: float) -> Picture:
    """The weight of lot when each house is left out, against that house's leverage."""
    leverages, without = np.ravel(leverages), np.ravel(without)
    row = np.abs(without - weight).argmax()
    before, after = (words.exact_dollars(each, 2) for each in (weight, without[row]))
    finding = f"Without one house, the weight goes from {before} to {after}"
    figure = style.new_figure(finding)
    ax = figure.subplots()
    ax.scatter(leverages, without, s=18, color=style.DATA, linewidths=0, zorder=3)
    ax.plot(leverages[row], without[row], "D", color=style.ERROR, ms=9, zorder=4)
    style.label(ax, f"row {row}", (leverages[row], without[row]), style.ERROR, (-9, 0))
    ax.axhline(0, color=style.INK, linewidth=1)
    ax.axhline(weight, color=style.MODEL, linestyle="--", linewidth=1.4)
    style.label(ax, "with every house", (leverages.max(), weight), style.MODEL, (-1, 4))
    ax.set_xlabel("Leverage of the house that is left out")
    panels.money_axis(ax, "Weight of lot ($ per ft²)")
    return Picture(
        figure,
        f"A dot for each house that is left out. {finding}. That house is row {row}, "
        f"and its leverage is {leverages[row]:.2f}.",
    )
