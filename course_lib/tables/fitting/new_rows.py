"""Read new rows in the same way as the rows that were fitted, and predict them."""

import warnings
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from course_lib.words import significant

from ..reading.convert import folded
from .columns import Column, category_column, is_numeric, numeric_column
from .design import blocks_of
from .names import find_column, listing, loosely, quoted, quoted_list, rows_named
from .sureness import funnel, margins

if TYPE_CHECKING:
    from ..fit import Fit


def as_one_row(model: "Fit", case: object, keywords: dict) -> pd.DataFrame:
    if unused := _others(keywords, model.features):  # To ignore it would mislead.
        raise ValueError(
            f"The model has no column {quoted_list(unused)}, only "
            f"{quoted_list(model.features, 30)}. To use another, name it in features."
        )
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
    if absent := _others(model.features, names):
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
    if len(table) == 1 and (unused := _others(names, [*model.features, model.target])):
        message = f"Left out of the model, and so ignored: {quoted_list(unused)}."
        warnings.warn(message, stacklevel=3)
    pairs = zip(model.design.features, places, strict=True)
    return [_column_like(feature, table.iloc[:, place]) for feature, place in pairs]


def require_whole(columns: list[Column]) -> None:
    for column in (each for each in columns if len(each.gaps)):
        raise ValueError(
            f"The model has no use for {quoted(column.cells.iloc[0])} as the "
            f"{quoted(column.name)} of this case. Give it a value."
        )


def predictions(model: "Fit", columns: list[Column]) -> pd.DataFrame:
    """`predicted`, `low` and `high` for each row, with a warning if any is far out."""
    index, found = columns[0].cells.index, [np.empty((3, 0))]
    with np.errstate(invalid="ignore", over="ignore"):  # rows with gaps are blanked
        for X in blocks_of(columns, slice(None), len(index)):
            found.append(np.array([X @ model.theta, *model.each_row.of_new_rows(X)]))
    predicted, leverage, errors = np.hstack(found)
    for column in columns:
        predicted[column.gaps] = np.nan
    _warn_if_far(model, columns, leverage, ~np.isnan(predicted))
    errors *= funnel(model.predicted.to_numpy(), model.each_row, predicted)
    margin = margins(model.small, errors)
    ends = {"low": predicted - margin, "high": predicted + margin}
    return pd.DataFrame({"predicted": predicted, **ends}, index)


def _warn_if_far(
    model: "Fit", columns: list[Column], leverage: np.ndarray, whole: np.ndarray
) -> None:
    """Far is 1.5 times any fitted row's leverage, or half a range past its end."""
    far, ranges = leverage > 1.5 * model.each_row.leverage.max(), []
    for fitted, column in zip(model.design.features, columns, strict=True):
        if fitted.categories:
            continue
        known, new = fitted.read(model.design.used), column.read(slice(None))[:, 0]
        low, high = float(known.min()), float(known.max())
        far |= abs(new - (low + high) / 2) > high - low
        if ((new < low) | (new > high))[far & whole].any():
            ends = f"{significant(low)} to {significant(high)}"
            ranges.append(f"{quoted(fitted.name)} ran from {ends}")
    if len(labels := columns[0].cells.index[far & whole]):
        rows = f"Some rows ({rows_named(labels, 5)}) are"
        rows = rows if len(far) > 1 else "This case is"
        warnings.warn(
            f"{rows} far from the data, where the model may be very wrong. In the "
            f"fitted rows, {listing(ranges, 3) or 'such values never came together'}.",
            stacklevel=4,
        )


def _others(names: Iterable[Hashable], known: Iterable[Hashable]) -> list[Hashable]:
    spellings = set(map(loosely, known))
    return [name for name in names if loosely(name) not in spellings]


def _column_like(feature: Column, cells: pd.Series) -> Column:
    if not feature.categories:
        is_numeric(cells)  # refuses dates and the like
        column = numeric_column(cells)
        if len(column.strays) and len(column.gaps) == len(cells):
            word = quoted(cells.iloc[column.strays[0]])
            raise ValueError(f"{quoted(feature.name)} must be a number, not {word}.")
        return column
    column = category_column(cells)
    known = {folded(category): category for category in feature.categories}
    for category in (each for each in column.categories if folded(each) not in known):
        # One that was only in rows left out of the fit is a gap, and not a mistake.
        met = category_column(feature.cells).categories
        if folded(category) not in map(folded, met):
            raise ValueError(
                f"The model has never seen {quoted(category)} in "
                f"{quoted(feature.name)}. It knows {quoted_list(feature.categories)}."
            )
    words = pd.Series(column.values).map(lambda word: known.get(folded(word)), "ignore")
    values = pd.Categorical(words.astype(object), feature.categories)
    return replace(column, values=values)
