"""400 steps of gradient_descent, beside the textbook loop on the same problem.

The textbook loop takes θ ← θ − α Xᵀ(Xθ − y)/m and gets the cost from the same
residuals. Features are standard normal, and α = 0.01 is small enough that neither
stops early. "Paths differ" is the largest gap between the two at any step, relative
to the largest weight. Memory is tracemalloc's peak, as a multiple of the size of X.
"""

import time
import timeit
import tracemalloc

import numpy as np

import course_lib as cl

SHAPES = [(100, 4), (100_000, 2), (100_000, 100), (250_000, 30), (1_000_000, 10)]
ALPHA, STEPS = 0.01, 400


def textbook(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, list[float]]:
    thetas, costs = [np.zeros(X.shape[1])], []
    for _ in range(STEPS):
        errors = X @ thetas[-1] - y
        costs.append(errors @ errors / (2 * len(y)))
        thetas.append(thetas[-1] - ALPHA * (X.T @ errors) / len(y))
    return np.array(thetas), costs


def measure(m: int, n: int) -> str:
    rng = np.random.default_rng(m + n)
    X = cl.add_intercept(rng.normal(size=(m, n)))
    y = X @ rng.normal(size=n + 1) + rng.normal(size=m)
    theirs = np.inf
    for _ in range(2):
        start = time.perf_counter()
        path, _ = textbook(X, y)
        theirs = min(theirs, time.perf_counter() - start)
    ours = min(timeit.repeat(lambda: cl.gradient_descent(X, y, ALPHA, STEPS), number=1))
    tracemalloc.start()
    run = cl.gradient_descent(X, y, ALPHA, STEPS)
    memory = f"{tracemalloc.get_traced_memory()[1] / X.nbytes:.2f}" if m > 1000 else ""
    tracemalloc.stop()
    gap = np.abs(run.thetas - path).max() / np.abs(path).max()
    return (
        f"| {m:,} × {n} | {1000 * theirs:,.1f} | {1000 * ours:.1f} "
        f"| {theirs / ours:.1f}× | {gap:.0e} | {memory} |"
    )


if __name__ == "__main__":
    print(
        "| Rows × features | Textbook loop, ms | gradient_descent, ms | Ratio "
        "| Paths differ | Extra memory |\n" + "|---" * 6 + "|"
    )
    for shape in SHAPES:
        print(measure(*shape), flush=True)
