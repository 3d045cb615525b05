"""Find the rows that sum up other rows. Left in, they would wreck a fit.

Such a row is known by its arithmetic and its place. A real row can match by chance, so
one is left out only on a second sign. Where the signs disagree, the user is asked.
"""

import re
from functools import cache, partial
from itertools import product, takewhile
from os.path import commonprefix

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .arithmetic import Match, last_place, match, statistics
from .rows import without

DEEPEST = 12  # rows in a block of summaries
ENOUGH = 3.5  # powers of ten, against a real row
NEARBY = 2000  # rows; a longer table is searched only where a row stands out
# One sign among several, never enough alone: a house can be Average, and a firm Total.
_USUAL_LABEL = re.compile(
    r"(?i)\b((sub)?totals?|sum|average|avg|mean|median|std|sd|min(imum)?|max(imum)?|count"
    r"|totale|totaal|summe|gesamt)\b"
)


# Roughly how often a real row shows each sign.
_ODDS = {
    **{"usual label": 1e-4, "odd label": 1e-3, "towers": 1e-3},
    **{"gap": 0.01, "blank": 0.01, "decimals": 0.01, "new kind": 0.05, "named": 1},
}


def _signs(row: NDArray, others: NDArray) -> set[str]:
    """What sets a row's cells apart from the others, besides their arithmetic."""
    signs = set()
    for cell, column in zip(row, others[:200].T, strict=True):
        filled = column[pd.notna(column)].tolist()
        words = [each for each in filled if isinstance(each, str)]
        if pd.isna(cell) and len(filled) == len(column):
            signs.add("blank")
        elif isinstance(cell, str) and cell not in words:
            start = commonprefix(words)  # As in lot A, lot B, ...
            if 0 < 2 * len(set(words)) <= len(words):
                signs.add("new kind")
            elif all(re.search(r"\d", word) for word in words):
                signs |= set() if words and re.search(r"\d", cell) else {"odd label"}
            elif len(start) > 1 and len(words) > 2:
                signs |= set() if cell.startswith(start) else {"odd label"}
            else:
                signs.add("named")
            signs |= {"usual label"} if _USUAL_LABEL.search(cell) else set()
        elif isinstance(cell, float) and cell % 1 > 0 and not words:
            steps = np.array(filled, float) / (10 * last_place(cell))
            signs |= (
                {"decimals"} if np.allclose(steps, steps.round(), 0, 1e-6) else set()
            )
    return signs


def _weight(sums: Match, signs: set[str]) -> float:
    """The evidence for a summary, in powers of ten. Any of many statistics may fit."""
    odds = [_ODDS[sign] for sign in signs | ({"towers"} if sums.towers else set())]
    if {"usual label", "new kind"} <= signs:
        odds.append(100)  # Good, Poor and Average.
    if sums.chance > 0.05 and "usual label" not in signs:
        odds = []  # Such arithmetic is no evidence, however odd the row.
    return -np.log10(sums.chance * np.prod(odds)) - 1.5 if sums.fits else -1


