"""Give each column of a file its name, and its numbers or its tidy text."""

import re
from collections.abc import Iterable

import numpy as np
import pandas as pd

from ..progress import progress_bar
from .cells import CURRENCY, parse, spelled
from .convert import TRUTH, MixedUnits, holds_numbers, sample, to_numbers, to_text
from .header import Layout
from .marks import Marks

Missing = Iterable[float | str] | float | str | None
DITTO_MARKS = ['"', "''", "”", "“", "„", "〃", '-"-', "-||-"]


def named(table: pd.DataFrame, layout: Layout) -> pd.DataFrame:
    """Names, all different: column_3 for a blank one, price_2 for a second price."""
    columns: dict[str, pd.Series] = {}
    margin = 0
    for j in range(table.shape[1]):
        written = layout.names[j] if j < len(layout.names) else ""
        if not written and table[j].first_valid_index() is None:
            margin += not columns  # Empty columns on the left are not counted.
            continue
        stem = " ".join(written.split()) or f"column_{j + 1 - margin}"
        if j == 0:
            stem = re.sub(r"^# (?!of )", "", stem)  # As numpy.savetxt writes it.
        name, copy = stem, 1
        while name in columns:
            copy += 1
            name = f"{stem}_{copy}"
        columns[name] = table[j]
    return pd.DataFrame(columns, copy=False)


def converted(
    table: pd.DataFrame, marks: Marks, missing: Missing, notes: list[str]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The table, with strays as text; and its columns of numbers, without strays."""
    if isinstance(missing, str) or not isinstance(missing, Iterable):
        missing = [] if missing is None else [missing]
    words = [spelled(value) for value in missing]
    codes = [n.with_point or n.with_comma for n in map(parse, words) if n]
    columns, numbers = {}, {}
    with progress_bar("Reading", table.shape[1], "columns") as bar:
        for name, cells in table.items():
            bar.update()
            if cells.dtype.kind == "O":
                cells = _tidied(cells, words)
            if not holds_numbers(cells):
                columns[name] = to_text(cells)
                continue
            try:
                values, strays, unit = to_numbers(cells, marks)
            except MixedUnits as problem:  # The fit may not need this column.
                notes.append(str(problem))
                columns[name] = to_text(cells)
                continue
            if unit and not CURRENCY.fullmatch(unit):
                notes.append(f"Column {name!r} is in {unit}: 12 {unit} is read as 12.")
            column = pd.Series(values, table.index, copy=False)
            if codes:
                column = column.mask(column.isin(codes))
            numbers[name] = column
            if len(strays):
                column = column.astype(object)
                column.iloc[strays] = [spelled(cell) for cell in cells.iloc[strays]]
            elif cells.dtype.kind == "O":
                is_truth = "".join(sample(cells)[:1]).lower() in TRUTH
                if is_truth and column.dropna().isin([0, 1]).all():
                    column = column.astype("boolean")
                column = narrowed(column)
            columns[name] = column
    return pd.DataFrame(columns, copy=False), pd.DataFrame(numbers, copy=False)


def _tidied(cells: pd.Series, missing: list[str]) -> pd.Series:
    """With what each ditto mark stands for, and NaN for the words that mean missing."""
    if missing:
        cells = cells.mask(cells.map(spelled).isin(missing))
    if set(sample(cells)) & set(DITTO_MARKS):
        is_ditto = cells.isin(DITTO_MARKS).to_numpy()
        above = np.maximum.accumulate(np.where(is_ditto, 0, np.arange(len(cells))))
        cells = cells.iloc[above].set_axis(cells.index)
    return cells


def narrowed(column: pd.Series) -> pd.Series:
    """Integers, where only its spelling or a row left out had made a column wider."""
    column = column.infer_objects()
    if column.dtype == "boolean" and not column.hasnans:
        return column.astype(bool)
    if column.dtype.kind == "f" and (column.abs() < 2**53).all():
        whole = column.astype("int64")
        return whole if (whole == column).all() else column
    return column
