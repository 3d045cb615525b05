"""R² as a line moves: from the best, down through zero."""

from functools import cache

import numpy as np

from course_lib import words
from course_lib.explorers import parts
from course_lib.explorers.explorer import Explorer
from course_lib.explorers.scene import Scene, wide_figure
from course_lib.explorers.sliders import slider
from course_lib.figures import panels, style
from course_lib.maths.model import predict
from course_lib.maths.scores import r_squared

W_RANGE = (-60, 260)


@cache
def explore_r_squared() -> Explorer:
    """Tilt and lift a line, and compare its squared residuals with the mean's."""
    return Explorer(
        draw,
        w=slider("Weight w ($ per ft²)", 110, *W_RANGE, step=5).marking(0),
        lift=slider("Lift the whole line ($)", 0, -50_000, 50_000, step=2_500),
        still={"w": -30},
    )


@style.styled
def draw() -> Scene:
    X, y = parts.size_and_price()
    ss_total = np.sum((y - y.mean()) ** 2)
    figure = wide_figure("R² falls below zero when a line does worse than the mean")
    left, sums, right = figure.subplots(1, 3, width_ratios=[7, 3, 4])
    fit = parts.LineOverHouses(left)
    left.set_title("Your line, and the mean")
    left.locator_params("x", nbins=4)
    left.axhline(y.mean(), color=style.GUIDE, linestyle="--", linewidth=1.6)
    style.label(left, "mean", (0, y.mean()), style.DATA, (4, 4)).set_animated(True)

    sums.bar("mean\nSStot", ss_total, color=style.GUIDE)
    (bar,) = sums.bar("line\nSSres", 0, color=style.ERROR, animated=True)
    sums.set(ylim=(0, 2.5 * ss_total), ylabel="Squared residuals (billion $²)")
    style.tick_as(sums.yaxis, words.billions)

    right.set(xlim=(-80, 280), ylim=(-1.5, 1), yticks=[-1, 0, 1], ylabel="R²")
    style.tick_as(right.yaxis, words.plain)
    panels.money_axis(right, panels.RAW_WEIGHT, "x")
    right.axhspan(-1.5, 0, color=style.ERROR, alpha=0.1, linewidth=0)
    right.axhline(0, color=style.GUIDE, linestyle="--", linewidth=1.6)
    right.text(100, -1.42, "worse than\nthe mean", color=style.INK, ha="center")
    curve = parts.moving_line(right, "-", style.MODEL, linewidth=1.4)
    dot = parts.moving_dot(right)
    score = parts.moving_title(right)

    def intercept(w: float, lift: float) -> float:
        """With no lift, the line turns about the average house."""
        return y.mean() + lift - w * fit.size.mean()

    def move(w: float, lift: float) -> str:
        predicted = fit.move(intercept(w, lift), w)
        ss_residual = np.sum((predicted - y) ** 2)
        bar.set_height(ss_residual)
        weights = np.linspace(*W_RANGE, 21)
        lines = [predict(X, [intercept(each, lift), each]) for each in weights]
        curve.set_data(weights, [r_squared(y, line) for line in lines])
        here = r_squared(y, predicted)
        dot.set_data([w], [here])
        shown = f"{here:z.3f}".replace("-", "−")
        score.set_text(f"R² = {shown}")
        verdict = "better than" if here > 0 else "worse than"
        return (
            f"Your line, {parts.equation(w, intercept(w, lift))}, "
            f"{'is' if w == lift == 0 else 'does ' + verdict} the mean: "
            f"R² = 1 − SSres / SStot = 1 − {ss_residual / 1e9:,.1f} billion / "
            f"{ss_total / 1e9:,.1f} billion = {shown}."
        )

    alt = (
        "Price against size, with a line, its residuals and the mean price. Two bars "
        "compare their sums of squared residuals, and a curve gives R² for each w."
    )
    return Scene(figure, alt, move)
