"""read_table: the steps from a file to a table, in order."""

import csv
import os
from pathlib import Path

import pandas as pd

from .columns import Missing, converted, holds_numbers, narrowed, texts
from .decimal_mark import agreed_mark, usual_mark
from .files import check_file, is_workbook, not_a_table
from .header import Layout, find_layout
from .names import named
from .rows import check_widths, describe, remarks, without, without_blanks
from .text import TextFile
from .totals import totals
from .workbook import Sheet


def read_table(
    path: str | os.PathLike[str],
    missing: Missing = (),
    decimal: str | None = None,
    *,
    header: bool | None = None,
    sheet: str | None = None,
    separator: str | None = None,
    encoding: str | None = None,
) -> pd.DataFrame:
    """Read CSV, tab-separated or space-aligned text, or an Excel workbook.

    `missing` lists values that mean "not measured", such as [-200]. `decimal` is "."
    or ",". The other options overrule what is worked out from the file.
    Whatever was left out or assumed is told in `table.attrs["notes"]`.
    """
    if not isinstance(path, str | os.PathLike):
        raise TypeError(
            f'path must name a file, like "sales.csv", not be {type(path)}.'
        )
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal must be "." or ",", not {decimal!r}.')
    if not isinstance(header, bool | None):
        raise TypeError(f"header must be True or False, not {header!r}.")
    if separator is not None and len(separator) != 1:
        raise ValueError(
            f'separator must be one character, like ";", not {separator!r}.'
        )

    path = Path(path).expanduser()
    source = _open(path, sheet, encoding, separator, decimal)
    layout = find_layout(source.head, header)
    widths = [len(row) for row in source.head[layout.start :] if any(row)]
    if not layout.numeric and widths.count(layout.width) < 0.8 * len(widths):
        raise not_a_table(path, "its lines are not split into the same columns")
    notes = source.notes + describe(layout.skipped, "above the data")
    if not layout.names and header is None:
        notes.append(
            "No header was found, so the columns are called column_1, column_2 and so "
            "on. If the first row holds their names, pass header=True."
        )

    table, mark = _body(source, layout, decimal, notes)
    lines = len(table)
    table = without_blanks(table)
    not_data = remarks(table, layout)
    table = without(table, not_data)
    if table.empty:
        raise ValueError(f"{path.name} has no rows of data.")
    check_widths(table, layout, not_data)
    table = converted(named(table, layout), mark, decimal is not None, missing, notes)
    numeric = [name for name in table if holds_numbers(table[name])]
    if not numeric and table.shape[1] == 1:
        raise not_a_table(path, "it has no separate columns and no column of numbers")
    sums = totals(table, numeric)
    table = without(table, sums)
    if len(table) < lines or isinstance(source, Sheet):
        table = narrowed(table)

    notes += describe(not_data, "not a row of data") + describe(sums, "a total")
    table.index = pd.RangeIndex(len(table))
    table.attrs["notes"] = notes
    return table


def _open(
    path: Path,
    sheet: str | None,
    encoding: str | None,
    separator: str | None,
    decimal: str | None,
) -> Sheet | TextFile:
    check_file(path)
    try:
        source = (
            Sheet(path, sheet)
            if is_workbook(path)
            else TextFile(path, encoding, separator, decimal)
        )
    except csv.Error:
        raise not_a_table(path, "one of its cells is too long, or never ends") from None
    if not any(map(any, source.head)):
        raise not_a_table(path, "its first rows are empty")
    return source


def _body(
    source: Sheet | TextFile, layout: Layout, decimal: str | None, notes: list[str]
) -> tuple[pd.DataFrame, str | None]:
    """The rows of data and their decimal mark, which is None if nothing shows it."""
    first = source.written(layout)
    if mark := decimal or agreed_mark(first):
        return source.body(layout, mark), mark
    # Assume the usual mark, and read again if the rest of the file proves the other.
    mark = usual_mark(source.separator, first)
    table = source.body(layout, mark)
    rest = [texts(table[j]) for j in layout.numeric if j in table]
    if proven := agreed_mark(rest):
        return (
            table if mark in (None, proven) else source.body(layout, proven)
        ), proven
    if source.separator != "," and any("," in cell for cells in rest for cell in cells):
        return table, None
    marked = [c for cells in first for c in cells if "," in c or "." in c]
    if mark and marked and (source.separator != "," or "," in marked[0]):
        notes.append(
            f"{marked[0]} was read with the point as the decimal mark. If the comma is "
            'the decimal mark here, pass decimal=",".'
        )
    return table, mark
