"""Regrouping a chain of terms or of factors, as a person would work it."""

from collections.abc import Hashable, Sequence
from functools import reduce

from make24.core.chains import CHAIN_OPERATORS, Member, flatten
from make24.core.expression import Expression, Step, combine, leaves, steps, value_of
from make24.core.rules import Rules


def members_of(step: Step) -> list[Member]:
    """The terms of a sum, or the factors of a product, however they were bracketed."""
    if not step.operation.is_basic:
        return [Member(step)]
    return list(flatten(step, step.operation.precedence))


def last_chain(expression: Expression) -> Hashable:
    """The same for two expressions whose last chains join the same values of the same cards."""
    if not isinstance(expression, Step):
        return expression
    parts = (
        (inverse, value_of(part), *sorted(leaves(part))) for part, inverse in members_of(expression)
    )
    return expression.operation.precedence, *sorted(parts)


def joined(chain: Sequence[Member], precedence: int) -> Expression | None:
    """The members worked from left to right. None if they can't be, in that order."""

    def extend(so_far: Expression, member: Member) -> Expression:
        return combine(
            CHAIN_OPERATORS[precedence][member.inverse].symbol, so_far, member.expression
        )

    try:
        return None if chain[0].inverse else reduce(extend, chain[1:], chain[0].expression)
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
