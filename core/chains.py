"""Chains: a sum of terms or a product of factors, taken as a whole.

A chain's kind is SUM or PRODUCT, and its terms or factors are its members. A member is inverse if
it is subtracted or divides, and otherwise direct.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from make24.core.expression import Expression, Step, combine, leaves, value_of
from make24.core.operators import ADD, DIVIDE, MULTIPLY, OPERATORS, PRODUCT, SUBTRACT, SUM, Number

CHAIN_OPERATORS = {SUM: (ADD, SUBTRACT), PRODUCT: (MULTIPLY, DIVIDE)}
"""By kind: the operator of a direct member, and that of an inverse one."""


class Member(NamedTuple):
    expression: Expression
    inverse: bool = False


def kind_of(expression: Expression) -> int | None:
    return OPERATORS[expression.operator].precedence if isinstance(expression, Step) else None


def flatten(expression: Expression, kind: int, inverse: bool = False) -> Iterator[Member]:
    """The members of a chain of this kind. Anything else is a chain of one."""
    if isinstance(expression, Step) and OPERATORS[expression.operator].precedence == kind:
        right_inverse = inverse != OPERATORS[expression.operator].is_inverse
        yield from flatten(expression.left, kind, inverse)
        yield from flatten(expression.right, kind, right_inverse)
    else:
        yield Member(expression, inverse)


def join(kind: int, members: Iterable[Member]) -> Expression:
    """The chain of these members, the direct ones first."""
    (chain, _), *rest = sorted(members, key=lambda member: member.inverse)
    for expression, inverse in rest:
        chain = combine(CHAIN_OPERATORS[kind][inverse].symbol, chain, expression)
    return chain


def in_normal_order(expression: Expression) -> Expression:
    """With the members of each chain ordered as in a listed solution: the largest first."""
    kind = kind_of(expression)
    if kind is None:
        return expression
    members = [
        Member(in_normal_order(each), inverse) for each, inverse in flatten(expression, kind)
    ]
    return join(kind, sorted(members, key=_largeness, reverse=True))


def _largeness(member: Member) -> tuple[int, Number, list[Number]]:
    cards = sorted(leaves(member.expression), reverse=True)
    return len(cards), value_of(member.expression), cards
