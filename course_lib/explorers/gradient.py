"""The gradient at a point: two slopes, and the arrow that they make."""

from functools import cache

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import FancyArrow

from course_lib import words
from course_lib.explorers import parts
from course_lib.explorers.explorer import Explorer
from course_lib.explorers.scene import Scene, wide_figure
from course_lib.explorers.sliders import slider
from course_lib.figures import panels, style
from course_lib.maths.arrays import Vector
from course_lib.maths.model import cost, gradient
from course_lib.maths.ols import least_squares

RANGES = (0, 350_000), (-120_000, 220_000)  # of b and of w
NOTCH = 2_000  # of either slider
ARROW_SCALE = 0.45  # an arrow's length, as a share of the gradient's


@cache
def explore_gradient() -> Explorer:
    """Move a point over the contours, and see the gradient there."""
    best_b, best_w = least_squares(*parts.size_and_price(scaled=True))
    w = slider("Weight w ($ per std of size)", 0, -50_000, 150_000, step=NOTCH)
    b = slider("Intercept b ($)", 90_000, 70_000, 280_000, step=NOTCH)
    return Explorer(draw, w=w.marking(best_w), b=b.marking(best_b))


@style.styled
def draw() -> Scene:
    X, y = parts.size_and_price(scaled=True)
    figure = wide_figure("The gradient points uphill, at right angles to the contour")
    ax, *sides = figure.subplots(1, 3, width_ratios=[7, 4, 4])
    panels.contours(ax, X, y, *RANGES)
    ax.set(aspect="equal", title="From above")
    ax.locator_params("x", nbins=4)
    point = parts.PointOnMap(ax)
    uphill = Arrow(ax, "∇J", style.INK)
    downhill = Arrow(ax, "downhill", style.DOWNHILL)
    slices = [Slice(side, index) for index, side in enumerate(sides)]

    def move(w: float, b: float) -> str:
        theta = np.array([b, w], dtype=float)
        slopes = gradient(X, y, theta)
        point.move(b, w)
        uphill.move(theta, ARROW_SCALE * slopes)
        downhill.move(theta, -ARROW_SCALE * slopes)
        for each, slope in zip(slices, slopes, strict=True):
            each.move(theta, slope)
        numbers = [words.plain(round(slope)) for slope in slopes]
        return (
            f"At b = {words.dollars(b)} and w = {words.dollars(w)}, the slope along b "
            f"is {numbers[0]} and the slope along w is {numbers[1]}. {advice(slopes)}"
        )

    alt = (
        "A dot on rings of equal cost, with two arrows that cross its ring at right "
        "angles: the gradient outwards, and downhill inwards. Beside it, the cost "
        "along b and along w: two parabolas, each with its tangent at the dot."
    )
    return Scene(figure, alt, move)


def advice(slopes: Vector) -> str:
    """Which parameters should change, and which way."""
    changes = [
        ("raise" if slope < 0 else "lower", name)
        for name, slope in zip("bw", slopes, strict=True)
        if abs(slope) > NOTCH / 2  # or the next notch would be no better
    ]
    if not changes:
        return "Both slopes are nearly zero: this is the bottom."
    if len(changes) == 1:
        way, name = changes[0]
        return f"Only {name} needs to change: to go downhill, {way} it."
    return f"To go downhill, {' and '.join(map(' '.join, changes))}."


class Arrow:
    """An arrow on the map, with its name."""

    def __init__(self, ax: Axes, name: str, colour: str) -> None:
        self.shape = FancyArrow(
            0, 0, 1, 1, length_includes_head=True, color=colour, animated=True, zorder=6
        )
        ax.add_artist(self.shape)
        self.name = ax.text(0, 0, name, color=colour, weight="bold", animated=True)
        self.name.set(
            bbox={"fc": "white", "ec": "none", "alpha": 0.8, "pad": 1}, in_layout=False
        )

    def move(self, start: Vector, along: Vector) -> None:
        length = float(np.hypot(*along))
        head = min(15_000, length / 2)
        (x, y), (dx, dy) = start, along
        self.shape.set_data(x=x, y=y, dx=dx, dy=dy)
        self.shape.set_data(width=head / 5, head_width=head, head_length=head)
        # Beside the tip, reading away from the dot, so that the two names never meet.
        aside = np.array([-dy, dx]) / length * (-1 if dx * dy > 0 else 1)
        self.name.set_position(start + 0.7 * along + 12_000 * aside)
        self.name.set_horizontalalignment("left" if dx > 0 else "right")
        self.name.set_verticalalignment("bottom" if aside[1] > 0 else "top")
        self.name.set_visible(length > 15_000)


class Slice:
    """The cost as one parameter moves and the other stays, with its tangent."""

    def __init__(self, ax: Axes, index: int) -> None:
        self.index, self.name = index, "bw"[index]
        ax.set(xlim=RANGES[index], ylim=(0, 2e10))
        panels.money_axis(ax, ["Intercept b", "Weight w"][index], "x")
        ax.set_xticks([[100_000, 300_000], [0, 150_000]][index])
        ax.locator_params(nbins=4, axis="y")
        ax.set_ylabel("" if index else "Cost J (billion $²)")
        style.tick_as(ax.yaxis, words.billions)
        self.curve = parts.moving_line(ax, "-", style.GUIDE, linewidth=1.6)
        self.tangent = parts.moving_line(ax, "-", style.INK)
        self.dot = parts.moving_dot(ax)
        self.title = parts.moving_title(ax)

    def move(self, theta: Vector, slope: float) -> None:
        X, y = parts.size_and_price(scaled=True)
        at, here = theta[self.index], cost(X, y, theta)
        thetas = np.tile(theta, (25, 1))
        thetas[:, self.index] = np.linspace(*RANGES[self.index], 25)
        self.curve.set_data(thetas[:, self.index], [cost(X, y, t) for t in thetas])
        reach = np.array([-55_000, 55_000])
        self.tangent.set_data(at + reach, here + slope * reach)
        self.dot.set_data([at], [here])
        self.title.set_text(f"∂J/∂{self.name} = {words.plain(round(slope))}")
