"""Panels that several figures and explorers share."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.ticker import MaxNLocator, NullLocator
from numpy.typing import ArrayLike, NDArray

from course_lib import words
from course_lib.figures import style
from course_lib.maths.ols import least_squares

SIZE = "Size (ft²)"
SCALED_SIZE = "Size (standard deviations from the mean)"
RAW_WEIGHT = "w ($ per ft²)"
SCALED_WEIGHT = "w ($ per std of size)"


def money_axis(ax: Axes, name: str, direction: str = "y") -> None:
    """Label an axis and tick it in dollars."""
    axis = ax.yaxis if direction == "y" else ax.xaxis
    axis.set_label_text(name)
    axis.set_major_locator(MaxNLocator(5, steps=[1, 2, 2.5, 5, 10]))
    style.tick_as(axis, words.dollars)


def house_dots(ax: Axes, size: ArrayLike, price: ArrayLike, xlabel: str = SIZE) -> None:
    """One dot for each sale: price against size."""
    ax.scatter(size, price, s=18, color=style.DATA, linewidths=0, zorder=3)
    ax.set_xlabel(xlabel)
    ax.xaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    style.tick_as(ax.xaxis, words.plain)
    money_axis(ax, "Price")


def sticks(x: ArrayLike, start: ArrayLike, end: ArrayLike) -> NDArray[np.float64]:
    """Upright segments from start to end, each as a pair of points."""
    x, start, end = np.broadcast_arrays(x, start, end)
    return np.column_stack([x, start, x, end]).reshape(-1, 2, 2).astype(float)


def residuals(
    ax: Axes, size: ArrayLike, price: ArrayLike, predicted: ArrayLike
) -> None:
    """A stick from each sale to its prediction."""
    segments = list(sticks(size, price, predicted))
    lines = LineCollection(segments, colors=style.ERROR, linewidths=1.1, zorder=2)
    ax.add_collection(lines, autolim=False)


def rings(X: ArrayLike, y: ArrayLike, extra_costs: ArrayLike) -> NDArray[np.float64]:
    """For a model with two parameters, the ellipses that cost this much above the best.

    Each is exact, where a grid would miss a valley narrower than its cells.
    """
    X = np.asarray(X, dtype=float)
    curvature, directions = np.linalg.eigh(X.T @ X / len(X))
    angle = np.linspace(0, 2 * np.pi, 361)
    circle = np.column_stack([np.cos(angle), np.sin(angle)])
    unit_ring = (circle * np.sqrt(2 / curvature)) @ directions.T
    return least_squares(X, y) + np.sqrt(extra_costs)[:, None, None] * unit_ring


def contours(
    ax: Axes,
    X: ArrayLike,
    y: ArrayLike,
    b_range: tuple[float, float],
    w_range: tuple[float, float],
    w_label: str = SCALED_WEIGHT,
    count: int = 8,
) -> None:
    """A map of the cost, b across and w up: darker is lower, and a star is lowest."""
    X = np.asarray(X, dtype=float)
    best = least_squares(X, y)
    corners = np.array([(b, w) for b in b_range for w in w_range])
    highest = np.mean(((corners - best) @ X.T) ** 2, axis=1).max() / 2
    extra_costs = highest * ((np.arange(count) + 0.5) / count) ** 2
    shaded = PolyCollection(
        list(rings(X, y, extra_costs)), fc=(0, 0, 0, 0.018), ec=style.GUIDE, lw=0.8
    )
    ax.add_collection(shaded, autolim=False)
    ax.plot(*best, "*", color=style.DOWNHILL, mec="white", ms=16, zorder=5)
    ax.set(xlim=b_range, ylim=w_range)
    money_axis(ax, "Intercept b", "x")
    money_axis(ax, w_label)


def cost_history_axes(ax: Axes) -> None:
    """Steps across, and the cost up on a logarithmic scale."""
    ax.set(xlabel="Step", ylabel="Cost J ($², log scale)", yscale="log")
    ax.xaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
    ax.yaxis.set_minor_locator(NullLocator())
    style.tick_as(ax.xaxis, words.plain)
    style.tick_as(ax.yaxis, words.power_of_ten)
