"""Parse one block of lines with pandas, keeping the number of each row's line."""

import csv
import io
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
import pandas as pd
from pandas.errors import ParserError

from .cells import MISSING_IN_TEXT
from .header import Layout
from .spaced import Spacing


@dataclass
class BlockParser:
    separator: str
    spacing: Spacing | None
    layout: Layout
    mark: str | None

    def parse(self, block: bytes, first_line: int, count: int) -> pd.DataFrame:
        if self.spacing:
            table = self._spaced(block, self.spacing, count)
            return table.set_axis(range(first_line, first_line + count))
        with suppress(ParserError):
            table = self._read(block, self.separator, self.layout.width)
            if len(table) == count:
                return table.set_axis(range(first_line, first_line + count))
        # Some row is wider than the header, or a quoted cell spans lines.
        lines, width = self._survey(block, first_line)
        return self._read(block, self.separator, width).set_axis(lines)

    def _survey(self, block: bytes, first_line: int) -> tuple[list[int], int]:
        """The line on which each row starts, and the width of the widest row."""
        lines, width = [first_line], self.layout.width
        reader = csv.reader(
            io.StringIO(block.decode()),
            delimiter=self.separator,
            skipinitialspace=True,
            strict=True,
        )
        try:
            for row in reader:
                lines.append(first_line + reader.line_num)
                width = max(width, len(row))
        except csv.Error:
            raise ValueError(
                f'Line {lines[-1]} opens a quotation mark (") that is not closed at '
                "the end of its cell. Close it or remove it."
            ) from None
        if width > self.layout.width + 100:
            raise ValueError(
                f"A line below line {first_line} has {width:,} cells, but the table "
                f"has {self.layout.width} columns. Are some line breaks missing?"
            )
        return lines[:-1], width

    def _spaced(self, block: bytes, spacing: Spacing, count: int) -> pd.DataFrame:
        lines = block.decode().split("\n")[:-1]
        if spacing.one_word_each:
            with suppress(ParserError):
                table = self._read(block, r"\s+", spacing.width)
                short = table.index[table.iloc[:, -1].isna()] - 1
                if len(table) == count and all(
                    len(lines[i].split()) in (0, spacing.width) for i in short
                ):
                    return table
        tabbed = io.StringIO()
        csv.writer(tabbed, delimiter="\t").writerows(map(spacing.split, lines))
        return self._read(tabbed.getvalue().encode(), "\t", spacing.width)

    def _read(self, block: bytes, separator: str, width: int) -> pd.DataFrame:
        # A first row of zeros fixes the width, so that a wider row is an error.
        zeros = separator.replace(r"\s+", " ").join("0" * width) + "\n"
        options = self.options(width)
        options["sep"] = separator
        return pd.read_csv(
            io.BytesIO(zeros.encode() + block),
            **options,
            skipinitialspace=_is_padded(block, separator),
            low_memory=False,
        ).iloc[1:]

    def options(self, width: int) -> dict:
        return {
            "sep": self.separator,
            "header": None,
            "decimal": self.mark or "\x01",  # Undecided: 1,234 and 1.234 stay text.
            "dtype": {j: str for j in range(width) if j not in self.layout.numeric},
            "na_values": list(MISSING_IN_TEXT),
            "keep_default_na": False,
            "skip_blank_lines": False,
        }


def _is_padded(block: bytes, separator: str) -> bool:
    """Whether a cell starts with a space. pandas is a quarter slower if it may."""
    if len(separator) > 1 or b" " not in block:
        return False
    codes = np.frombuffer(block, "u1")
    before = codes[np.flatnonzero(codes == ord(" ")) - 1].tobytes()
    return separator.encode() in before or b"\n" in before
