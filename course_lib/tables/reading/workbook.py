"""Read one sheet of a workbook."""

import warnings
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from ..progress import progress
from .cells import MISSING_IN_TEXT, is_number
from .files import check_size, not_a_table
from .header import SAMPLE_ROWS, Layout


class Sheet:
    """The chosen sheet. `head` holds the cells of its first rows, as text."""

    separator = None

    def __init__(self, path: Path, name: str | None) -> None:
        try:
            if zipfile.is_zipfile(path):
                with zipfile.ZipFile(path) as archive:
                    check_size(path, sum(part.file_size for part in archive.infolist()))
            with path.open("rb") as file:
                sheets = _load(CalamineWorkbook.from_filelike(file), name)
        except (CalamineError, zipfile.BadZipFile) as error:
            raise not_a_table(
                path,
                "it is a zip archive, a document, or a workbook that is damaged, "
                f"vast or locked by a password ({error})",
            ) from None
        heads = {
            title: [[_text(cell) for cell in row] for row in rows[:SAMPLE_ROWS]]
            for title, rows in sheets.items()
        }
        if not heads:
            raise not_a_table(path, "it is empty")
        # The first sheet, unless it is only a page of notes before the data.
        numbers = {
            title: sum(is_number(cell) for row in head for cell in row)
            for title, head in heads.items()
        }
        chosen = next(t for t in heads if 4 * numbers[t] >= max(numbers.values()))
        self.rows, self.head = sheets[chosen], heads[chosen]
        self.notes = []
        if others := [repr(title) for title in sheets if title != chosen]:
            self.notes.append(
                f"Read the sheet {chosen!r}, not {' or '.join(others)}. "
                f"To read another, pass its name: sheet={others[0]}."
            )

    def written(self, layout: Layout) -> list[list[str]]:
        """The first numbers typed as text: only they can show the decimal mark."""
        rows = self.rows[layout.start : SAMPLE_ROWS]
        return [
            [row[j] for row in rows if isinstance(row[j], str) and is_number(row[j])]
            for j in layout.numeric
        ]

    def body(self, layout: Layout, mark: str | None) -> pd.DataFrame:
        """The rows of data by row number, with dates and truth values as text."""
        columns = {}
        with progress("Reading", len(self.rows[0]), "columns") as bar:
            for j, cells in enumerate(zip(*self.rows[layout.start :], strict=True)):
                columns[j] = _values(cells)
                bar.update()
        table = pd.DataFrame(columns)
        table.index += layout.start + 1
        return table.infer_objects()


def _load(book: CalamineWorkbook, name: str | None) -> dict[str, list[list]]:
    """The rows of the named sheet, or else of every visible sheet that has any."""
    if name is not None and name not in book.sheet_names:
        raise ValueError(f"There is no sheet {name!r}, only {book.sheet_names}.")
    visible = [
        sheet.name
        for sheet in book.sheets_metadata
        if (sheet.typ, sheet.visible)
        == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
    ]
    titles = visible if name is None else [name]
    # Each release of calamine has other options, and warns that a default will change.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        sheets = {
            title: book.get_sheet_by_name(title).to_python(skip_empty_area=False)
            for title in titles
        }
    return {title: rows for title, rows in sheets.items() if rows}


def _values(cells: tuple) -> np.ndarray:
    values = (c if type(c) in (int, float) else _text(c) for c in cells)
    return np.array([np.nan if c in MISSING_IN_TEXT else c for c in values], object)


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return repr(cell).removesuffix(".0")
    return str(cell).strip()
