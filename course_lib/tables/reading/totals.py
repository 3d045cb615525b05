"""Find the rows that sum up other rows. Left in, they would wreck a fit."""

import re

import numpy as np
import pandas as pd

from .cells import is_word
from .header import Row
from .rows import cells_of

_LABEL = re.compile(
    r"(grand |sub-? ?)?(totals?|totale|totaal|sum|summe|gesamt|average|avg|mean|median"
    r"|std|minimum|maximum|count)( ?:| \(.*)?",
    re.IGNORECASE,
)


def totals(table: pd.DataFrame, numeric: list[str]) -> dict[int, Row]:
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


def _sums(table: pd.DataFrame, numeric: list[str]) -> list[int]:
    """Rows whose numbers add up those above: any that says total, and the last."""
    labelled: set[int] = set()
    for name in [name for name in table if table[name].dtype.kind == "O"][:2]:
        cells = table[name].tolist()
        text = "".join([cell for cell in cells if type(cell) is str])
        if "total" in text.lower():
            labelled.update(i for i, c in enumerate(cells) if "total" in str(c).lower())
    last = len(table) - 1
    columns = [
        pd.to_numeric(table[name], errors="coerce").to_numpy() for name in numeric
    ]
    if not labelled:  # A total is at least as far from zero as the row above it.
        columns = [c for c in columns if last >= 5 and abs(c[-1]) > abs(c[-2])]
        matches = sum(_is_sum(c[-1], c[:-1]) for c in columns)
        return [table.index[last]] if matches >= max(2, len(numeric) / 2) else []

    found, start = [], 0
    grand = np.zeros(len(columns))
    for i in sorted(labelled):
        row = np.array([c[i] for c in columns], dtype=float)
        group = np.array([np.nansum(c[start:i]) for c in columns])
        grand += group
        if (
            (np.isclose(row, group) | np.isclose(row, grand)) & (row != 0)
        ).sum() >= max(1, np.isfinite(row).sum() / 2):
            found.append(table.index[i])
        else:
            grand += np.nan_to_num(row)
        start = i + 1
    return found


def _is_sum(total: float, parts: np.ndarray) -> bool:
    return bool(np.isclose(total, np.nansum(parts), rtol=1e-6, atol=0))
