"""What `fit` returns."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from course_lib.maths.checks import Vector
from course_lib.maths.reduction import Reduced

from . import summary
from .columns import Column, Rows
from .design import Design
from .new_rows import read_house, read_like
from .notes import notes_on
from .omissions import reason_for_each_row

if TYPE_CHECKING:
    from course_lib.figures.picture import Picture


@dataclass(frozen=True, eq=False, repr=False)
class Fit:
    """A linear model of one column of a table. Display it to see its summary."""

    method: str
    theta: Vector
    left_out_columns: dict[Hashable, str]
    design: Design
    reduced: Reduced
    reading_notes: list[str]  # what read_table left out or assumed

    @property
    def target(self) -> Hashable:
        return self.design.target.name

    @property
    def features(self) -> list[Hashable]:
        return [column.name for column in self.design.features]

    @property
    def rows(self) -> int:
        return self.design.rows

    @property
    def intercept(self) -> float:
        return float(self.theta[0])

    @property
    def coefficients(self) -> pd.Series:
        """The weight of each feature, in the table's own units."""
        terms = pd.Index(self.design.terms, tupleize_cols=False)
        return pd.Series(self.theta[1:], terms, name="weight", copy=True)

    @property
    def r_squared(self) -> float:
        # The first entry of z is the mean of y. The rest is what the features explain.
        total = np.hypot.reduce([*self.reduced.z[1:], self.reduced.leftover])
        return float(1 - (self.reduced.leftover / total) ** 2)

    @property
    def rmse(self) -> float:
        return float(self.reduced.leftover / np.sqrt(self.rows))

    @cached_property
    def actual(self) -> pd.Series:
        """The target in the rows that were used."""
        target, used = self.design.target, self.design.used
        values = target.values[used].astype(float)
        return pd.Series(values, target.cells.index[used], name=self.target, copy=False)

    @cached_property
    def predicted(self) -> pd.Series:
        """The model's value in the rows that were used."""
        values = self._total(self.design.features, self.design.used)
        return pd.Series(values, self.actual.index, name="predicted", copy=False)

    @cached_property
    def left_out_rows(self) -> pd.Series:
        """The reason for every row that was left out, by its label in the table."""
        return reason_for_each_row(self.design)

    @cached_property
    def notes(self) -> list[str]:
        return [*notes_on(self.design, self.reduced), *self.reading_notes]

    def predict(
        self,
        table: pd.DataFrame | pd.Series | Mapping | None = None,
        /,
        **house: object,
    ) -> pd.Series | float:
        """A Series for a table, with NaN where a value is missing; a float for a house.

        Give one house as a dict, as a row of a table, or as keywords: size=1200.
        """
        if table is None and isinstance(given := house.get("table"), pd.DataFrame):
            return self.predict(given)
        if isinstance(table, Mapping) and any(np.ndim(v) for v in table.values()):
            table = pd.DataFrame(table)
        if isinstance(table, pd.DataFrame) and not house:
            values = self._total(read_like(self.design.features, table))
            return pd.Series(values, table.index, name="predicted", copy=False)
        return float(self._total(read_house(self.design.features, table, house))[0])

    def plot(self) -> "Picture":
        """Actual against predicted, and the residuals."""
        from course_lib.figures.fits import plot_fit

        return plot_fit(self)

    def _total(self, columns: list[Column], rows: Rows = slice(None)) -> Vector:
        total, at = np.full(len(columns[0].values[rows]), self.intercept), 1
        for column in columns:
            to = at + len(column.terms)
            total += column.contribution(self.theta[at:to], rows)
            at = to
        return total

    def __repr__(self) -> str:
        return summary.as_text(self)

    def _repr_html_(self) -> str:
        return summary.as_html(self)
