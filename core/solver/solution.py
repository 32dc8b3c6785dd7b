"""A solution as it is listed, and what makes one simpler than another."""

from fractions import Fraction
from typing import NamedTuple

from make24.core.expression import Expression, combine, steps, to_infix, to_rpn
from make24.core.operators import OPERATORS

SYMBOLS = "".join(OPERATORS)
STEP_COSTS = (1, 2, 2, 4)
BRACKET_COST = 2
FRACTION_COST = 100
"""Of each step that makes one: more than all the operators and brackets of a whole hand."""
CARD_COST = 1_000
"""Where cards may be left out."""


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
                stack.append(Fraction(token) if "/" in token else int(token))
        return stack[0]


def cost_of(expression: Expression) -> int:
    prices = [
        STEP_COSTS[SYMBOLS.index(step.operator)] + FRACTION_COST * (step.value.denominator > 1)
        for step in steps(expression)
    ]
    return sum(prices) + BRACKET_COST * to_infix(expression).count("(")


def written(expression: Expression) -> Solution:
    return Solution(to_infix(expression), " ".join(map(str, to_rpn(expression))))
