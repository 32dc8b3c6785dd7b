"""Carrying a window of values backwards, as the search does a single target.

Floats, with room for their errors, only say which values could lead into the window. Those are
then worked out exactly.
"""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from make24.core.puzzle import Hand
from make24.core.rules import Rules
from make24.core.solver.arrays import Array, spread
from make24.core.solver.search import halves
from make24.core.solver.subsets import only
from make24.core.solver.tables import Pairs, Tables

ROOM = 2.0**-46


def tables_within(hand: Hand, rules: Rules, low: float, high: float) -> Tables:
    """Tables that hold every value that the hand makes from low to high, and some others."""
    tables, (small, large) = Tables(hand, rules), halves(len(hand))
    for size in small:
        tables.grow(size)
    window = np.array([[max(low, 0) * (1 - ROOM)], [high * (1 + ROOM)]])
    windows = _carried_back(tables, large, window, rules.use_all)
    for size in large:
        _grow_within(tables, size, windows)
    return tables


def _splits(tables: Tables, size: int) -> Iterator[tuple[int, int, int]]:
    return zip(*(column.tolist() for column in tables.subsets.splits(only(size))), strict=True)


def _rows(tables: Tables, group: int) -> Array:
    return np.arange(tables.count[group]) + int(tables.start[group])


def _carried_back(tables: Tables, large: range, window: Array, use_all: bool) -> dict[int, Array]:
    """For each large group, the windows that its value must lie in: a row of lows, one of highs."""
    floats, sizes = tables.values.floats(), tables.subsets.sizes
    wanted: dict[int, list[Array]] = defaultdict(lambda: [] if use_all else [window])
    wanted[tables.subsets.everything] = [window]
    windows = {}
    for size in reversed(large):
        for group in (sizes == size).nonzero()[0].tolist():
            windows[group] = _merged(np.hstack(wanted[group]))
        for whole, small, rest in _splits(tables, size):
            if sizes[rest] in large:
                wanted[rest].append(_undone(windows[whole], floats[_rows(tables, small)]))
    return windows


def _undone(windows: Array, known: Array) -> Array:
    """Where the other operand must lie, for each known one, each window and each operation."""
    (low, high), known = windows, known[:, None]
    least, most = known * (1 - ROOM), known * (1 + ROOM)
    with np.errstate(divide="ignore", invalid="ignore"):
        lows = np.stack(
            (low - most, low + least, least - high, low / most, low * least, least / high), 1
        )
        highs = np.stack(
            (high - least, high + most, most - low, high / least, high * most, most / low), 1
        )
    # With a known 0, one operand does as well as any other. Adding it keeps those that matter.
    highs[known[:, 0] == 0, 3:] = -1
    lows[known[:, 0] == 0, 3:] = 0
    return np.array((lows.ravel().clip(0) * (1 - ROOM), highs.ravel() * (1 + ROOM)))


def _merged(windows: Array) -> Array:
    lows, highs = np.sort(windows[:, windows[0] <= windows[1]])
    apart = lows[1:] > highs[:-1]
    return np.array((lows[np.append(True, apart)], highs[np.append(apart, True)]))


def _grow_within(tables: Tables, size: int, windows: dict[int, Array]) -> None:
    """Tabulate, for the groups of this size, at least what lies in their windows."""
    floats = tables.values.floats()
    rising = np.lexsort((floats, tables.group))
    ordered = floats[rising]
    found = []
    for whole, small, rest in _splits(tables, size):
        known, start = _rows(tables, small), tables.start[rest]
        others = ordered[start : start + tables.count[rest]]
        lows, highs = _undone(windows[whole], floats[known])
        first = others.searchsorted(lows)
        which, place = spread(first + start, (others.searchsorted(highs, "right") - first).clip(0))
        x = known[which // (6 * windows[whole].shape[1])]
        found.append((x, rising[place], np.full(len(x), whole)))
    pairs = Pairs(*map(np.concatenate, zip(*found, strict=True)))
    links, values = tables.legal_steps(*tables.combine(pairs))
    tables.add(links.z, values)
