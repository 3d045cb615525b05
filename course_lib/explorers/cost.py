"""One line through the houses is one point on the map of the cost."""

from functools import cache

from course_lib import words
from course_lib.explorers import parts
from course_lib.explorers.explorer import Explorer
from course_lib.explorers.scene import Scene, wide_figure
from course_lib.explorers.sliders import slider
from course_lib.figures import panels, style
from course_lib.maths.ols import least_squares


@cache
def explore_cost() -> Explorer:
    """Move a line through the houses, and see its point cross the contours."""
    best_b, best_w = least_squares(*parts.size_and_price(scaled=True))
    w = slider("Weight w ($ per std of size)", 0, -40_000, 140_000, step=2_000)
    b = slider("Intercept b ($)", 100_000, 60_000, 290_000, step=2_000)
    return Explorer(draw, w=w.marking(best_w), b=b.marking(best_b))


@style.styled
def draw() -> Scene:
    X, y = parts.size_and_price(scaled=True)
    figure = wide_figure("Each line is one point on the map of the cost")
    left, right = figure.subplots(1, 2)
    fit = parts.LineOverHouses(left, scaled=True)
    left.set_title("Your line and its residuals")

    panels.contours(right, X, y, (50_000, 300_000), (-50_000, 150_000))
    right.set_aspect("equal")
    point = parts.PointOnMap(right)
    style.label(right, "best", tuple(point.best), style.DOWNHILL, (0, 10))
    score = parts.moving_title(right)

    def move(w: float, b: float) -> str:
        fit.move(b, w)
        here = point.move(b, w)
        score.set_text(f"Cost J = {here / 1e9:.3f} billion")
        return (
            f"With b = {words.dollars(b)} and w = {words.dollars(w)} the cost is "
            f"{here / 1e9:.3f} billion $², {here / point.lowest:.2f} times the lowest. "
            "Every point on the ring through the dot is a line with that same cost."
        )

    alt = (
        "Price against standardised size, with a line and its residuals. Beside it, "
        "the line is a dot on rings of equal cost, around a star at the lowest cost."
    )
    return Scene(figure, alt, move)
