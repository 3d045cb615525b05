"""Find the rows that are not data: blanks, titles, comments and repeated headers."""

import re
from collections.abc import Collection

import numpy as np
import pandas as pd

from .cells import is_number, is_word
from .header import Layout, Row

_WORDY = re.compile(r"^[^\W\d]|^\D*$|^#|\d\s+-?\d+(?!\S)\s|  \d")
_NUMBERS = r"[^#]*\d[\s,;].*\d.*"


def cells_of(table: pd.DataFrame, lines: pd.Index | list[int]) -> dict[int, Row]:
    """These rows as text, with "" for what is missing."""
    rows = table.loc[lines].to_numpy(object)
    return {
        line: ["" if pd.isna(c) else str(c).strip().removesuffix(".0") for c in row]
        for line, row in zip(lines, rows, strict=True)
    }


def _missing_in_all(table: pd.DataFrame, columns: list) -> pd.Index:
    """The lines on which all these columns are empty; quick where there are few."""
    at = np.arange(len(table))
    for name in sorted(columns, key=lambda name: table[name].dtype.kind not in "iuf"):
        cells = (
            table[name].to_numpy() if len(at) == len(table) else table[name].iloc[at]
        )
        at = at[np.asarray(pd.isna(cells))]
    return table.index[at]


def without_blanks(table: pd.DataFrame) -> pd.DataFrame:
    return without(table, _missing_in_all(table, list(table)))


def without(table: pd.DataFrame, lines: Collection[int]) -> pd.DataFrame:
    return table.loc[~table.index.isin(list(lines))] if len(lines) else table


def describe(rows: dict[int, Row], reason: str) -> list[str]:
    """A sentence for each of the first few rows left out, and one for the others."""
    notes = []
    for line, row in list(rows.items())[:3]:
        text = ", ".join(filter(None, row))
        text = text if len(text) <= 50 else text[:49] + "…"
        notes.append(f"Left out line {line} of the file, {reason}: {text!r}.")
    if len(rows) > 3:
        notes.append(
            f"Left out {len(rows) - 3:,} more like it, up to line {max(rows)}."
        )
    return notes


def check_widths(table: pd.DataFrame, layout: Layout, left_out: dict[int, Row]) -> None:
    """Refuse rows whose cells may have slipped into the wrong columns."""
    if table.shape[1] > layout.width:
        extra = table.iloc[:, layout.width :].dropna(how="all")
        if len(extra):
            raise ValueError(
                f"Line {extra.index[0]} has more cells than the table's {layout.width} "
                "columns. If a name or a number in it contains the separator, as in "
                '1,204, put it in quotation marks: "1,204".'
            )
    unsplit = [n for n, row in left_out.items() if re.fullmatch(_NUMBERS, row[0])]
    if len(unsplit) > max(2, len(table) / 10):
        raise ValueError(
            f"Line {unsplit[0]} and {len(unsplit) - 1:,} others do not split into the "
            f"table's {layout.width} columns. Write NA in each empty cell, or save the "
            "file as CSV."
        )


def _suspects(table: pd.DataFrame, header: Row, numeric: list[int]) -> list[int]:
    """The few lines worth a close look: no numbers, or words in place of numbers."""
    lines = set(_missing_in_all(table, numeric or list(table)[1:]))
    for j in numeric:
        if table[j].dtype.kind not in "iuf":
            cells = table[j].dropna()
            odd = [c for c in cells.unique() if type(c) is str and _WORDY.search(c)]
            lines.update(cells.index[cells.isin(odd)])
    for j, name in enumerate(header):
        if name.isdecimal() or not numeric:  # No word betrays a copy of this header.
            cell = int(name) if numeric else name
            lines.update(table.index[table[j] == cell])
            break
    return sorted(lines)


def remarks(table: pd.DataFrame, layout: Layout) -> dict[int, Row]:
    """Titles, comments and copies of the header, in a table not yet converted."""
    if table.empty:
        return {}
    header, numeric = layout.names, [j for j in layout.numeric if j in table]
    names = [name.casefold() for name in header if name]
    found = {}
    for line, row in cells_of(table, _suspects(table, header, numeric)).items():
        filled = [cell for cell in row if cell]
        words = [row[j] for j in numeric if is_word(row[j])]
        has_number = any(is_number(row[j]) for j in numeric)
        if [cell.casefold() for cell in filled] == names or row[0].startswith("# "):
            found[line] = row
        elif len(row) > 1 and len(filled) == 1 and is_word(filled[0]):
            found[line] = row
        elif len(set(words)) > 1 and not has_number:
            _refuse_second_table(table, line, row, names)
            found[line] = row
    return found


def _refuse_second_table(table: pd.DataFrame, line: int, row: Row, names: Row) -> None:
    below = cells_of(table, [line + 1])[line + 1] if line + 1 in table.index else []
    after_gap = line - 1 not in table.index and line != table.index[0]
    shared = len({cell.casefold() for cell in row} & set(names))
    if any(map(is_number, below)) and (after_gap or shared > 1):
        raise ValueError(
            f"Line {line} ({', '.join(filter(None, row))}) looks like the header of a "
            "second table, with other columns. Save each table in a file of its own."
        )
