"""Spare cards: make the target from a few cards, and use up the others as a 0 or a 1."""

from collections.abc import Iterator
from itertools import combinations

from make24.core import solver
from make24.core.chains import Member
from make24.core.expression import Expression, Step, combine
from make24.core.operators import ADD, BASIC, MULTIPLY, SUM, Number
from make24.core.puzzle import Puzzle
from make24.core.teaching.chains import is_allowed, joined
from make24.core.teaching.plans import Plan, without


def spare_plans(puzzle: Puzzle) -> Iterator[Plan]:
    """For each way to make the target from one card or two: a 0 from the rest, and then a 1."""
    target = puzzle.target
    held: list[Expression] = [target] if target in puzzle.numbers else []
    for known in [*held, *_pairs_that_make(target, puzzle)] if target else ():
        yield from (Plan(target, known, join, join.identity) for join in (ADD, MULTIPLY))


def with_spares(puzzle: Puzzle) -> Iterator[Expression]:
    """Solutions written so that the 0 or the 1 stands apart. The solver's list works it in."""
    numbers, target, rules = puzzle
    yield from _times_zero(puzzle)
    idle_pairs = (
        Plan(target, pair, join, target, known_first=False)
        for join in (ADD, MULTIPLY)
        for pair in _pairs_that_make(join.identity, puzzle)
    )
    for plan in (*spare_plans(puzzle), *idle_pairs):
        cards = without(numbers, plan.cards) if rules.allows(plan.operator) else ()
        if cards and (rest := solver.quick_finish(cards, plan.goal, rules)) is not None:
            yield plan.carried_out(rest)


def _times_zero(puzzle: Puzzle) -> Iterator[Expression]:
    """For a target of 0, a card 0 uses up all the others."""
    numbers, target, rules = puzzle
    if target == 0 and 0 in numbers and not rules.exponents:
        rest = joined([Member(card, False) for card in reversed(without(numbers, [0]))], SUM)
        if rest is not None and is_allowed(way := combine(MULTIPLY.symbol, rest, 0), rules):
            yield way


def _pairs_that_make(goal: Number, puzzle: Puzzle) -> Iterator[Step]:
    for low, high in sorted(set(combinations(sorted(puzzle.numbers), 2))):
        made = [combine(each.symbol, high, low) for each in BASIC if low]
        yield from [s for s in made if s.value == goal and is_allowed(s, puzzle.rules)][:1]
