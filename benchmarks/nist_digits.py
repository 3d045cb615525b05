"""Correct digits in the worst coefficient of each of NIST's linear regression sets.

COURSE_REFERENCE_DATA names a folder whose nist/ holds the .dat files. Digits are
−log10 of the relative error against NIST's certified values, which have 15.
"""

import os
import re
import sys
import warnings
from pathlib import Path

import numpy as np
import statsmodels.api as sm
from sklearn.linear_model import LinearRegression

import course_lib as cl


def load(path: Path) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """X, y and the certified θ. A set with one x is a polynomial in it."""
    certified = np.array(re.findall(r"(?m)^\s+B\d+\s+(\S+)", path.read_text()), float)
    data = np.loadtxt(path, skiprows=60)
    y, features = data[:, 0], data[:, 1:]
    if features.shape[1] == 1:
        features = features ** np.arange(1, len(certified))
    return cl.add_intercept(features), y, certified


def digits(theta: np.ndarray, certified: np.ndarray) -> float:
    return float(-np.log10(np.clip(np.abs(theta / certified - 1).max(), 1e-15, 1))) + 0


def scikit_learn(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    model = LinearRegression().fit(X[:, 1:], y)
    return np.append(model.intercept_, model.coef_)


SOLVERS = {
    "`least_squares`": cl.least_squares,
    "`numpy.linalg.lstsq`": lambda X, y: np.linalg.lstsq(X, y)[0],
    "scikit-learn": scikit_learn,
    "statsmodels": lambda X, y: sm.OLS(y, X).fit().params,
}

if __name__ == "__main__":
    if not (folder := os.environ.get("COURSE_REFERENCE_DATA")):
        sys.exit("Set COURSE_REFERENCE_DATA; see docs/developing.md.")
    warnings.simplefilter("ignore")  # the peers warn about the hard sets
    print(f"| Set | {' | '.join(SOLVERS)} |\n" + "|---" * (1 + len(SOLVERS)) + "|")
    for path in sorted(Path(folder, "nist").glob("*.dat")):
        X, y, certified = load(path)
        cells = [f"{digits(solve(X, y), certified):.1f}" for solve in SOLVERS.values()]
        print(f"| {path.stem} | {' | '.join(cells)} |")
