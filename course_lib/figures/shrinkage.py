"""A figure of what a penalty does to the weights."""

import pandas as pd

from course_lib import words
from course_lib.figures import panels, style
from course_lib.figures.picture import Picture


@style.styled
def plot_weight_paths(weights: pd.DataFrame) -> Picture:
    """`weights` has a row for each penalty, and a column for each feature."""
    figure = style.new_figure("A larger penalty pulls the weights towards zero")
    ax = figure.subplots()
    ax.plot(weights.index, weights, color=style.GUIDE, linewidth=0.8)
    start = weights.iloc[0]
    for name, up in [(str(start.idxmax()), 4), (str(start.idxmin()), -4)]:
        ax.plot(weights.index, weights[name], color=style.MODEL)
        style.label(ax, name, (weights.index[0], start[name]), style.MODEL, (1, up))
    ax.axhline(0, color=style.INK, linewidth=1)
    ax.set(xscale="log", xlabel="Penalty (log scale)")
    ax.minorticks_off()
    ax.margins(x=0.01, y=0.12)
    style.tick_as(ax.xaxis, words.plain)
    panels.money_axis(ax, "Weight (per std)")
    first, last = map(words.dollars, weights.abs().max(axis=1).iloc[[0, -1]])
    return Picture(
        figure,
        f"{weights.shape[1]} weights against the penalty. The largest is {first} at "
        f"the smallest penalty, and {last} at the largest.",
    )
