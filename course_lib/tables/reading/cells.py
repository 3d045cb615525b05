"""What one cell holds: nothing, a number in any of its spellings, or words."""

import re
import unicodedata
from statistics import mode
from typing import NamedTuple

MISSING_IN_TEXT = {"", "?", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "<NA>"}
# Among words these may be real values: a garage of type "None".
MISSING = MISSING_IN_TEXT | {
    *("-", "--", "–", "—", ".", "..", "...", r"\N", "na", "Na", "N/a", "n.a.", "N.A."),
    *("NAN", "null", "Null", "None", "none", "missing", "Missing"),
}

CURRENCY = re.compile(r"[A-Z]{0,2}[$£€¥₹₩₽₺₪₫฿₦₱]|USD|EUR|GBP|CHF|INR|Rs\.?|kr\.?")
_PLAIN = re.compile(r"-?[0-9]+([.,][0-9]+)?")
_SPELLING = re.compile(
    rf"""(?P<before> [-+(]?\ * (?P<currency>{CURRENCY.pattern})? \ *[-+(]?\ * )
         (?P<digits> [.,]?\d (?:[\d.]|[ ',]\d)* (?:[eE][-+]?\d+)? )
         (?P<after> [-)]?\ ?
             (?P<unit> [^\d\s,;:()+./_-] [^014-9,;:()+-]{{0,7}}? )? \)? )
    """,
    re.VERBOSE,
)
_DIGITS = {
    mark: re.compile(
        rf"(?:\d*|[1-9]\d{{0,2}}(?:[{group} ']\d{{3}})+|[1-9]\d?(?:[{group}]\d\d)+"
        rf"[{group}]\d{{3}})(?:[{mark}]\d*)?(?:[eE][-+]?\d+)?"
    )
    for mark, group in (".,", ",.")
}


class Number(NamedTuple):
    """The value where the decimal mark is a point and a comma; None if impossible."""

    with_point: float | None
    with_comma: float | None
    unit: str


def parse(cell: str) -> Number | None:
    """Read 1204, -1.5e3, $1,204.50, 1 204,5 €, (12) or 12%. None for anything else."""
    if not cell.isascii():
        cell = unicodedata.normalize("NFKC", cell)
        cell = cell.replace("−", "-").replace("–", "-").replace("’", "'")
    match = _SPELLING.fullmatch(cell.strip())
    if not match:
        return None
    before, currency, digits, after, unit = match.groups("")
    sign = 1
    if before != currency or after != unit:
        signs = "".join(c for c in before + after if c in "+-()")
        if signs not in ("", "+", "-", "()"):
            return None
        sign = -1 if signs in ("-", "()") else 1
    plain = digits.replace(" ", "").replace("'", "")
    point = comma = None
    if _DIGITS["."].fullmatch(digits):
        point = sign * float(plain.replace(",", ""))
    if _DIGITS[","].fullmatch(digits):
        comma = sign * float(plain.replace(".", "").replace(",", "."))
    if point is None and comma is None:
        return None
    return Number(point, comma, currency + unit)


def is_number(cell: str) -> bool:
    return bool(_PLAIN.fullmatch(cell)) or parse(cell) is not None


def is_word(cell: str) -> bool:
    return cell not in MISSING and not is_number(cell)


def mostly_numbers(cells: list[str]) -> bool:
    """Whether these stripped cells are a column of numbers, stray words apart."""
    filled = [cell for cell in cells if cell not in MISSING]
    if filled and all(map(_PLAIN.fullmatch, filled)):
        return True
    distinct = {cell: parse(cell) for cell in set(filled)}
    numbers = [number for cell in filled if (number := distinct[cell])]
    if not numbers:
        return False
    units = [n.unit for n in numbers if n.unit and not CURRENCY.fullmatch(n.unit)]
    if 2 * len(units) > len(numbers) and units.count(mode(units)) < 0.6 * len(units):
        return False  # 1st, 2nd, 3rd; 14 Jan, 2 Feb; 12 Elm St, 3 Oak Rd
    kinds_of_word = sum(number is None for number in distinct.values())
    return 2 * len(numbers) >= len(filled) or len(distinct) >= 4 * kinds_of_word + 1
