"""Split lines whose columns are set apart by spaces, perhaps with gaps for cells."""

import re
from statistics import mode

from .cells import MISSING, is_number
from .header import Row

_WORD = re.compile(r'"[^"]*"|\S+')
_PHRASE = re.compile(r'"[^"]*"|\S+(?: \S+)*')  # Ends at a tab or two spaces.
_NAME = re.compile(r'"[^"]*"|[^\W\d]\S*(?: (?!NA\b)[^\W\d]\S*)*|\S+')  # New York 12


def split_words(line: str, pattern: re.Pattern[str] = _WORD) -> Row:
    return [cell.strip('"') for cell in pattern.findall(line)]


def _numbers(line: str) -> int:
    return sum(map(is_number, split_words(line)))


class Spacing:
    """Learns from a file's first lines how to split any of its lines."""

    def __init__(self, lines: list[str]) -> None:
        counts = [_numbers(line) for line in lines]
        usual = mode([count for count in reversed(counts) if count] or [0])
        typical = [line for line, n in zip(lines, counts, strict=True) if n == usual]
        above = lines[: lines.index(typical[0])]
        header = [line for line in above if re.search(r"\w", line)][-1:]

        def fit(pattern: re.Pattern[str]) -> tuple[int, bool]:
            rows = [split_words(line, pattern) for line in typical]
            width = mode(map(len, rows))
            whole = [row for row in rows if max(map(_numbers, row), default=0) < 2]
            return (
                sum(len(row) == width > 1 for row in whole),
                any(len(split_words(line, pattern)) == width for line in header),
            )

        self.pattern = max((_WORD, _PHRASE, _NAME), key=fit)
        self.width = mode(len(self.pattern.findall(line)) for line in typical)
        self.spans = self._aligned_spans(typical)
        self.width = len(self.spans) or self.width
        self.one_word_each = all(
            self.split(line) == split_words(line)
            for line in lines[len(above) :]
            if _numbers(line)
        )

    def _aligned_spans(self, lines: list[str]) -> list[range]:
        """The stretch of the line that each column takes up, if they are lined up."""
        found = [list(self.pattern.finditer(line.expandtabs())) for line in lines]
        ink = [" "] * max(len(line.expandtabs()) for line in lines)
        for cell in (cell for cells in found for cell in cells):
            ink[cell.start() : cell.end()] = "x" * len(cell[0])
        spans = [range(*run.span()) for run in re.finditer("x+", "".join(ink))]
        return spans if len(spans) >= self.width else []

    def split(self, line: str) -> Row:
        """The cells of the line, or the whole line as one cell if it does not fit."""
        if line.startswith("# "):  # A comment, or the header from numpy.savetxt.
            names = split_words(line[2:])
            is_header = len(names) == self.width and not _numbers(line)
            return [f"# {names[0]}", *names[1:]] if is_header else [line.strip()]
        cells = split_words(line, self.pattern)
        # Two words in a row may be one cell, next to a gap.
        doubtful = self.spans and len(_NAME.findall(line)) < self.width
        if not cells or (len(cells) == self.width and not doubtful):
            return cells
        words = split_words(line)
        is_data = any(is_number(word) or word in MISSING for word in words)
        if is_data and (placed := self._by_position(line, exactly=True)):
            return placed
        for pattern in (self.pattern, _PHRASE, _WORD, _NAME):
            if len(cells := split_words(line, pattern)) == self.width:
                return cells
        if not is_data:
            if (placed := self._by_position(line, exactly=False)) and all(placed[1:]):
                return placed
            if len(words) == self.width - 1:
                return words  # R leaves the column of row names out of the header.
        return [line.strip()]

    def _by_position(self, line: str, exactly: bool) -> Row:
        if not self.spans:
            return []
        cells = [""] * self.width
        for word in _WORD.finditer(line.expandtabs()):
            reached = [j for j, s in enumerate(self.spans) if s.stop > word.start()]
            j = reached[0] if reached else self.width - 1
            touched = [k for k in reached if self.spans[k].start < word.end()]
            if exactly and (len(touched) > 1 or (not touched and is_number(word[0]))):
                return []
            cells[j] = f"{cells[j]} {word[0].strip(chr(34))}".strip()
        return [] if exactly and max(map(_numbers, cells)) > 1 else cells
