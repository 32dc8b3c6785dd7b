"""An expression as a chain of terms or of factors, which can be regrouped in any order."""

from collections.abc import Hashable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from make24.core.expression import Expression, Step, combine, leaves, steps, value_of
from make24.core.operators import ADD, DIVIDE, MULTIPLY, PRODUCT, SUBTRACT, SUM
from make24.core.rules import Rules

PAIRS = {SUM: (ADD, SUBTRACT), PRODUCT: (MULTIPLY, DIVIDE)}
"""By precedence: a chain's operator, and its inverse."""


class Link(NamedTuple):
    part: Expression
    inverse: bool
    """Whether it is taken away, or divided by."""


def links(step: Step) -> list[Link]:
    """The terms of a sum, or the factors of a product, however they were bracketed."""
    if not step.operation.is_basic:
        return [Link(step, inverse=False)]
    return list(_links(step, step.operation.precedence, inverse=False))


def _links(part: Expression, precedence: int, inverse: bool) -> Iterator[Link]:
    if isinstance(part, Step) and part.operation.precedence == precedence:
        yield from _links(part.left, precedence, inverse)
        yield from _links(part.right, precedence, inverse != part.operation.is_inverse)
    else:
        yield Link(part, inverse)


def last_chain(expression: Expression) -> Hashable:
    """The same for two expressions whose last chains join the same values of the same cards."""
    if not isinstance(expression, Step):
        return expression
    parts = (
        (inverse, value_of(part), *sorted(leaves(part))) for part, inverse in links(expression)
    )
    return expression.operation.precedence, *sorted(parts)


def joined(chain: Sequence[Link], precedence: int) -> Expression | None:
    """The links worked from left to right. None if they can't be, in that order."""

    def extend(so_far: Expression, link: Link) -> Expression:
        return combine(PAIRS[precedence][link.inverse].symbol, so_far, link.part)

    try:
        return None if chain[0].inverse else reduce(extend, chain[1:], chain[0].part)
    except ZeroDivisionError:
        return None


def is_allowed(expression: Expression, rules: Rules) -> bool:
    """Whether the rules allow each step, and none is negative where that could be avoided."""
    return all(_is_allowed(step, rules) for step in steps(expression))


def _is_allowed(step: Step, rules: Rules) -> bool:
    if not rules.allows(step.operation):
        return False
    if rules.least_step is not None:
        return step.value >= rules.least_step and step.value.denominator == 1
    return step.value >= 0 or not rules.has_free_minus
