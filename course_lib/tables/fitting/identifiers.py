"""Tell names written in digits from quantities, by both their heading and values."""

import re
from collections.abc import Hashable

import numpy as np
from numpy.typing import NDArray

from .columns import FIRST_ROWS, Column
from .names import loosely

# Matched against the words of a heading. Each leaves more to the values than the last.
CODE = re.compile(
    r"(.* )?(p?id|zip|plz|cep|fips|sku|isbn|ssn|(post|zip|pin|(?<!of ))code|postal)"
    r"( \d+)?|(id|zip|postcode|c[oó]digo) .*|row ?names?|unnamed \d+|level 0"
)
LABEL = re.compile(
    r"(.* )?(#|n[or°]|num|number|ref|key|serial|(tele)?phone)"
    r"|(row )?index|idx|row|obs(ervation)?|record|instant|"
)
PERHAPS = re.compile(r".*\w{3}(?<!pa)(?<!ac)(id|no|num|number|code)|n|account|invoice")
QUANTITY = re.compile(
    r"\b([xt]|year|yr|quarter|month|week|day|hour|hr|minute|min|second|sec|time|period"
    r"|trend|age|size|level|dose|floor|(bed)?room|experience|distance|temp|temperature"
    r"|length|height|weight|depth|speed|grade|rank|count)\b"
)
PLURAL = re.compile(r"\w\w[^su]s\b")  # three letters, as in MLS, are initials


def is_identifier(column: Column, target: Column, is_first: bool) -> bool:
    """Whether whole numbers only name the rows, or their places as postcodes do."""
    values = column.read(slice(FIRST_ROWS))[:, 0]
    known = np.isfinite(values)
    values = values[known].astype(float)
    if len(values) < 3 or (values != values.round()).any():
        return False
    if values.max() <= 1:
        return False
    words = _words_of(column.name)
    digits = len(f"{values.min():.0f}")
    one_width = values.min() >= 100 and digits == len(f"{values.max():.0f}")
    distinct = len(np.unique(values)) >= 0.9 * len(values)
    if CODE.fullmatch(words):
        return True
    is_label = LABEL.fullmatch(words) and (one_width or not QUANTITY.search(words))
    if is_label and (one_width or (distinct and np.ptp(values) < 2 * len(values))):
        return True
    if is_first and words == "column 1" and "column" not in _words_of(target.name):
        # The one column with no heading is a saved index, perhaps filtered or sorted.
        return counts_up(np.sort(values)) or bool((np.diff(values) > 0).all())

    # The signs are weak. Keep whatever tells something about the target.
    suspect = not names_a_quantity(words) and (
        ((is_label or PERHAPS.fullmatch(words)) and (distinct or one_width))
        or (is_first and counts_up(values))
        or (one_width and digits > 7 and distinct and (values % 10).any())
        or (one_width and digits > 4 and np.ptp(values) < values.min() / 20)
    )
    y = target.read(slice(FIRST_ROWS))[known, 0].astype(float)
    return bool(suspect) and not _related(values, y)


def counts_up(values: NDArray) -> bool:
    return values[0] in (0, 1) and bool((np.diff(values.astype(float)) == 1).all())


def names_a_quantity(name: Hashable) -> bool:
    words = _words_of(name)
    return bool(QUANTITY.search(words) or PLURAL.search(words))


def _words_of(name: Hashable) -> str:
    """SaleID, sale_id and "Sale id." all give "sale id"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)", " ", str(name))
    return " ".join(re.findall(r"[^\W_]+°?|#", loosely(spaced)))


def _related(x: NDArray, y: NDArray) -> bool:
    """Whether y follows x more closely than chance would make it."""
    x, y = x[np.isfinite(y)], y[np.isfinite(y)]
    if len(y) < 3 or not np.ptp(x) or not np.ptp(y):
        return True
    shared = np.corrcoef(x, y)[0, 1] ** 2
    return bool(shared * (len(y) - 2) > 3**2 * (1 - shared))  # t is above 3
