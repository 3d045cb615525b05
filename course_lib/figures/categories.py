"""A figure of a model in which each neighbourhood has a line."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from course_lib import words
from course_lib.figures import panels, style
from course_lib.figures.picture import Picture


@style.styled
def plot_groups(
    houses: pd.DataFrame, places: Sequence[str], predicted: ArrayLike, title: str
) -> Picture:
    """A panel for each place, with its line beside that of the first, the reference."""
    figure = style.new_figure(title)
    axes = figure.subplots(1, len(places), sharex=True, sharey=True, squeeze=False)[0]
    ends = np.array([houses["size"].min(), houses["size"].max()])
    lines = []
    for ax, place in zip(axes, places, strict=True):
        here = (houses["neighbourhood"] == place).to_numpy()
        lines.append(np.polyfit(houses["size"][here], np.ravel(predicted)[here], 1))
        panels.house_dots(ax, houses["size"][here], houses["price"][here])
        ax.plot(ends, np.polyval(lines[-1], ends), color=style.MODEL)
        ax.set_title(place)
        if place != places[0]:
            ax.plot(ends, np.polyval(lines[0], ends), "--", color=style.GUIDE, lw=1.4)
            key = f"dashed: {places[0]}"
            ax.text(1, 0.02, key, color=style.DATA, ha="right", transform=ax.transAxes)
        ax.locator_params("x", nbins=3)
        ax.label_outer()
    slopes = [
        f"{words.exact_dollars(slope)} in {place}"
        for place, (slope, _) in zip(places, lines, strict=True)
    ]
    return Picture(
        figure,
        "Price against size in each neighbourhood, with the model's line. "
        f"The slope for one square foot is {words.listed(slopes)}.",
    )
