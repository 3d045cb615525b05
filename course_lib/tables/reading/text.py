"""Read a text file: its first lines with care, then all of it with pandas."""

import csv
import io
import re
import warnings
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TextIO

import pandas as pd
from pandas.errors import DtypeWarning, ParserError

from .cells import MISSING_IN_TEXT, is_number
from .files import NotATable, checked_encoding
from .header import SAMPLE_ROWS, Layout
from .rows import cells_with
from .separator import RUNS_ON, SPACES, find_separator, split
from .spaced import Spacing


class TextFile:
    """A delimited or space-aligned file. `head` holds the cells of its first lines."""

    def __init__(
        self, path: Path, encoding: str | None, separator: str | None, mark: str | None
    ) -> None:
        self.path, self.encoding = path, checked_encoding(path, encoding)
        with self._open() as file:
            start = file.read(1_000_000).lstrip("\ufeff").replace("\0", "")
            lines = list(islice(io.StringIO(start), SAMPLE_ROWS))
            if file.read(1) and lines and not lines[-1].endswith("\n"):
                lines.pop()
        while len(lines) > 60 and sum(map(len, lines)) > 30_000:
            del lines[-20:]  # Fewer of them, if they are long.
        if not any(map(str.strip, lines)):
            raise NotATable(path, "it has no lines of text")
        self.separator = separator or find_separator(lines, mark)
        self.spacing = Spacing(lines) if self.separator == SPACES else None
        if self.spacing:
            self.head = [self.spacing.split(line) for line in lines]
        else:
            self.head = split(lines, self.separator)
        self.typed, self.notes = self.head, []
        if self.encoding.lower() == "windows-1252":
            self.notes.append(
                "Read as Western European text. If letters look wrong, name the "
                'encoding, such as encoding="cp1250".'
            )

    def body(self, layout: Layout, plain: list[int], mark: str) -> pd.DataFrame:
        """The rows by line number: text, but for the columns of `plain` numbers."""

        def parse(file: Path | TextIO, separator: str, width: int) -> pd.DataFrame:
            with warnings.catch_warnings(action="ignore", category=DtypeWarning):
                return pd.read_csv(
                    file,
                    sep=separator,
                    names=list(range(width)),
                    # To pandas, a name that is written on two lines is one row.
                    skiprows=layout.start - self.head[: layout.start].count(RUNS_ON),
                    dtype={j: str for j in range(width) if j not in plain},
                    decimal=mark,
                    na_values=list(MISSING_IN_TEXT),
                    keep_default_na=False,
                    skip_blank_lines=False,
                    skipinitialspace=has_quotes,
                    encoding=self.encoding,
                    encoding_errors="replace",
                    compression=None,
                )

        with self.path.open("rb") as file:
            parts = iter(lambda: file.read(2**16), b"")
            has_quotes = any(b'"' in part for part in parts)
        width = max([layout.width, *map(len, self.head[layout.start :])])
        if self.spacing and self.spacing.one_word_each:
            with suppress(ParserError):  # This will do if no line is too long or short.
                table = parse(self.path, r"\s+", width)
                if table[table[width - 1].isna()].isna().all(axis=None):
                    return table.set_axis(table.index + layout.start + 1)
        if self.spacing:
            tabbed, split_line = io.StringIO(), self.spacing.split
            with self._open() as lines:
                csv.writer(tabbed, "excel-tab").writerows(map(split_line, lines))
            table = parse(io.StringIO(tabbed.getvalue()), "\t", width)
        else:
            try:
                table = parse(self.path, self.separator, width)
            except ParserError:
                table = parse(self.path, self.separator, self._widest(layout))
        table.index += layout.start + 1
        return self._by_line(table, layout) if has_quotes else table

    def _by_line(self, table: pd.DataFrame, layout: Layout) -> pd.DataFrame:
        """Allow for cells on several lines, and refuse one that has swallowed a row."""
        extra = pd.Series(0, table.index)
        for j in table:
            for line, cell in cells_with(table[j], "\n").items():
                pieces = re.split(f"[\n{re.escape(self.separator)}]", cell)
                numbers = sum(is_number(p) and not p[-1].isalpha() for p in pieces)
                is_row = cell.count(self.separator) >= layout.width - 1
                if is_row and numbers >= max(1, len(layout.numeric) - 1):
                    raise _open_quote(line + extra.loc[:line].sum())
                extra[line] += cell.count("\n")
        return table.set_axis(table.index + (extra.cumsum() - extra).to_numpy())

    def _widest(self, layout: Layout) -> int:
        """The width of the widest row, where pandas found one wider than the first."""
        line, width = layout.start, layout.width
        with self._open() as file:
            lines = islice(file, line, None)
            reader = csv.reader(
                lines, delimiter=self.separator, skipinitialspace=True, strict=True
            )
            try:
                for row in reader:
                    line, width = layout.start + reader.line_num, max(width, len(row))
            except csv.Error:
                raise _open_quote(line + 1) from None
        if width > layout.width + 100:
            raise ValueError(f"A line has {width:,} cells. Are line breaks missing?")
        return width

    def _open(self) -> TextIO:
        return self.path.open(encoding=self.encoding, errors="replace")


def _open_quote(line: int) -> ValueError:
    return ValueError(
        f'Line {line} opens a quotation mark (") that is not closed in its cell. '
        "Close it or remove it. If it is a ditto mark, write the value out."
    )
