"""The value nearest to a target that a hand can make: the lower one, where two are as near."""

from collections.abc import Iterable
from fractions import Fraction

import numpy as np

from make24.core.operators import distance
from make24.core.puzzle import Puzzle
from make24.core.solver.search.meeting import reached_among
from make24.core.solver.search.tables import Tables
from make24.core.solver.search.windows import MARGIN, tables_near

VALUES_PER_CARD = 20
"""Roughly how many times more values a hand makes with one more card."""
WIDENING = 16
FIRST_SAMPLE = 10_000
"""Pairs. Each time that a window holds too many, twice as many are taken."""
NEAR_A_CARD = 1_000


def nearest_value(puzzle: Puzzle) -> Fraction:
    hand, target, rules = puzzle
    whole_steps = rules.least_step is not None
    # A small hand has so few values that it is quickest to make them all.
    if len(hand) <= (6 if whole_steps else 5):
        tables = Tables(hand, rules)
        for size in range(2, len(hand) + 1):
            tables.grow(size)
        return _nearest(_candidates(tables, target), target)
    if reached_among(hand, [target], rules):
        return Fraction(target)
    # A window on small whole numbers lets in nearly every quotient, though few of them are whole.
    if whole_steps and any(distance(target, card) <= NEAR_A_CARD for card in (0, *hand)):
        return _by_searching(puzzle)
    return _by_windows(puzzle)


def _nearest(values: Iterable[Fraction], target: int) -> Fraction:
    return min(values, key=lambda value: (abs(value - target), value))


def _candidates(tables: Tables, target: int) -> list[Fraction]:
    """The values that floats can't tell from the nearest."""
    values = tables.values.at(tables.usable())
    distance = np.abs(values.floats() - target)
    near = values.at(distance <= distance.min(initial=np.inf) * (1 + MARGIN) + target * MARGIN)
    return list(map(Fraction, near.numerator.tolist(), near.denominator.tolist()))


def _by_searching(puzzle: Puzzle) -> Fraction:
    """Search for the whole numbers on either side of the target, ever further out."""
    hand, target, rules = puzzle
    distances = range(1, 3)
    while True:
        around = [n for away in distances for n in (target - away, target + away) if n >= 0]
        if reached := reached_among(hand, around, rules):
            return Fraction(reached[0])
        distances = range(distances.stop, 2 * distances.stop)


def _by_windows(puzzle: Puzzle) -> Fraction:
    """Widen a window round the target until it holds a value. Narrow it to the best value seen."""
    hand, target, rules = puzzle
    radius = Fraction(target + 1, VALUES_PER_CARD ** (len(hand) - 3))
    if rules.least_step is not None:
        radius = max(radius, Fraction(1))
    most_pairs, seen = FIRST_SAMPLE, list[Fraction]()
    while True:
        tables, complete = tables_near(puzzle, radius, most_pairs)
        seen += _candidates(tables, target)
        if not complete:
            most_pairs *= 2
        elif seen and abs(_nearest(seen, target) - target) <= radius:
            return _nearest(seen, target)
        elif target - radius > 1:
            # Values crowd towards 0, so the window's low end falls by two thirds at most.
            radius = min(radius * WIDENING, target - (target - radius) / 3)
        else:
            radius *= WIDENING
        if seen:
            radius = min(radius, abs(_nearest(seen, target) - target))
