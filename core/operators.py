"""The operators: one table, which the parser, the printer and the solver all read."""

import operator
from collections.abc import Callable
from typing import NamedTuple

from make24.core.arithmetic import Number as Number
from make24.core.arithmetic import distance as distance
from make24.core.arithmetic import divide as divide
from make24.core.arithmetic import factorial, join, power, root

SUM, PRODUCT, NEGATION, EXPONENT, RADICAL, POSTFIX, ATOM = range(1, 8)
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
    """Raises `ArithmeticError` where there is no result, or none within the bounds."""
    identity: int = 1
    """The right operand that changes nothing: 0 or 1."""
    is_inverse: bool = False
    """True for − and ÷, which undo + and ×."""
    name: str = ""
    """What people call it."""
    built_in: int | None = None
    """A unary operator brings its own right operand, which is no card: the 2 of a square."""
    form: str = ""
    """Its ASCII infix, if that is not its symbol between two operands."""

    @property
    def is_sum(self) -> bool:
        return self.precedence == SUM

    @property
    def is_basic(self) -> bool:
        """Whether it is one of + − × ÷."""
        return self.precedence <= PRODUCT

    @property
    def arity(self) -> int:
        return 2 if self.built_in is None else 1

    def written(self, left: str, right: str) -> str:
        """In ASCII infix, on operands that have their brackets."""
        return self.form.format(left, right) if self.form else f"{left} {self.symbol} {right}"


ADD = Operator("+", "+", "➕", SUM, operator.add, identity=0, name="plus")
SUBTRACT = Operator("-", "−", "−–—‐‑➖", SUM, operator.sub, 0, is_inverse=True, name="minus")
MULTIPLY = Operator("*", "×", "×xX·⋅∙•∗✕✖・", PRODUCT, operator.mul, name="times")
DIVIDE = Operator("/", "÷", "÷:∕⁄➗", PRODUCT, divide, is_inverse=True, name="divide")
POWER = Operator("^", "^", "ˆ↑", EXPONENT, power, name="power")
ROOT = Operator("sqrt", "√", "", RADICAL, root, name="root", built_in=2, form="sqrt({})")
CUBE_ROOT = Operator("cbrt", "∛", "", RADICAL, root, name="cube root", built_in=3, form="cbrt({})")
SQUARE = Operator("squared", "²", "", EXPONENT, power, name="square", built_in=2, form="{}^2")
CUBE = Operator("cubed", "³", "", EXPONENT, power, name="cube", built_in=3, form="{}^3")
FACTORIAL = Operator("!", "!", "", POSTFIX, factorial, name="factorial", built_in=1, form="{}!")
JOIN = Operator("join", "", "", ATOM, join, name="join", form="{}{}")
NEGATIVE = Operator(NEGATE, "−", "", NEGATION, operator.mul, name="minus", built_in=-1, form="-{}")

BASIC = (ADD, SUBTRACT, MULTIPLY, DIVIDE)
EXTRAS = (POWER, ROOT, FACTORIAL, JOIN)
"""Those that a house rule may allow."""
OPERATORS = {each.symbol: each for each in (*BASIC, *EXTRAS, CUBE_ROOT, SQUARE, CUBE, NEGATIVE)}
