"""The two methods of `fit`. Each gives θ in the original units."""

from collections.abc import Callable

import numpy as np

from course_lib.maths.checks import Vector
from course_lib.maths.curvature import curvatures_of
from course_lib.maths.descent import descend
from course_lib.maths.reduction import Reduced
from course_lib.maths.scaling import Scaler
from course_lib.tables.progress import progress

MAX_STEPS = 300_000
ROUND = 5_000  # steps whose history is held at once


def by_gradient_descent(small: Reduced) -> Vector:
    """Scale the features, centre y, descend at nearly the best α, and unscale."""
    # The first row of the triangle holds the means, and the others what varies.
    R, z, m = small.R.copy(), small.z.copy(), small.rows
    scaler = Scaler(R[0, 1:] / R[0, 0], np.hypot.reduce(R[1:, 1:]) / np.sqrt(m))
    mean_y = z[0] / R[0, 0]
    R[0, 1:], z[0] = 0, 0
    R[:, 1:] /= scaler.std
    scaled = Reduced(R, z, small.leftover, m)

    flattest, steepest = curvatures_of(scaled)[[0, -1]]
    alpha = 1.9 / (flattest + steepest)
    theta = np.zeros(len(z))
    with progress("Descending", MAX_STEPS, "steps") as bar:
        for _ in range(MAX_STEPS // ROUND):
            run = descend(scaled, theta, alpha, ROUND)
            theta = run.theta
            if run.status == "converged":
                theta[0] += mean_y
                return scaler.unscale(theta)
            bar.update(ROUND)
    raise ValueError(
        f"Gradient descent did not converge in {MAX_STEPS:,} steps. Some features "
        "nearly repeat each other, so the valley is narrow even after scaling "
        f'(condition number {steepest / flattest:,.0f}). Use method="least_squares", '
        "whose summary names them."
    )


SOLVERS: dict[str, Callable[[Reduced], Vector]] = {
    "least_squares": Reduced.solve,
    "gradient_descent": by_gradient_descent,
}
