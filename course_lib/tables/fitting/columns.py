"""One column of a table, read as numbers or as categories."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from course_lib.maths.checks import Vector

from .names import quoted

MAX_CATEGORIES = 200
SAMPLE = 2_000  # rows
MARKED_NUMBER = re.compile(
    r"[-+(]?\s*[$€£¥₹]?\s*-?\d+([,.'\s]\d{3})*([,.]\d+)?\s*[$€£¥₹%)]?"
)

Rows = slice | NDArray[np.intp]


class Unusable(ValueError):
    """A column that a model cannot use."""

    def __init__(self, name: Hashable, reason: str) -> None:
        super().__init__(f"Column {quoted(name)} cannot be used: {reason}.")
        self.reason = reason


@dataclass(frozen=True, eq=False)
class Column:
    """`values` holds numbers, or positions in `categories`; NaN where it has none."""

    cells: pd.Series
    values: NDArray
    # Positions of the rows without a usable value, and of those that hold a word.
    gaps: NDArray[np.intp]
    words: NDArray[np.intp] = field(default_factory=lambda: np.empty(0, np.intp))
    categories: tuple[str, ...] = ()  # the first is the baseline
    unfitted: tuple[str, ...] = ()  # categories met only in rows that were left out

    @property
    def name(self) -> Hashable:
        return self.cells.name

    @property
    def terms(self) -> list[Hashable]:
        """The name of each weight that this column needs."""
        if self.categories:
            return [f"{self.name}={category}" for category in self.categories[1:]]
        return [self.name]

    def read(self, rows: Rows) -> NDArray:
        """Shape (terms, rows): the numbers, or 0 and 1 for each category."""
        if self.categories:
            return self.values[rows] == np.arange(1, len(self.categories))[:, None]
        return self.values[rows][None]

    def contribution(self, weights: Vector, rows: Rows) -> Vector:
        """What this column adds to the prediction for each row."""
        values = self.values[rows]
        if self.categories:
            return _spread(np.append(0.0, weights), values)
        return weights[0] * np.where(np.isfinite(values), values, np.float64("nan"))

    def is_constant(self, rows: Rows = slice(None)) -> bool:
        values = self.values[rows]
        for part in (values[:32], values):  # most columns vary within a few rows
            part = part[np.isfinite(part)]
            if (part != part[:1]).any():
                return False
        return True

    def among(self, rows: Rows) -> "Column":
        """The same column, with only the categories that these rows have."""
        if not self.categories:
            return self
        met = [self.categories[int(i)] for i in np.unique(self.values[rows])]
        if len(met) > MAX_CATEGORIES or len(met) == len(self.values[rows]) > 1:
            raise Unusable(
                self.name,
                f"it is text with {len(met):,} different values, such as "
                f"{quoted(met[0])}. Categories must repeat, and there may be "
                f"at most {MAX_CATEGORIES}",
            )
        unfitted = tuple(set(self.categories) - set(met))
        return replace(self.recoded(tuple(met)), unfitted=unfitted)

    def recoded(self, categories: tuple[str, ...]) -> "Column":
        """The same column in terms of other categories; NaN for any not among them."""
        places = pd.Index(categories).get_indexer(pd.Index(self.categories))
        values = _spread(np.where(places < 0, np.nan, places), self.values)
        return replace(self, values=values, categories=categories)


def read_column(cells: pd.Series) -> Column:
    """Numbers if that is what the column mostly holds, and otherwise categories."""
    if is_plainly_text(cells):
        return as_categories(cells)
    column = as_numbers(cells)
    if not len(column.words):
        return column
    numbers = column.values[np.isfinite(column.values)]
    words = cells.iloc[column.words].astype(str).value_counts()
    marked = words[[bool(MARKED_NUMBER.fullmatch(w.strip())) for w in words.index]]
    # One mistyped number is a stray word. Many mean that the file was misread.
    if marked.sum() > max(words.sum() / 2, len(numbers) / 10):
        raise Unusable(
            cells.name,
            f"it holds text such as {quoted(marked.index[0])}. If those are numbers, "
            "load the file with read_table, which reads such marks",
        )
    if len(numbers) >= words.sum() or len(np.unique(numbers)) > len(words):
        return column
    return as_categories(cells)


def is_plainly_text(cells: pd.Series) -> bool:
    """Whether a column can be called text without the wait for reading all of it."""
    if isinstance(cells.dtype, pd.CategoricalDtype):
        return True
    if cells.dtype.kind != "O" or len(cells) < 10 * SAMPLE:
        return False
    sample = cells.sample(SAMPLE, replace=True, random_state=0)
    no_numbers = len(as_numbers(sample).gaps) == SAMPLE
    return no_numbers and len(read_column(sample).categories) > 1


def as_numbers(cells: pd.Series) -> Column:
    """Every cell that is a number, or spells one. The rest become gaps."""
    kind = cells.dtype.kind
    if kind in "mM" or isinstance(cells.dtype, pd.PeriodDtype):
        raise Unusable(
            cells.name,
            "it holds dates or times. Make a number from them first, "
            "such as the year or the days since the start",
        )
    if kind == "c":
        raise Unusable(cells.name, "it holds complex numbers")
    if kind in "biuf":
        if isinstance(cells.dtype, np.dtype):
            values = np.asarray(cells.values)  # a view: a large table is not copied
        else:
            values = cells.to_numpy(float, na_value=np.nan)
        return Column(cells, values, _gaps(values))

    try:
        numbers = pd.to_numeric(cells.astype(object), errors="coerce")
    except (OverflowError, TypeError):
        raise Unusable(cells.name, "some of its cells are not plain numbers") from None
    if numbers.dtype.kind == "c":
        return as_numbers(numbers)
    values = numbers.to_numpy(float, na_value=np.nan)
    failed = np.flatnonzero(np.isnan(values))
    codes, distinct = _distinct(cells.iloc[failed])
    is_word = np.array([*(bool(_label(cell)) for cell in distinct), False])
    return Column(cells, values, _gaps(values), failed[is_word[codes]])


def as_categories(cells: pd.Series) -> Column:
    """Each different cell is a category, whatever its padding."""
    codes, distinct = _distinct(cells)
    labels = [_label(cell) for cell in distinct]
    if isinstance(cells.dtype, pd.CategoricalDtype):
        order = [_label(category) for category in cells.cat.categories]
    else:
        order = sorted(labels)
    places = {label: i for i, label in enumerate(dict.fromkeys(filter(None, order)))}
    values = np.array([places.get(label, np.nan) for label in [*labels, ""]])[codes]
    return Column(cells, values, _gaps(values), categories=tuple(places))


def _distinct(cells: pd.Series) -> tuple[NDArray[np.intp], pd.Series]:
    """The different cells, and which of them each row holds (−1 if it is empty)."""
    try:
        codes, distinct = pd.factorize(cells)
    except TypeError:
        raise Unusable(cells.name, "its cells hold lists or other objects") from None
    return codes, pd.Series(distinct, dtype=object)


def _label(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    return str(cell).strip()


def _spread(by_code: Vector, codes: Vector) -> Vector:
    """by_code[code] for each code, and NaN for NaN."""
    return np.append(by_code, np.nan)[np.nan_to_num(codes, nan=-1).astype(int)]


def _gaps(values: NDArray) -> NDArray[np.intp]:
    if values.dtype.kind != "f" or (finite := np.isfinite(values)).all():
        return np.empty(0, np.intp)
    return np.flatnonzero(~finite)
