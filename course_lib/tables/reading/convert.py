"""What a column of text means: numbers, codes or words. `fit` asks here too."""

import re
import unicodedata
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .cells import (
    CURRENCY,
    MISSING,
    MISSING_IN_TEXT,
    MULTIPLES,
    are_codes,
    mostly_numbers,
    parse,
    spelled,
)
from .marks import Evidence, Marks

SAMPLE = 1000  # cells
TRUTH = {"true": 1.0, "false": 0.0}


class Numbers(NamedTuple):
    values: NDArray  # NaN where a cell is missing or a stray
    strays: NDArray[np.intp]  # the positions of cells that hold something else
    unit: str = ""


def sample(cells: pd.Series) -> list[str]:
    """Filled cells from the whole length of the column, as text."""
    some = cells.iloc[:: len(cells) // SAMPLE + 1].dropna()
    some = some if len(some) > 100 else cells.dropna().iloc[:SAMPLE]
    return [text for text in map(spelled, some.tolist()) if text not in MISSING_IN_TEXT]


def holds_numbers(cells: pd.Series) -> bool:
    """Whether most cells are numbers, or true and false. An empty column counts."""
    if cells.dtype.kind != "O" or isinstance(cells.dtype, pd.CategoricalDtype):
        return cells.dtype.kind in "biuf"
    some = sample(cells)
    truths = sum(cell.lower() in TRUTH for cell in some)
    return truths >= 0.8 * len(some) or (mostly_numbers(some) and not are_codes(some))


def to_numbers(cells: pd.Series, marks: Marks | None = None) -> Numbers:
    """Read the column in the format that most of its cells show; the rest are strays.

    `marks` comes with a file. Raises ValueError where two readings stay plausible.
    """
    if cells.dtype.kind in "biuf":
        is_numpy = isinstance(cells.dtype, np.dtype)
        values = np.asarray(cells if is_numpy else cells.astype(float))
        return Numbers(values, np.empty(0, np.intp))
    codes, distinct = pd.factorize(cells.to_numpy(object))
    counts = np.bincount(codes[codes >= 0], minlength=len(distinct))
    is_text = np.array([isinstance(cell, str) for cell in distinct], bool)
    texts = np.array([c.strip() if isinstance(c, str) else "" for c in distinct], "O")
    absent = is_text & pd.Series(texts).isin(MISSING).to_numpy()
    values = pd.to_numeric(np.where(is_text, texts, distinct), errors="coerce")
    values, unit = np.asarray(values, float), ""
    if marks is None and counts[~is_text].sum() > counts[is_text & ~absent].sum():
        # Already converted, so that what is still text was found to be a stray.
        values[is_text & _is_far(values, ~is_text)] = np.nan
    else:
        mark = _decimal_mark(cells, texts[codes[codes >= 0]], marks)
        unit = _read_spellings(values, texts, counts, mark, cells.name)
    strays = np.append(np.isnan(values) & ~absent, False)[codes]
    return Numbers(np.append(values, np.nan)[codes], np.flatnonzero(strays), unit)


def _decimal_mark(cells: pd.Series, texts: NDArray, marks: Marks | None) -> str:
    marked = np.array(["," in text or "." in text for text in texts], bool)
    some = [cut[:: len(cut) // SAMPLE + 1] for cut in (texts[marked], texts[~marked])]
    column = Evidence([text or "0" for text in np.concatenate(some)])  # "": not text
    if mark := (marks or Marks.of([column], None, ",")).choose(column):
        return mark
    cell = column.open[0]
    label = cells.dropna().index[texts.tolist().index(cell)]
    point, comma, _ = parse(cell) or (0, 0, "")
    raise ValueError(
        f"{'Line' if marks else 'Row'} {label}, column {cells.name!r}: {cell} is "
        f"ambiguous. With a decimal point it is {point:g}, with a decimal comma "
        f"{comma:g}, and the other cells do not settle which is meant. "
        'Pass decimal="." or decimal="," to read_table.'
    )


class MixedUnits(ValueError):
    """A column of numbers that cannot be compared with each other."""


def _read_spellings(
    values: NDArray, texts: NDArray, counts: NDArray, mark: str, name: object
) -> str:
    """Fill `values` in for cells such as $1,204, blank the strays, return the unit."""
    units = np.full(len(texts), "", object)
    has_point = np.array(["." in text for text in texts], bool)
    has_comma = np.array(["," in text for text in texts], bool)
    for i in np.flatnonzero(np.isnan(values) | (has_point & (mark == ","))):
        if number := parse(texts[i]):
            value = number.with_point if mark == "." else number.with_comma
            values[i], units[i] = np.nan if value is None else value, number.unit
        else:
            values[i] = TRUTH.get(texts[i].lower(), np.nan)

    multiplied = _multiply(values, units)

    # A mark that few cells have, and that puts a cell 1,000 times out, is mistyped.
    for odd in (has_point, has_comma):
        if 5 * counts[odd].sum() <= counts.sum():
            shifted = ~_is_far(values, ~odd, 1000) | ~_is_far(values, ~odd, 0.001)
            values[odd & shifted & (abs(values) >= 1) & _is_far(values, ~odd)] = np.nan

    read = ~np.isnan(values)
    tally = pd.Series(counts[read]).groupby(units[read]).sum().to_dict()
    ranked = sorted(map(str, tally), key=lambda unit: (-tally[unit], not unit)) or [""]
    unit = ranked[0] or next(filter(CURRENCY.fullmatch, ranked), "")
    other = read & (units != unit) & (units != "")
    if unit and not CURRENCY.fullmatch(unit):
        other |= (units == "") & _is_far(values, units == unit)
    if multiplied.any():
        usual = multiplied == (2 * counts[multiplied].sum() > counts.sum())
        other |= ~usual & _is_far(values, usual)
    bare = counts[other & (units == "")].sum()
    # Two of 90500 among 135 thousand show that the word is no unit.
    if counts[other].sum() > max(1, counts.sum() / 5) or (unit and bare > 1):
        raise MixedUnits(
            f"Column {name!r} mixes units, as in {texts[read & ~other][0]!r} and "
            f"{texts[other][0]!r}. Write it in one unit, or name features without it."
        )
    values[other] = np.nan
    return unit


def _multiply(values: NDArray, units: NDArray) -> NDArray:
    """Make 135k 135,000, and say where. K and M alone may be kelvins and moles."""
    kinds, multiplied = set(units), np.zeros(len(units), bool)
    for unit in kinds:
        letter, at = CURRENCY.sub("", unit).strip(), units == unit
        times = MULTIPLES.get(letter, 1)
        suits = "" in kinds and not _is_far(values, units == "", times)[at].any()
        is_clear = letter != unit or "k" in kinds or {"K", "M"} <= kinds
        if times > 1 and (suits or is_clear):
            values[at] *= times
            units[at], multiplied[at] = "".join(CURRENCY.findall(unit)), True
    return multiplied


def _is_far(values: NDArray, usual: NDArray, times: float = 1) -> NDArray:
    """Which values are over ten times larger, or smaller, than all the usual ones."""
    sizes = abs(values[usual & np.isfinite(values) & (values != 0)])
    if not len(sizes):
        return np.zeros(len(values), bool)
    size = abs(values) * times
    return (size > 10 * sizes.max()) | ((size > 0) & (10 * size < sizes.min()))


def folded(word: str) -> str:
    """The same for Yes, yes and YES, but not for the genotypes AA, Aa and aa."""
    word = unicodedata.normalize("NFC", " ".join(word.split()))
    return word if re.fullmatch(r"(?i)((\w)\2)+", word) else word.casefold()


def joined(cells: pd.Series) -> str:
    """All the cells with \\0 between them, which is the quickest way to search them."""
    try:
        return "\0".join(np.asarray(cells).tolist())
    except TypeError:
        return "\0".join(map(str, np.asarray(cells).tolist()))


def to_text(cells: pd.Series) -> pd.Series:
    """Text without padding, NaN where it is missing, and one spelling for each word."""
    are_names = len(cells) > SAMPLE and cells.iloc[:SAMPLE].nunique() > 0.8 * SAMPLE
    if are_names and pd.api.types.infer_dtype(cells) == "string":
        text = f"\0{joined(cells)}\0"
        pads = [pad for pad in " \t\xa0" if pad in text]
        if not any(f"{pad}\0" in text or f"\0{pad}" in text for pad in pads):
            return cells  # Nothing to do, and the steps below would be slow.
    codes, distinct = pd.factorize(np.asarray(cells, object))
    words = [spelled(cell) for cell in distinct]
    usual: dict[str, str] = {}
    for i in np.argsort(-np.bincount(codes + 1)[1:], kind="stable")[:SAMPLE]:
        words[i] = usual.setdefault(folded(words[i]), words[i])
    tidy = pd.Series([np.nan if w in MISSING_IN_TEXT else w for w in [*words, ""]])
    return pd.Series(tidy.array.take(codes), cells.index, name=cells.name, copy=False)
