"""read_table: the steps from a file to a table, in order."""

import csv
import os
from collections.abc import Collection
from pathlib import Path

import pandas as pd

from .cells import MISSING_IN_TEXT, are_codes
from .columns import Missing, converted, named, narrowed
from .files import NotATable, first_bytes
from .header import Layout, find_layout
from .marks import Evidence, Marks
from .rows import cells_of, check_widths, describe, remarks, without
from .summaries import summaries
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
        raise TypeError(
            f'path must name a file, like "sales.csv", not be {path!r:.40}.'
        )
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
    sums = cells_of(table, _summary_lines(table, numbers, summary_lines))
    table = without(table, sums)
    if len(table) < lines or isinstance(source, Sheet):
        table = pd.DataFrame(
            {name: narrowed(table[name]) for name in table}, copy=False
        )

    notes += describe(not_data, "not a row of data") + describe(sums, "a summary")
    table.index = pd.RangeIndex(len(table))
    table.attrs["notes"] = notes
    return table


def _body(
    source: Sheet | TextFile, layout: Layout, decimal: str | None, notes: list[str]
) -> tuple[pd.DataFrame, Marks]:
    """The rows of data. pandas converts the columns whose first cells are plain."""
    first = {
        j: [
            c
            for row in source.typed[layout.start :]
            if (c := "".join(row[j : j + 1])) not in MISSING_IN_TEXT
        ]
        for j in layout.numeric
    }
    evidence = {j: Evidence(cells) for j, cells in first.items()}
    marks = Marks.of(list(evidence.values()), decimal, source.separator)
    mark = marks.given or marks.shown or "."
    whole = [j for j in first if not any("." in c or "," in c for c in first[j])]
    plain = [
        j
        for j, cells in first.items()
        if (
            j in whole
            or (
                marks.choose(evidence[j]) == mark
                and 5 * sum(mark in c for c in cells) > len(cells)
            )
        )
        and not are_codes(cells)
    ]
    table = source.body(layout, plain, mark)
    # A word, or a first 1.204 among whole numbers, is weighed with its whole column.
    kept = [
        j
        for j in plain
        if table[j].dtype.kind in "iu"
        or (table[j].dtype.kind == "f" and not (j in whole and (table[j] % 1).any()))
    ]
    if kept != plain and isinstance(source, TextFile):
        table = source.body(layout, kept, mark)
    assumed = [
        cell
        for column in evidence.values()
        for cell in column.open[:1]
        if "," in cell or source.separator != ","
    ]
    if (
        assumed
        and not decimal
        and mark == "."
        and not any(e.shown for e in evidence.values())
    ):
        notes.append(
            f"{assumed[0]} was read with the point as the decimal mark. If the comma "
            'is the decimal mark here, pass decimal=",".'
        )
    return table, marks


def _summary_lines(
    table: pd.DataFrame, numbers: pd.DataFrame, given: Collection[int] | None
) -> list[int]:
    if given is not None:
        if absent := [line for line in given if line not in table.index]:
            raise ValueError(
                f"summary_lines has {absent[0]!r}, which is no line of data."
            )
        return sorted(given)
    sure, doubtful = summaries(table, numbers.iloc[:, :30])
    if doubtful:
        line, row = next(iter(cells_of(table, sorted(doubtful)).items()))
        raise ValueError(
            f"Line {line} ({', '.join(filter(None, row)):.60}) looks like a total or "
            "another summary, but its numbers do not quite follow from the other rows. "
            f"To leave it out, pass summary_lines={sorted(sure | doubtful)}. "
            f"If it is a real row, pass summary_lines={sorted(sure - doubtful)}."
        )
    return sorted(sure)
