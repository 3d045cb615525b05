"""Which character separates the columns. csv.Sniffer trips on titles and on 2,5."""

import csv
import re
from statistics import mode

from .cells import Row, is_number
from .spaced import split_words

SPACES = " "
RUNS_ON: Row = []  # In place of a line that only continues a quoted cell.


def split(lines: list[str], separator: str) -> list[Row]:
    """One row of stripped cells for each line."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows: list[Row] = []
    for row in reader:
        rows.append([cell.strip() for cell in row] or [""])
        rows += [RUNS_ON] * (reader.line_num - len(rows))
    if len(lines) > 1 and ", " not in lines[1] and len(rows[1]) > 1:
        is_prose = lines[0].count(", ") == lines[0].count(separator) > 0
        if is_prose and not any(map(is_number, rows[1])) and separator == ",":
            rows[0] = [lines[0].strip()]  # A title, with commas as in a sentence.
    return rows


def find_separator(lines: list[str], decimal: str | None) -> str:
    if declared := re.fullmatch(r'"?sep=(.)"?\s*', lines[0]):
        return declared[1]
    lines = [line for line in lines if line.strip()]
    lines = [line for line in lines if not line.startswith("# ")] or lines
    if _is_one_column(lines, decimal):
        return "\t"
    lines = lines[:40] + lines[40:][-40:]
    scores = {each: _score(split(lines, each), each) for each in "\t;|,"}
    scores[SPACES] = _score([split_words(line) for line in lines], SPACES)
    best = max(scores, key=lambda each: scores[each])
    return best if any(scores[best]) else "\t"


def _is_one_column(lines: list[str], decimal: str | None) -> bool:
    """A name over numbers, so that any commas belong to the numbers."""
    named = not is_number(lines[0]) and "," not in lines[0]
    spaced = r"\S\s+\S" if len(lines[0].split()) > 1 else r"\S\s+\d"
    return (named or decimal == ",") and all(
        is_number(line) and not re.search(spaced, line) for line in lines[1:]
    )


def _score(rows: list[Row], separator: str) -> tuple[int, float, int]:
    """Best is a split that also fits a header; next, one that leaves numbers whole."""
    wide = [row for row in rows if len(row) > 1]
    with_digits = [row for row in rows if re.search(r"\d", "".join(row))]
    if not wide or 2 * sum(len(row) > 1 for row in with_digits) < len(with_digits):
        return 0, 0, 0
    if separator == "\t" and _tabs_are_padding(wide):
        return 0, 0, 0
    width = mode(len(row) for row in reversed(wide))
    fitting = [row for row in wide if len(row) == width]
    numbers = "".join(cell for row in wide for cell in row if is_number(cell))
    digits = sum(map(numbers.count, "0123456789"))
    headed = any(not any(map(is_number, row)) for row in fitting[: len(fitting) // 2])
    if separator == SPACES:
        return 0, digits * (1.1 if headed else 0.7), 0  # Words are full of spaces.
    return headed and digits > 0, digits, len(fitting)


def _tabs_are_padding(rows: list[Row]) -> bool:
    """Whether runs of tabs line up the columns, rather than mark empty cells."""
    rows = [row for row in rows if any(row)]
    filled = {sum(map(bool, row)) for row in rows}
    return len(filled) == 1 and len({len(row) for row in rows if row[-1]}) > 1
