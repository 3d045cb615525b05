"""A notebook's cell, as its JSON holds it."""

from typing import Any

Cell = dict[str, Any]


def text_of(cell: Cell) -> str:
    return "".join(cell.get("source", ""))


def tags_of(cell: Cell) -> list[str]:
    return list(cell.get("metadata", {}).get("tags", []))
