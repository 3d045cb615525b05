"""Find the header and the first row of data among the first rows of a file."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from statistics import mode

import pandas as pd

from .cells import MISSING, is_number, is_word, mostly_numbers

Row = list[str]
SAMPLE_ROWS = 300

_UNIT = re.compile(
    r"[(\[].*[)\]]|\W+|.*[°²³/%$£€].*|(in )?([kcm]?[mglsw]|ft|sq ?ft|m2|h|min|lbs?|mpg"
    r"|years?|yrs?|days|count|no\.?|usd|eur|gbp|dollars|euros?|kwh|units?|rooms)",
    re.IGNORECASE,
)


@dataclass
class Layout:
    names: Row  # As written, so some may be blank; none if there is no header.
    width: int
    start: int  # The position of the first row of data.
    skipped: dict[int, Row]  # Titles and the like, by line number.
    numeric: dict[int, list[str]]  # The first cells of each column of numbers.


def find_layout(rows: list[Row], header: bool | None) -> Layout:
    """`rows` hold stripped cells; `header` overrules the guess of whether one exists."""
    filled = [sum(map(bool, row)) for row in rows]
    usual = sorted(n for n in filled if n)[sum(map(bool, filled)) * 3 // 4]
    full = [i for i, n in enumerate(filled) if n > usual / 2]
    body = [rows[i] for i in full[1:] or full]
    columns = [list(cells) for cells in zip_longest(*body, fillvalue="")]
    numeric = [j for j, cells in enumerate(columns) if mostly_numbers(cells)]
    lengths = list(map(len, rows))
    rows = [row + [""] * (len(columns) - len(row)) for row in rows]
    width = mode(len(row) for row in reversed(body))

    first = _first_data_row(rows, numeric)
    if first is None:
        at, first = full[0], len(rows)
    elif (at := _best_header(rows[:first], columns, numeric)) is None and (
        header or _numbers_are_names(rows[first:], numeric)
    ):
        at = first

    if at is None or header is False:
        start = at if header is False and at is not None else first
        while start and _is_sparse_data(rows[start - 1], numeric):
            start -= 1
        names, at = [], None
    else:
        start, names = at + 1, rows[at][: lengths[at]]
        if len(names) == width - 1 and _has_row_names(rows[first:], width):
            names = ["", *names]
        elif at and filled[at - 1] > 1 and not _is_remark(rows[at - 1]):
            # A name in a cell merged over two rows is in the upper one.
            names = [a or b for a, b in zip(names, rows[at - 1], strict=False)]
        if start < first < len(rows) and _is_units(rows[start]):
            start += 1
    skipped = {i + 1: rows[i] for i in range(start) if filled[i] and i != at}
    samples = {
        j: [row[j] for row in rows[start:] if is_number(row[j])] for j in numeric
    }
    return Layout(names, len(names) or width, start, skipped, samples)


def named(table: pd.DataFrame, layout: Layout) -> pd.DataFrame:
    """Names, all different: column_3 for a blank one, price_2 for a second price."""
    columns: dict[str, pd.Series] = {}
    margin = 0
    for j, written in zip_longest(table, layout.names, fillvalue=""):
        if not written and table[j].first_valid_index() is None:
            margin += not columns  # Empty columns on the left are not counted.
            continue
        stem = " ".join(written.split()) or f"column_{int(j) + 1 - margin}"
        if j == 0:
            stem = re.sub(r"^# (?!of )", "", stem)  # As numpy.savetxt writes it.
        name, copy = stem, 1
        while name in columns:
            copy += 1
            name = f"{stem}_{copy}"
        columns[name] = table[j]
    return pd.DataFrame(columns, copy=False)


def _has_row_names(rows: list[Row], width: int) -> bool:
    """R writes a name or number before each row, and leaves it out of the header."""
    labels = [row[0] for row in rows if row[width - 1]]
    if all(label.isdecimal() for label in labels):
        return labels[:1] in (["0"], ["1"], ["2"]) and len(set(labels)) == len(labels)
    return not any(map(is_number, labels)) and len(set(labels)) == len(labels)


def _is_remark(row: Row) -> bool:
    return bool(re.fullmatch(r"#(\s.*)?|.*:|sep=.?", row[0], re.DOTALL))


def _count(row: Row, numeric: list[int]) -> tuple[int, int]:
    """How many numbers and how many words this row has in the columns of numbers."""
    return sum(is_number(row[j]) for j in numeric), sum(
        is_word(row[j]) for j in numeric
    )


def _is_sparse_data(row: Row, numeric: list[int]) -> bool:
    numbers, words = _count(row, numeric)
    return not _is_remark(row) and (
        numbers >= max(words, 1) or "?" in row or "NA" in row
    )


def _first_data_row(rows: list[Row], numeric: list[int]) -> int | None:
    first = None
    for i, row in enumerate(rows[: SAMPLE_ROWS * 2 // 3]):
        numbers, words = _count(row, numeric)
        if first is None:
            if numbers > words and 2 * numbers >= len(numeric) and not _is_remark(row):
                first = i
        elif words == len(numeric) and not any(rows[i - 1]) and 2 * i < len(rows) + 2:
            # A header under a gap: "Year,2021" above it was a detail of the export.
            if not any(_count(r, numeric)[1] == words and all(r) for r in rows[:first]):
                first = None
    return first


def _is_units(row: Row) -> bool:
    cells = [cell for cell in row if cell]
    units = [cell for cell in cells if _UNIT.fullmatch(cell) and len(cell) < 12]
    return (
        2 * len(units) > len(cells)
        and not any(map(is_number, cells))
        and not MISSING.issuperset(cells)
    )


def _best_header(
    above: list[Row], columns: list[Row], numeric: list[int]
) -> int | None:
    """The row above the data that names the most columns; the lowest, if several do."""
    used = [j for j, cells in enumerate(columns) if any(cells)]
    best, best_score = None, 0.0
    for i, row in enumerate(above):
        numbers, words = _count(row, numeric)
        named = len({row[j] for j in used} - {""})
        is_title = named == 1 and len(used) > 1 and row[used[0]]
        if not words or is_title or 2 * named < len(used):
            continue
        if numbers and not _is_series(row, numeric):
            continue
        score = named - 0.5 * _is_remark(row)
        if best == i - 1 and not _is_remark(above[i - 1]):
            if _is_units(row) and not _is_units(above[i - 1]):
                continue
            if score == best_score and words < 2:
                continue  # The first row of data, with a stray word.
        if score >= best_score:
            best, best_score = i, score
    return best


def _is_series(row: Row, numeric: list[int]) -> bool:
    """Whether the numbers in this row are years or go in steps, as names of columns do."""
    cells = [row[j] for j in numeric if is_number(row[j])]
    if not all(cell.isdecimal() for cell in cells):
        return _count(row, numeric)[1] > len(cells)
    steps = Counter(int(b) - int(a) for a, b in pairwise(cells))
    return (
        all(map(_is_year, cells))
        or (len(steps) == 1 and 0 not in steps)
        or _count(row, numeric)[1] > len(cells)
    )


def _is_year(cell: str) -> bool:
    return bool(re.fullmatch(r"(19|20)\d\d", cell))


def _numbers_are_names(rows: list[Row], numeric: list[int]) -> bool:
    """Whether the first row is a run of years, or pandas' 0, 1, 2, unlike those below."""
    at = [j for j in numeric if is_number(rows[0][j])]
    top = [rows[0][j] for j in at]
    below = [row[j] for row in rows[1:6] for j in at]
    if len(top) > 1 and all(map(_is_year, top)) and not any(map(_is_year, below)):
        return all(0 < abs(int(b) - int(a)) <= 10 for a, b in pairwise(top))
    counting = len(top) > 2 and top == [str(j) for j in range(len(top))]
    return counting and not any(cell.isdecimal() for cell in below)
