"""Scale size a little at a time, until the valley is a bowl."""

from functools import cache

import numpy as np
from matplotlib.collections import PolyCollection

from course_lib import words
from course_lib.explorers import parts
from course_lib.explorers.explorer import Explorer
from course_lib.explorers.scene import Scene, wide_figure
from course_lib.explorers.sliders import slider
from course_lib.figures import panels, style
from course_lib.maths.curvature import condition_number, largest_stable_alpha
from course_lib.maths.descent import gradient_descent
from course_lib.maths.model import add_intercept
from course_lib.maths.ols import least_squares
from course_lib.maths.scaling import Scaler
from course_lib.words import count

STEPS = 10
START = np.array([-130_000, 40_000])  # measured from the best b and w
EXTRA_COSTS = np.linspace(25_000, 175_000, 6) ** 2 / 2  # one for each ring


@cache
def explore_valley() -> Explorer:
    """Scale size gradually, and see the valley of the cost open into a bowl."""
    percent = slider("Scaling (% of the way)", 0, 0, 100)
    return Explorer(draw, percent=percent, still={"percent": 60})


@cache
def partly_scaled(percent: int) -> Scaler:
    """At 0 it subtracts 0 and divides by 1; at 100 it makes z-scores."""
    full = Scaler.fit(parts.size_and_price()[0][:, 1:])
    share = percent / 100
    return Scaler(share * full.mean, 1 + share * (full.std - 1))


@style.styled
def draw() -> Scene:
    raw, y = parts.size_and_price()

    def design(percent: int) -> np.ndarray:
        return add_intercept(partly_scaled(percent).transform(raw[:, 1:]))

    figure = wide_figure("Scaling opens the valley into a bowl")
    above, side = figure.subplots(1, 2, width_ratios=[3, 2])
    above.set(xlim=(-190_000, 190_000), ylim=(-125_000, 125_000), aspect="equal")
    above.set_title(f"The contours, and {STEPS} steps of descent")
    panels.money_axis(above, "b − best b", "x")
    panels.money_axis(above, "w − best w")
    rings = PolyCollection([], fc=(0, 0, 0, 0.03), ec=style.GUIDE, animated=True)
    above.add_collection(rings, autolim=False)
    star = parts.moving_line(above, "*", style.DOWNHILL, mec="white", ms=16, zorder=10)
    star.set_data([0], [0])
    path = parts.Trail(above)

    percents = [0, 1, 2, 3, 4, *range(6, 101, 2)]
    side.plot(percents, [condition_number(design(p)) for p in percents], style.GUIDE)
    side.set(yscale="log", ylim=(0.5, 1e8), yticks=[1, 1e2, 1e4, 1e6, 1e8])
    side.set(xlabel="Scaling (% of the way)", ylabel="Condition number (log scale)")
    side.minorticks_off()
    style.tick_as(side.yaxis, words.power_of_ten)
    dot = parts.moving_dot(side)
    score = parts.moving_title(side)

    def move(percent: int) -> str:
        scaler, X = partly_scaled(percent), design(percent)
        best = least_squares(X, y)
        run = gradient_descent(X, y, largest_stable_alpha(X) / 2, STEPS, best + START)
        rings.set_verts(list(panels.rings(X, y, EXTRA_COSTS)[:, ::3] - best))
        path.move(run, *(run.thetas - best).T)
        dot.set_data([percent], [run.condition_number])
        condition = words.power_of_ten(run.condition_number)
        score.set_text(f"Condition number {condition}")
        left = np.linalg.norm(run.theta - best) / np.linalg.norm(START)
        is_thin = run.condition_number > 1e5
        aside = ": the contours merge into one line" if is_thin else ""
        return (
            f"The feature is (size − {scaler.mean[0]:,.0f}) / {scaler.std[0]:.3g}, "
            f"and the condition number is {condition}{aside}. At α = "
            f"{words.power_of_ten(run.alpha)}, half its limit, descent has {left:.0%} "
            f"of the distance left after {count(run.steps, 'step')}."
        )

    alt = (
        "The contours of the cost around its lowest point, with a path of gradient "
        "descent. Beside them, the condition number falls to 1 as size is scaled."
    )
    return Scene(figure, alt, move)
