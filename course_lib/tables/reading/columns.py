"""Turn each column into numbers, or into tidy text."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
import pandas as pd

from ..progress import progress
from .cells import CURRENCY, MISSING, MISSING_IN_TEXT, Number, mostly_numbers, parse
from .decimal_mark import proven_marks

_PADDING = (" \0", "\0 ", "\t", "\xa0")
_INFINITE = {sign + word for sign in ("", "-") for word in ("inf", "Inf", "Infinity")}


Missing = Iterable[float | str] | float | str | None


def converted(
    table: pd.DataFrame,
    mark: str | None,
    insist: bool,
    missing: Missing,
    notes: list[str],
) -> pd.DataFrame:
    if isinstance(missing, str) or not isinstance(missing, Iterable):
        missing = [] if missing is None else [missing]
    words = {_spelled(value).strip() for value in missing}
    codes = [
        number.with_comma if number.with_point is None else number.with_point
        for number in map(parse, words)
        if number
    ]
    columns = {}
    with progress("Converting", table.shape[1], "columns") as bar:
        for name, column in table.items():
            if not holds_numbers(column, words):
                column = as_text(column, words)
            else:
                column = as_numbers(column, mark, insist, words, notes)
                column = column.mask(column.isin(codes)) if codes else column
            columns[name] = column
            bar.update()
    return pd.DataFrame(columns, copy=False)


def narrowed(table: pd.DataFrame) -> pd.DataFrame:
    """Integers again, where only the rows left out had made a column wider."""
    return pd.DataFrame({name: _narrowed(table[name]) for name in table}, copy=False)


def _narrowed(column: pd.Series) -> pd.Series:
    column = column.infer_objects()
    if column.dtype.kind == "f" and (column.abs() < 2**53).all():
        whole = column.astype("int64")
        return whole if (whole == column).all() else column
    return column


def texts(column: pd.Series) -> list[str]:
    if column.dtype.kind in "iuf":
        return []
    return [cell for cell in column.tolist() if isinstance(cell, str)]


def holds_numbers(column: pd.Series, missing: Iterable[str] = ()) -> bool:
    """Judged on cells from the whole length of the column."""
    if column.dtype.kind in "iuf":
        return True
    sample = column.iloc[:: len(column) // 1000 + 1].dropna()
    if len(sample) < 100:
        sample = column.dropna().iloc[:1000]
    cells = [cell for each in sample if (cell := str(each).strip()) not in missing]
    return mostly_numbers(cells) or MISSING_IN_TEXT.issuperset(cells)


def mentions(column: pd.Series, *parts: str) -> bool:
    """Whether any text here holds any of the parts, with \\0 for a cell's edge."""
    cells = np.asarray(column).tolist()
    try:
        text = "\0".join(cells)
    except TypeError:
        text = "\0".join([cell for cell in cells if type(cell) is str])
    text = f"\0{text}\0"
    return any(part.strip("\0")[0] in text and part in text for part in parts)


def as_text(column: pd.Series, missing: set[str]) -> pd.Series:
    is_all_text = pd.api.types.infer_dtype(column) == "string"
    if is_all_text and not missing and not mentions(column, *_PADDING):
        return column.infer_objects()
    cells = [_spelled(cell).strip() for cell in column.tolist()]
    absent = MISSING_IN_TEXT | missing
    tidy = [np.nan if cell in absent else cell for cell in cells]
    return pd.Series(tidy, column.index, name=column.name)


def _spelled(cell: object) -> str:
    return cell if isinstance(cell, str) else str(cell).removesuffix(".0")


def as_numbers(
    column: pd.Series,
    mark: str | None,
    insist: bool,
    missing: set[str],
    notes: list[str],
) -> pd.Series:
    """Floats, and a str for each stray word.

    `mark` is the file's decimal mark. Unless we `insist` on it, a column may prove
    another, and a cell that can be read in one way only is read in that way.
    """
    if column.dtype.kind in "iuf":
        return column
    cells = column.to_numpy(object, copy=True)
    at = np.flatnonzero([type(cell) is str for cell in cells])
    codes, distinct = pd.factorize(cells[at])
    if not insist and (proof := proven_marks(distinct[: 1000 if mark else None])):
        mark = proof.most_common(1)[0][0]
    if mark:
        plain = _plain_numbers(distinct, mark)[codes]
        is_plain = np.isfinite(plain)
        cells[at[is_plain]], at = plain[is_plain], at[~is_plain]
        codes, left = pd.factorize(codes[~is_plain])
        distinct = distinct[left]
    words = [word.strip() for word in distinct]
    numbers = [parse(word) for word in words]
    counts = np.bincount(codes, minlength=len(words)).tolist()
    units = _accepted_units(numbers, counts, bare=column.count() - len(at))

    def value(word: str, number: Number | None) -> float | str:
        if word in MISSING or word in missing:
            return np.nan
        if number is None or number.unit not in units:
            return float(word) if word in _INFINITE else word
        point, comma, _ = number
        if mark is None and point and comma and point != comma:
            line = column.index[at[np.argmax(codes == words.index(word))]]
            raise ValueError(
                f"Line {line}, column {column.name!r}: {word} is ambiguous. With a "
                f"decimal point it is {point:g}, with a decimal comma {comma:g}, and "
                "the file does not show which is meant. "
                'Pass decimal="." or decimal=",".'
            )
        first, second = (comma, point) if mark == "," else (point, comma)
        if first is not None:
            return first
        return word if insist or second is None else second

    values = list(map(value, words, numbers))
    if (unit := max(units)) and not CURRENCY.fullmatch(unit):
        notes.append(f"Column {column.name!r} is in {unit}: 12 {unit} is read as 12.")
    cells[at] = np.nan
    dtype = object if str in map(type, values) else float
    cells = cells.astype(float).astype(dtype, copy=False)
    cells[at] = np.array(values, dtype)[codes]
    return pd.Series(cells, column.index, dtype, column.name)


def _plain_numbers(cells: np.ndarray, mark: str) -> np.ndarray:
    """What pandas can read by itself, which is much quicker; NaN for the rest."""
    if mark == ",":
        cells = np.array(
            ["" if "." in c else c.replace(",", ".") for c in cells], object
        )
    return pd.to_numeric(cells, errors="coerce").astype(float)


def _accepted_units(
    numbers: list[Number | None], counts: list[int], bare: int
) -> set[str]:
    """One unit to a column: 300 g among kilograms, or 1.2M among 950, stays a word."""
    units = Counter({"": bare})
    for number, count in zip(numbers, counts, strict=True):
        if number:
            units[number.unit] += count
    ranked = [unit for unit, _ in units.most_common()]
    if ranked[0] and not CURRENCY.fullmatch(ranked[0]):
        return {ranked[0]}
    return {"", next(filter(CURRENCY.fullmatch, ranked), "")}
