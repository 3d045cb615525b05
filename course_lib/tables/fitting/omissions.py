"""Which rows were left out of a fit, and why."""

import numpy as np
import pandas as pd

from course_lib.words import count

from .design import Design
from .names import quoted, rows_named


def reason_for_each_row(design: Design) -> pd.Series:
    """Every row left out, by its label in the table."""
    index = design.target.cells.index
    reasons = np.full(len(index), "", object)
    for column in design.columns:
        start = f"; {quoted(column.name)} is "
        gaps = np.setdiff1d(column.gaps, column.strays, assume_unique=True)
        is_missing = pd.isna(column.values[gaps])
        reasons[gaps[is_missing]] += start + "missing"
        reasons[gaps[~is_missing]] += start + "infinite"
        for row, word in zip(
            column.strays, column.cells.iloc[column.strays], strict=True
        ):
            reasons[row] += f"{start}not a number ({quoted(word)})"
    given = pd.Series(reasons, index, object, "reason")[reasons != ""]
    return given.str.removeprefix("; ")


def reasons_in_brief(reasons: pd.Series) -> list[str]:
    """One line for each reason, with its first few rows. Stray words come first."""
    each = reasons.str.split("; (?=')").explode()
    lines = [
        f"{reason} in {count(len(rows), 'row')}: {rows_named(rows.index)}."
        for reason, rows in each.groupby(each.to_numpy(), sort=False)
    ]
    return sorted(lines, key=lambda line: "is not a number" not in line)
