"""Find a column by a name that a person typed, and spell names in messages."""

import unicodedata
from collections.abc import Callable, Collection, Hashable, Sequence
from difflib import get_close_matches
from itertools import islice

from course_lib.words import listed


def loosely(name: object) -> str:
    """A name without its case or padding."""
    return " ".join(unicodedata.normalize("NFKC", str(name)).casefold().split())


def shorten(text: object, limit: int = 60) -> str:
    """Someone's text as one short, printable line."""
    line = "".join(c if c.isprintable() else " " for c in str(text)[: limit + 1])
    return line if len(line) <= limit else line[: limit - 1] + "…"


def quoted(name: object) -> str:
    return f"'{shorten(name)}'"


def listing(items: Collection, limit: int = 10, spell: Callable[..., str] = str) -> str:
    """Reads "a, b and c", or "a, b and 98 more" past the limit."""
    more = [f"{len(items) - limit:,} more"] if len(items) > limit else []
    return listed([*map(spell, islice(items, limit)), *more])


def quoted_list(names: Collection, limit: int = 10) -> str:
    return listing(names, limit, quoted)


def rows_named(labels: Collection, limit: int = 10) -> str:
    """Reads "row 3 and row 'Ohio'"."""
    return listing(labels, limit, _row_named)


def _row_named(label: Hashable) -> str:
    return f"row {quoted(label) if isinstance(label, str) else shorten(label)}"


def find_column(name: Hashable, names: Sequence[Hashable]) -> int:
    """The position of the one column with this name."""
    found = [j for j, each in enumerate(names) if each == name]
    if not found:
        found = [j for j, each in enumerate(names) if loosely(each) == loosely(name)]
    if len(found) == 1:
        return found[0]
    if found:
        raise ValueError(
            f"{quoted(name)} matches {len(found)} columns: "
            f"{quoted_list([names[j] for j in found])}. Give each a name of its own."
        )
    spellings = {loosely(each): each for each in names}
    nearest = [each for each in spellings if each.startswith(loosely(name))]
    nearest += get_close_matches(loosely(name), spellings, n=1, cutoff=0.4)
    guess = f" The nearest is {quoted(spellings[nearest[0]])}." if nearest else ""
    raise ValueError(
        f"There is no column {quoted(name)}.{guess} "
        f"The columns are {quoted_list(names, 30)}."
    )
