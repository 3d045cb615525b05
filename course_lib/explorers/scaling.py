"""One learning rate, tried on raw size and on scaled size."""

from functools import cache

import numpy as np
from matplotlib.axes import Axes

from course_lib.explorers import parts
from course_lib.explorers.explorer import Explorer, alpha_slider
from course_lib.explorers.scene import Scene, wide_figure
from course_lib.figures import panels, style
from course_lib.maths.checks import count
from course_lib.maths.descent import gradient_descent
from course_lib.maths.model import cost
from course_lib.maths.ols import least_squares

STEPS = 300


@cache
def explore_scaling() -> Explorer:
    """Try the same α on raw and on scaled size, side by side."""
    return Explorer(draw, alpha=alpha_slider(0.1, low=-8, high=0.5, step=0.05))


@style.styled
def draw() -> Scene:
    figure = wide_figure("Raw size fails at every α; scaled size works at many")
    figure.set_figheight(4.1)
    maps, histories = figure.subplots(2, 2, height_ratios=[3, 2])
    raw = Attempt(maps[0], histories[0], scaled=False)
    scaled = Attempt(maps[1], histories[1], scaled=True)

    def move(alpha: float) -> str:
        stories = f"{raw.move(alpha)} {scaled.move(alpha)}"
        return f"α = {style.power_of_ten(alpha, 3)} for both. {stories}"

    alt = (
        "Gradient descent on raw size, where the contours form a narrow valley, and "
        "on scaled size, where they are round. Under each path is its cost by step."
    )
    return Scene(figure, alt, move)


class Attempt:
    """A run on one version of size: its path, over its cost history."""

    def __init__(self, above: Axes, history: Axes, scaled: bool) -> None:
        self.name = "Scaled size" if scaled else "Raw size"
        self.X, self.y = X, y = parts.size_and_price(scaled)
        if scaled:
            window = (-60_000, 400_000), (-20_000, 125_000)
            panels.contours(above, X, y, *window, "w ($ per std)")
        else:
            window = (-25_000, 35_000), (-50, 280)
            panels.contours(above, X, y, *window, panels.RAW_WEIGHT, 5)
        above.locator_params("y", nbins=4)
        self.title = above.set_title(self.name, weight="bold", animated=True)

        panels.cost_history_axes(history)
        history.set_xscale("symlog", linthresh=1, linscale=0.3)
        history.set(xlim=(-0.3, 1.3 * STEPS), xticks=[0, 1, 10, 100, STEPS])
        history.set(xlabel="Step (log scale)", ylabel="Cost J ($²)", ylim=(1e8, 1e12))
        style.tick_as(history.xaxis, style.plain)
        parts.lowest_cost_line(history, cost(X, y, least_squares(X, y)))
        self.path, self.costs = parts.Trail(above, 12), parts.Trail(history, 12)

    def move(self, alpha: float) -> str:
        run = gradient_descent(self.X, self.y, alpha, STEPS)
        self.path.move(*run.thetas.T, run)
        self.costs.move(np.arange(run.steps + 1), run.costs, run)
        status = run.status.replace("_", " ")
        colour = parts.STATUS_COLOURS[run.status]
        self.title.set(text=f"{self.name}: {status}", color=colour)
        ending = "not converged" if run.status == "out_of_steps" else status
        return (
            f"{self.name}: {ending} after {count(run.steps, 'step')} "
            f"(its limit on α is {style.power_of_ten(run.largest_stable_alpha, 3)})."
        )
