"""The rows and columns that go into a fit, and their reduction to a small problem."""

from collections.abc import Hashable
from contextlib import ExitStack

import numpy as np
from numpy.typing import NDArray

from course_lib.maths.blocks import Blocks
from course_lib.maths.checks import DependentColumns, require_independent
from course_lib.maths.reduction import FOR_THETA, Reduced, triangle
from course_lib.tables.progress import progress
from course_lib.words import count

from .columns import Column, Rows, Unusable
from .names import listing, quoted, quoted_list

MAX_WEIGHTS = 2_000
MANY_CELLS = 2_000_000  # fewer than this never take long enough for a progress bar


class Design:
    """A target and its features, on the rows where all of them have a value."""

    def __init__(self, target: Column, features: list[Column]) -> None:
        self.target, self.features = target, features
        self.used: Rows = slice(None)
        self.rows = len(target.values)
        if incomplete := [column for column in self.columns if len(column.gaps)]:
            complete = np.ones(self.rows, dtype=bool)
            for column in incomplete:
                complete[column.gaps] = False
            self.used = np.flatnonzero(complete)
            self.rows = len(self.used)
        self._require_rows(1 + len(features))
        self.features = [column.among(self.used) for column in features]
        self._require_variety()
        self.terms: list[Hashable] = [t for each in self.features for t in each.terms]
        self._require_rows(1 + len(self.terms))

    @property
    def columns(self) -> list[Column]:
        return [*self.features, self.target]

    def reduce(self) -> Reduced:
        """The small problem, with the intercept first."""
        columns, bar = self.columns, None

        def read(block: slice) -> list[NDArray]:
            if bar is not None and block.step is None:
                # Hard problems read the rows again, and the bar grows to match.
                bar.total += self.rows if bar.n >= bar.total else 0
                bar.update(min(block.stop, self.rows) - block.start)
            rows = block if isinstance(self.used, slice) else self.used[block]
            return [column.read(rows) for column in columns]

        with ExitStack() as stack:
            if self.rows * len(self.terms) > MANY_CELLS:
                bar = stack.enter_context(progress("Fitting", self.rows))
            T = triangle(Blocks(read, self.rows), FOR_THETA)
        small = Reduced.from_triangle(T, self.rows)
        try:
            require_independent(small.R)
        except DependentColumns as problem:
            raise ValueError(self._dependence(problem.columns)) from None
        return small

    def _require_rows(self, weights: int) -> None:
        if weights > MAX_WEIGHTS:
            raise ValueError(
                f"These features need {weights:,} weights, and fit takes at most "
                f"{MAX_WEIGHTS:,}. Name fewer in features."
            )
        if self.rows >= weights:
            return
        worst = sorted(self.columns, key=lambda column: -len(column.gaps))
        gaps = [f"{quoted(c.name)} ({len(c.gaps):,})" for c in worst if len(c.gaps)]
        raise ValueError(
            f"Too few rows: {count(self.rows, 'usable row')}, but the intercept and "
            f"{quoted_list([column.name for column in self.features])} need at least "
            f"{weights}. Use more rows or fewer features."
            + (f" Values are missing in {listing(gaps, len(gaps))}." if gaps else "")
        )

    def _require_variety(self) -> None:
        if self.target.is_constant(self.used):
            raise ValueError(
                f"The target {quoted(self.target.name)} is constant, the same in every "
                "usable row, so there is nothing to explain."
            )
        for column in self.features:
            if column.is_constant(self.used):
                raise Unusable(
                    column.name,
                    "it is constant, the same in every usable row, and so linearly "
                    "dependent on the intercept. Leave it out of features",
                )

    def _dependence(self, places: tuple[int, ...]) -> str:
        names = [self.terms[place - 1] for place in places if place]
        if len(names) == 1:
            return (
                f"Column {quoted(names[0])} is constant but for rounding, and so "
                "linearly dependent on the intercept. Leave it out of features."
            )
        return (
            f"Columns {quoted_list(names, 20)} are linearly dependent: one can be "
            "worked out from the rest, so no single answer is best. "
            "Leave one of them out of features."
        )
