"""Give each column a name of its own, and drop those with neither name nor cells."""

import re

import pandas as pd

from .header import Layout


def named(table: pd.DataFrame, layout: Layout) -> pd.DataFrame:
    """Names, all different: column_3 for a blank one, price_2 for a second price."""
    columns: dict[str, pd.Series] = {}
    margin = 0
    for j in range(table.shape[1]):
        written = layout.names[j] if j < len(layout.names) else ""
        if not written and table[j].first_valid_index() is None:
            margin += not columns  # Empty columns on the left are not counted.
            continue
        stem = " ".join(written.split()) or f"column_{j + 1 - margin}"
        if j == 0:
            stem = re.sub(r"^# (?!of )", "", stem)  # As numpy.savetxt writes it.
        name, copy = stem, 1
        while name in columns:
            copy += 1
            name = f"{stem}_{copy}"
        columns[name] = table[j]
    return pd.DataFrame(columns, copy=False)
