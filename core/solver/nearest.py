"""The value nearest to a target that a hand can make."""

from collections.abc import Iterable
from fractions import Fraction

import numpy as np

from make24.core.puzzle import Puzzle, make_puzzle
from make24.core.rules import Rules
from make24.core.solver.listing import listing
from make24.core.solver.search import Search
from make24.core.solver.solution import Solution
from make24.core.solver.tables import Tables
from make24.core.solver.windows import ROOM, tables_near

NEARBY = 1_000
WIDENING = 16
FIRST_SAMPLE = 10_000
VALUES_PER_CARD = 20
"""Roughly how many times more values a hand makes with one more card."""


def closest(
    numbers: Iterable[int], target: int | None = None, rules: str | Rules = "24"
) -> Solution:
    """The simplest way to the nearest value: the lower one, where two are as near."""
    puzzle = hand, target, rules = make_puzzle(numbers, target, rules)
    # A small hand has so few values that it is quickest to make them all.
    if len(hand) <= (5 if rules.least_step is None else 6):
        tables = Tables(hand, rules)
        for size in range(2, len(hand) + 1):
            tables.grow(size)
        nearest = _nearest_in(tables, target)[0]
    elif exact := listing(*puzzle, limit=1):
        return exact[0]
    elif rules.least_step is not None and any(abs(target - n) <= NEARBY for n in (0, *hand)):
        nearest = _nearest_by_search(puzzle)
    else:
        nearest = _nearest_by_windows(puzzle)
    return listing(hand, nearest, rules, limit=1)[0]


def _nearest_in(tables: Tables, target: int) -> list[Fraction]:
    """The values that floats can't tell from the nearest, in their exact order."""
    values = tables.values.at(tables.usable())
    off = np.abs(values.floats() - target)
    top, bottom = values.at(off <= off.min(initial=np.inf) * (1 + ROOM) + target * ROOM)
    near = map(Fraction, top.tolist(), bottom.tolist())
    return sorted(near, key=lambda value: (abs(value - target), value))


def _nearest_by_windows(puzzle: Puzzle) -> Fraction:
    """Widen a window round the target until it holds a value. Narrow it if it holds too many."""
    hand, target, rules = puzzle
    radius = Fraction(target + 1, VALUES_PER_CARD ** (len(hand) - 3))
    if rules.least_step is not None:
        radius = max(radius, Fraction(1))
    most_pairs, seen = FIRST_SAMPLE, []
    while True:
        tables, complete = tables_near(puzzle, radius, most_pairs)
        seen += _nearest_in(tables, target)[:1]
        best = min(seen, key=lambda value: (abs(value - target), value), default=None)
        if complete and best is not None and abs(best - target) <= radius:
            return best
        if not complete:
            most_pairs *= 2
        elif target - radius > 1:
            # Values crowd towards 0, so the window's lower end must not rush there.
            radius = min(radius * WIDENING, target - (target - radius) / 3)
        else:
            radius *= WIDENING
        if best is not None:
            radius = min(radius, abs(best - target))


def _nearest_by_search(puzzle: Puzzle) -> Fraction:
    """Search for the whole numbers on either side of the target, ever further out."""
    hand, target, rules = puzzle
    distances = range(1, 3)
    while True:
        nearby = [
            value for off in distances for value in (target - off, target + off) if value >= 0
        ]
        search = Search(hand, nearby, rules)
        made = set(search.tables.values.top[search.tables.usable() & search.reached].tolist())
        for value in filter(made.__contains__, nearby):
            return Fraction(value)
        distances = range(distances.stop, 2 * distances.stop)
