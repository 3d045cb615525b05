"""What one cell holds: nothing, a number in any of its spellings, or words."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

Row = list[str]

MISSING_IN_TEXT = {"", "?", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "<NA>"}
# Among words these may be real values: a garage of type "None".
MISSING = MISSING_IN_TEXT | {
    *("-", "--", "–", "—", ".", "..", "...", r"\N", "na", "Na", "N/a", "n.a.", "N.A."),
    *("NAN", "null", "Null", "None", "none", "missing", "Missing"),
}

CURRENCY = re.compile(r"[A-Z]{0,2}[$£¥฿₠-₿]|USD|EUR|GBP|CHF|INR|Rs\.?|kr\.?|zł|Kč")
MULTIPLES = {"k": 1e3, "K": 1e3, "M": 1e6, "m": 1e6, "bn": 1e9}
_DASH_FOR_ZERO = re.compile(rf"^({CURRENCY.pattern}) *-+$|^-+ *({CURRENCY.pattern})$")
_PLAIN = re.compile(r"-?[0-9]+([.,][0-9]+)?")
_SIMPLE = re.compile(r"-?[0-9]+(\.([0-9]{1,2}|[0-9]{4,}))?")
_SPELLING = re.compile(
    rf"""(?P<before> [-+(]?\ * (?P<currency>{CURRENCY.pattern})? \ *[-+(]?\ * )
         (?P<digits> [.,]?\d (?:[\d.]|[ ',]\d)* (?:[eE][-+]?\d+)? )
         (?P<after> [-)]?\ ?
             (?P<unit> [^\d\s,;:()+./_-] [^014-9,;:()+-]{{0,11}}? )? \)? )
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


@lru_cache(10_000)
def parse(cell: str) -> Number | None:
    """Read 1204, -1.5e3, $1,204.50, 1 204,5 €, (12) or 12%. None for anything else."""
    if _SIMPLE.fullmatch(cell):  # The usual case, and much the quickest.
        return Number(float(cell), None if "." in cell else float(cell), "")
    cell = cell.strip()
    if not cell.isascii():
        cell = unicodedata.normalize("NFKC", cell)
        cell = cell.replace("−", "-").replace("–", "-").replace("’", "'")
    if "-" in cell:  # Accounts write $ - for no dollars, and 12.- for no cents.
        cell = _DASH_FOR_ZERO.sub(r"\1\2 0", re.sub(r"(?<=\d)[.,:]--?(?!\d)", "", cell))
    match = _SPELLING.fullmatch(cell)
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


def spelled(cell: object) -> str:
    """Any cell as text, without padding: 12.0 is "12"."""
    return cell.strip() if isinstance(cell, str) else str(cell).removesuffix(".0")


def is_number(cell: str) -> bool:
    return bool(_PLAIN.fullmatch(cell)) or parse(cell) is not None


def is_word(cell: str) -> bool:
    return cell not in MISSING and not is_number(cell)


def are_codes(cells: list[str]) -> bool:
    """Whether zeros in front show these digits to be names, as in 02134 and 50010."""
    digits = [cell for cell in cells if cell.isdecimal()]
    padded = [c for c in digits if len(c) > 2 and c[0] == "0" and c.strip("0")]
    if not padded:
        return False
    alike = sum(len(cell) == len(padded[0]) for cell in digits)
    return alike >= 0.8 * len(cells) or 2 * len(padded) > len(cells)


def mostly_numbers(cells: list[str]) -> bool:
    """Whether these stripped cells are a column of numbers, stray words apart."""
    filled = [cell for cell in cells if cell not in MISSING]
    if filled and all(map(_PLAIN.fullmatch, filled)):
        return True
    numbers = list(filter(None, map(parse, filled)))
    suffixes = (n.unit for n in numbers if n.unit and n.unit not in MULTIPLES)
    units = Counter(unit for unit in suffixes if not CURRENCY.match(unit))
    varied = len(units) > 2 or len(units) == units.total() == 2
    if varied and 2 * units.total() > len(numbers) > 1.6 * max(units.values()):
        return False  # 1st, 2nd, 3rd; 14 Jan, 2 Feb; 12 Elm St, 3 Oak Rd
    words = set(filter(is_word, filled))
    return 2 * len(numbers) >= len(filled) > 0 or len(set(filled)) > 4 * len(words)
