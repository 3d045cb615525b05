"""Figures of folds, and of the errors that many training sets give."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from course_lib import words
from course_lib.figures import panels, style
from course_lib.figures.picture import Picture


@style.styled
def plot_folds(folds: ArrayLike) -> Picture:
    """A row for each fit, showing which houses it holds out."""
    folds = np.ravel(folds)
    numbers = np.unique(folds)
    figure = style.new_figure("Each house is held out exactly once", height=2.9)
    ax = figure.subplots()
    for number in numbers:
        held, kept = np.flatnonzero(folds == number), np.flatnonzero(folds != number)
        ax.bar(held, 0.7, bottom=number - 0.35, color=style.ERROR)
        ax.bar(kept, 0.2, bottom=number - 0.1, color=style.MODEL)
    ax.set_title("Tall: held out and predicted. Short: used for the fit.", size=11)
    ax.set(xlabel="House (row number)", ylabel="Fold held out", yticks=numbers)
    ax.margins(x=0.01)
    ax.invert_yaxis()
    return Picture(
        figure,
        f"{len(numbers)} rows of {len(folds):,} houses. Each row holds out a different "
        "fold, and is fitted to all the other houses.",
    )


@style.styled
def plot_estimates(errors: pd.DataFrame, title: str) -> Picture:
    """A strip of dots for each column of RMSEs: one dot for each training set."""
    figure = style.new_figure(title, height=3.4)
    ax = figure.subplots()
    medians = errors.median()
    edge = min(errors.to_numpy().max(), 2 * medians.max())
    scatter = np.linspace(-0.17, 0.17, len(errors))
    for row, name in enumerate(errors.columns):
        shown = errors[name] <= edge
        ax.scatter(errors[name][shown], row + scatter[shown], 18, style.DATA, lw=0)
        ax.vlines(medians[name], row - 0.24, row + 0.24, color=style.MODEL, lw=3)
        median = f"median {words.dollars(round(medians[name], -3))}"
        style.label(ax, median, (medians[name], row - 0.24), style.MODEL, (0, 1))
        if not shown.all():
            beyond = f"{np.sum(~shown)} more →"
            style.label(ax, beyond, (edge, row - 0.24), style.DATA, (-1, 1))
    ax.set_xlim(errors.to_numpy().min() - 0.06 * edge, 1.02 * edge)
    ax.set_yticks(range(errors.shape[1]), errors.columns)
    ax.set_ylim(errors.shape[1] - 0.6, -0.6)
    panels.money_axis(ax, "RMSE (one dot for each training set)", "x")
    said = [f"{name}, {words.dollars(round(m, -3))}" for name, m in medians.items()]
    return Picture(
        figure,
        f"RMSEs from {len(errors)} training sets. The medians are: {'; '.join(said)}.",
    )
