"""The value nearest to a target that a hand can make.

The search carries a window around the target backwards, as it would the target itself. Floats,
with room for their errors, only say which values could lead into it: those are worked out exactly.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction

import numpy as np

from make24.core.puzzle import Puzzle, make_puzzle
from make24.core.rules import Rules
from make24.core.solver.arrays import Array, spread
from make24.core.solver.listing import listing
from make24.core.solver.search import halves
from make24.core.solver.solution import Solution
from make24.core.solver.subsets import only
from make24.core.solver.tables import Pairs, Tables

ROOM = 2.0**-46
WIDENING = 16
VALUES_PER_CARD = 20
"""Roughly how many times more values a hand makes with one more card."""


def closest(
    numbers: Iterable[int], target: int | None = None, rules: str | Rules = "24"
) -> Solution | None:
    """The simplest way to the nearest value: the lower one, where two are as near."""
    puzzle = hand, target, rules = make_puzzle(numbers, target, rules)
    if exact := listing(*puzzle, limit=1):
        return exact[0]
    found = (_near(puzzle, width) for width in _widths(puzzle))
    _, nearest = min(next(filter(None, found)))
    return listing(hand, nearest, rules, limit=1)[0]


def _widths(puzzle: Puzzle) -> Iterator[Fraction]:
    """From a window that holds a few values at most, each holding a few times more."""
    hand, target, rules = puzzle
    width = Fraction(target + 1, VALUES_PER_CARD ** max(len(hand) - 3, 1))
    if rules.least_step is not None:
        width = max(width, Fraction(1))
    while True:
        yield width
        # Values crowd towards 0, so the window's lower end must not rush there.
        lowest = target - width
        width = min(width * WIDENING, target - lowest / 3) if lowest > 1 else width * 2


def _near(puzzle: Puzzle, width: Fraction) -> list[tuple[Fraction, Fraction]]:
    """Values within this width of the target, each after its distance. The nearest is one."""
    hand, target, rules = puzzle
    tables, (small, large) = Tables(hand, rules), halves(len(hand))
    for size in small:
        tables.grow(size)
    window = np.array([[float(target - width) * (1 - ROOM)], [float(target + width) * (1 + ROOM)]])
    windows = _carried_back(tables, large, window.clip(0), rules.use_all)
    for size in large:
        _grow_within(tables, size, windows)
    values = tables.values.at(tables.usable())
    off = np.abs(values.floats() - target)
    top, bottom = values.at(off <= off.min(initial=np.inf) * (1 + ROOM) + target * ROOM)
    found = ((abs(value - target), value) for value in map(Fraction, top.tolist(), bottom.tolist()))
    return [near for near in found if near[0] <= width]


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
