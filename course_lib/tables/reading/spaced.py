"""Split lines whose columns are set apart by spaces, perhaps with gaps for cells."""

import re
from statistics import mode

from .cells import MISSING, is_number, mostly_numbers
from .header import Row

_WORD = re.compile(r'(?:"[^"]*")+|\S+')
_PHRASE = re.compile(r'"[^"]*"|\S+(?: \S+)*')  # Ends at a tab or two spaces.
_NAME = re.compile(r'"[^"]*"|[^\W\d]\S*(?: (?!NA\b)[^\W\d]\S*)*|\S+')  # New York 12


def split_words(line: str, pattern: re.Pattern[str] = _WORD) -> Row:
    return list(map(_unquoted, pattern.findall(line)))


def _unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if cell[0] == cell[-1] == '"' else cell


def _numbers(line: str) -> int:
    return sum(map(is_number, split_words(line)))


def _inked(lines: list[str], pattern: re.Pattern[str] = _WORD) -> list[range]:
    """The stretches between the gaps that run down through all the lines."""
    lines = [line.expandtabs() for line in lines]
    ink = [" "] * max(map(len, lines))
    for cell in (cell for line in lines for cell in pattern.finditer(line)):
        ink[cell.start() : cell.end()] = "x" * len(cell[0])
    return [range(*run.span()) for run in re.finditer("x+", "".join(ink))]


def _under_names(header: str, data: list[str]) -> list[range]:
    """The columns, if lined up: a gap of one space within a name or a text is none."""

    def cells(span: range, lines: list[str]) -> list[str]:
        cut = (line.expandtabs()[span.start : span.stop].strip() for line in lines)
        return list(filter(None, cut))

    spans: list[range] = []
    for span in reversed(_inked([header, *data])):
        if spans and spans[0].start == span.stop + 1:
            pair = (span, spans[0])
            one_name = not all(cells(each, [header]) for each in pair)
            one_cell = not all(cells(each, data) for each in pair)
            is_text = not mostly_numbers(cells(spans[0], data))
            is_index = span.start == 0 and mostly_numbers(cells(span, data))
            if one_cell or (one_name and is_text and not is_index):
                spans[0] = range(span.start, spans[0].stop)
                continue
        spans.insert(0, span)
    return spans


class Spacing:
    """Learns from a file's first lines how to split any of its lines."""

    def __init__(self, lines: list[str]) -> None:
        counts = [_numbers(line) for line in lines]
        usual = mode([count for count in reversed(counts) if count] or [0])
        typical = [line for line, n in zip(lines, counts, strict=True) if n == usual]
        above = lines[: lines.index(typical[0])]
        header = [x for x in above if re.search(r"\w", x) and not _numbers(x)][-1:]
        start = lines.index(header[0]) + 1 if header else len(above)
        data = [line for line in lines[start:] if _numbers(line)]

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
        spans = _inked(typical, self.pattern)
        self.spans = spans if len(spans) >= self.width else []
        self.width = len(self.spans) or self.width
        self.by_position_only = False
        ragged = any(len(self.pattern.findall(x)) != self.width for x in header + data)
        if header and ragged and '"' not in header[0]:
            spans = _under_names(header[0], data)
            fewest = max(2, usual, len(_PHRASE.findall(header[0])))
            if fewest <= len(spans) <= len(header[0].split()) + 1:  # Else a title.
                self.spans, self.width, self.by_position_only = spans, len(spans), True
        self.one_word_each = all(self.split(x) == split_words(x) for x in data)

    def split(self, line: str) -> Row:
        """The cells of the line, or the whole line as one cell if it does not fit."""
        if line.startswith("# "):  # A comment, or the header from numpy.savetxt.
            names = split_words(line[2:])
            is_header = len(names) == self.width and not _numbers(line)
            return [f"# {names[0]}", *names[1:]] if is_header else [line.strip()]
        cells = split_words(line, self.pattern)
        # Two words in a row may be one cell, next to a gap.
        doubtful = self.by_position_only or (
            self.spans and len(_NAME.findall(line)) < self.width
        )
        if not cells or (len(cells) == self.width and not doubtful):
            return cells
        words = split_words(line)
        is_data = any(is_number(word) or word in MISSING for word in words)
        if (is_data or self.by_position_only) and (
            placed := self._by_position(line, exactly=True)
        ):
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
            cells[j] = f"{cells[j]} {_unquoted(word[0])}".strip()
        crowded = any(len(c.split()) == _numbers(c) > 1 for c in cells if " " in c)
        return [] if exactly and crowded else cells
