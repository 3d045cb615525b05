"""Find the rows that are not data: blanks, titles, comments and repeated headers."""

import re
from collections.abc import Collection, Hashable

import numpy as np
import pandas as pd

from .cells import Row, is_number, is_word, spelled
from .convert import joined
from .header import Layout

_REMARK = re.compile(r"(?i)# |©|(sources?|notes?|exported|generated|printed)\b.*:.*\S")
_UNSPLIT_ROW = re.compile(r"[^#]*\d[\s,;].*\d")


def cells_of(table: pd.DataFrame, lines: Collection[int]) -> dict[int, Row]:
    """These rows as text, with "" for what is missing."""
    rows = table.loc[list(lines)].astype(object).fillna("").to_numpy()
    return {n: list(map(spelled, row)) for n, row in zip(lines, rows, strict=True)}


def cells_with(column: pd.Series, part: str) -> dict[int, str]:
    """The cells of text that contain `part`, by line."""
    if column.dtype.kind != "O" or part[0] not in joined(column):
        return {}
    return {n: c for n, c in zip(column.index, column, strict=True) if part in str(c)}


def without(table: pd.DataFrame, lines: Collection[Hashable]) -> pd.DataFrame:
    return table.loc[~table.index.isin(list(lines))] if len(lines) else table


def describe(rows: dict[int, Row], reason: str) -> list[str]:
    """A sentence for each of the first few rows left out, and one for the others."""
    texts = {n: ", ".join(filter(None, row)) for n, row in rows.items() if any(row)}
    notes = [
        f"Left out line {line} of the file, {reason}: "
        f"{text if len(text) <= 50 else text[:49] + '…'!r}."
        for line, text in list(texts.items())[:3]
    ]
    if len(texts) > 3:
        notes.append(
            f"Left out {len(texts) - 3:,} more like it, up to line {max(texts)}."
        )
    return notes


def check_widths(table: pd.DataFrame, layout: Layout, left_out: dict[int, Row]) -> None:
    """Refuse rows whose cells may have slipped into the wrong columns."""
    if len(extra := table.iloc[:, layout.width :].dropna(how="all")):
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


def _suspects(table: pd.DataFrame, layout: Layout) -> list[int]:
    """The few lines worth a close look: the last, and those with no number."""
    at = np.arange(len(table))
    for j in sorted(layout.numeric, key=lambda j: table[j].dtype.kind == "O"):
        cells = np.asarray(table[j])[at]
        if cells.dtype.kind == "O":
            at = at[[not is_number(spelled(cell)) for cell in cells]]
        else:
            at = at[np.isnan(cells)]
    lines = {*table.index[at], *table.index[-10:], *cells_with(table[0], "# ")}
    for j, name in enumerate(layout.names):
        if name.isdecimal():  # No word betrays a copy of this header.
            lines.update(table.index[table[j].isin([name, int(name)])])
    return sorted(lines)


def remarks(table: pd.DataFrame, layout: Layout) -> dict[int, Row]:
    """Blanks, titles, comments and copies of the header, before any conversion."""
    names = [name.casefold() for name in layout.names if name]
    left = min([j for j, n in enumerate(layout.names) if n] + layout.numeric, default=0)
    rows, found = cells_of(table, _suspects(table, layout)), {}
    for line, row in rows.items():
        filled = [cell.casefold() for cell in row if cell]
        is_title = len(row) > len(filled) == 1 and any(map(is_word, row[: left + 1]))
        words = {row[j] for j in layout.numeric if is_word(row[j])}
        if filled in ([], names, ["\x1a"]) or is_title or _REMARK.match(row[0]):
            found[line] = row
        elif len(words) > 1 and not any(is_number(row[j]) for j in layout.numeric):
            found[line] = row
            is_new = line - 1 in found or len(set(filled) & set(names)) > 1
            below = table.loc[line + 1 : line + 1].to_numpy(object).flat
            if is_new and any(is_number(spelled(cell)) for cell in below):
                raise ValueError(
                    f"Line {line} ({', '.join(filter(None, row))}) looks like the "
                    "header of a second table. Save each table in a file of its own."
                )
    return found
