"""Split lines whose columns are set apart by spaces, perhaps with gaps for cells."""

import re
from statistics import mode

from .cells import MISSING, Row, is_number, mostly_numbers

_WORD = re.compile(r'(?:"[^"]*")+|\S+')
_PHRASE = re.compile(r'"[^"]*"|\S+(?: \S+)*')  # Ends at a tab or two spaces.
_NAME = re.compile(r'"[^"]*"|[^\W\d]\S*(?: (?!NA\b)[^\W\d]\S*)*|\S+')  # New York 12


def split_words(line: str, pattern: re.Pattern[str] = _WORD) -> Row:
    return [
        cell[1:-1].replace('""', '"') if cell[0] == cell[-1] == '"' else cell
        for cell in pattern.findall(line)
    ]


def _numbers(text: str) -> int:
    return sum(map(is_number, split_words(text)))


def _is_crowded(cells: Row) -> bool:
    return any(len(cell.split()) == _numbers(cell) > 1 for cell in cells if " " in cell)


def _cut(line: str, span: slice) -> str:
    return line.expandtabs()[span].strip().strip('"')


def _lined_up(header: list[str], data: list[str]) -> list[slice]:
    """The stretches between the gaps that run down through all the lines."""
    lines = [line.expandtabs() for line in header + data]
    ink = [" "] * max(map(len, lines))
    for word in (word for line in lines for word in _WORD.finditer(line)):
        ink[word.start() : word.end()] = "x" * len(word[0])
    spans: list[slice] = []
    for span in [slice(*run.span()) for run in re.finditer("x+", "".join(ink))][::-1]:
        if spans and spans[0].start == span.stop + 1:  # Within a name, or a text?
            left, right = ([_cut(x, each) for x in data] for each in (span, spans[0]))
            named = header and _cut(header[0], span) and _cut(header[0], spans[0])
            is_index = (span.start == 0 or not header) and mostly_numbers(left)
            is_apart = named or is_index or mostly_numbers(right)
            if not (any(left) and any(right) and is_apart):
                span = slice(span.start, spans.pop(0).stop)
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
        data = [line for line in lines[start:] if _numbers(line)] or typical

        def fit(pattern: re.Pattern[str]) -> tuple[int, bool, int]:
            rows = [split_words(line, pattern) for line in typical]
            width = mode(map(len, rows))
            good = sum(len(row) == width > 1 and not _is_crowded(row) for row in rows)
            return good, any(len(pattern.findall(x)) == width for x in header), width

        self.pattern = max((_WORD, _PHRASE, _NAME), key=lambda each: fit(each)[:2])
        self.width, self.spans = fit(self.pattern)[2], []
        shapes = {(len(self.pattern.findall(line)), _numbers(line)) for line in data}
        is_ragged = shapes != {(self.width, usual)}
        is_unfit = header and (is_ragged or not fit(self.pattern)[1])
        tries = [header] if is_unfit and '"' not in header[0] else []
        for names in tries + [[]] * is_ragged:  # The header may be only a title.
            spans = _lined_up(names, data)
            rows = [[_cut(line, span) for span in spans] for line in data]
            if len(spans) >= max(2, usual) and not any(map(_is_crowded, rows)):
                self.spans, self.width = spans, len(spans)
                break
        self.one_word_each = all(self.split(x) == split_words(x) for x in data)

    def split(self, line: str) -> Row:
        """The cells of the line, or the whole line as one cell if it does not fit."""
        words = split_words(line)
        if words[:1] == ["#"] and len(words) != self.width:  # numpy.savetxt's header?
            is_header = len(words) == self.width + 1 and not _numbers(line)
            return [f"# {words[1]}", *words[2:]] if is_header else [line.strip()]
        placed = [_cut(line, span) for span in self.spans]
        if placed and " ".join(placed).split() == " ".join(words).split():
            return placed
        for pattern in (self.pattern, _PHRASE, _WORD, _NAME):
            if len(cells := split_words(line, pattern)) == self.width:
                return cells
        is_data = any(is_number(word) or word in MISSING for word in words)
        # R leaves the column of row names out of the header.
        return words if len(words) == self.width - 1 and not is_data else [line.strip()]
