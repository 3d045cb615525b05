"""Figures of the sales themselves, before any model."""

import numpy as np
import pandas as pd
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from course_lib import words
from course_lib.figures import panels, style
from course_lib.figures.picture import Picture
from course_lib.maths.scaling import Scaler

FEATURE_LABELS = {
    "size": panels.SIZE,
    "bedrooms": "Bedrooms",
    "floors": "Floors",
    "age": "Age (years)",
}


@style.styled
def plot_houses(houses: pd.DataFrame) -> Picture:
    """Price against size."""
    figure = style.new_figure("Bigger houses sell for more, but size is not everything")
    size, price = houses["size"], houses["price"]
    panels.house_dots(figure.subplots(), size, price)
    return Picture(
        figure,
        f"Price against size for {len(houses):,} houses. The dots rise from left to "
        f"right in a widening band. Sizes run from {size.min():,} to {size.max():,} "
        f"square feet, prices from {price.min():,} to {price.max():,} dollars.",
    )


@style.styled
def plot_by_bedrooms(houses: pd.DataFrame) -> Picture:
    """Price against size, in one panel for each group of bedroom counts."""
    figure = style.new_figure("Houses with more bedrooms are mostly bigger houses")
    bedrooms = houses["bedrooms"]
    groups = {
        "2 bedrooms or fewer": houses[bedrooms <= 2],
        "3 bedrooms": houses[bedrooms == 3],
        "4 bedrooms or more": houses[bedrooms >= 4],
    }
    axes = figure.subplots(1, 3, sharex=True, sharey=True)
    for ax, (name, group) in zip(axes, groups.items(), strict=True):
        panels.house_dots(ax, group["size"], group["price"])
        ax.scatter(houses["size"], houses["price"], s=12, color="#d9d9d9", lw=0)
        ax.set_title(f"{name} ({len(group):,})")
        ax.locator_params("x", nbins=3)
        ax.label_outer()
    middles = "; ".join(
        f"{name}, {group['size'].median():,.0f}" for name, group in groups.items()
    )
    return Picture(
        figure,
        "Three panels of price against size, each with one group of houses dark and "
        f"the others pale. The median size in square feet is: {middles}.",
    )


@style.styled
def plot_features(houses: pd.DataFrame) -> Picture:
    """Price against each of the four features."""
    figure = style.new_figure("Price rises with size and falls with age", height=3.2)
    axes = figure.subplots(1, 4, sharey=True)
    for ax, (name, text) in zip(axes, FEATURE_LABELS.items(), strict=True):
        panels.house_dots(ax, houses[name], houses["price"], xlabel=text)
        ax.xaxis.set_major_locator(MaxNLocator(3, integer=True, steps=[1, 2, 5, 10]))
        ax.margins(x=0.3 if name == "floors" else 0.08)
        ax.label_outer()
    return Picture(
        figure,
        "Four panels: price against size, bedrooms, floors and age. The dots rise "
        "with size and fall with age. Bedrooms and floors give upright stripes that "
        "overlap widely in price.",
    )


@style.styled
def plot_ranges(features: pd.DataFrame, scaled: ArrayLike) -> Picture:
    """Every feature on one shared ruler, before and after standardising."""
    figure = style.new_figure("Standardised, all features fit on one ruler", height=3.3)
    before, after = figure.subplots(1, 2, sharey=True)
    rows = np.broadcast_to(np.arange(features.shape[1]), features.shape)
    for ax, values in [(before, features.to_numpy()), (after, np.asarray(scaled))]:
        ax.scatter(values, rows, marker="|", s=260, color=style.DATA, alpha=0.5)
        style.tick_as(ax.xaxis, words.plain)
    before.set(title="Raw", xlabel="Value (ft², rooms, floors or years)")
    after.set(title="Standardised", xlabel="Standard deviations from the mean")
    before.set_yticks(rows[0], list(features.columns))
    before.set_ylim(features.shape[1] - 0.5, -0.5)
    before.locator_params("x", nbins=4)
    return Picture(
        figure,
        "One tick for each house and feature. Raw, the ticks reach "
        f"{features.to_numpy().max():,} and only size spreads across the ruler. "
        f"Standardised, all lie between {np.min(scaled):.1f} and {np.max(scaled):.1f}.",
    )


@style.styled
def plot_two_rulers(size: ArrayLike) -> Picture:
    """A histogram of sizes, with square feet below it and z-scores above it."""
    scaler = Scaler.fit(size)
    mean, std = scaler.mean[0], scaler.std[0]
    figure = style.new_figure("Standardising changes the ruler, not the houses")
    ax = figure.subplots()
    ax.hist(size, bins=12, color=style.DATA, edgecolor="white")
    ax.set(xlabel=panels.SIZE, ylabel="Houses")
    ax.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 5, 10]))
    style.tick_as(ax.xaxis, words.plain)
    ax.axvline(mean, color=style.GUIDE, linestyle="--")
    ax.margins(y=0.18)
    style.label(ax, "the mean", (mean, 0.93 * ax.get_ylim()[1]))
    to_z, from_z = (lambda x: (x - mean) / std), (lambda z: z * std + mean)
    top = ax.secondary_xaxis("top", functions=(to_z, from_z))
    top.set_xlabel(panels.SCALED_SIZE)
    return Picture(
        figure,
        "A histogram of sizes with a long tail to the right, and two rulers. Zero on "
        f"the upper ruler is {mean:,.0f} square feet on the lower, and each unit is "
        f"{std:,.0f} square feet.",
    )
