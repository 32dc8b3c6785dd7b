"""The value nearest to a target that a hand can make."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

import numpy as np

from make24.core.puzzle import Puzzle, make_puzzle
from make24.core.rules import Rules
from make24.core.solver.listing import listing
from make24.core.solver.solution import Solution
from make24.core.solver.tables import Tables
from make24.core.solver.windows import ROOM, tables_within

WIDENING = 16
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
    else:
        nearest = next(_ever_wider(puzzle))
    return listing(hand, nearest, rules, limit=1)[0]


def _nearest_in(tables: Tables, target: int) -> list[Fraction]:
    """The values that floats can't tell from the nearest, in their exact order."""
    values = tables.values.at(tables.usable())
    off = np.abs(values.floats() - target)
    top, bottom = values.at(off <= off.min(initial=np.inf) * (1 + ROOM) + target * ROOM)
    near = map(Fraction, top.tolist(), bottom.tolist())
    return sorted(near, key=lambda value: (abs(value - target), value))


def _ever_wider(puzzle: Puzzle) -> Iterator[Fraction]:
    """The values nearest the target, in windows that each hold a few times more than the last."""
    hand, target, rules = puzzle
    width = Fraction(target + 1, VALUES_PER_CARD ** (len(hand) - 3))
    if rules.least_step is not None:
        width = max(width, Fraction(1))
    while True:
        lowest = target - width
        tables = tables_within(hand, rules, float(lowest), float(target + width))
        yield from (value for value in _nearest_in(tables, target) if abs(value - target) <= width)
        # Values crowd towards 0, so the window's lower end must not rush there.
        width = min(width * WIDENING, target - lowest / 3) if lowest > 1 else width * 2
