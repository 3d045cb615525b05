"""Fit a linear model to a table, by column name."""

from collections.abc import Hashable

import pandas as pd

from .fitting.choice import Names, choose_target, named_features, numeric_features
from .fitting.design import Design
from .fitting.model import Fit
from .fitting.names import listing, quoted
from .fitting.solvers import SOLVERS

# From pandas 3, a column taken from a table is safe from later edits to the table.
COPY_ON_WRITE = int(pd.__version__.partition(".")[0]) >= 3


def fit(
    table: pd.DataFrame,
    target: Hashable,
    features: Names | None = None,
    method: str = "least_squares",
) -> Fit:
    """Predict the column `target` from the columns `features`.

    With no `features` it takes the numeric columns. A text column that is named
    becomes categories. `method` is "least_squares" or "gradient_descent".
    Display the result to see the equation, and what was left out and why.
    """
    if not isinstance(table, pd.DataFrame):
        raise ValueError(
            f"fit needs a table (a DataFrame), not a {type(table).__name__}. "
            "read_table(path) makes one from a file."
        )
    if table.empty:
        raise ValueError("The table is empty: it has no rows to fit.")
    if len(table) == 1:
        raise ValueError("Too few rows: the table has 1, and even a line needs 2.")
    if method not in SOLVERS:
        raise ValueError(
            f'method must be "least_squares" or "gradient_descent", not {method!r}.'
        )

    place, y = choose_target(table, target)
    if features is None:
        columns, left_out = numeric_features(table, place, y)
    else:
        columns, left_out = named_features(table, place, features), {}
    if not columns:
        reasons = [f"{quoted(name)} ({reason})" for name, reason in left_out.items()]
        raise ValueError(
            f"There is no numeric column to predict {quoted(y.name)} from."
            + (f" Left out: {listing(reasons, len(reasons))}." if reasons else "")
        )

    design = Design(y, columns)
    small = design.reduce()
    theta, reading_notes = SOLVERS[method](small), table.attrs.get("notes", [])
    model = Fit(method, theta, left_out, design, small, reading_notes)
    if not COPY_ON_WRITE:  # work these out now, before the table can change
        _ = model.predicted, model.left_out_rows, model.notes
    return model
