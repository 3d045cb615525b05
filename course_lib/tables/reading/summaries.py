"""Find the rows that sum up other rows. Left in, they would wreck a fit.

Such a row is known by its arithmetic and its place. A real row can match by chance, so
one is left out only on a second sign. Where the signs disagree, the user is asked.
"""

from functools import cache, cached_property, partial
from itertools import product, takewhile

import numpy as np
import pandas as pd

from .arithmetic import Match, last_place, match, statistics, times_usual
from .rows import cells_of, without
from .signs import FAINT, LABELS, seems_stale, signs_of, weight

DEEPEST = 12  # rows in a block of summaries
ENOUGH = 3.5  # powers of ten, against a real row
LONG = 2000  # rows; a longer table is searched only where a row stands out
TOP, FOOT = 1, -1


@np.errstate(all="ignore")
def find_summaries(table: pd.DataFrame, numbers: pd.DataFrame) -> list[int]:
    """Their lines. `numbers` has the table's columns of numbers, without strays."""
    if numbers.empty:
        return []
    starts = product((TOP, FOOT), (0, 1))  # A grand total may come first.
    chain = max((_subtotals(table[::w], numbers[::w], i) for w, i in starts), key=len)
    ends = {*table.index[:DEEPEST], *table.index[-DEEPEST:]}
    sure = frozenset(chain if len(chain) > 1 or not ends.issuperset(chain) else [])
    doubtful: set[int] = set()

    @cache
    def edge(way: int, gone: frozenset[int]) -> _Edge:
        return _Edge(without(table, gone)[::way], without(numbers, gone)[::way])

    for way in (FOOT, TOP, FOOT):  # Once those at the top have gone, others may fit.
        found, unsure = edge(way, sure).block
        sure, doubtful = sure | found, doubtful | unsure
    if doubtful := doubtful or edge(FOOT, sure).stale() or edge(TOP, sure).stale():
        row = ", ".join(filter(None, *cells_of(table, [min(doubtful)]).values()))
        raise ValueError(
            f"Line {min(doubtful)} ({row:.60}) looks like a total or another summary, "
            "but its numbers do not quite follow from the other rows. To leave it out, "
            f"pass summary_lines={sorted(sure | doubtful)}. If it is a real row, pass "
            f"summary_lines={sorted(sure - doubtful)}."
        )
    return sorted(sure)


def _subtotals(table: pd.DataFrame, numbers: pd.DataFrame, start: int) -> list[int]:
    """The lines, from `start` on, that each add up the rows since the one before."""
    found = []
    while len(rows := numbers[start : start + LONG].to_numpy(float)) > 1:
        above = np.nancumsum(rows, axis=0) - np.nan_to_num(rows)
        adds_up = (abs(rows - above) <= 1e-5 * abs(above)) & (above != 0)
        enough = adds_up.sum(axis=1) >= np.maximum(np.isfinite(rows).sum(axis=1) / 2, 1)
        for i in np.flatnonzero(enough)[:20]:
            cells = table[start : start + i + 1].to_numpy(object)
            signs = signs_of(cells[-1], cells[:-1])
            chance = np.prod([last_place(v) / abs(v) for v in rows[i, adds_up[i]]])
            is_clear = weight(Match(True, chance, towers=i > 3), signs) > ENOUGH
            if "usual label" in signs or (is_clear and i > (1 if signs else 3)):
                break
        else:
            break
        found.append(int(table.index[start + i]))
        start += i + 1
    return found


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
            body = self.values[start:stop]
            sums = cache(partial(match, self.values, body, statistics(body)))
            if not (sums(0).fits or sums(start - 1).fits):
                continue
            signs = {i: self.signs(i, start, stop) for i in range(start)}
            weights = [weight(sums(i), signs[i]) for i in signs]
            apart = {i for i in signs if sums(i).towers or sums(i).low}
            marked = any(weights[i] > 0 for i in signs if signs[i] or i in apart)
            # Two summaries in a row are each a sign for the other.
            score = sum(weights) + 1.5 * (several := sum(w > 1 for w in weights) > 1)
            if len(body) < 5 and not any(signs.values()):
                continue  # Among so few rows, anything may match.
            if score > best and (marked or (several and score > 2 * ENOUGH)):
                sure = {i for i in signs if sums(i).fits or "usual label" in signs[i]}
                rest = set(signs) - sure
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
        for i in range(self.depth):
            signs, body = self.signs(i, i + 1), self.values[i + 1 :]
            if (i < 3 or signs - FAINT) and seems_stale(
                match(self.values, body, statistics(body), i), signs
            ):
                found |= {k for k in range(i) if self.signs(k, i + 1)} | {i}
        return self._lines(found)

    def _lines(self, positions: set[int]) -> set[int]:
        return {int(self.lines[i]) for i in positions}
