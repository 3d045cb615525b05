"""Whether 1,234 is a thousand or a decimal, judged from the other numbers."""

from collections import Counter
from collections.abc import Iterable

from .cells import Number, parse


def _proven_mark(number: Number) -> str | None:
    if number.with_point is None:
        return ","
    if number.with_comma is None:
        return "."
    # Dollars and pounds are not written to three decimals.
    if number.unit in ("$", "£") and abs(number.with_point) > abs(number.with_comma):
        return "."
    return None


def proven_marks(cells: Iterable[str]) -> Counter[str]:
    """How often each mark is the only one possible, as in 2,5 or 1,234,567."""
    marks: Counter[str] = Counter()
    for cell in cells:
        number = parse(cell) if "," in cell or "." in cell else None
        if number and (mark := _proven_mark(number)):
            marks[mark] += 1
            if marks[mark] == 5:
                break
    return marks


def agreed_mark(columns: list[list[str]]) -> str | None:
    """The mark that some of the columns prove and none contradicts."""
    proofs = [proven_marks(cells) for cells in columns]
    marks = {proof.most_common(1)[0][0] for proof in proofs if proof}
    if len(marks) != 1:
        return None
    mark = marks.pop()
    unproven = [cells for cells, p in zip(columns, proofs, strict=True) if not p]
    return None if any(_seems_to_group(mark, cells) for cells in unproven) else mark


def _seems_to_group(mark: str, cells: list[str]) -> bool:
    """As in 1,204 next to 896: decimals would be written 896,000."""
    return any(mark in cell for cell in cells) and any(
        len(cell) == 3 and cell.isdecimal() for cell in cells
    )


def usual_mark(separator: str | None, columns: list[list[str]]) -> str | None:
    """The mark to assume where no number proves one; None if it would be a gamble."""
    if separator == ",":
        # Where the comma is the decimal mark, semicolons usually separate.
        marked = [
            cells for cells in columns if any("," in c or "." in c for c in cells)
        ]
        return "." if not marked or any(map(_suggests_a_point, marked)) else None
    if separator in (";", None) or any(map(_may_be_grouped, columns)):
        return None
    return "."


def _suggests_a_point(cells: list[str]) -> bool:
    """Points, amounts of something, 896 next to 1,204, or round sums like 215,000."""
    return (
        any("." in cell or "," not in cell for cell in cells)
        or any(number.unit for number in map(parse, cells) if number)
        or 2 * sum(cell.endswith("00") for cell in cells) >= len(cells)
    )


def _may_be_grouped(cells: list[str]) -> bool:
    """Any 1,204 may be. 1.204 may be if it is money, next to 896, or like 215.000."""
    if any("," in cell for cell in cells):
        return True
    pointed = [cell for cell in cells if "." in cell]
    if not pointed or proven_marks(cells):
        return False
    return (
        len(pointed) < len(cells)
        or any(number.unit for number in map(parse, pointed) if number)
        or 2 * sum(len(c) > 5 and c.endswith("00") for c in pointed) > len(pointed)
    )
