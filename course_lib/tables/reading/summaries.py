"""Find the rows that sum up other rows. Left in, they would wreck a fit.

Such a row is known by its arithmetic and its place: at an edge of the table, or of a
group. A real row can match by chance, so one is left out only on a second sign. Where
the signs disagree, the user is asked.
"""

from functools import cache, cached_property
from itertools import product, takewhile

import numpy as np
import pandas as pd

from .arithmetic import LEAST, MEAN, MOST, SPREAD, TOTAL, Body, times_usual
from .groups import after_groups, sorted_in
from .rows import cells_of, without
from .signs import DEEPEST, ENOUGH, FAINT, LABELS, LONG, signs_of, weight

TOP, FOOT = 1, -1


@np.errstate(all="ignore")
def find_summaries(table: pd.DataFrame, numbers: pd.DataFrame) -> list[int]:
    """Their lines. `numbers` has the table's columns of numbers, without strays."""
    filled = numbers[:LONG].count()  # A few figures at the side are not in any row.
    numbers = numbers.drop(columns=filled.index[filled <= filled.max() / 4])
    if numbers.empty:
        return []
    sure, alike, doubtful = frozenset[int](), set[int](), set[int]()

    @cache
    def rest(way: int, gone: frozenset[int]) -> tuple[pd.DataFrame, pd.DataFrame]:
        return without(table, gone)[::way], without(numbers, gone)[::way]

    for way in (FOOT, TOP):  # Once subtotals have gone, their own totals add up.
        while (walk := after_groups(*rest(way, sure)))[0]:
            sure, alike = sure | walk[0], alike | walk[1]
    edge = cache(lambda way, gone: _Edge(*rest(way, gone)))
    for way in (FOOT, TOP, FOOT):  # Once those at the top have gone, others may fit.
        found, unsure = edge(way, sure).block
        sure, doubtful = sure | found, doubtful | unsure
    doubtful = doubtful or edge(FOOT, sure).stale() or edge(TOP, sure).stale()
    if 5 < len(table) - len(sure) <= LONG:
        doubtful |= sorted_in(*rest(TOP, sure))
    if doubtful := doubtful | (alike - sure):
        row = ", ".join(filter(None, *cells_of(table, [min(doubtful)]).values()))
        raise ValueError(
            f"Line {min(doubtful)} ({row:.60}) looks like a total or another summary, "
            "but its numbers or its place leave a doubt. To leave it out, "
            f"pass summary_lines={sorted(sure | doubtful)}. If it is a real row, pass "
            f"summary_lines={sorted(sure - doubtful)}."
        )
    return sorted(sure)


class _Edge:
    """The first rows of a table, which is turned upside down to look at its last."""

    def __init__(self, table: pd.DataFrame, numbers: pd.DataFrame) -> None:
        m = len(table)
        near = np.r_[: min(m - 1, 300), m - 1]
        self.lines, self.cells = table.index[near], table.take(near).to_numpy(object)
        self.gaps = abs(np.diff(self.lines[:-1])) > 1
        self.size = times_usual(numbers.take(near).to_numpy(float))
        self.depth = max(min(DEEPEST, max(m // 2, 2), m - 2), 0)
        if m > LONG:
            odd = takewhile(lambda i: self.signs(i, DEEPEST) - FAINT, range(DEEPEST))
            self.depth = max([-1, *odd, *np.flatnonzero(self.size[:DEEPEST] > 20)]) + 1
        self.values = numbers.to_numpy(float) if self.depth else np.empty(0)
        self.body = cache(lambda start, stop: Body(self.values[start:stop]))

    def signs(self, i: int, start: int, stop: int | None = None) -> set[str]:
        """Those of row i, beside the rows from `start` to `stop`."""
        signs = signs_of(self.cells[i], self.cells[start:stop])
        is_apart = self.gaps[i:start].any() and not self.gaps[start:stop].any()
        return signs | {"gap"} if is_apart else signs

    @cached_property
    def block(self) -> tuple[set[int], set[int]]:
        """The lines of the block that best sums up the rest, and any in doubt."""
        best, sure, doubtful = ENOUGH, set(), set()
        far_too = self.size[-1] > 5 or self.signs(-1, 1, -1) - {"named"}
        stops = [None, -1] if far_too and len(self.cells) > 4 else [None]
        for start, stop in product(range(1, self.depth + 1), stops):
            body, block = self.body(start, stop), range(start)
            if all(body.match(self.values[i]).chance is None for i in {0, start - 1}):
                continue
            matches = [body.match(self.values[i]) for i in block]
            signs = [self.signs(i, start, stop) for i in block]
            if len(body.rows) < 5 and not any(signs):
                continue  # Among so few rows, anything may match.
            weights = list(map(weight, matches, signs))
            apart = {i for i in block if matches[i].towers or matches[i].low}
            marked = any(weights[i] > 0 for i in block if signs[i] or i in apart)
            # Two summaries in a row are each a sign for the other.
            score = sum(weights) + 1.5 * (several := sum(w > 1 for w in weights) > 1)
            if score > best and (marked or (several and score > 2 * ENOUGH)):
                called = {i for i in block if "usual label" in signs[i]}
                sure = called | {i for i in block if matches[i].chance}
                rest = set(block) - sure
                real = {i for i in rest - apart if signs[i] <= {"named"}}
                best, doubtful = score, rest - real
                if real and max(real) > min(sure):  # They leave the newest rows out.
                    doubtful |= sure
        return self._lines(sure), self._lines(doubtful)

    def stale(self) -> set[int]:
        """The lines that look like summaries, although their arithmetic fails."""
        usual = self.cells[self.size < 3]
        large = np.flatnonzero(self.size[:-1] >= 3)[: 50 if len(usual) > 3 else 0]
        found = {i for i in large if signs_of(self.cells[i], usual) & LABELS}
        for i in filter(self._is_stale, range(self.depth)):
            found |= {k for k in range(i) if self.signs(k, i + 1)} | {i}
        return self._lines(found)

    def _is_stale(self, i: int) -> bool:
        """The further a row is from any statistic, the more signs it needs."""
        signs = self.signs(i, i + 1)
        odd = len(signs - FAINT)
        if i > 2 and not odd:
            return False
        body, row = self.body(i + 1, None), self.values[i]
        is_called = "usual label" in signs and (odd > 1 or "new kind" not in signs)
        is_wide, is_long = np.isfinite(row).sum() > 1, len(body.rows) > 7
        limit = np.fmax(20, 4 * np.fmax.reduce(abs(body.rows)))
        is_vast = (np.isfinite(row) & (abs(row) > limit)).any()
        if body.match(row).towers or is_vast:
            is_total = (is_vast and body.is_near(row, TOTAL)) or body.sums_up_part(row)
            return "usual label" in signs or (len(body.rows) > 3 and is_total)
        if is_wide and is_long and body.is_near(row, MEAN):
            is_finer = "decimals" in signs or (signs and body.is_rounder_than(row))
            if is_finer or (signs and body.sums_up_part(row)):
                return True
        others = [LEAST, MOST, SPREAD] if is_wide else []
        if body.is_near(row, TOTAL, MEAN, *others):
            return is_called or odd > 1
        return (is_called and odd > 2) or (is_long and {"gap", "decimals"} <= signs)

    def _lines(self, positions: set[int]) -> set[int]:
        return {int(self.lines[i]) for i in positions}