class _Edge:
    """The first rows of a table, which is turned upside down to look at its last."""

    def __init__(self, table: pd.DataFrame, numbers: pd.DataFrame) -> None:
        m = len(table)
        ends = np.r_[: min(m - 1, 200), m - 1]
        self.lines, self.cells = table.index, table.iloc[ends].to_numpy(object)
        self.gaps = abs(np.diff(table.index[:200])) > 1
        sizes = abs(numbers.iloc[ends].to_numpy(float))
        huge = (sizes > 5 * statistics(sizes)[6]).mean(
            axis=1
        ) >= 0.5  # 6: upper quartile
        self.depth = max(min(DEEPEST, max(m // 2, 2), m - 2), 0)
        if m > NEARBY:
            odd = takewhile(
                lambda i: self.signs(i, DEEPEST) - {"named"}, range(DEEPEST)
            )
            self.depth = max([-1, *odd, *np.flatnonzero(huge[:DEEPEST])]) + 1
        self.values = numbers.to_numpy(float) if self.depth else sizes
        # The far end may have a summary too.
        is_odd = huge[-1] or _signs(self.cells[-1], self.cells[1:-1]) - {"named"}
        self.stops = [None, -1] if is_odd else [None]

    def signs(self, i: int, start: int, stop: int | None = None) -> set[str]:
        is_apart = self.gaps[i:start].any() and not self.gaps[start:stop].any()
        gap = {"gap"} if is_apart else set()
        return _signs(self.cells[i], self.cells[start:stop]) | gap

    def block(self) -> tuple[set[int], set[int]]:
        """The lines of the block that best sums up the rest, and any in doubt."""
        best, sure, doubtful = ENOUGH, set(), set()
        for start, stop in product(range(1, self.depth + 1), self.stops):
            body = self.values[start:stop]
            compare = cache(partial(match, self.values, body, statistics(body)))
            if len(body) < 2 or not (compare(0).fits or compare(start - 1).fits):
                continue
            rows = {i: (compare(i), self.signs(i, start, stop)) for i in range(start)}
            weights = {i: _weight(*row) for i, row in rows.items()}
            several = sum(weight > 1 for weight in weights.values()) > 1
            marked = any(weights[i] > 0 for i, (m, s) in rows.items() if s or m.towers)
            if (several or marked) and (
                total := sum(weights.values()) + 1.5 * several
            ) > best:
                best, real = (
                    total,
                    {i for i, (m, s) in rows.items() if m.ordinary and s <= {"named"}},
                )
                sure = {i for i, (m, s) in rows.items() if m.fits or "usual label" in s}
                misses_rows = max(real - sure, default=0) > min(sure)
                doubtful = set(rows) - sure - real | (sure if misses_rows else set())
        return set(self.lines[list(sure)]), set(self.lines[list(doubtful)])

    def stale(self) -> set[int]:
        """The lines that look like summaries, although their arithmetic fails."""
        for i in reversed(range(self.depth)):
            signs = self.signs(i, i + 1)
            odd, body = signs - {"named", "new kind"}, self.values[i + 1 :]
            if not odd and i > 2:
                continue
            sums = match(self.values, body, statistics(body), i)
            is_called = "usual label" in odd and (
                len(odd) > 1 or "new kind" not in signs
            )
            if (
                (sums.towers and (sums.near or odd & {"usual label", "odd label"}))
                or (sums.near and (is_called or len(odd) > 1))
                or (is_called and len(odd) > 2)
            ):
                return set(self.lines[: i + 1])
        return set()


def _subtotals(table: pd.DataFrame, numbers: pd.DataFrame, start: int) -> list[int]:
    """The lines, from `start` on, that each add up the rows since the one before."""
    found: list[int] = []
    while len(rows := numbers[start : start + NEARBY].to_numpy(float)) > 1:
        above = np.nancumsum(rows, axis=0) - np.nan_to_num(rows)
        adds_up = (abs(rows - above) <= 1e-5 * abs(above)) & (above != 0)
        enough = adds_up.sum(axis=1) >= np.maximum(np.isfinite(rows).sum(axis=1) / 2, 1)
        for i in np.flatnonzero(enough)[:20]:
            cells = table[start : start + i + 1].to_numpy(object)
            signs = _signs(cells[-1], cells[:-1])
            chance = np.prod([last_place(v) / abs(v) for v in rows[i, adds_up[i]]])
            sums = Match(True, chance, towers=i > 3)
            if "usual label" in signs or (
                i > 1 and (signs or i > 3) and _weight(sums, signs) > ENOUGH
            ):
                break
        else:
            break
        found.append(table.index[start + i])
        start += i + 1
    return found


@np.errstate(all="ignore")
def summaries(table: pd.DataFrame, numbers: pd.DataFrame) -> tuple[set[int], set[int]]:
    """The lines that are summaries, and those in doubt. `numbers` has no strays."""
    if numbers.empty:
        return set(), set()
    top, foot = slice(None), slice(None, None, -1)
    chains = [_subtotals(table[w], numbers[w], i) for w in (top, foot) for i in (0, 1)]
    chain, edges = (
        max(chains, key=len),
        {*table.index[:DEEPEST], *table.index[-DEEPEST:]},
    )
    sure = set(chain) if len(chain) > 1 or not edges.issuperset(chain) else set()
    doubtful: set[int] = set()

    @cache
    def edge(is_top: bool, left_out: frozenset[int]) -> _Edge:
        way = top if is_top else foot
        return _Edge(without(table, left_out)[way], without(numbers, left_out)[way])

    for is_top in (False, True, False):
        found, unsure = edge(is_top, frozenset(sure)).block()
        sure, doubtful = sure | found, doubtful | unsure
        if is_top and not found:
            break
    for is_top in (False, True):
        doubtful = doubtful or edge(is_top, frozenset(sure)).stale()
    return sure, doubtful
