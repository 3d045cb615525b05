"""Find the rows that sum up other rows. Left in, they would wreck a fit."""

import re
from collections.abc import Hashable

import numpy as np
import pandas as pd

from .cells import is_word
from .header import Row
from .rows import cells_of, lines_containing

_TOTAL = ("Total", "total", "TOTAL")
_LABEL = re.compile(
    r"(grand |sub-? ?)?(totals?|totale|totaal|sum|summe|gesamt|average|avg|mean|median"
    r"|std|minimum|maximum|count)( ?:| \(.*)?",
    re.IGNORECASE,
)


def totals(table: pd.DataFrame, numeric: list[Hashable]) -> dict[int, Row]:
    found = _labelled_at_foot(table)
    found += _sums(table.iloc[: len(table) - len(found)], numeric)
    return cells_of(table, sorted(found))


def _labelled_at_foot(table: pd.DataFrame) -> list[int]:
    found = []
    for line, row in reversed(cells_of(table, table.index[1:][-8:]).items()):
        j = next((j for j, cell in enumerate(row) if is_word(cell)), None)
        if j is None or not _LABEL.fullmatch(row[j]):
            break
        if (table.iloc[:, j] == row[j]).sum() > 1:
            break  # A category, such as an "Average" kitchen; or one of the subtotals.
        found.append(line)
    return found


def _sums(table: pd.DataFrame, numeric: list[Hashable]) -> list[int]:
    """Rows whose numbers add up those above: any that says total, and the last."""
    ends = table if len(table) < 2000 else pd.concat([table[:1000], table[-1000:]])
    labelled = {
        line
        for name in table
        if lines_containing(ends[name], *_TOTAL)
        for line in lines_containing(table[name], *_TOTAL)
    }
    columns = [np.asarray(table[name]) for name in numeric]
    columns = [
        pd.to_numeric(c, errors="coerce") if c.dtype == "O" else c for c in columns
    ]
    found = _subtotals(columns, table.index.get_indexer(pd.Index(sorted(labelled))))
    # With no label, only several exact sums over many rows rule out chance.
    large = [c for c in columns if len(c) > 5 and abs(c[-1]) > abs(c[-2])]
    matches = sum(np.isclose(c[-1], np.nansum(c[:-1]), 1e-6, 0) for c in large)
    if matches >= max(2, len(numeric) / 2):
        found.add(len(table) - 1)
    return list(table.index[sorted(found)])


def _subtotals(columns: list[np.ndarray], labelled: np.ndarray) -> set[int]:
    """The labelled rows that sum their group, or all the rows without a label."""
    if not len(labelled):
        return set()
    grand = [np.nansum(np.delete(c, labelled)) for c in columns]
    found, start = set(), 0
    for i in labelled:
        row = np.array([c[i] for c in columns], dtype=float)
        group = [np.nansum(c[start:i]) for c in columns]
        adds_up = (np.isclose(row, group) | np.isclose(row, grand)) & (row != 0)
        if adds_up.sum() >= max(1, np.isfinite(row).sum() / 2):
            found.add(i)
        start = i + 1
    return found
