"""Find the header and the first row of data among the first rows of a file."""

import re
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from statistics import mode

from .cells import Row, is_number, is_word, mostly_numbers

SAMPLE_ROWS = 300
_YEAR = re.compile(r"(19|20)\d\d$")


@dataclass
class Layout:
    names: Row  # As written, so some may be blank; none if there is no header.
    width: int
    start: int  # The position of the first row of data.
    skipped: dict[int, Row]  # Titles and the like, by line number.
    numeric: list[int]  # The positions of the columns of numbers.


def find_layout(head: list[Row], header: bool | None) -> Layout:
    """`head` holds stripped cells. `header` overrules the guess that there is one."""
    filled = [sum(map(bool, row)) for row in head]
    usual = sorted(n for n in filled if n)[sum(map(bool, filled)) * 3 // 4]
    full = [i for i, n in enumerate(filled) if n > usual / 2]
    body = [head[i] for i in full[1:] or full]
    width = mode(len(row) for row in reversed(body))
    columns = [list(cells) for cells in zip_longest(*body, fillvalue="")][:width]
    used = [j for j, cells in enumerate(columns) if any(cells)]
    numeric = [j for j in used if mostly_numbers(columns[j])]
    rows = [row + [""] * (width - len(row)) for row in head]

    first = _first_data_row(rows, used, numeric)
    if first is None:
        at: int | None = full[0]
        first = full[0] + 1
    else:
        at = _best_header(rows[:first], used, numeric)
        if at is None and (header or _numbers_are_names(rows[first:], numeric)):
            at = first

    if at is None or header is False:
        start = first if at is None else at
        while start and _is_sparse_data(rows[start - 1], numeric):
            start -= 1
        names, at = [], None
    else:
        start, names = at + 1, head[at]
        if len(names) == width - 1 and _has_row_names(rows[first:], width):
            names = ["", *names]
        elif at and filled[at - 1] > 1 and not _is_remark(rows[at - 1]):
            # A name in a cell merged over two rows is in the upper one.
            upper = rows[at - 1] + [""] * len(names)
            names = [name or upper[j] for j, name in enumerate(names)]
        if start < len(rows) and _is_units(rows[start], numeric):
            start += 1
        start += _numbers_the_columns(rows[start : start + 6], used)
    skipped = {i + 1: rows[i] for i in range(start) if filled[i] and i != at}
    return Layout(names, len(names) or width, start, skipped, numeric)


def _count(row: Row, numeric: list[int]) -> tuple[int, int]:
    """How many numbers and how many words this row has in the columns of numbers."""
    cells = [row[j] for j in numeric]
    return sum(map(is_number, cells)), sum(map(is_word, cells))


def _is_remark(row: Row) -> bool:
    return bool(re.fullmatch(r"#(\s.*)?|.*:|sep=.?", row[0], re.DOTALL))


def _is_sparse_data(row: Row, numeric: list[int]) -> bool:
    numbers, words = _count(row, numeric)
    has_data = numbers >= max(words, 1) or "?" in row or "NA" in row
    return has_data and not _is_remark(row)


def _is_units(row: Row, numeric: list[int]) -> bool:
    """No numbers, in any language. "Ames, unknown" is a row of data, though."""
    row = [re.sub(r"^\D?1[,. ]?000\D+$|^\D1,?000$", "thousands", c) for c in row]
    numbers, words = _count(row, numeric)
    is_named = any(cell[:1].isalnum() for j, cell in enumerate(row) if j not in numeric)
    is_data = numbers or _is_sparse_data(row, numeric)
    return not is_data and (words > 1 or not is_named)


def _numbers_the_columns(rows: list[Row], used: list[int]) -> bool:
    """Whether the first row reads 1, 2, 3, above a column of much longer cells."""
    if len(rows) < 6 or len(used) < 3:
        return False
    counts = all(rows[0][j].strip("()") == str(k + 1) for k, j in enumerate(used))
    lengths = [min(len(row[j].split(".")[0]) for row in rows[1:]) for j in used[1:]]
    return counts and max(lengths) > 3


def _first_data_row(rows: list[Row], used: list[int], numeric: list[int]) -> int | None:
    first = None
    for i, row in enumerate(rows):
        if first is not None and (i > first + 20 or 2 * i > len(rows) + 3):
            break
        numbers, words = _count(row, numeric)
        if first is None:
            if numbers > words and 2 * numbers >= len(numeric) and not _is_remark(row):
                first = i
        elif words == len(numeric):
            # Is this the header, and was "Year,2021" above it a detail of the export?
            gap = not any(rows[i - 1])
            patchy = not any(all(r[j] for j in used) for r in rows[first:i])
            above = _best_header(rows[:first], used, numeric)
            headed = above is not None and all(rows[above][j] for j in numeric)
            if (gap or patchy) and not headed:
                first = None
    return first


def _best_header(above: list[Row], used: list[int], numeric: list[int]) -> int | None:
    """The row above the data that names most columns."""
    scores = {}
    for i, row in enumerate(above):
        numbers, words = _count(row, numeric)
        names = [row[j] for j in used if re.search(r"[^\W\d]|^[^-:/]+$", row[j])]
        is_title = len(names) == 1 < len(used) and row[used[0]]
        could_name = numbers < words or _is_series([row[j] for j in numeric])
        if words and could_name and not is_title and 2 * len(names) >= len(used):
            scores[i] = len(set(names)) - 0.5 * _is_remark(row) + words / 1000
    best = max(reversed(scores), key=lambda i: scores[i], default=None)
    # Of rows that touch, the upper has the names, and the lower has units or the like.
    while best and scores.get(best - 1) == scores[best]:
        best -= 1
    return best


def _is_series(cells: Row) -> bool:
    """Whether the numbers here could be names: years, 10 20 30, or 1st 2nd."""
    numbers = list(filter(is_number, cells))
    if not all(cell.isdecimal() for cell in numbers):
        return all(cell[-1].isalpha() for cell in numbers)
    steps = {int(b) - int(a) for a, b in pairwise(numbers)}
    return all(map(_YEAR.match, numbers)) or (len(steps) == 1 and len(numbers) > 2)


def _numbers_are_names(rows: list[Row], numeric: list[int]) -> bool:
    """Whether the first row's numbers are a series, and unlike the numbers below."""
    at = [j for j in numeric if is_number(rows[0][j])]
    top = [rows[0][j] for j in at]
    below = [row[j] for row in rows[1:6] if row != rows[0] for j in at]
    if not _is_series(top):
        return False
    if top[0][-1].isalpha():
        return not any(cell[-1].isalpha() for cell in filter(is_number, below))
    if all(map(_YEAR.match, top)):
        close = all(0 < abs(int(b) - int(a)) <= 10 for a, b in pairwise(top))
        return len(top) > 1 and close and not all(map(_YEAR.match, below[: len(top)]))
    has_word = any(is_word(rows[0][j]) for j in numeric)
    return has_word or (top[:2] == ["0", "1"] and not any(map(str.isdecimal, below)))


def _has_row_names(rows: list[Row], width: int) -> bool:
    """R writes a name or number before each row, and leaves it out of the header."""
    labels = [row[0] for row in rows if row[width - 1]]
    if len(set(labels)) < len(labels):
        return False
    if all(label.isdecimal() for label in labels):
        return labels[:1] in (["0"], ["1"], ["2"])
    return not any(map(is_number, labels))
