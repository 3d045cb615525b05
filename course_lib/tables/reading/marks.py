"""Whether 1,234 is a thousand or a decimal, weighed on all the numbers around it."""

from dataclasses import dataclass

from .cells import are_codes, parse

OTHER = {".": ",", ",": "."}


class Evidence:
    """What the cells of one column show about its decimal mark."""

    def __init__(self, cells: list[str]) -> None:
        numbers = [(cell, number) for cell in cells if (number := parse(cell))]
        self.size, self.are_codes = len(numbers), are_codes([c for c, _ in numbers])
        self.marked = sum("." in cell or "," in cell for cell, _ in numbers)
        # 2.5 and 1,234,567 need a decimal point. 1.234 can be read either way.
        self.needs = {
            ".": [cell for cell, n in numbers if n.with_comma is None],
            ",": [cell for cell, n in numbers if n.with_point is None],
        }
        either = [(c, n) for c, n in numbers if n.with_point and n.with_comma]
        self.open = [cell for cell, n in either if n.with_point != n.with_comma]
        whole = [n.with_point or 0 for _, n in either if n.with_point == n.with_comma]
        self.best = max(".,", key=lambda mark: len(self.needs[mark]))
        self.written = max(".,", key="".join(self.open).count)
        # Signs of thousands: 896 beside 1,204; round sums; amounts of something.
        large = sum(abs(value) >= 10 for value in whole)
        self.beside_whole = large > len(self.needs[self.best])
        round_sums = sum(len(cell) > 5 and cell.endswith("00") for cell in self.open)
        self.looks_grouped = bool(self.open) and (
            self.beside_whole
            or 2 * round_sums >= len(self.open)
            or any(n.unit for _, n in either)
        )

    @property
    def shown(self) -> str | None:
        """The mark that the column shows by itself, which one mistyped cell cannot."""
        mark, proof = self.best, self.needs[self.best]
        alike = [cell for cell in self.open if mark in cell]
        if not proof:  # Dollars and pounds are written with a decimal point.
            return "." if any(c[0] in "$£" and "," in c for c in self.open) else None
        if len(proof) == 1 and self.size > 5 and not self.open:
            return None
        below_one = any(cell.lstrip("-").startswith("0" + mark) for cell in proof)
        # 1.25 beside 1.254 is usual where no last zero is written, as it is in 1.250.
        zeros_dropped = len(proof) > 1 and not any(c.endswith("0") for c in alike)
        outweighs = len(proof) >= len(alike) or below_one
        return mark if outweighs or (zeros_dropped and not self.beside_whole) else None


@dataclass(frozen=True)
class Marks:
    """What the rest of a file says about the decimal mark of a column."""

    given: str | None = None  # By the caller.
    shown: str | None = None  # By whole columns, with none against it.
    separator: str | None = ","
    hinted: str | None = None  # By a few cells, such as those of a row of means.

    @classmethod
    def of(cls, columns: list[Evidence], given: str | None, separator: str) -> "Marks":
        shown = {c.shown for c in columns if c.shown and 5 * c.marked >= c.size}
        if not shown and separator == ",":
            # Where the comma is the decimal mark, semicolons usually separate.
            shown = {"." for c in columns if c.looks_grouped and c.written == ","}
        hinted = {mark for c in columns for mark in ".," if c.needs[mark]}
        one, other = (min(m) if len(m) == 1 else None for m in (shown, hinted))
        return cls(given, one, separator, other)

    def choose(self, column: Evidence) -> str | None:
        """The column's decimal mark, or None if both stay plausible."""
        if mark := self.given or column.shown:
            return mark
        if not column.open:  # One 2,5 at most.
            return self.shown or (column.best if self.separator == ";" else ".")
        is_rare = len(column.open) <= min(3, column.size / 5)
        if is_rare and self.hinted == column.written == "," != self.separator:
            return ","  # If these are thousands after all, they will be strays.
        mark = self.shown
        if not mark and column.written == "." and self.separator not in (";", ""):
            mark = "."
        if not mark or len(column.needs[OTHER[mark]]) > max(1, column.size / 5):
            return None
        if mark == column.written and (len(column.open) > 1 or column.size <= 5):
            mistyped = column.needs[mark] and column.looks_grouped
            doubt = column.beside_whole if self.shown else column.looks_grouped
            return None if doubt or mistyped else mark
        return mark

    def is_plain(self, column: Evidence, mark: str) -> bool:
        """Whether pandas may read the column with this mark, as nothing is in doubt."""
        is_usual = 5 * column.marked > column.size and self.choose(column) == mark
        return (is_usual or not column.marked) and not column.are_codes
