"""read_table: the steps from a file to a table, in order."""

import csv
import os
from collections.abc import Collection
from pathlib import Path

import pandas as pd

from .columns import Missing, converted, named, narrowed
from .files import NotATable, first_bytes
from .header import Layout, find_layout
from .marks import Evidence, Marks
from .rows import cells_of, check_widths, describe, remarks, without
from .summaries import find_summaries
from .text import TextFile
from .workbook import SIGNATURE, Sheet


def read_table(
    path: str | os.PathLike[str],
    missing: Missing = (),
    decimal: str | None = None,
    *,
    header: bool | None = None,
    sheet: str | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    summary_lines: Collection[int] | None = None,
) -> pd.DataFrame:
    """Read CSV, tab-separated or space-aligned text, or an Excel workbook.

    `missing` lists values that mean "not measured", such as [-200]. `decimal` is "."
    or ",". `summary_lines` lists the lines that hold totals or averages, to leave out.
    These and the other options overrule what is worked out from the file.
    Whatever was left out or assumed is told in `table.attrs["notes"]`.
    """
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f'path must name a file, like "sales.csv", not {path!r:.40}.')
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal must be "." or ",", not {decimal!r}.')
    if not isinstance(header, bool | None):
        raise TypeError(f"header must be True or False, not {header!r}.")
    if separator is not None and len(separator) != 1:
        raise ValueError(f"separator must be one character, not {separator!r}.")
    if isinstance(summary_lines, str | int):
        raise TypeError("summary_lines must be a list of line numbers, such as [26].")

    path = Path(path).expanduser()
    source: Sheet | TextFile
    try:
        if SIGNATURE.match(first_bytes(path)):
            source = Sheet(path, sheet)
        else:
            source = TextFile(path, encoding, separator, decimal)
    except csv.Error:
        raise NotATable(path, "one of its cells is too long, or never ends") from None
    if not any(map(any, source.head)):
        raise NotATable(path, "its first rows are empty")
    layout = find_layout(source.head, header)
    widths = [len(row) for row in source.head[layout.start :] if any(row)]
    if not layout.numeric and widths.count(layout.width) < 0.8 * len(widths):
        raise NotATable(path, "its lines are not split into the same columns")
    notes = source.notes + describe(layout.skipped, "above the data")
    if not layout.names and header is None:
        notes.append(
            "No header was found, so the columns are called column_1, column_2 and so "
            "on. If the first row holds their names, pass header=True."
        )

    table, marks = _body(source, layout, decimal, notes)
    lines, not_data = len(table), remarks(table, layout)
    table = without(table, not_data)
    if table.empty:
        raise NotATable(path, "it has no rows of data")
    check_widths(table, layout, not_data)
    table, numbers = converted(named(table, layout), marks, missing, notes)
    if numbers.empty and table.shape[1] == 1:
        raise NotATable(path, "it has no separate columns and no column of numbers")
    if summary_lines is None:
        summary_lines = find_summaries(table, numbers.iloc[:, :30])
    elif absent := [line for line in summary_lines if line not in table.index]:
        raise ValueError(f"summary_lines has {absent[0]!r}, which is no line of data.")
    sums = cells_of(table, sorted(summary_lines))
    table = without(table, sums)
    if len(table) < lines or isinstance(source, Sheet):
        table = pd.DataFrame({n: narrowed(table[n]) for n in table}, copy=False)

    notes += describe(not_data, "not a row of data") + describe(sums, "a summary")
    table.index = pd.RangeIndex(len(table))
    table.attrs["notes"] = notes
    return table


def _body(
    source: Sheet | TextFile, layout: Layout, decimal: str | None, notes: list[str]
) -> tuple[pd.DataFrame, Marks]:
    """The rows of data. pandas converts the columns whose first cells are plain."""
    rows = source.typed[layout.start :]
    first = {j: Evidence([r[j] for r in rows if j < len(r)]) for j in layout.numeric}
    marks = Marks.of(list(first.values()), decimal, source.separator)
    mark = marks.given or marks.shown or "."
    plain = [j for j, column in first.items() if marks.is_plain(column, mark)]
    table = source.body(layout, plain, mark)

    def surprises(j: int) -> bool:  # A word, or a first 1.204 among whole numbers.
        kind = table[j].dtype.kind
        if kind == "f":
            return not first[j].marked and bool((table[j] % 1).any())
        return kind not in "iu"

    if isinstance(source, TextFile) and (again := list(filter(surprises, plain))):
        table = source.body(layout, [j for j in plain if j not in again], mark)
    guessed = [cell for column in first.values() for cell in column.open[:1]]
    guessed = [cell for cell in guessed if "," in cell or source.separator != ","]
    if guessed and not decimal and not any(column.shown for column in first.values()):
        notes.append(
            f"{guessed[0]} was read with the point as the decimal mark. If the comma "
            'is the decimal mark here, pass decimal=",".'
        )
    return table, marks
