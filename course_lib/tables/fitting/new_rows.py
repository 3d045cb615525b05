"""Read the rows to predict in the same way as the rows that were fitted."""

from collections.abc import Mapping

import pandas as pd

from .columns import Column, as_categories, as_numbers
from .names import find_column, plain, quoted, quoted_list


def read_like(features: list[Column], table: pd.DataFrame) -> list[Column]:
    """The table's column for each feature, found by name."""
    names = table.columns.tolist()
    wanted = [feature.name for feature in features]
    spellings = set(map(plain, names))
    if absent := [
        name for name in wanted if name not in names and plain(name) not in spellings
    ]:
        raise ValueError(
            f"The model needs {quoted_list(absent)}, "
            f"but was given {quoted_list(names, 30) or 'nothing'}."
        )
    places = [find_column(name, names) for name in wanted]
    if len(set(places)) < len(places):
        raise ValueError(
            "Some features differ only in case or padding, so give each one "
            f"exactly: {quoted_list(wanted, 30)}."
        )
    return [
        (_categories if feature.categories else _numbers)(feature, table.iloc[:, place])
        for feature, place in zip(features, places, strict=True)
    ]


def read_house(features: list[Column], house: object, keywords: dict) -> list[Column]:
    """One house, which must have a value for every feature."""
    for name in keywords:  # a keyword that the model ignored would mislead
        find_column(name, [feature.name for feature in features])
    if house is None:
        house = keywords
    elif keywords or not isinstance(house, Mapping | pd.Series):
        example = {features[0].name: ...}
        raise ValueError(
            "predict takes one thing: a table, or a house with its values by name, "
            f"such as {str(example).replace('Ellipsis', '...')}."
        )
    names, cells = [name for name, _ in house.items()], [c for _, c in house.items()]
    columns = read_like(features, pd.DataFrame([cells], columns=names))
    for column in columns:
        if pd.isna(column.values[0]) or len(column.gaps):
            raise ValueError(
                f"The model has no use for {quoted(column.cells.iloc[0])} as the "
                f"{quoted(column.name)} of this house. Give it a value."
            )
    return columns


def _numbers(feature: Column, cells: pd.Series) -> Column:
    column = as_numbers(cells)
    if len(column.words) and len(column.gaps) == len(cells):
        raise ValueError(
            f"{quoted(feature.name)} must be a number, "
            f"not {quoted(cells.iloc[column.words[0]])}."
        )
    return column


def _categories(feature: Column, cells: pd.Series) -> Column:
    column = as_categories(cells)
    known = {*feature.categories, *feature.unfitted}
    for place in pd.Series(column.values).dropna().unique():
        if (category := column.categories[int(place)]) not in known:
            raise ValueError(
                f"The model has never seen {quoted(category)} in "
                f"{quoted(feature.name)}. It knows {quoted_list(feature.categories)}."
            )
    return column.recoded(feature.categories)
