"""Which columns are the target and the features."""

from collections import Counter
from collections.abc import Hashable, Iterable

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .columns import (
    FIRST_ROWS,
    MAX_CATEGORIES,
    Column,
    Unusable,
    category_column,
    is_numeric,
    numeric_column,
)
from .identifiers import identifiers
from .names import find_column, listing, loosely, quoted

Names = Iterable[Hashable] | Hashable
TO_USE_IT = "name it in features to use it"
IDENTIFIER = (
    f"it only numbers the rows, or is an identifier or postcode; {TO_USE_IT}, "
    'after .astype("category") if it marks groups'
)


def choose_columns(
    table: pd.DataFrame, target: Hashable, features: Names | None
) -> tuple[Column, list[Column], dict[Hashable, str]]:
    """The target, the features, and why any other column was not taken for one."""
    if len(table) < 2:
        size = "has only 1" if len(table) else "is empty"
        raise ValueError(f"Too few rows: the table {size}, and even a line needs 2.")
    if not isinstance(target, Hashable):
        raise ValueError("target must be the name of one column, such as 'price'.")
    place = find_column(target, table.columns.tolist())
    y = _target(table.iloc[:, place])
    if features is not None:
        return y, _named_features(table, place, features), {}

    times: Counter[Hashable] = Counter(table.columns.tolist())
    columns, left_out = [], {}
    for j, (name, cells) in enumerate(table.items()):
        try:
            if times[name] > 1:
                raise Unusable(name, f"{times[name]} columns have this name")
            if j != place:
                columns.append(_quantity(cells, y, table.shape[1] > 2))
        except Unusable as problem:
            left_out[name] = problem.reason
    for column in identifiers(columns, y):
        left_out[column.name] = IDENTIFIER
        columns.remove(column)
    if not columns:
        reasons = [f"{quoted(name)} ({reason})" for name, reason in left_out.items()]
        raise ValueError(
            f"There is no numeric column to predict {quoted(y.name)} from."
            + (f" Left out: {listing(reasons)}." if reasons else "")
        )
    return y, columns, left_out


def _target(cells: pd.Series) -> Column:
    if isinstance(cells.dtype, pd.CategoricalDtype):
        cells = cells.astype(object)
    if not is_numeric(cells):
        raise ValueError(
            f"The target {quoted(cells.name)} holds text, such as "
            f"{quoted(cells.mode().iloc[0])}. Linear regression predicts a number."
        )
    column = numeric_column(cells)
    if len(column.gaps) == len(cells):
        raise ValueError(f"The target {quoted(cells.name)} has no numbers in it.")
    return column


def _named_features(table: pd.DataFrame, target: int, features: Names) -> list[Column]:
    """The columns that were asked for. One that cannot be used is an error."""
    if isinstance(features, pd.DataFrame):
        raise ValueError("features must be a list of column names, not a table.")
    if isinstance(features, str) or not isinstance(features, Iterable):
        features = [features]
    names = table.columns.tolist()
    places = [find_column(name, names) for name in features]
    if not places:
        raise ValueError("features is empty. Name at least one column.")
    if target in places:
        raise ValueError(
            f"{quoted(names[target])} is the target, so it cannot also be a feature: "
            "the model would only copy the answer."
        )
    if twice := [names[place] for place, n in Counter(places).items() if n > 1]:
        raise ValueError(f"features names {quoted(twice[0])} more than once.")
    chosen = (table.iloc[:, place] for place in places)
    return [(numeric_column if is_numeric(c) else category_column)(c) for c in chosen]


def _quantity(cells: pd.Series, target: Column, has_others: bool) -> Column:
    """The column, if it can be a feature without being asked for."""
    if not is_numeric(cells):
        first = cells.head(FIRST_ROWS).dropna()
        reason = "it is text or a code; name it in features to use it as categories"
        if first.nunique() > min(len(first) / 2, MAX_CATEGORIES):
            reason = "it is text with too many different values to fit"
        raise Unusable(cells.name, reason)
    column = numeric_column(cells)
    rows, gaps = len(cells), len(column.gaps)
    lost = gaps and len(np.setdiff1d(column.gaps, target.gaps, assume_unique=True))
    if gaps == rows:
        reason = "it is empty"
    elif lost > (rows - len(target.gaps)) / 2:
        reason = f"it has no number in {gaps:,} of {rows:,} rows; {TO_USE_IT}"
    elif column.is_constant():
        reason = "it is the same in every row"
    elif has_others and _repeats_target(column, target):
        reason = f"it is the target in another form, a copy of the answer; {TO_USE_IT}"
    else:
        return column
    raise Unusable(cells.name, reason)


def _repeats_target(column: Column, target: Column) -> bool:
    """Whether one is a logarithm of the other or, named alike, a root or a multiple."""
    x, y = (each.read(slice(50))[:, 0].astype(float) for each in (column, target))
    if (np.diff(y[x.argsort()][: np.isfinite(x).sum()]) < 0).any():
        return False
    x, y = x[np.isfinite(x + y)], y[np.isfinite(x + y)]
    shorter, longer = sorted((loosely(column.name), loosely(target.name)), key=len)
    alike = len(shorter) > 2 and shorter in longer
    if len(np.unique(x)) < 5:
        return False

    def is_line(a: NDArray, b: NDArray) -> bool:
        return bool(1 - np.corrcoef(a, b)[0, 1] < (1e-7 if alike else 1e-12))

    with np.errstate(all="ignore"):
        if is_line(x, y):
            return alike
        forms = [np.log, np.log1p, np.sqrt] if alike else [np.log, np.log1p]
        return any(is_line(form(x), y) or is_line(x, form(y)) for form in forms)
