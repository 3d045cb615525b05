"""Read new rows in the same way as the rows that were fitted, and predict them."""

import warnings
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from course_lib.words import significant

from ..reading.convert import folded
from .columns import Column, category_column, is_numeric, numeric_column
from .design import blocks_of
from .names import find_column, listing, loosely, quoted, quoted_list, row_named
from .sureness import margins

if TYPE_CHECKING:
    from ..fit import Fit


def as_one_row(model: "Fit", case: object, keywords: dict) -> pd.DataFrame:
    for name in keywords:  # a keyword that the model ignored would mislead
        if loosely(name) in map(loosely, _unused(model, model.table.columns.tolist())):
            raise ValueError(
                f"The model left out {quoted(name)}, so it cannot use a value for it. "
                "To use it, name it in features."
            )
        find_column(name, model.features)
    if case is None:
        case = keywords
    elif keywords or not isinstance(case, Mapping | pd.Series):
        raise ValueError(
            "predict takes one thing: a table, or a case with its values by name, "
            f"such as {{{model.features[0]!r}: ...}}."
        )
    names, cells = [name for name, _ in case.items()], [c for _, c in case.items()]
    return pd.DataFrame([cells], columns=names)


def read_like(model: "Fit", table: pd.DataFrame) -> list[Column]:
    """The table's column for each feature, found by name."""
    names = table.columns.tolist()
    spellings = set(map(loosely, names))
    renamed = [name for name in model.features if name not in names]
    if absent := [name for name in renamed if loosely(name) not in spellings]:
        raise ValueError(
            f"The model needs {quoted_list(absent)}, "
            f"but was given {quoted_list(names, 30) or 'nothing'}."
        )
    places = [find_column(name, names) for name in model.features]
    if len(set(places)) < len(places):
        raise ValueError(
            "Some features differ only in case or padding, so give each one "
            f"exactly: {quoted_list(model.features, 30)}."
        )
    # A whole table usually has more columns. A single case was probably typed.
    if len(table) == 1 and (unused := _unused(model, names)):
        message = f"Left out of the model, and so ignored: {quoted_list(unused)}."
        warnings.warn(message, stacklevel=3)
    columns = []
    for feature, place in zip(model.design.features, places, strict=True):
        read = _categories_like if feature.categories else _numbers_like
        columns.append(read(feature, table.iloc[:, place]))
    return columns


def require_whole(columns: list[Column]) -> None:
    for column in columns:
        if len(column.gaps):
            raise ValueError(
                f"The model has no use for {quoted(column.cells.iloc[0])} as the "
                f"{quoted(column.name)} of this case. Give it a value."
            )


def predictions(model: "Fit", columns: list[Column], index: pd.Index) -> pd.DataFrame:
    """`predicted`, `low` and `high` for each row, with a warning if any is far out."""
    found = [np.empty((3, 0))]
    with np.errstate(invalid="ignore", over="ignore"):  # rows with gaps are blanked
        for X in blocks_of(columns, slice(None), len(index)):
            found.append(np.array([X @ model.theta, *model.each_row.of_new_rows(X)]))
    predicted, leverage, errors = np.hstack(found)
    for column in columns:
        predicted[column.gaps] = np.nan
    _warn_if_far(model, columns, leverage, ~np.isnan(predicted))
    margin = margins(model.small, errors)
    ends = {"low": predicted - margin, "high": predicted + margin}
    return pd.DataFrame({"predicted": predicted, **ends}, index)


def _warn_if_far(
    model: "Fit", columns: list[Column], leverage: np.ndarray, whole: np.ndarray
) -> None:
    """Far is 1.5 times any fitted row's leverage, or half a range past its end."""
    far, beyond = leverage > 1.5 * model.each_row.leverage.max(), []
    for fitted, column in zip(model.design.features, columns, strict=True):
        if not fitted.categories:
            known, new = fitted.read(model.design.used), column.read(slice(None))[:, 0]
            low, high = float(known.min()), float(known.max())
            far |= abs(new - (low + high) / 2) > high - low
            ends = f"ran from {significant(low)} to {significant(high)}"
            beyond.append((f"{quoted(fitted.name)} {ends}", (new < low) | (new > high)))
    if not (far := far & whole).any():
        return
    labels = columns[0].cells.index[far]
    rows = listing(map(row_named, labels), len(labels), 5)
    reasons = [ends for ends, outside in beyond if (outside & far).any()]
    warnings.warn(
        ("This case is" if len(far) == 1 else f"Some rows ({rows}) are")
        + " far from the data, where the model may be very wrong. In the fitted rows, "
        + (listing(reasons, len(reasons), 3) or "such values never came together")
        + ".",
        stacklevel=4,
    )


def _unused(model: "Fit", names: Sequence[Hashable]) -> list[Hashable]:
    used = [*model.features, model.target]
    spellings = set(map(loosely, used))
    return [n for n in names if n not in used and loosely(n) not in spellings]


def _numbers_like(feature: Column, cells: pd.Series) -> Column:
    is_numeric(cells)  # refuses dates and the like
    column = numeric_column(cells)
    if len(column.strays) and len(column.gaps) == len(cells):
        raise ValueError(
            f"{quoted(feature.name)} must be a number, "
            f"not {quoted(cells.iloc[column.strays[0]])}."
        )
    return column


def _categories_like(feature: Column, cells: pd.Series) -> Column:
    column = category_column(cells)
    known = {folded(category): category for category in feature.categories}
    if unknown := [each for each in column.categories if folded(each) not in known]:
        # One that was only in rows left out of the fit is a gap, and not a mistake.
        met = set(map(folded, category_column(feature.cells).categories))
        for category in (each for each in unknown if folded(each) not in met):
            raise ValueError(
                f"The model has never seen {quoted(category)} in "
                f"{quoted(feature.name)}. It knows {quoted_list(feature.categories)}."
            )
    words = pd.Series(column.values).map(lambda word: known.get(folded(word)), "ignore")
    values = pd.Categorical(words.astype(object), feature.categories)
    return replace(column, values=values)
