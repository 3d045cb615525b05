"""Fit a line by hand and watch its residuals."""

from functools import cache

import numpy as np

from course_lib import words
from course_lib.explorers import parts
from course_lib.explorers.explorer import Explorer
from course_lib.explorers.scene import Scene, one_stroke, wide_figure
from course_lib.explorers.sliders import slider
from course_lib.figures import panels, style
from course_lib.maths.ols import least_squares
from course_lib.words import exact_dollars


@cache
def explore_line() -> Explorer:
    """Move a line through the houses, and see by how much it misses."""
    best_b, best_w = least_squares(*parts.size_and_price())
    w = slider("Weight w ($ per ft²)", 40, 0, 250, step=2)
    b = slider("Intercept b ($)", 50_000, -150_000, 250_000, step=2_500)
    return Explorer(draw, w=w.marking(best_w), b=b.marking(best_b))


@style.styled
def draw() -> Scene:
    figure = wide_figure("A better line leaves shorter residuals")
    left, right = figure.subplots(1, 2, width_ratios=[4, 3])
    fit = parts.LineOverHouses(left)
    left.set_title("The houses, your line and its residuals")

    right.axhline(0, color=style.MODEL)
    right.set(xlabel=panels.SIZE, xlim=(600, 3000), xticks=[1000, 2000, 3000])
    right.set(ylim=(-300_000, 300_000))
    style.tick_as(right.xaxis, words.plain)
    panels.money_axis(right, "Residual (prediction − price)")
    style.label(right, "line too high", (600, 300_000), offset=(6, -2))
    style.label(right, "line too low", (600, -300_000), offset=(6, 4))
    sticks = parts.moving_line(right, "-", style.ERROR, linewidth=1.2)
    score = parts.moving_title(right)

    def move(w: float, b: float) -> str:
        residuals = fit.move(b, w) - fit.y
        sticks.set_data(one_stroke(panels.sticks(fit.size, 0, residuals)))
        miss = exact_dollars(np.abs(residuals).mean())
        score.set_text(f"Average miss {miss}")
        return (
            f"Your line predicts {parts.equation(w, b)}. "
            f"It is too high for {np.sum(residuals > 0)} houses and too low for "
            f"{np.sum(residuals < 0)}, and misses by {miss} on average."
        )

    alt = (
        "Price against size, with a line and a stick from each house to the line. "
        "Beside it, the same sticks stand on a level line at zero."
    )
    return Scene(figure, alt, move)
