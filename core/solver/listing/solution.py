"""A solution as it is listed, and the costs that make one simpler than another."""

from fractions import Fraction
from typing import NamedTuple

from make24.core.expression import Expression, Step, combine, to_infix, to_rpn
from make24.core.operators import ADD, DIVIDE, MULTIPLY, OPERATORS, SUBTRACT

OPERATOR_COSTS = {ADD.symbol: 1, SUBTRACT.symbol: 2, MULTIPLY.symbol: 2, DIVIDE.symbol: 4}
BRACKET_COST = 2
FRACTION_COST = 100
"""For each step that makes a fraction. It outweighs all the operators and brackets of a hand."""
CARD_COST = 1_000
"""For each card used, under rules that let cards be left out."""


class Solution(NamedTuple):
    infix: str
    rpn: str

    @property
    def expression(self) -> Expression:
        stack: list[Expression] = []
        for token in self.rpn.split():
            if token in OPERATORS:
                stack[-2:] = [combine(token, *stack[-2:])]
            else:
                stack.append(int(token) if token.isdecimal() else Fraction(token))
        return stack[0]


def write_out(expression: Expression) -> Solution:
    return Solution(to_infix(expression), " ".join(map(str, to_rpn(expression))))


def cost_of(expression: Expression, least_precedence: int = 0) -> int:
    """The cost where it stands: in brackets, if it binds less tightly than `least_precedence`."""
    if not isinstance(expression, Step):
        return BRACKET_COST * (expression.denominator > 1)
    symbol, left, right, value = expression
    precedence = OPERATORS[symbol].precedence
    own = OPERATOR_COSTS[symbol] + FRACTION_COST * (value.denominator > 1)
    brackets = BRACKET_COST * (precedence < least_precedence)
    return own + brackets + cost_of(left, precedence) + cost_of(right, precedence + 1)
