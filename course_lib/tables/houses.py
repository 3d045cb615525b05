"""The Ames house sales that the lessons use."""

import pandas as pd

from course_lib.locations import HOUSES_CSV


def load_houses(part: str = "train") -> pd.DataFrame:
    """Every twentieth sale ("train"), the others ("test"), or "all" of them."""
    sales = pd.read_csv(HOUSES_CSV)
    train = sales.iloc[19::20]
    parts = {"train": train, "test": sales.drop(train.index), "all": sales}
    if part not in parts:
        raise ValueError(f'part must be "train", "test" or "all", not {part!r}.')
    return parts[part].reset_index(drop=True)
