"""Read one sheet of a workbook."""

import re
import warnings
import zipfile
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import numpy as np
import pandas as pd
import python_calamine as calamine

from .cells import MISSING_IN_TEXT, is_number, spelled
from .files import NotATable, check_size
from .header import SAMPLE_ROWS, Layout

SIGNATURE = re.compile(rb"PK\x03\x04|\xd0\xcf\x11\xe0")


class Sheet:
    """The chosen sheet. `head` holds the cells of its first rows, as text."""

    separator = ""

    def __init__(self, path: Path, name: str | None) -> None:
        try:
            if zipfile.is_zipfile(path):
                with zipfile.ZipFile(path) as archive:
                    check_size(path, sum(part.file_size for part in archive.infolist()))
            with path.open("rb") as file:
                sheets = _load(file, name)
        except (calamine.CalamineError, zipfile.BadZipFile):
            raise NotATable(
                path,
                "it is a zip archive, a document, or a workbook that is damaged, "
                "vast or locked by a password",
            ) from None
        if not sheets:
            raise NotATable(path, "it is empty")
        counts = {title: _numbers_by_row(rows) for title, rows in sheets.items()}
        most = max(map(sum, counts.values()))
        # The first sheet, unless it is only a page of notes before the data.
        tables = [t for t, n in counts.items() if 4 * sum(n) >= most or sum(n > 1) > 4]
        chosen = tables[0]
        self.rows, first = sheets[chosen], sheets[chosen][:SAMPLE_ROWS]
        self.head = [list(map(spelled, row)) for row in first]
        # Only numbers that were typed as text can show a decimal mark.
        self.typed = [[c if isinstance(c, str) else "0" for c in row] for row in first]
        self.notes = []
        if others := [repr(title) for title in sheets if title != chosen]:
            self.notes.append(
                f"Read the sheet {chosen!r}, not {' or '.join(others)}. "
                f"To read another, pass its name: sheet={others[0]}."
            )

    def body(self, layout: Layout, plain: list[int], mark: str) -> pd.DataFrame:
        """The rows by number, with all but the stored numbers as text."""
        rows = [
            [cell if type(cell) in (int, float) else spelled(cell) for cell in row]
            for row in self.rows[layout.start :]
        ]
        lines = range(layout.start + 1, len(self.rows) + 1)
        table = pd.DataFrame(rows, lines, range(layout.width), object)
        return table.mask(table.isin(MISSING_IN_TEXT), np.nan).infer_objects()


def _numbers_by_row(rows: list[list]) -> np.ndarray:
    return np.array([sum(map(is_number, map(spelled, r))) for r in rows[:SAMPLE_ROWS]])


def _load(file: BinaryIO, name: str | None) -> dict[str, list[list]]:
    """The rows of the named sheet, or else of every visible sheet that has any."""
    book = calamine.CalamineWorkbook.from_filelike(file)
    if name is not None and name not in book.sheet_names:
        raise ValueError(f"There is no sheet {name!r}, only {book.sheet_names}.")
    shown = (calamine.SheetTypeEnum.WorkSheet, calamine.SheetVisibleEnum.Visible)
    visible = [s.name for s in book.sheets_metadata if (s.typ, s.visible) == shown]
    sheets = {}
    for title in visible if name is None else [name]:
        # Each release of calamine has other options, and warns of changes to come.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            sheet = book.get_sheet_by_name(title)
            rows = sheet.to_python(skip_empty_area=False)
        with suppress(calamine.CalamineError):  # Not every format records merged cells.
            for (top, left), (bottom, _) in sheet.merged_cell_ranges or []:
                for row in rows[top + 1 : bottom + 1]:
                    row[left : left + 1] = rows[top][left : left + 1]
        if rows:
            sheets[title] = rows
    return sheets
