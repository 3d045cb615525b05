"""Counts, lists and sums of money, spelt the same way in every message."""

from collections.abc import Sequence


def count(number: int, one: str, many: str = "") -> str:
    """count(1, "row") is "1 row", and count(2000, "row") is "2,000 rows"."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(items: Sequence[str], word: str = "and") -> str:
    """Reads "a, b and c"."""
    return f" {word} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def exact_dollars(value: float, places: int = 0) -> str:
    """−52000.2 → −$52,000."""
    return f"{'−' if round(float(value), places) < 0 else ''}${abs(value):,.{places}f}"
