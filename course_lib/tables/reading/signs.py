"""What sets a summary row apart from real ones, besides its arithmetic."""

import re
from os.path import commonprefix

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .arithmetic import Match, last_place

DEEPEST = 12  # rows in a block of summaries
LONG = 2000  # rows; a longer table is searched only where a row stands out
ENOUGH = 3.5  # evidence against a real row, in powers of ten

# Roughly how often a real row shows each sign.
ODDS = {
    "usual label": 1e-4,  # Total or Mean. Never enough alone: a firm is called Total.
    "odd label": 1e-3,  # A word among numbers or dates, or among lot A, lot B, ...
    "gap": 0.01,  # A blank line between it and the others.
    "blank": 0.01,  # An empty cell in a full column.
    "decimals": 0.01,  # 3.46 bedrooms.
    "new kind": 0.05,  # A category of its own.
    "named": 1,  # A name of its own, as the others have.
}
LABELS, FAINT = {"usual label", "odd label"}, {"new kind", "named"}
_USUAL_LABEL = re.compile(
    r"(?i)\b((sub)?total\w?|sum|average|avg|mean|median|std|sd|min|max|count|gesamt)\b"
)


def signs_of(row: NDArray, others: NDArray) -> set[str]:
    signs = set()
    for cell, column in zip(row, others[:100].T, strict=True):
        filled = column[pd.notna(column)].tolist()
        if pd.isna(cell) and len(filled) == len(column):
            signs.add("blank")
        elif isinstance(cell, str) and cell not in filled:
            words = [each for each in filled if isinstance(each, str)]
            signs.add(_kind_of(cell, words) if filled else "new kind")
            signs.add("usual label" if _USUAL_LABEL.search(cell) else "")
        elif isinstance(cell, float) and cell % 1 > 0 and str not in map(type, filled):
            steps = np.array(filled, float) / (10 * last_place(cell))
            signs.add("" if (abs(steps - steps.round()) > 1e-6).any() else "decimals")
    return signs - {""}


def _kind_of(label: str, others: list[str]) -> str:
    if 0 < 2 * len(set(others)) <= len(others):
        return "new kind"
    if all(map(re.compile(r"\d").search, others)):
        return "" if others and re.search(r"\d", label) else "odd label"
    if len(start := commonprefix(others)) > 1 and len(others) > 2:
        return "" if label.startswith(start) else "odd label"
    return "named"


def weight(match: Match, signs: set[str]) -> float:
    """The evidence that a row is a summary, in powers of ten."""
    if match.chance is None:
        return -1
    odds = np.prod([ODDS[sign] for sign in signs]) * (1e-3 if match.towers else 1)
    if {"usual label", "new kind"} <= signs:
        odds *= 100  # Good, Poor and Average.
    if match.chance > 0.05 and "usual label" not in signs:
        odds = 1  # Such arithmetic is no evidence, however odd the row.
    return -np.log10(30 * match.chance * odds)  # There are many statistics to fit.
