"""Tell names written in digits from quantities.

The values raise a suspicion, in any language. A column that the target follows is then
kept all the same. A few usual headings settle what values cannot.
"""

import re
from collections.abc import Hashable

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .columns import FIRST_ROWS, Column
from .names import loosely

# Matched against the words of a heading.
CODE = re.compile(
    r"(.* )?(p?id|zip|plz|cep|fips|sku|isbn|ssn|(post|zip|pin|(?<!of ))code|postal)"
    r"( \d+)?|(id|zip|postcode|c[oó]digo) .*|row ?names?|unnamed \d+|level 0"
)
LABEL = re.compile(
    r"(.* )?(#|n[or°]|num|number|ref|key|serial|(tele)?phone)"
    r"|(row )?index|idx|row|obs(ervation)?|record|instant|"
)
LABEL_ENDING = re.compile(r".*\w{3}(?<!pa)(?<!ac)(id|n[or]|num|number|code)")
QUANTITY = re.compile(
    r"\b([xt]|year|yr|quarter|month|week|day|hour|hr|minute|min|second|sec|time|period"
    r"|trend|age|size|level|dose|floor|experience|distance|temp|temperature"
    r"|length|height|weight|depth|speed|grade|rank|count|amount|cost|income|mileage"
    r"|population|price|salary|value)\b|\w\w[^su]s\b"  # or a plural
)


def identifiers(columns: list[Column], target: Column) -> list[Column]:
    """Those that only name the rows, or their places as postcodes do."""
    named = [column for column in columns if _is_named_so(column, target)]
    rest = [column for column in columns if column not in named]
    doubtful = suspects(rest) if len(rest) > 1 else []
    return named + [column for column in doubtful if not _follows(target, column, rest)]


def suspects(columns: list[Column]) -> list[Column]:
    """Those whose values look like names. Six or more must be measurements."""
    found = [each for each in columns if not each.categories and _looks_so(each)]
    return found if len(found) < 6 else []


def _is_named_so(column: Column, target: Column) -> bool:
    values, words = _whole_numbers(column), _words_of(column.name)
    if not len(values) or CODE.fullmatch(words):
        return len(values) > 0
    if words == "column 1" and "column" not in _words_of(target.name):
        # The one column with no heading is a saved index, perhaps filtered or sorted.
        return _is_run(values) or bool((np.diff(values) > 0).all())
    is_label = bool(LABEL.fullmatch(words)) and not QUANTITY.search(words)
    return is_label and (_width(values) > 2 or _is_run(values))


def _looks_so(column: Column) -> bool:
    values, words = _whole_numbers(column), _words_of(column.name)
    if not len(values) or QUANTITY.search(words):
        return False
    if values.min() > 1800 and values.max() < 2100:  # years
        return False
    width, least, most = _width(values), values.min(), values.max()
    repeats = 2 * len(np.unique(values)) < len(values)
    if LABEL.fullmatch(words) or LABEL_ENDING.fullmatch(words):
        return width > 2 or not repeats
    if width > 4 and (values % 10).any():
        # So exact an amount would seldom repeat, vary so little, or fill its digits.
        fills = len(values) > 10 and most > 4.5 * least
        return bool(width > 6 or repeats or most < 1.2 * least or fills)
    steps = np.diff(values)
    is_serial = width > 2 and len(values) > 7 and 0 < steps.min() <= steps.mean() < 3
    return bool(is_serial or (_is_run(values) and (least <= 1 or len(values) > 7)))


def _whole_numbers(column: Column) -> NDArray:
    """Its first values, or none if they are fractions, or only 0 and 1."""
    values = column.read(slice(FIRST_ROWS))[:, 0]
    values = values[np.isfinite(values)].astype(float)
    is_whole = len(values) > 2 and (values == values.round()).all() and values.max() > 1
    return values if is_whole else values[:0]


def _width(values: NDArray) -> int:
    """The number of digits that they all have, or 0."""
    least, most = (len(f"{end:.0f}") for end in (values.min(), values.max()))
    return least if least == most and values.min() > 0 else 0


def _is_run(values: NDArray) -> bool:
    """Whether they count in ones, in any order, with few left out."""
    return len(np.unique(values)) == len(values) > 0.9 * np.ptp(values)


def _words_of(name: Hashable) -> str:
    """SaleID, sale_id and "Sale id." all give "sale id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)", " ", str(name))
    return " ".join(re.findall(r"[^\W_]+°?|#", loosely(spaced)))


def _follows(target: Column, column: Column, columns: list[Column]) -> bool:
    """Whether the column tells something of the target that the others do not."""
    others = [other for other in columns if other is not column]
    rows = np.hstack([c.read(slice(FIRST_ROWS)) for c in [column, target, *others]])
    rows = rows[np.isfinite(rows).all(axis=1)].astype(float)
    if len(rows) < 3:
        return True
    centred = rows - rows.mean(axis=0)
    pair, known = centred[:, :2], centred[:, 2 : len(rows) // 3]
    left = pair - known @ np.linalg.lstsq(known, pair)[0]
    # Prices differ by postcode without rising with it, so each value counts once.
    means = pd.DataFrame(left).groupby(rows[:, 0]).mean().to_numpy()
    points = means if len(means) > 3 else left
    with np.errstate(all="ignore"):
        shared = np.corrcoef(points.T)[0, 1] ** 2
    return bool(shared * (len(points) - 2) > 3**2 * (1 - shared))  # t is above 3
