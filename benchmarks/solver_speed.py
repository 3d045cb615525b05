"""Time and memory of least_squares and fit, beside the usual libraries.

Features are normal, each with its own offset and scale. Every contender gets its
input ready made, in the form that it prefers: arrays for least_squares, a DataFrame
for fit. The contenders take turns, and each time is the best of several. "Fastest
peer" is the quickest of scikit-learn's LinearRegression, statsmodels' OLS and
numpy.linalg.lstsq. The summary has HC3 intervals, so its ratio is to statsmodels' fit
with those. Memory is tracemalloc's peak, as a multiple of the size of X.

Give shapes to try your own: python benchmarks/solver_speed.py 300000x25
"""

import sys
import time
import tracemalloc
from collections.abc import Callable

import numpy as np
import pandas as pd
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression, Ridge

import course_lib as cl

SHAPES = ["100x4", "100000x2", "100000x10", "100000x100", "250000x30", "1000000x1"]
SHAPES += ["500000x20", "1000000x10", "10000000x10"]
PEERS = ["scikit-learn", "statsmodels", "lstsq"]


def best_times(jobs: dict[str, Callable[[], object]]) -> dict[str, float]:
    """Milliseconds for each job, in up to three rounds of at least 0.1 s each."""
    best = dict.fromkeys(jobs, np.inf)
    for _ in range(3):
        for name, job in jobs.items():
            if 2_000 < best[name] < np.inf:
                continue
            until = time.perf_counter() + 0.1
            while (start := time.perf_counter()) < until:
                job()
                best[name] = min(best[name], 1000 * (time.perf_counter() - start))
    return best


def peak_bytes(job: Callable[[], object]) -> int:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def problem(m: int, n: int, likeness: float = 0) -> tuple[np.ndarray, np.ndarray]:
    """Features and y. `likeness` is how much the features have in common."""
    rng = np.random.default_rng(m + n)
    features = rng.normal(size=(m, n))
    features += likeness * rng.normal(size=(m, 1))
    features *= rng.uniform(1, 100, n)
    features += rng.uniform(-500, 500, n)
    return features, features @ rng.normal(size=n) + rng.normal(0, 20, m)


def measure(m: int, n: int, likeness: float = 0) -> str:
    features, y = problem(m, n, likeness)
    X = cl.add_intercept(features)
    table = pd.DataFrame(features).add_prefix("x").assign(y=y)
    jobs: dict[str, Callable[[], object]] = {
        "least_squares": lambda: cl.least_squares(X, y),
        "fit": lambda: cl.fit(table, "y"),
        "summary": lambda: str(cl.fit(table, "y")),
        "scikit-learn": lambda: LinearRegression().fit(features, y),
        "statsmodels": lambda: sm.OLS(y, X).fit(),
        "lstsq": lambda: np.linalg.lstsq(X, y),
        "HC3": lambda: sm.OLS(y, X).fit(cov_type="HC3").conf_int(),
        "ridge": lambda: Ridge(alpha=0, solver="cholesky").fit(features, y),
    }
    ms = best_times(jobs)
    peer = min(PEERS, key=ms.__getitem__)
    cells = [f"{m:,} × {n}" + (f", likeness {likeness:g}" if likeness else "")]
    cells += [f"{ms[peer]:.2f} ({peer})", f"{ms['scikit-learn']:.2f}"]
    cells += [
        f"{ms[name]:.2f} ({ms[peer] / ms[name]:.1f}×)"
        for name in ["least_squares", "fit"]
    ]
    cells.append(f"{ms['summary']:.2f} ({ms['HC3'] / ms['summary']:.1f}×)")
    cells.append(f"{ms['ridge'] / ms['least_squares']:.1f}×")
    memory = [peak_bytes(jobs[name]) / X.nbytes for name in ["least_squares", "fit"]]
    cells.append("; ".join(f"{share:.2f}" for share in memory) if m > 1000 else "")
    return f"| {' | '.join(cells)} |"


def main() -> None:
    print(
        "| Rows × features | Fastest peer, ms | scikit-learn, ms | least_squares, ms "
        "| fit, ms | fit and its summary, ms | least_squares against Ridge "
        "| Extra memory: least_squares; fit |\n" + "|---" * 8 + "|"
    )
    for shape in sys.argv[1:] or SHAPES:
        print(measure(*map(int, shape.split("x"))), flush=True)
    if not sys.argv[1:]:  # the second pass over the residuals, then QR
        for likeness in [100, 1e5]:
            print(measure(1_000_000, 10, likeness), flush=True)


if __name__ == "__main__":
    main()
