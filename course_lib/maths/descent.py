"""Gradient descent that reports truthfully how it ended."""

import numpy as np
from numpy.typing import ArrayLike

from .checks import Matrix, Vector, as_alpha, as_theta, as_whole_number
from .curvature import curvatures_of
from .ols import solvable
from .reduction import Reduced
from .run import Run, Status
from .stopping import is_level, yardsticks

STRETCH = 100  # steps taken between looks at how the run is going
BLOW_UP = 1e6  # a run has diverged once its cost is this many times the first


def gradient_descent(
    X: ArrayLike,
    y: ArrayLike,
    alpha: float,
    max_steps: int = 10_000,
    start: ArrayLike | None = None,
) -> Run:
    """Repeat θ ← θ − α∇J until the gradient is level or the cost blows up.

    The steps are taken on a small problem, Rθ ≈ z, whose cost and gradient are
    those of Xθ ≈ y. So a step takes no longer for a million houses than for ten.
    """
    alpha, max_steps = as_alpha(alpha), as_whole_number("max_steps", max_steps)
    small = solvable(X, y)
    n = len(small.z)
    theta = np.zeros(n) if start is None else as_theta(start, n, "start")
    return descend(small, theta, alpha, max_steps)


def take_steps(R: Matrix, z: Vector, m: int, alpha: float, steps: int) -> Matrix:
    """Zero, then where each step leads: θ ← θ − (α/m) Rᵀ(Rθ − z)."""
    alpha_Rt_over_m = alpha / m * R.T
    theta = np.zeros(len(z))
    path = [theta]
    for _ in range(steps):
        theta = theta - alpha_Rt_over_m.dot(R.dot(theta) - z)
        path.append(theta)
    return np.array(path)


@np.errstate(over="ignore", invalid="ignore")  # overflow is reported as "diverged"
def descend(small: Reduced, theta: Vector, alpha: float, max_steps: int) -> Run:
    """Take steps a stretch at a time, and cut the path at the first reason to stop."""
    R, m = small.R, small.rows
    sizes = yardsticks(small, theta)
    flattest, steepest = curvatures_of(small)[[0, -1]]
    unstable = alpha > 2 / steepest
    thetas: list[Matrix] = []
    costs: list[Vector] = []
    for done in range(0, max(max_steps, 1), STRETCH):
        # Measured from where it now is, a small step is not rounded away by a large θ.
        z = small.z - R @ theta
        moves = take_steps(R, z, m, alpha, min(STRETCH, max_steps - done))
        path, errors = theta + moves, moves @ R.T - z
        path_costs = (np.sum(errors**2, axis=1) + small.leftover**2) / (2 * m)
        level = is_level(errors @ R / m, *sizes)
        first_cost = (costs[0] if done else path_costs)[0]
        blown_up = unstable & ~(path_costs / BLOW_UP <= first_cost)
        if not done:  # one huge step is too little to draw
            blown_up[:3] &= ~(path_costs[:3] < 1e100)

        stops = np.flatnonzero(level | blown_up)
        last = stops[0] if len(stops) else len(path) - 1
        keep = slice(1 if done else 0, last + np.isfinite(path_costs[last]))
        thetas.append(path[keep])
        costs.append(path_costs[keep])
        theta = path[last]
        if len(stops):
            break

    status: Status = "out_of_steps"
    if level[last]:
        status = "converged"
    elif blown_up[last] or (unstable and last and path_costs[-1] > path_costs[-2]):
        status = "diverged"
    limit, condition = float(2 / steepest), float(steepest / flattest)
    return Run(np.vstack(thetas), np.hstack(costs), status, alpha, limit, condition)
