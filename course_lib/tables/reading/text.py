"""Read a text file: its first lines with care, then all of it in blocks by pandas."""

import io
import os
import re
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from typing import TextIO

import chardet
import numpy as np
import pandas as pd

from ..progress import progress
from .at_once import read_at_once
from .blocks import BlockParser
from .files import not_a_table
from .header import SAMPLE_ROWS, Layout
from .separator import SPACES, find_separator, split
from .spaced import Spacing

BLOCK_SIZE = 4_000_000
THREADS = min(os.cpu_count() or 1, 6)
# Given a free choice, detectors take one £ or ° among digits for Thai or Chinese.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]


def detect_encoding(path: Path) -> str:
    """Ask chardet about the first part of the file that is more than plain ASCII."""
    with path.open("rb") as file:
        parts = iter(lambda: file.read(2**16), b"")
        part = next((part for part in parts if not part.isascii()), b"")
        part += file.readline(2**16)
    return chardet.detect(part, include_encodings=ENCODINGS)["encoding"] or "utf-8"


class TextFile:
    """A delimited or space-aligned file. `head` holds the cells of its first lines."""

    def __init__(
        self,
        path: Path,
        encoding: str | None,
        separator: str | None,
        decimal: str | None,
    ) -> None:
        self.path = path
        self.encoding = encoding or detect_encoding(path)
        with self._open() as file:
            start = file.read(BLOCK_SIZE // 4).lstrip("\ufeff")
            cut_short = bool(file.read(1))
        if (
            len(re.findall("[\x01-\x08\x0e-\x19]", start[:5000]))
            > len(start[:5000]) / 50
        ):
            raise not_a_table(path, "it holds binary data, not text")
        lines = list(islice(io.StringIO(start.replace("\0", "")), SAMPLE_ROWS))
        if cut_short and lines and not lines[-1].endswith("\n"):
            lines.pop()
        while len(lines) > 60 and sum(map(len, lines)) > 30_000:
            del lines[-20:]  # Fewer of them, if they are long.
        if not any(map(str.strip, lines)):
            raise not_a_table(path, "it has no lines of text")
        self.separator = separator or find_separator(lines, decimal)
        self.spacing = Spacing(lines) if self.separator == SPACES else None
        if self.spacing:
            self.head = [self.spacing.split(line) for line in lines]
        else:
            self.head = split(lines, self.separator)
        self.notes = []
        if self.encoding.lower() == "windows-1252":
            self.notes.append(
                "Read as Western European text. If letters look wrong, name the "
                'encoding, such as encoding="cp1251".'
            )

    def written(self, layout: Layout) -> list[list[str]]:
        """The first numbers of each column, as they are spelled."""
        return list(layout.numeric.values())

    def body(self, layout: Layout, mark: str | None) -> pd.DataFrame:
        """The rows of data by line number. What pandas cannot read stays text."""
        parser = BlockParser(self.separator, self.spacing, layout, mark)
        is_utf8 = self.encoding.lower() in ("ascii", "utf-8", "utf-8-sig")
        if is_utf8 and (table := read_at_once(self.path, parser)) is not None:
            return table
        size, line = self.path.stat().st_size, layout.start + 1
        waiting: deque[Future[pd.DataFrame]] = deque()
        parsed = []
        with (
            self._open() as file,
            ThreadPoolExecutor(THREADS) as pool,
            progress("Reading", size, "bytes") as bar,
        ):
            deque(islice(file, layout.start), maxlen=0)
            for block in _blocks(file):
                count = int(np.count_nonzero(np.frombuffer(block, "u1") == ord("\n")))
                waiting.append(pool.submit(parser.parse, block, line, count))
                line += count
                if len(waiting) > THREADS:
                    parsed.append(waiting.popleft().result())
                bar.update(file.buffer.tell() - bar.n)
            parsed += [future.result() for future in waiting]
        return pd.concat(parsed) if parsed else pd.DataFrame()

    def _open(self) -> TextIO:
        return self.path.open(encoding=self.encoding, errors="replace")


def _blocks(file: TextIO) -> Iterator[bytes]:
    """Whole lines, cut where no quoted cell is open."""
    while text := file.read(BLOCK_SIZE):
        text += file.readline()
        if '"' in text and text.count('"') % 2:
            rest = []
            for line in islice(file, 1000):
                rest.append(line)
                if line.count('"') % 2:
                    break
            text += "".join(rest)
        for unwanted in "\0\x1a\ufeff":
            text = text.replace(unwanted, "") if unwanted in text else text
        yield (text if text.endswith("\n") else text + "\n").encode()
