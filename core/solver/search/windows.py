"""Carrying a window of values backwards, as the search does a single target.

Windows are floats, held as a row of lows over a row of highs. They only say which pairs could lead
into the target's window, and those pairs are then worked out exactly.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

import numpy as np

from make24.core.puzzle import Puzzle
from make24.core.solver.search.arithmetic import OPERATIONS, PRODUCTS_AND_QUOTIENTS
from make24.core.solver.search.arrays import Array
from make24.core.solver.search.meeting import small_and_large_sizes
from make24.core.solver.search.tables import Pairs, Tables

MARGIN = 2.0**-46
"""Every float is taken to be off by this share of itself, far more than rounding can cause."""


def tables_near(puzzle: Puzzle, radius: Fraction, most_pairs: int) -> tuple[Tables, bool]:
    """Tables of values that the hand makes, and whether they hold all within radius of the target.

    Where a size of group has more than `most_pairs` pairs to work out, only a sample is taken.
    """
    tables = Tables(puzzle.numbers, puzzle.rules)
    small, large = small_and_large_sizes(len(puzzle.numbers))
    for size in small:
        tables.grow(size)
    windows = _carried_back(tables, large, puzzle, radius)
    complete = [_grow_within(tables, size, windows, most_pairs) for size in large]
    return tables, all(complete)


def _window(centre: int, radius: Fraction) -> Array:
    low, high = max(float(centre - radius), 0), float(centre + radius)
    return np.array([[low * (1 - MARGIN)], [high * (1 + MARGIN)]])


def _splits(tables: Tables, size: int) -> Iterator[tuple[int, int, int]]:
    return zip(*(column.tolist() for column in tables.groups.splits(size)), strict=True)


def _carried_back(
    tables: Tables, large: range, puzzle: Puzzle, radius: Fraction
) -> dict[int, Array]:
    """For each large group, the windows in which its value must lie."""
    floats, sizes = tables.values.floats(), tables.groups.sizes
    window, is_target = _window(puzzle.target, radius), tables.values.equal_to(puzzle.target)
    wanted: dict[int, list[Array]] = defaultdict(lambda: [] if puzzle.rules.use_all else [window])
    wanted[tables.groups.whole_hand] = [window]
    windows = {}
    for size in reversed(large):
        for group in (sizes == size).nonzero()[0].tolist():
            windows[group] = _merged(np.hstack(wanted[group]))
        for whole, small, rest in _splits(tables, size):
            if sizes[rest] in large:
                known = tables.rows(small)
                undone = _undone(tables, windows[whole], floats[known])
                if whole == tables.groups.whole_hand:
                    # Target − known and known − target are exactly 0 where the two are equal.
                    # A margin there would let in the millions of tiny values of large cards.
                    undone[:, is_target[known], 0] = _window(0, radius)[:, None]
                    undone[:, is_target[known], 2] = _window(0, radius)[:, None]
                wanted[rest].append(undone.reshape(2, -1))
    return windows


def _undone(tables: Tables, windows: Array, known: Array) -> Array:
    """Where the other operand must lie, by known operand, then operation, then window."""
    (low, high), known = windows, known[:, None]
    least, most = known * (1 - MARGIN), known * (1 + MARGIN)
    with np.errstate(divide="ignore", invalid="ignore"):
        lows = (low - most, low + least, least - high, low / most, low * least, least / high)
        highs = (high - least, high + most, most - low, high / least, high * most, most / low)
    undone = np.array((np.stack(lows, 1).clip(0) * (1 - MARGIN), np.stack(highs, 1) * (1 + MARGIN)))
    # Multiplying by 0 can't be undone, so its windows are empty. It is found from its other side.
    undone[:, known[:, 0] == 0, PRODUCTS_AND_QUOTIENTS] = np.reshape((0, -1), (2, 1, 1, 1))
    if tables.least_step is not None:
        undone[0], undone[1] = np.ceil(undone[0]), np.floor(undone[1])
    return undone


def _merged(windows: Array) -> Array:
    """Without the empty windows, and with those that overlap made one."""
    lows, highs = np.sort(windows[:, windows[0] <= windows[1]])
    gap = lows[1:] > highs[:-1]
    return np.array((np.append(lows[:1], lows[1:][gap]), np.append(highs[:-1][gap], highs[-1:])))


def _grow_within(tables: Tables, size: int, windows: dict[int, Array], most_pairs: int) -> bool:
    """Add the values that lie in the windows of the groups of this size. False if only a sample."""
    floats = tables.values.floats()
    rising = np.lexsort((floats, tables.group))
    floats_rising = floats[rising]
    ranges = []  # Each is a known row, and a stretch of `rising` to pair it with.
    for whole, small, rest in _splits(tables, size):
        known, start = tables.rows(small), tables.start[rest]
        others = floats_rising[start : start + tables.count[rest]]
        lows, highs = _undone(tables, windows[whole], floats[known]).reshape(2, -1)
        first = others.searchsorted(lows)
        count = others.searchsorted(highs, "right") - first
        hit = np.flatnonzero(count > 0)
        x = known[hit // (OPERATIONS * windows[whole].shape[1])]
        ranges.append((x, first[hit] + start, count[hit], np.full(len(hit), whole)))
    x, first, count, group = map(np.concatenate, zip(*ranges, strict=True))
    ends, total = count.cumsum(), int(count.sum())
    sample = np.arange(0, total, total // most_pairs + 1)
    which = ends.searchsorted(sample, "right")
    pairs = Pairs(x[which], rising[sample + (first + count - ends)[which]], group[which])
    links, values = tables.combine(pairs)
    tables.add(links.z, values)
    return len(sample) == total
