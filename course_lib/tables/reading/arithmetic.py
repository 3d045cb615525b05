"""Whether a row's numbers are the sum, mean, spread or extreme of other rows."""

from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

TOTAL, MEAN, COUNT, LEAST, _, MEDIAN, UPPER_QUARTILE, MOST, SPREAD = range(9)


class Match(NamedTuple):
    chance: float | None  # that an ordinary row fits as well; None if this one does not
    towers: bool  # It is more than twice any other row, as a total is.
    low: bool  # It is well below the other rows, as a count or a spread is.


def statistics(rows: NDArray) -> NDArray:
    """A row for each of the names above, then other measures of spread."""
    ordered, n = np.sort(rows, axis=0), np.isfinite(rows).sum(axis=0)
    at = np.outer([0, 0.25, 0.5, 0.75, 1], np.maximum(n - 1, 0))
    low = np.take_along_axis(ordered, np.floor(at).astype(int), 0)
    high = np.take_along_axis(ordered, np.ceil(at).astype(int), 0)
    total = np.nansum(rows, axis=0)
    squares = np.nansum((rows - total / n) ** 2, axis=0)
    variances = squares / np.array([n, n - 1, (n - 1) * n])
    spreads = [*np.sqrt(variances), *variances[:2], high[4] - low[0]]
    return np.array([total, total / n, n, *(low + (high - low) * (at % 1)), *spreads])


def last_place(value: float) -> float:
    """0.01 for 3.46, and 1 for 3."""
    return 10.0 ** -len(np.format_float_positional(value, 12).partition(".")[2])


@partial(np.vectorize, otypes=[float])
def _rounding(value: float) -> float:
    """How far the true value may be from this. 233,000 may be in round thousands."""
    digits = str(int(abs(value))) if np.isfinite(value) else ""
    zeros = min(len(digits) - len(digits.rstrip("0")), max(len(digits) - 3, 0))
    return 0.501 * (last_place(value) if value % 1 else 10**zeros) + 1e-9 * abs(value)


def times_usual(rows: NDArray) -> NDArray:
    """Each row's size: its numbers over their upper quartiles, in the middle column."""
    ratios = abs(rows) / statistics(abs(rows))[UPPER_QUARTILE]
    return np.nan_to_num(statistics(ratios.T)[MEDIAN])


def closest_to_rows_above(rows: NDArray) -> set[int]:
    """The few rows that come closest to a statistic of all those above them."""
    total, n = np.nancumsum(rows, axis=0), np.isfinite(rows).cumsum(axis=0)
    least, most = np.fmin.accumulate(rows), np.fmax.accumulate(rows)
    first, found = pd.DataFrame(rows[:100]).expanding(), set()
    median, variance = first.median().to_numpy(), first.var().to_numpy()
    rarer = least[:100], most[:100], median, variance, np.sqrt(variance)
    for so_far in (total, total / n, n, *rarer):
        misses = abs(rows[1 : len(so_far)] - so_far[:-1])
        is_rounding = misses < 0.501 + abs(so_far[:-1]) / 200
        misses = np.where(is_rounding, (misses / (most - least)[-1]).clip(1e-4, 1), 1)
        chance = np.nanprod(misses, axis=1) * np.arange(1, len(so_far))
        found |= {int(i) + 1 for i in chance.argsort()[:3] if chance[i] < 1e-3}
    return found


class Body:
    """Rows of data, which another row may sum up."""

    def __init__(self, rows: NDArray) -> None:
        self.rows, self.statistics = rows[:2000], statistics(rows)

    def match(self, row: NDArray) -> Match:
        """Whether the row is one of the statistics, to its printed rounding."""
        filled = np.isfinite(row + self.statistics[MEAN])
        row, of = row[filled], self.statistics[:, filled]
        slack = _rounding(row)
        size = abs(row) / abs(of[[LEAST, MOST]]).max(axis=0)
        agrees = abs(of - row) <= slack
        rounded_parts = np.minimum(slack * np.sqrt(of[COUNT]), abs(row) / 500)
        agrees[TOTAL] |= abs(of[TOTAL] - row) <= rounded_parts
        if is_sum := (agrees[TOTAL] & (size > 1)).any():  # Rates are then averaged.
            agrees = agrees[[TOTAL, MEAN, COUNT]].any(axis=0, keepdims=True)
        agree, chance = agrees[agrees.sum(axis=1).argmax()], None
        if is_sum or 2 * agree.sum() > len(row):
            each = _chances(row, slack, self.rows[:, filled], of)
            each = np.where(size > 1, slack / abs(row), each)
            twins = (abs(self.rows[:, filled] - row) <= slack).all(axis=1).mean()
            chance = max(each[agree].prod() * 3.0 ** (~agree).sum(), twins / 30)
            chance = chance if agree.all() or chance < 1e-3 else None
        towers = 2 * (size > 2.1).sum() >= len(row) > 0
        return Match(chance, towers, (row < of[LEAST] - of[SPREAD]).any())

    def is_near(self, row: NDArray, *which: int) -> bool:
        """Whether the row is about one of these statistics, as a stale one would be."""
        of, filled = self.statistics, np.isfinite(row + self.statistics[MEAN])
        near = abs(row - of) <= of[SPREAD] / 4 + _rounding(row)
        near[TOTAL] = abs(row / of[TOTAL] - 1) < 1 / 4
        return bool(filled.any() and near[:, filled][list(which)].all(axis=1).any())

    def sums_up_part(self, row: NDArray) -> bool:
        """Whether the row was the sum or mean, before others were added at one end."""
        slack = _rounding(row)
        for rows in (self.rows, self.rows[::-1]):
            total, n = np.nancumsum(rows, axis=0), np.isfinite(rows).cumsum(axis=0)
            earlier = np.vstack([total[2:-1], (total / n)[len(n) // 2 : -1]])
            if not (abs(earlier - row) > slack).any(axis=1).all():
                return bool(np.nanprod(slack / self.statistics[SPREAD]) < 1e-4)
        return False

    def is_rounder_than(self, row: NDArray) -> bool:
        """Whether a column is in round hundreds, and the row is not."""
        return bool(((row % 100 > 0) & ~(self.rows % 100 > 0).any(axis=0)).any())


def _chances(row: NDArray, slack: NDArray, rows: NDArray, of: NDArray) -> NDArray:
    """For each column, how likely an ordinary value is to lie this close."""
    gaps = np.diff(np.sort(rows, axis=0), axis=0)
    step = np.where(gaps > 0, gaps, np.inf).min(axis=0, initial=np.inf)  # round prices
    on_step = abs(((row - of[LEAST]) / step + 0.5) % 1 - 0.5) < 1e-6
    width = np.maximum(2 * slack, np.where(on_step, step, 0))
    alike = (abs(rows - row) <= slack).mean(axis=0)
    chances = np.maximum(alike, np.minimum(width / (of[MOST] - of[LEAST]), 1))
    mid_line = np.isclose(of[MEAN], of[MEDIAN]) & np.isclose(of[MEAN], row)
    return np.where(mid_line, 1, chances)
