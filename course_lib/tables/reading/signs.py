"""What sets a summary row apart from real ones, besides its arithmetic."""

import re
from os.path import commonprefix

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .arithmetic import Match, last_place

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
    for cell, column in zip(row, others[:200].T, strict=True):
        filled = column[pd.notna(column)].tolist()
        words = [each for each in filled if isinstance(each, str)]
        if pd.isna(cell) and len(filled) == len(column):
            signs.add("blank")
        elif isinstance(cell, str) and cell not in words:
            signs.add(_kind_of(cell, words) if filled else "new kind")
            signs.add("usual label" if _USUAL_LABEL.search(cell) else "")
        elif isinstance(cell, float) and cell % 1 > 0 and not words:
            steps = np.array(filled, float) / (10 * last_place(cell))
            signs.add("decimals" if np.allclose(steps, steps.round(), 0, 1e-6) else "")
    return signs - {""}


def _kind_of(label: str, others: list[str]) -> str:
    if 0 < 2 * len(set(others)) <= len(others):
        return "new kind"
    if all(re.search(r"\d", other) for other in others):
        return "" if others and re.search(r"\d", label) else "odd label"
    if len(start := commonprefix(others)) > 1 and len(others) > 2:
        return "" if label.startswith(start) else "odd label"
    return "named"


def weight(sums: Match, signs: set[str]) -> float:
    """The evidence that a row is a summary, in powers of ten."""
    odds = np.prod([ODDS[sign] for sign in signs]) * (1e-3 if sums.towers else 1)
    if {"usual label", "new kind"} <= signs:
        odds *= 100  # Good, Poor and Average.
    if sums.chance > 0.05 and "usual label" not in signs:
        odds = 1  # Such arithmetic is no evidence, however odd the row.
    return -np.log10(30 * sums.chance * odds) if sums.fits else -1  # Many may fit.


def seems_stale(sums: Match, signs: set[str]) -> bool:
    """Whether a row looks like a summary, although its arithmetic fails."""
    odd = len(signs - FAINT)
    is_called = "usual label" in signs and (odd > 1 or "new kind" not in signs)
    if sums.towers:
        return sums.near or "usual label" in signs
    return (is_called or odd > 1) if sums.near else (is_called and odd > 2)
