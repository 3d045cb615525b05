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
            if marks[mark] == 10:
                break
    return marks


def agreed_mark(columns: Iterable[Iterable[str]]) -> str | None:
    """The mark that some of the columns prove and none contradicts."""
    proofs = map(proven_marks, columns)
    marks = {proof.most_common(1)[0][0] for proof in proofs if proof}
    return marks.pop() if len(marks) == 1 else None


def usual_mark(separator: str | None, columns: list[list[str]]) -> str | None:
    """The mark to assume where no number proves one; None if it would be a gamble."""
    if separator == ",":
        return "."  # Where the comma is the decimal mark, semicolons separate.
    if separator == ";" or any(map(_looks_grouped, columns)):
        return None
    return "."


def _looks_grouped(cells: list[str]) -> bool:
    """1,204 may be grouped thousands, and so may 1.204 € or 1.204 next to 896."""
    pointed = ["." in cell for cell in cells if parse(cell)]
    money = any(number.unit for cell in cells if (number := parse(cell)))
    return any("," in cell for cell in cells) or (
        any(pointed) and (money or not all(pointed))
    )
