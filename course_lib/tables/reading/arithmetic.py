"""Whether a row's numbers are the sum, mean, spread or extreme of other rows."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class Match(NamedTuple):
    fits: bool = False  # The row is one of those statistics, to its printed rounding.
    chance: float = 1  # Roughly how likely an ordinary row is to fit as well.
    near: bool = False  # It is about one of them, as a stale summary would be.
    towers: bool = False  # It is more than twice any other row, as a total is.
    low: bool = False  # It is well below the other rows, as a count or a spread is.


def last_place(value: float) -> float:
    """0.01 for 3.46, and 1 for 3."""
    return 10.0 ** -len(np.format_float_positional(value, 12).partition(".")[2])


def _rounding(value: float) -> float:
    """How far the true value may be from this. 233,000 may be in round thousands."""
    digits = str(int(abs(value)))
    zeros = min(len(digits) - len(digits.rstrip("0")), max(len(digits) - 3, 0))
    return 0.501 * (last_place(value) if value % 1 else 10**zeros) + 1e-9 * abs(value)


def statistics(body: NDArray) -> NDArray:
    """By row: sum, mean, count, the least, quartiles, the most, and the spreads."""
    ordered, n = np.sort(body, axis=0), np.isfinite(body).sum(axis=0)
    at = np.outer([0, 0.25, 0.5, 0.75, 1], np.maximum(n - 1, 0))
    low = np.take_along_axis(ordered, np.floor(at).astype(int), 0)
    high = np.take_along_axis(ordered, np.ceil(at).astype(int), 0)
    total = np.nansum(body, axis=0)
    squares = np.nansum((body - total / n) ** 2, axis=0)
    variances = squares / np.array([n, n - 1, (n - 1) * n])
    spreads = [*np.sqrt(variances), *variances[:2], high[4] - low[0]]
    return np.array([total, total / n, n, *(low + (high - low) * (at % 1)), *spreads])


def times_usual(rows: NDArray) -> NDArray:
    """Each row's size: its numbers over their upper quartiles, in the middle column."""
    ratios = abs(rows) / statistics(abs(rows))[6]
    return np.nan_to_num(statistics(ratios.T)[5])


def match(rows: NDArray, body: NDArray, of_body: NDArray, i: int) -> Match:
    """Compare row `i` with the `statistics` of the rows in `body`."""
    row = rows[i]
    filled = np.isfinite(row) & np.isfinite(of_body[1])
    if not filled.any():
        return Match()
    row, body, of_body = row[filled], body[:2000, filled], of_body[:, filled]
    total, mean, n, least, _, median, _, most, spread, *_ = of_body
    slack = np.array([_rounding(value) for value in row])
    size = abs(row) / np.maximum(abs(least), abs(most))
    agrees = abs(of_body - row) <= slack
    agrees[0] |= abs(total - row) <= np.minimum(slack * np.sqrt(n), abs(row) / 500)
    if is_sum := (agrees[0] & (size > 1)).any():  # Beside sums, rates are averaged.
        agrees = agrees[:3].any(axis=0, keepdims=True)
    agree = agrees[agrees.sum(axis=1).argmax()]

    alike = abs(body - row) <= slack
    gaps = np.diff(np.sort(body, axis=0), axis=0)
    step = np.where(gaps > 0, gaps, np.inf).min(axis=0)  # 500, if prices are round.
    on_step = abs(((row - least) / step + 0.5) % 1 - 0.5) < 1e-6
    width = np.maximum(2 * slack, np.where(on_step, step, 0))
    chances = np.maximum(alike.mean(axis=0), np.minimum(width / (most - least), 1))
    chances[np.isclose(mean, median) & np.isclose(mean, row)] = 1  # Mid-way on a line.
    chances = np.where(size > 1, slack / abs(row), chances)
    chance = chances[agree].prod() * 3.0 ** (~agree).sum()
    chance = max(chance, alike.all(axis=1).mean() / 30)  # A row that was typed twice.
    fits = agree.all() or (chance < 1e-3 and (is_sum or 2 * agree.sum() > len(row)))

    towers = 2 * (size > 2.1).sum() >= len(row)
    close = abs(row - total) < abs(total) / 4
    about = abs(row - [mean, least, most, spread]) <= spread / 4 + slack
    near = about[: 4 if len(row) > 1 else 1].all(axis=1).any() or close.all()
    if towers:  # Rows may have been changed since, or added at either end.
        so_far = np.nancumsum(body, axis=0)[2:-2]
        was_sum = (abs(np.vstack([so_far, total - so_far]) - row) <= slack).all(axis=1)
        near = 2 * (close & (size > np.clip(n / 2.5, 3, 5))).sum() > len(row)
        near = (near or was_sum.any()) and len(body) > 3 and max(abs(row)) > 20
    return Match(fits, chance, near, towers, (row < least - spread).any())
