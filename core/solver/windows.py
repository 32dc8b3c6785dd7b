"""Carrying a window of values backwards, as the search does a single target.

Floats, with room for their errors, only say which values could lead into the window. Those are
then worked out exactly.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

import numpy as np

from make24.core.puzzle import Puzzle
from make24.core.solver.arrays import Array
from make24.core.solver.search import halves
from make24.core.solver.subsets import only
from make24.core.solver.tables import Pairs, Tables

ROOM = 2.0**-46


def tables_near(puzzle: Puzzle, radius: Fraction, most_pairs: int) -> tuple[Tables, bool]:
    """Tables of values that the hand makes, and whether they hold all within radius of the target.

    Where a size of group has more than `most_pairs` pairs to work out, only a sample is taken.
    """
    hand, _, rules = puzzle
    tables, (small, large) = Tables(hand, rules), halves(len(hand))
    for size in small:
        tables.grow(size)
    windows = _carried_back(tables, large, puzzle, radius)
    complete = [_grow_within(tables, size, windows, most_pairs) for size in large]
    return tables, all(complete)


def _window(centre: int, radius: Fraction) -> Array:
    return np.array(
        [[max(float(centre - radius), 0) * (1 - ROOM)], [(centre + radius) * (1 + ROOM)]]
    )


def _splits(tables: Tables, size: int) -> Iterator[tuple[int, int, int]]:
    return zip(*(column.tolist() for column in tables.subsets.splits(only(size))), strict=True)


def _rows(tables: Tables, group: int) -> Array:
    return np.arange(tables.count[group]) + int(tables.start[group])


def _carried_back(
    tables: Tables, large: range, puzzle: Puzzle, radius: Fraction
) -> dict[int, Array]:
    """For each large group, the windows that its value must lie in: a row of lows, one of highs."""
    floats, sizes = tables.values.floats(), tables.subsets.sizes
    window = _window(puzzle.target, radius)
    is_target = (tables.values.top == puzzle.target) & (tables.values.bottom == 1)
    wanted: dict[int, list[Array]] = defaultdict(lambda: [] if puzzle.rules.use_all else [window])
    wanted[tables.subsets.everything] = [window]
    windows = {}
    for size in reversed(large):
        for group in (sizes == size).nonzero()[0].tolist():
            windows[group] = _merged(np.hstack(wanted[group]))
        for whole, small, rest in _splits(tables, size):
            if sizes[rest] in large:
                known = _rows(tables, small)
                undone = _undone(windows[whole], floats[known], tables.least_step is not None)
                if whole == tables.subsets.everything:
                    # The target less itself is exactly 0. Room for rounding there would let in
                    # the millions of tiny values that large cards make.
                    undone.reshape(2, -1, 6)[:, is_target[known], 0:3:2] = _window(0, radius)[
                        :, None
                    ]
                wanted[rest].append(undone)
    return windows


def _undone(windows: Array, known: Array, whole: bool) -> Array:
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
    lows, highs = lows.ravel().clip(0) * (1 - ROOM), highs.ravel() * (1 + ROOM)
    return np.array((np.ceil(lows), np.floor(highs)) if whole else (lows, highs))


def _merged(windows: Array) -> Array:
    lows, highs = np.sort(windows[:, windows[0] <= windows[1]])
    apart = lows[1:] > highs[:-1]
    return np.array(
        (np.append(lows[:1], lows[1:][apart]), np.append(highs[:-1][apart], highs[-1:]))
    )


def _grow_within(tables: Tables, size: int, windows: dict[int, Array], most_pairs: int) -> bool:
    """Tabulate, for the groups of this size, at least what lies in their windows."""
    floats = tables.values.floats()
    rising = np.lexsort((floats, tables.group))
    ordered = floats[rising]
    found = []
    for whole, small, rest in _splits(tables, size):
        known, start = _rows(tables, small), tables.start[rest]
        others = ordered[start : start + tables.count[rest]]
        lows, highs = _undone(windows[whole], floats[known], tables.least_step is not None)
        first = others.searchsorted(lows)
        count = others.searchsorted(highs, "right") - first
        hit = np.flatnonzero(count > 0)
        x = known[hit // (6 * windows[whole].shape[1])]
        found.append((x, first[hit] + start, count[hit], np.full(len(hit), whole)))
    x, first, count, group = map(np.concatenate, zip(*found, strict=True))
    ends, total = count.cumsum(), int(count.sum())
    taken = np.arange(0, total, total // most_pairs + 1)
    which = ends.searchsorted(taken, "right")
    pairs = Pairs(x[which], rising[taken + (first + count - ends)[which]], group[which])
    links, values = tables.legal_steps(*tables.combine(pairs))
    tables.add(links.z, values)
    return len(taken) == total
