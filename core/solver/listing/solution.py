"""A solution as it is listed, and the costs that make one simpler than another."""

from fractions import Fraction
from typing import NamedTuple

from make24.core.arithmetic import Ratio
from make24.core.cards import DecimalCard
from make24.core.expression import (
    Expression,
    Step,
    as_written,
    operand_ranks,
    to_infix,
    to_rpn,
    value_of,
)
from make24.core.operators import OPERATORS, Number, Operator

OPERATOR_COSTS = {symbol: operator.cost for symbol, operator in OPERATORS.items()}
NEGATIVE_COST = 1
"""For each step that makes a negative number."""
BRACKET_COST = 2
FRACTION_COST = 100
"""For each step that makes a fraction. It outweighs all the operators and brackets of a hand."""
CARD_COST = 1_000
"""For each card used, under rules that let cards be left out."""
IDLE_COST = 10_000
"""For each power, root or factorial that changes nothing, such as 1². Those come last."""


class Solution(NamedTuple):
    infix: str
    rpn: str

    @property
    def expression(self) -> Expression:
        return as_written(tuple(map(_read_token, self.rpn.split())))


def _read_token(token: str) -> Number | str:
    if token in OPERATORS:
        return token
    return Fraction(token) if "/" in token else DecimalCard(token) if "." in token else int(token)


def write_out(expression: Expression) -> Solution:
    return Solution(to_infix(expression), " ".join(map(str, to_rpn(expression))))


def cost_of(expression: Expression, least_precedence: int = 0) -> int:
    """The cost where it stands: in brackets, if it binds less tightly than `least_precedence`."""
    if not isinstance(expression, Step):
        return BRACKET_COST * (expression.denominator > 1)
    operator, (_, left, right, value) = expression.operation, expression
    brackets = BRACKET_COST * (operator.precedence < least_precedence)
    own = step_cost(operator, value_of(left).as_integer_ratio(), value.as_integer_ratio())
    left_rank, right_rank = operand_ranks(operator)
    return own + brackets + cost_of(left, left_rank) + cost_of(right, right_rank)


def step_cost(operator: Operator, left: Ratio, result: Ratio) -> int:
    """The cost of one step, without its operands and their brackets."""
    top, low = result
    cost = operator.cost + FRACTION_COST * (low > 1) + NEGATIVE_COST * (top < 0)
    is_idle = result == left and not operator.is_basic
    return cost + IDLE_COST * is_idle
