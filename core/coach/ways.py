"""The ways in which a person might come upon a puzzle's solutions."""

from typing import NamedTuple

from make24.core import solver
from make24.core.expression import Expression, Step, from_rpn, to_infix, to_rpn, value_of
from make24.core.puzzle import Puzzle

MOST_CARDS_FOR_EVERY_WAY = 4
MOST_SOLUTIONS = 100


class Ways(NamedTuple):
    expressions: tuple[Expression, ...]
    solutions: int
    """How many distinct solutions they are."""


def ways_to(puzzle: Puzzle) -> Ways:
    """Every order of working for a small hand. For a larger one, the simplest solutions.

    `8 * 6 / 2` and `8 * (6 / 2)` are one solution but two ways: people see the second sooner.
    """
    numbers, target, rules = puzzle
    simplest = solver.solve(numbers, target, rules, limit=MOST_SOLUTIONS)
    if rules.use_all and len(numbers) <= MOST_CARDS_FOR_EVERY_WAY:
        found = (from_rpn(to_rpn(each.expression)) for each in solver.every(numbers, target, rules))
        return Ways(tuple(sorted(set(map(_larger_first, found)), key=to_infix)), len(simplest))
    expressions = tuple(_larger_first(solution.expression) for solution in simplest)
    return Ways(expressions, len(simplest))


def _larger_first(expression: Expression) -> Expression:
    """The one spelling of a way, whichever side of + and × each operand stood on."""
    if not isinstance(expression, Step):
        return expression
    left, right = _larger_first(expression.left), _larger_first(expression.right)
    if not expression.operation.is_inverse and _stands_after(left, right):
        left, right = right, left
    return Step(expression.operator, left, right, expression.value)


def _stands_after(one: Expression, other: Expression) -> bool:
    if value_of(one) != value_of(other):
        return value_of(one) < value_of(other)
    return to_infix(one) < to_infix(other)
