"""One expression put in the order in which solutions are listed."""

from collections.abc import Iterable
from functools import reduce
from typing import TypeAlias

from make24.core.expression import Expression, Step, combine, leaves, value_of
from make24.core.operators import Number
from make24.core.solver.sameness import CHAIN, Part, flatten

Operand: TypeAlias = tuple[Expression, bool]
"""A term or factor, and whether it is subtracted or divides."""


def chained(chain: str, members: Iterable[Operand]) -> Expression:
    """Terms or factors joined from the left, the upright ones first."""
    (first, _), *rest = sorted(members, key=lambda member: member[1])
    return reduce(lambda left, member: combine(chain[member[1]], left, member[0]), rest, first)


def tidy(expression: Expression) -> Expression:
    """The same chains in falling rank, with no bracket to spare."""
    if not isinstance(expression, Step):
        return expression
    chain = CHAIN[expression.operator]
    members = [(tidy(part), inverse) for part, inverse in flatten(expression, chain)]
    return chained(chain, sorted(members, key=_rank, reverse=True))


def _rank(member: Operand) -> tuple[int, Number, list[Number]]:
    cards = sorted(leaves(member[0]), reverse=True)
    return len(cards), value_of(member[0]), cards


def expression_of(part: Part) -> Expression:
    if not part.members:
        return part.value
    return chained(part.chain, [(expression_of(inner), inverse) for inner, inverse in part.members])
