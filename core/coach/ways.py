"""The ways in which a person might come upon a puzzle's solutions."""

from typing import NamedTuple

from make24.core import solver
from make24.core.expression import Expression, Step, steps, tidied, to_infix, to_rpn, value_of
from make24.core.operators import ADD, MULTIPLY
from make24.core.puzzle import Puzzle
from make24.core.teaching.effort import in_the_head
from make24.core.teaching.extras import extra_steps, without_extras

MOST_CARDS_FOR_EVERY_WAY = 4
MOST_SOLUTIONS = 100
MOST_WITH_EXTRAS = 25
"""Extra operators give hundreds of solutions that nobody would come upon."""
_MOST_IN_SIGHT = 50


class Ways(NamedTuple):
    expressions: tuple[Expression, ...]
    solutions: int
    """How many distinct solutions were looked at."""
    is_complete: bool
    """Whether there are no others."""


def ways_to(puzzle: Puzzle) -> Ways:
    """Every order of working for a small hand. For a larger one, the simplest solutions.

    `8 * 6 / 2` and `8 * (6 / 2)` are one solution but two ways: people see the second sooner.
    A solution with an extra operator counts as one way.
    """
    numbers, target, rules = puzzle
    most = MOST_WITH_EXTRAS if rules.extras else MOST_SOLUTIONS
    simplest = solver.solve(numbers, target, rules, limit=most)
    found = (_larger_first(solution.expression) for solution in simplest)
    if rules.exponents or not rules.use_all or len(numbers) > MOST_CARDS_FOR_EVERY_WAY:
        ways = tuple(found)
    else:
        with_extras = filter(extra_steps, found) if rules.extras else ()
        ways = (*sorted(_every_way(puzzle), key=to_infix), *with_extras)
    return Ways(ways, len(simplest), len(simplest) < most)


def ways_in_sight(puzzle: Puzzle) -> tuple[Expression, ...]:
    """Those that a person would try on a large hand under other rules: + − × ÷ come first.

    They take far less finding than the simplest solutions. There may be none.
    """
    numbers, _, rules = puzzle
    is_plain = rules.is_plain and not rules.has_fraction_cards
    if is_plain or len(numbers) <= MOST_CARDS_FOR_EVERY_WAY:
        return ()
    ways = tuple(map(_larger_first, solver.quick_ways(*puzzle, _MOST_IN_SIGHT)))
    # Where all of these are too much for the head, an extra operator may do better.
    return () if rules.extras and not any(map(in_the_head, ways)) else ways


def is_worth_dealing(puzzle: Puzzle) -> bool:
    """False if its rules ask for a power, and one that changes nothing, such as 1², would do."""
    if not puzzle.rules.exponents:
        return True
    every = solver.every(puzzle.numbers, puzzle.target, without_extras(puzzle.rules))
    working = (step for solution in every for step in steps(solution.expression))
    parts = (part for step in working for part in (*step.operands, step))
    return not any(value_of(part) in (-1, 0, 1) for part in parts)


def _every_way(puzzle: Puzzle) -> set[Expression]:
    """With + − × ÷ alone."""
    numbers, target, rules = puzzle
    every = solver.every(numbers, target, without_extras(rules))
    return {_larger_first(tidied(to_rpn(each.expression), rules)) for each in every}


def _larger_first(expression: Expression) -> Expression:
    """The one spelling of a way, whichever side of + and × each operand stood on."""
    if not isinstance(expression, Step):
        return expression
    left, right = _larger_first(expression.left), _larger_first(expression.right)
    if expression.operation in (ADD, MULTIPLY) and _stands_after(left, right):
        left, right = right, left
    return Step(expression.operator, left, right, expression.value)


def _stands_after(one: Expression, other: Expression) -> bool:
    if value_of(one) != value_of(other):
        return value_of(one) < value_of(other)
    return to_infix(one) < to_infix(other)
