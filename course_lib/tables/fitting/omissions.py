"""Which rows were left out of a fit, and why."""

from collections.abc import Hashable, Iterator

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from course_lib.words import count

from .columns import Column
from .design import Design
from .names import listing, quoted, quoted_list, row_named

WORD = "is not a number"


def _causes(design: Design) -> Iterator[tuple[Column, str, NDArray[np.intp]]]:
    """Each column's kinds of gap, with their rows. Stray words come first."""
    for column in design.columns:
        if len(column.strays):
            yield column, WORD, column.strays
    for column in design.columns:
        if len(column.gaps):
            gaps = np.setdiff1d(column.gaps, column.strays, assume_unique=True)
            infinite = pd.notna(column.values[gaps])
            for what, rows in [("is infinite", infinite), ("is missing", ~infinite)]:
                if rows.any():
                    yield column, what, gaps[rows]


def reason_for_each_row(design: Design) -> pd.Series:
    """Every row left out, by its label in the table."""
    index = design.target.cells.index
    reasons = np.full(len(index), "", dtype=object)
    for column, what, rows in _causes(design):
        reasons[rows] += f"; {quoted(column.name)} {what}"
        if what == WORD:
            words = [f" ({quoted(word)})" for word in column.cells.iloc[rows]]
            reasons[rows] += np.array(words, dtype=object)
    rows = np.flatnonzero(reasons != "")
    texts = [reason.removeprefix("; ") for reason in reasons[rows]]
    return pd.Series(texts, index[rows], dtype=object, name="reason")


def reasons_in_brief(design: Design) -> Iterator[str]:
    """One line for each cause, with its first few rows."""
    # Columns that have gaps in just the same rows, such as blank ones, share a line.
    groups: dict[Hashable, tuple[list[Column], str, NDArray[np.intp]]] = {}
    for column, what, rows in _causes(design):
        key = column if what == WORD else (what, rows.tobytes())
        groups.setdefault(key, ([], what, rows))[0].append(column)
    for columns, what, rows in groups.values():
        examples = (
            row_named(label) + (f" ({quoted(cell)})" if what == WORD else "")
            for label, cell in columns[0].cells.iloc[rows[:10]].items()
        )
        names = quoted_list([column.name for column in columns], 5)
        verb = what.replace("is", "are", 1) if len(columns) > 1 else what
        yield (
            f"{names} {verb} in {count(len(rows), 'row')}: "
            f"{listing(examples, len(rows), 10)}."
        )
