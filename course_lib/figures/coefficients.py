"""Figures of what a weight means, and how far to trust it."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from course_lib import words
from course_lib.figures import panels, style
from course_lib.figures.picture import Picture
from course_lib.maths.model import add_intercept, predict
from course_lib.maths.ols import least_squares


@style.styled
def plot_bedroom_effect(
    houses: pd.DataFrame, extra_bedrooms: ArrayLike, extra_price: ArrayLike
) -> Picture:
    """Price against bedrooms, beside the same with size taken out of both."""
    figure = style.new_figure("With size taken out, the bedroom slope changes sign")
    views: list[tuple[ArrayLike, ArrayLike, str, str]] = [
        (houses["bedrooms"], houses["price"], "Bedrooms", "Price"),
        (
            np.ravel(extra_bedrooms),
            np.ravel(extra_price),
            "Bedrooms above usual for its size",
            "Price above usual for its size",
        ),
    ]
    slopes = []
    for ax, (x, y, xlabel, ylabel) in zip(figure.subplots(1, 2), views, strict=True):
        theta, ends = least_squares(add_intercept(x), y), [np.min(x), np.max(x)]
        panels.house_dots(ax, x, y, xlabel)
        ax.plot(ends, predict(add_intercept(ends), theta), color=style.MODEL)
        slopes.append(f"{'+' * int(theta[1] > 0)}{words.dollars(theta[1])} a bedroom")
        ax.set_ylabel(ylabel)
        ax.set_title(slopes[-1], color=style.MODEL)
    return Picture(
        figure,
        f"Two scatter plots with fitted lines. Price against bedrooms: {slopes[0]}. "
        f"With size taken out of both: {slopes[1]}.",
    )


@style.styled
def plot_bootstrap(weights: ArrayLike) -> Picture:
    """A histogram of the bedroom weight over resampled sets of houses."""
    weights = np.ravel(weights)
    low, high = np.percentile(weights, [2.5, 97.5])
    ends = " and ".join(words.dollars(round(end, -3)) for end in (low, high))
    finding = f"95% of the weights lie between {ends}"
    figure = style.new_figure(finding, height=3.4)
    ax = figure.subplots()
    ax.hist(weights, bins=30, color=style.MODEL, edgecolor="white")
    for edge in (low, high):
        ax.axvline(edge, color=style.GUIDE, linestyle="--", linewidth=1.4)
    ax.axvline(0, color=style.INK, linewidth=1.4)
    style.label(ax, "zero", (0, 0.9 * ax.get_ylim()[1]), offset=(-5, 0))
    panels.money_axis(ax, "Weight of bedrooms ($ per bedroom)", "x")
    ax.set_ylabel("Resamples")
    return Picture(
        figure, f"A histogram of {len(weights):,} bedroom weights. {finding}."
    )
