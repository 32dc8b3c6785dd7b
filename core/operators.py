"""The operators: one table, which the parser, the printer and the solver all read."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple, TypeAlias

Number: TypeAlias = int | Fraction

SUM, PRODUCT, NEGATION = 1, 2, 3
"""Precedences: a higher one binds more tightly."""

NEGATE = "neg"
"""A leading minus, as RPN spells it."""


class Operator(NamedTuple):
    symbol: str
    """In ASCII: its name in trees, RPN and JSON."""
    sign: str
    """As a schoolbook prints it."""
    spellings: str
    """The other characters that people type for it."""
    precedence: int
    apply: Callable[[Number, Number], Number]
    identity: int
    """The right operand that changes nothing: 0 or 1."""
    is_inverse: bool
    """True for − and ÷, whose operands can't change places."""

    @property
    def is_sum(self) -> bool:
        return self.precedence == SUM


def divide(left: Number, right: Number) -> Number:
    quotient = Fraction(left, right)
    return quotient.numerator if quotient.denominator == 1 else quotient


def distance(one: Number, other: Number = 0) -> Number:
    return max(one - other, other - one)


ADD = Operator("+", "+", "➕", SUM, operator.add, identity=0, is_inverse=False)
SUBTRACT = Operator("-", "−", "−–—‐‑➖", SUM, operator.sub, identity=0, is_inverse=True)
MULTIPLY = Operator("*", "×", "×xX·⋅∙•∗✕✖・", PRODUCT, operator.mul, identity=1, is_inverse=False)
DIVIDE = Operator("/", "÷", "÷:∕⁄➗", PRODUCT, divide, identity=1, is_inverse=True)

OPERATORS = {each.symbol: each for each in (ADD, SUBTRACT, MULTIPLY, DIVIDE)}
