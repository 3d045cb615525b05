"""Find the summaries inside a table: after each group of rows, or sorted in."""

from itertools import takewhile

import numpy as np
import pandas as pd

from .arithmetic import Body, closest_to_rows_above
from .signs import DEEPEST, ENOUGH, FAINT, LONG, signs_of, weight


def after_groups(
    table: pd.DataFrame, numbers: pd.DataFrame
) -> tuple[set[int], set[int]]:
    """The lines that sum up the rows since the last such, and others that look so."""
    groups, found, evidence = list[range](), list[int](), 0.0
    while blocks := _next_blocks(table, numbers, found[-1] + 1 if found else 0):
        score, group, length = max(blocks, key=lambda block: block[0])
        groups, evidence = [*groups, group], evidence + score
        found += range(group.stop, group.stop + length)
    if evidence < 2 * ENOUGH:
        return set(), set()
    cells = table[groups[0].start : found[0] + 1].to_numpy(object)
    shared = signs_of(cells[-1], cells[:-1]) - FAINT
    is_at_edge = found[0] >= len(table) - DEEPEST or (len(cells) < 5 and not shared)
    if len(groups) == 1 and is_at_edge:  # Edges have their own rules.
        return set(), set()
    rest = table[found[-1] + 1 :][: LONG if shared else 0]
    alike = [signs_of(row, cells[:-1]) >= shared for row in rest.to_numpy(object)]
    return set(table.index[found].tolist()), set(rest.index[alike].tolist())


def _next_blocks(
    table: pd.DataFrame, numbers: pd.DataFrame, at: int
) -> list[tuple[float, range, int]]:
    """Each reading of the next group: its evidence, its rows, how many sum them up."""
    blocks = []
    for start in (at, at + 1):  # A greater total may come first.
        rows = numbers[start : start + LONG].to_numpy(float)
        for size in closest_to_rows_above(rows) if len(rows) > 1 else ():
            body = Body(rows[:size])
            if body.match(rows[size]).chance is None:
                continue
            cells = table[start : start + size + DEEPEST].to_numpy(object)
            if size < 4 and not signs_of(cells[size], cells[:size]):
                continue  # 1 and 2 make 3.
            signs = (signs_of(row, cells[:size]) for row in cells[size:])
            each = map(weight, map(body.match, rows[size:]), signs)
            if sum(weights := list(takewhile(lambda w: w > 0.5, each))) > 2:
                score = sum(weights) - np.log10(size)
                blocks.append((score, range(start, start + size), len(weights)))
    return blocks


def sorted_in(table: pd.DataFrame, numbers: pd.DataFrame) -> set[int]:
    """The line of a total or mean of all the others, which sorting has moved."""
    rows = numbers.to_numpy(float)
    total, found = np.nansum(rows, axis=0), set()
    for expected in (total / 2, total / np.isfinite(rows).sum(axis=0)):
        i = np.nan_to_num(abs(rows / expected - 1), nan=0.1).sum(axis=1).argmin()
        match = Body(np.delete(rows, i, axis=0)).match(rows[i])
        if match.chance and match.chance * len(rows) < 1e-4:
            cells = table.to_numpy(object)
            if match.towers or signs_of(cells[i], np.delete(cells, i, axis=0)) - FAINT:
                found.add(int(table.index[i]))
    return found
