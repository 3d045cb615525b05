"""Find the rows that are not data: blanks, titles, comments and repeated headers."""

import re
from collections.abc import Collection

import numpy as np
import pandas as pd

from .cells import is_number, is_word
from .columns import mentions
from .header import Layout, Row

_REMARK = re.compile(
    r"# |©|(sources?|notes?|quelle|exported|generated|printed|copyright)\b.*:.*\S",
    re.IGNORECASE,
)
_UNSPLIT_ROW = re.compile(r"[^#]*\d[\s,;].*\d")


def cells_of(table: pd.DataFrame, lines: pd.Index | list[int]) -> dict[int, Row]:
    """These rows as text, with "" for what is missing."""
    rows = table.loc[lines].to_numpy(object)
    return {
        line: ["" if pd.isna(c) else str(c).strip().removesuffix(".0") for c in row]
        for line, row in zip(lines, rows, strict=True)
    }


def lines_containing(column: pd.Series, *parts: str) -> list:
    if column.dtype.kind != "O" or not mentions(column, *parts):
        return []
    return [n for n, cell in column.items() if any(p in str(cell) for p in parts)]


def _numbers_first(table: pd.DataFrame, names: list) -> list:
    """Columns of plain numbers are the quickest to rule rows out."""
    return sorted(names, key=lambda name: table[name].dtype.kind == "O")


def without_blanks(table: pd.DataFrame) -> pd.DataFrame:
    at = np.arange(len(table))
    for j in _numbers_first(table, list(table)):
        at = at[pd.isna(np.asarray(table[j])[at])]
    return without(table, table.index[at])


def without(table: pd.DataFrame, lines: Collection[int]) -> pd.DataFrame:
    return table.loc[~table.index.isin(list(lines))] if len(lines) else table


def describe(rows: dict[int, Row], reason: str) -> list[str]:
    """A sentence for each of the first few rows left out, and one for the others."""
    rows = {line: row for line, row in rows.items() if any(row)}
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
    unsplit = [n for n, row in left_out.items() if _UNSPLIT_ROW.match(row[0])]
    if len(unsplit) > max(2, len(table) / 10):
        raise ValueError(
            f"Line {unsplit[0]} and {len(unsplit) - 1:,} others do not split into the "
            f"table's {layout.width} columns. Write NA in each empty cell, or save the "
            "file as CSV."
        )


def _suspects(table: pd.DataFrame, header: Row, numeric: list[int]) -> list[int]:
    """The few lines worth a close look: the last, and those with no plain number."""
    lines = {*table.index[-10:], *lines_containing(table[0], "# ")}
    at = np.arange(len(table))
    for j in _numbers_first(table, numeric or list(table)[1:]):
        cells = np.asarray(table[j])[at]
        absent = pd.isna(cells)
        if cells.dtype.kind == "O" and numeric:
            absent |= np.array(
                [type(c) is str and not is_number(c) for c in cells], bool
            )
        at = at[absent]
    lines.update(table.index[at] if table.shape[1] > 1 or header else [])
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
    left = min([j for j, name in enumerate(header) if name] + numeric, default=0)
    found = {}
    for line, row in cells_of(table, _suspects(table, header, numeric)).items():
        filled = [cell for cell in row if cell]
        words = [row[j] for j in numeric if is_word(row[j])]
        has_number = any(is_number(row[j]) for j in numeric)
        is_header = [cell.casefold() for cell in filled] == names
        is_title = len(row) > len(filled) == 1 and any(map(is_word, row[: left + 1]))
        if not filled or is_header or is_title or _REMARK.match(row[0]):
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
