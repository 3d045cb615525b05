"""What the owner of a table should know before trusting a fit of it."""

import re
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from course_lib.maths.reduction import Reduced
from course_lib.words import count

from .design import Design
from .names import listing, quoted, quoted_list

CODE = re.compile(r"-?9{2,}(\.9+)?|-999\.25|-200|-?8{3,}|-?7{3,}|-32768|-[19]")
NEARLY_DEPENDENT = 1e-3  # the share of a feature's variance that is its own


def notes_on(design: Design, small: Reduced) -> Iterator[str]:
    sightings = defaultdict(list)
    for column in design.columns:
        if not column.categories:
            for code, times in _missing_codes(column.values[design.used]):
                sightings[code].append(f"{quoted(column.name)} ({count(times, 'row')})")
    for code, places in sightings.items():
        yield (
            f"{code} stands apart from the other values of "
            f"{listing(places, len(places), 20)}, and was fitted as a real number. If "
            f"it is a code for a missing value, use read_table(path, missing=[{code}])."
        )
    if alike := [design.terms[j] for j in _nearly_dependent(small)]:
        yield (
            f"The other features almost fix the value of {quoted_list(alike)}, so do "
            "not trust these weights one by one. Try leaving one out."
        )
    if design.rows == len(small.z):
        yield "There are only as many rows as weights, so a perfect fit means nothing."
    elif design.rows < 3 * len(small.z):
        yield (
            f"There are only {design.rows} rows for {len(small.z)} weights, so R² "
            "flatters the model. Score it on rows that it was not fitted to."
        )
    for column in design.features:
        if column.categories:
            yield (
                f"{quoted(column.name)} is encoded as {len(column.categories)} "
                "categories. The weight of each is its difference from "
                f"{quoted(column.categories[0])}."
            )
            rows = np.bincount(column.values[design.used].astype(int))
            if lone := [column.categories[i] for i in np.flatnonzero(rows == 1)]:
                yield (
                    f"In {quoted(column.name)}, one row alone sets the weight of "
                    f"{quoted_list(lone)}."
                )


def _missing_codes(values: NDArray) -> Iterator[tuple[str, int]]:
    """Telltale numbers at either end of a column that stand apart from the rest."""
    for end in (np.min, np.max):
        rest = values
        while CODE.fullmatch(code := np.format_float_positional(end(rest), trim="-")):
            is_code = rest == end(rest)
            rest = rest[~is_code]
            if not len(rest):
                break
            if _stands_apart(float(code), rest):
                yield code, int(is_code.sum())


def _stands_apart(code: float, rest: NDArray) -> bool:
    low, high = float(rest.min()), float(rest.max())
    if code in (-1, -9):  # also ordinary values, as in −1, 0, 1
        return low >= max(0, code + 2) and high > low
    if code < 0:
        return code < low and (low >= 0 or low - code > (high - low) / 2)
    return code - high > high - low


def _nearly_dependent(small: Reduced) -> NDArray[np.intp]:
    varying = small.R[1:, 1:]
    inverse = np.linalg.inv(varying / np.hypot.reduce(varying))
    return np.flatnonzero(1 / np.sum(inverse**2, axis=1) < NEARLY_DEPENDENT)
