"""One column of a table, as numbers or as categories. The reader says which."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..reading.convert import holds_numbers, to_numbers, to_text
from .names import quoted

MAX_CATEGORIES = 200
FIRST_ROWS = 2_000  # enough to tell what kind of column it is

Rows = slice | NDArray[np.intp]


class Unusable(ValueError):
    """A column that a model cannot use."""

    def __init__(self, name: Hashable, reason: str) -> None:
        super().__init__(f"Column {quoted(name)} cannot be used: {reason}.")
        self.reason = reason


@dataclass(frozen=True, eq=False)
class Column:
    cells: pd.Series  # as the table has them
    values: NDArray | pd.Categorical
    strays: NDArray[np.intp]  # the positions of words among numbers

    @property
    def name(self) -> Hashable:
        return self.cells.name

    @property
    def categories(self) -> list[str]:
        """None for numbers. The first is the reference."""
        return list(getattr(self.values, "categories", []))

    @property
    def terms(self) -> list[Hashable]:
        """The name of each weight that this column needs."""
        return [f"{self.name}={each}" for each in self.categories[1:]] or [self.name]

    @cached_property
    def gaps(self) -> NDArray[np.intp]:
        """The positions of the rows without a usable value."""
        if isinstance(self.values, pd.Categorical):
            return np.flatnonzero(self.values.isna())
        return np.flatnonzero(~np.isfinite(self.values))

    def read(self, rows: Rows) -> NDArray:
        """A column for each term: the numbers, or the dummy columns."""
        if isinstance(self.values, pd.Categorical):
            return pd.get_dummies(self.values[rows], drop_first=True).to_numpy()
        return self.values[rows][:, None]

    def is_constant(self, rows: Rows = slice(None)) -> bool:
        values = self.values[rows]
        for part in (values[:32], values):  # most columns vary within a few rows
            part = part[pd.notna(part) if self.categories else np.isfinite(part)]
            if len(part) and (part != part[0]).any():
                return False
        return True

    def among(self, rows: Rows) -> "Column":
        """The same column, with only the categories that these rows have."""
        if not isinstance(self.values, pd.Categorical):
            return self
        met = self.values[rows].remove_unused_categories().categories
        if len(met) > MAX_CATEGORIES or len(met) == len(self.values[rows]) > 1:
            raise Unusable(
                self.name,
                f"it is text with {len(met):,} different values, such as "
                f"{quoted(met[0])}. Categories must repeat, and there may be "
                f"at most {MAX_CATEGORIES}",
            )
        return replace(self, values=self.values.set_categories(met))


def is_numeric(cells: pd.Series) -> bool:
    """Whether it is numbers and not text. A column that is neither is refused."""
    if cells.dtype.kind in "mM" or isinstance(cells.dtype, pd.PeriodDtype):
        raise Unusable(
            cells.name,
            "it holds dates or times. Make a number from them first, "
            "such as the year or the days since the start",
        )
    first = cells.iloc[:FIRST_ROWS].tolist() if cells.dtype.kind in "Oc" else []
    if any(isinstance(c, complex) or not isinstance(c, Hashable) for c in first):
        raise Unusable(cells.name, "it holds lists, complex numbers or other objects")
    return holds_numbers(cells)


def numeric_column(cells: pd.Series) -> Column:
    return Column(cells, *to_numbers(cells)[:2])


def category_column(cells: pd.Series) -> Column:
    """In alphabetical order, unless a pandas categorical gives its own."""
    text, order = to_text(cells), None
    if isinstance(cells.dtype, pd.CategoricalDtype):
        order = text.iloc[np.argsort(cells.cat.codes.to_numpy())].dropna().unique()
    return Column(cells, pd.Categorical(text, order), np.empty(0, np.intp))
