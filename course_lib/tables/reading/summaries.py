"""Find the rows that sum up other rows. Left in, they would wreck a fit.

Such a row is known by its arithmetic and its place: at an edge of the table, or of a
group. A real row can match by chance, so one is left out only on a second sign. Where
the signs disagree, the user is asked.
"""

from functools import cache, cached_property
from itertools import product, takewhile

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .arithmetic import (
    LEAST,
    MEAN,
    MOST,
    SPREAD,
    TOTAL,
    Body,
    closest_to_rows_above,
    times_usual,
)
from .rows import cells_of, without
from .signs import FAINT, LABELS, signs_of, weight

DEEPEST = 12  # rows in a block of summaries
ENOUGH = 3.5  # powers of ten, against a real row
LONG = 2000  # rows; a longer table is searched only where a row stands out
TOP, FOOT = 1, -1


@np.errstate(all="ignore")
def find_summaries(table: pd.DataFrame, numbers: pd.DataFrame) -> list[int]:
    """Their lines. `numbers` has the table's columns of numbers, without strays."""
    if numbers.empty:
        return []
    starts = product((FOOT, TOP), (0, 1))  # A grand total may come first.
    walks = (_after_groups(table[::way], numbers[::way], i) for way, i in starts)
    sure, alike = max(walks, key=lambda walk: len(walk[0]))
    doubtful: set[int] = set()

    @cache
    def edge(way: int, gone: frozenset[int]) -> _Edge:
        return _Edge(without(table, gone)[::way], without(numbers, gone)[::way])

    for way in (FOOT, TOP, FOOT):  # Once those at the top have gone, others may fit.
        found, unsure = edge(way, sure).block
        sure, doubtful = sure | found, doubtful | unsure
    doubtful = doubtful or edge(FOOT, sure).stale() or edge(TOP, sure).stale()
    if doubtful := doubtful | (alike - sure):
        row = ", ".join(filter(None, *cells_of(table, [min(doubtful)]).values()))
        raise ValueError(
            f"Line {min(doubtful)} ({row:.60}) looks like a total or another summary, "
            "but its numbers do not quite follow from the other rows. To leave it out, "
            f"pass summary_lines={sorted(sure | doubtful)}. If it is a real row, pass "
            f"summary_lines={sorted(sure - doubtful)}."
        )
    return sorted(sure)


def _after_groups(
    table: pd.DataFrame, numbers: pd.DataFrame, first: int
) -> tuple[frozenset[int], set[int]]:
    """The lines that sum up the rows since the last such, and others that look so."""
    found, evidence, start = list[int](), [], first
    while len(rows := numbers[start : start + LONG].to_numpy(float)) > 2:
        blocks = {
            i: _weights(table[start:], rows, i) for i in closest_to_rows_above(rows)
        }
        scores = {i: sum(w) - np.log10(i) for i, w in blocks.items() if w and w[0] > 2}
        if not scores:
            break
        i = max(scores, key=lambda i: scores[i])
        evidence.append(scores[i])
        found += range(start + i, start + i + len(blocks[i]))
        start = found[-1] + 1
    if sum(evidence) < 2 * ENOUGH:
        return frozenset(), set()
    cells = table[first : found[0] + 1].to_numpy(object)
    shared = signs_of(cells[-1], group := cells[:-1]) - FAINT
    is_at_edge = found[0] >= len(table) - DEEPEST or (len(group) < 4 and not shared)
    if len(evidence) == 1 and is_at_edge:  # That is for _Edge to judge.
        return frozenset(), set()
    rest = table[start : start + LONG] if shared else table[:0]
    alike = [signs_of(row, group) >= shared for row in rest.to_numpy(object)]
    return frozenset(table.index[found].tolist()), set(rest.index[alike].tolist())


def _weights(table: pd.DataFrame, rows: NDArray, size: int) -> list[float]:
    """The evidence for each row of the block that follows a group of this size."""
    body, cells = Body(rows[:size]), table[: size + DEEPEST].to_numpy(object)
    if size < 4 and not signs_of(cells[size], cells[:size]):
        return []  # 1 and 2 make 3.
    signs = (signs_of(row, cells[:size]) for row in cells[size:])
    weights = map(weight, map(body.match, rows[size:]), signs)
    return list(takewhile(lambda each: each > 0.5, weights))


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
                sure = {
                    i for i in block if matches[i].chance or "usual label" in signs[i]
                }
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
        is_wide = np.isfinite(row).sum() > 1
        if body.match(row).towers:
            is_vast = np.nanmax(abs(row)) > max(20, 4 * np.nanmax(abs(body.rows)))
            is_total = (is_vast and body.is_near(row, TOTAL)) or body.sums_up_part(row)
            return "usual label" in signs or (len(body.rows) > 3 and is_total)
        if is_wide and len(body.rows) > 7 and body.is_near(row, MEAN):
            is_finer = "decimals" in signs or (signs and body.is_rounder_than(row))
            if is_finer or (signs and body.sums_up_part(row)):
                return True
        others = [LEAST, MOST, SPREAD] if is_wide else []
        if body.is_near(row, TOTAL, MEAN, *others):
            return is_called or odd > 1
        return is_called and odd > 2

    def _lines(self, positions: set[int]) -> set[int]:
        return {int(self.lines[i]) for i in positions}
