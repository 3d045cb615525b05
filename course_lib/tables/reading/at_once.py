"""A short cut: from release 3.1, pandas reads a whole file on several cores."""

import mmap
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
from pandas.errors import DtypeWarning

from .blocks import BlockParser

IS_PARALLEL = tuple(map(int, pd.__version__.split(".")[:2])) >= (3, 1)
SIZES = range(5_000_000, 1_000_000_000)  # Larger files need a progress bar.


def read_at_once(path: Path, parser: BlockParser) -> pd.DataFrame | None:
    """The rows of a large, clean UTF-8 file. None at the first sign of a mess."""
    if not IS_PARALLEL or path.stat().st_size not in SIZES or parser.spacing:
        return None
    layout = parser.layout
    try:
        with warnings.catch_warnings(action="error", category=DtypeWarning):
            table = pd.read_csv(
                path,
                skiprows=layout.start,
                compression=None,
                **parser.options(layout.width),
            )
    except (ValueError, DtypeWarning):
        return None
    if table.shape[1] != layout.width or any(
        table[j].dtype.kind not in "iuf" for j in layout.numeric if j in table
    ):
        return None
    if not _quotes_are_tidy(path, parser.separator, layout.start + len(table)):
        return None
    table.index += layout.start + 1
    return table


def _quotes_are_tidy(path: Path, separator: str, rows: int) -> bool:
    """Whether no quotation mark joins two lines, or opens after a space."""
    with (
        path.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        if data.find(b'"') < 0:
            return True
        if data.find(f'{separator} "'.encode()) >= 0 or data.find(b'\n "') >= 0:
            return False
        parts = iter(lambda: file.read(2**18), b"")
        ends = sum(np.count_nonzero(np.frombuffer(p, "u1") == ord("\n")) for p in parts)
        return ends + (data[-1:] != b"\n") == rows
