"""Which columns are the target and the features."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable

import numpy as np
import pandas as pd

from .columns import (
    MAX_CATEGORIES,
    SAMPLE,
    Column,
    Unusable,
    is_plainly_text,
    read_column,
)
from .names import find_column, plain, quoted

Names = Iterable[Hashable] | Hashable

LABEL = re.compile(
    r"|#|unnamed: \d+|level_0|(.*[ _.])?id|p?id[ _.].*|pid|idx|index|key|instant"
    r"|n[or°]?\.?|num|number|(row|obs|observation|record|case|line|sample|serial"
    r"|order|s[rl]?)[ _.]*(s|n[or]\.?|num|number|names?|index|#)|row|obs|record|serial"
)
CAMEL_CASE_ID = re.compile(r".*[a-z]I[dD]")
MADE_UP = re.compile(r"(column_)?\d+")
# Things that are measured, and may well go 1, 2, 3 down a table.
QUANTITY = re.compile(
    r"(?<![a-z])([xt]|year|yr|quarter|month|week|day|hour|hr|minute|min|second|sec"
    r"|time|period|trend|age|size|level|dose|floor|(bed)?room|experience|distance"
    r"|temp|temperature|length|height|weight|depth|speed|grade|rank)s?(?![a-z])"
)


def choose_target(table: pd.DataFrame, target: Hashable) -> tuple[int, Column]:
    if not isinstance(target, Hashable):
        raise ValueError("target must be the name of one column, such as 'price'.")
    place = find_column(target, table.columns.tolist())
    cells = _cells(table, place)
    if isinstance(cells.dtype, pd.CategoricalDtype):
        cells = cells.astype(object)
    column = read_column(cells)
    if column.categories:
        raise ValueError(
            f"The target {quoted(column.name)} holds text, such as "
            f"{quoted(column.categories[0])}. Linear regression predicts a number."
        )
    if len(column.gaps) == len(table):
        raise ValueError(f"The target {quoted(column.name)} has no numbers in it.")
    return place, column


def named_features(table: pd.DataFrame, target: int, features: Names) -> list[Column]:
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
    for place, times in Counter(places).items():
        if times > 1:
            raise ValueError(f"features names {quoted(names[place])} more than once.")
    return [read_column(_cells(table, place)) for place in places]


def numeric_features(
    table: pd.DataFrame, target_place: int, target: Column
) -> tuple[list[Column], dict[Hashable, str]]:
    """The numeric columns, and the reason for leaving out each of the others."""
    names: list[Hashable] = list(table.columns.tolist())
    times = Counter(names)
    features, left_out = [], {}
    for place, (name, cells) in enumerate(table.items()):
        if place == target_place:
            continue
        try:
            if times[name] > 1:
                raise Unusable(name, f"{times[name]} columns have this name")
            if is_plainly_text(cells):
                raise _only_text(cells)
            column = read_column(cells)
            _require_useful(column, target)
            if _numbers_the_rows(column, place, names):
                raise Unusable(name, "it only numbers the rows")
            features.append(column)
        except Unusable as problem:
            left_out[name] = problem.reason
    return features, left_out


def _cells(table: pd.DataFrame, place: int) -> pd.Series:
    if table.columns.is_unique and table.columns.nlevels == 1:
        return table[table.columns[place]]  # quicker than iloc
    return table.iloc[:, place]


def _only_text(cells: pd.Series) -> Unusable:
    """Suggest categories only where they repeat, as names and dates do not."""
    sample = cells.head(SAMPLE).dropna()
    if sample.nunique() > min(len(sample) / 2, MAX_CATEGORIES):
        return Unusable(cells.name, "it is text with too many different values to fit")
    return Unusable(
        cells.name, "it is text; name it in features to use it as categories"
    )


def _require_useful(column: Column, target: Column) -> None:
    rows = len(column.values)
    if len(column.gaps) == rows:
        raise Unusable(column.name, "it is empty")
    if column.categories:
        raise _only_text(column.cells)
    if len(column.gaps):
        lost = len(np.setdiff1d(column.gaps, target.gaps, assume_unique=True))
        if lost > (rows - len(target.gaps)) / 2:
            raise Unusable(
                column.name,
                f"it has no number in {len(column.gaps):,} of {rows:,} rows; "
                "name it in features to use it",
            )
    if column.is_constant():
        raise Unusable(column.name, "it is the same in every row")


def _is_quantity(name: Hashable) -> bool:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", str(name))  # YearsWorked
    return bool(QUANTITY.search(plain(words)))


def _numbers_the_rows(column: Column, place: int, names: list[Hashable]) -> bool:
    """Years and hours can count 1, 2, 3 as well, so the name has a say."""
    name = plain(column.name)
    labelled = LABEL.fullmatch(name) or CAMEL_CASE_ID.fullmatch(str(column.name))
    if not labelled and (place > 0 or len(names) == 2 or _is_quantity(column.name)):
        return False
    values = column.values
    if len(column.gaps):
        values = np.delete(values, column.gaps)
    if values.dtype.kind == "b" or (values[:32] % 1).any():
        return False
    if labelled:
        rising = (values[1:] > values[:-1]).all()
        return bool(rising or pd.Index(values).is_unique)
    unnamed = MADE_UP.fullmatch(name) and not all(
        MADE_UP.fullmatch(plain(each)) for each in names
    )
    if unnamed and name.startswith("column_") and (values[1:] > values[:-1]).all():
        return True  # a saved index, perhaps with some rows filtered out
    first = values.min() if unnamed else values[0]
    ordered = np.sort(values) if unnamed and first in (0, 1) else values
    return first in (0, 1) and bool((np.diff(ordered) == 1).all())
