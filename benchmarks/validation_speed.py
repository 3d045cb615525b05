"""cross_validate and standard_errors, beside scikit-learn and statsmodels.

The data and the timing are those of solver_speed.py. Each cell is our time in ms and,
in brackets, how many times longer the peer took. Five folds are runs of rows, as
KFold makes them, and then shuffled; the peer is cross_val_predict. Twenty penalties
go from 0.01 to 10,000, beside GridSearchCV on the same five folds, and RidgeCV with
its default, leaving one row out. HC3 is beside OLS(y, X).fit(cov_type="HC3").

Give shapes to try your own: python benchmarks/validation_speed.py 300000x25
"""

import sys

import numpy as np
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression, Ridge, RidgeCV
from sklearn.model_selection import GridSearchCV, PredefinedSplit, cross_val_predict
from solver_speed import best_times, problem

import course_lib as cl

SHAPES = ["2001x4", "5000x20", "100000x3", "100000x10", "100000x100", "250000x30"]
SHAPES += ["1000000x10"]
PENALTIES = np.logspace(-2, 4, 20)


def measure(m: int, n: int) -> str:
    features, y = problem(m, n)
    X = cl.add_intercept(features)
    folds = np.random.default_rng(0).permutation(m) % 5
    line, split = LinearRegression(), PredefinedSplit(folds)
    search = GridSearchCV(Ridge(), {"alpha": PENALTIES}, refit=False)
    ms = best_times(
        {
            "folds": lambda: cl.cross_validate(X, y),
            "cross_val_predict": lambda: cross_val_predict(line, features, y),
            "shuffled": lambda: cl.cross_validate(X, y, folds),
            "by split": lambda: cross_val_predict(line, features, y, cv=split),
            "penalties": lambda: cl.cross_validate(X, y, 5, PENALTIES),
            "GridSearchCV": lambda: search.fit(features, y),
            "RidgeCV": lambda: RidgeCV(PENALTIES).fit(features, y),
            "HC3": lambda: cl.standard_errors(X, y),
            "statsmodels": lambda: sm.OLS(y, X).fit(cov_type="HC3").bse,
        }
    )

    def cell(ours: str, *peers: str) -> str:
        ratios = "; ".join(f"{ms[peer] / ms[ours]:.1f}×" for peer in peers)
        return f"{ms[ours]:.2f} ({ratios})"

    cells = [
        cell("folds", "cross_val_predict"),
        cell("shuffled", "by split"),
        cell("penalties", "GridSearchCV", "RidgeCV"),
        cell("HC3", "statsmodels"),
    ]
    return f"| {m:,} × {n} | {' | '.join(cells)} |"


if __name__ == "__main__":
    print(
        "| Rows × features | Five folds | Five shuffled folds "
        "| Twenty penalties (GridSearchCV; RidgeCV) | HC3 |\n" + "|---" * 5 + "|"
    )
    for shape in sys.argv[1:] or SHAPES:
        print(measure(*map(int, shape.split("x"))), flush=True)
