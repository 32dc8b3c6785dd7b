"""The operators: one table, which the parser, the printer and the solver all read."""

import operator
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from make24.core.arithmetic import Number as Number
from make24.core.arithmetic import distance as distance
from make24.core.arithmetic import divide as divide
from make24.core.arithmetic import factorial, join, power, root

SUM, PRODUCT, NEGATION, EXPONENT, RADICAL, POSTFIX, ATOM = range(1, 8)
"""Precedences: a higher one binds more tightly."""

NEGATE = "neg"
"""A leading minus, as RPN spells it."""

Apply: TypeAlias = Callable[[Number, Number], Number]


class Operator(NamedTuple):
    symbol: str
    """In ASCII: its name in trees, RPN and JSON."""
    sign: str
    """As a schoolbook prints it."""
    spellings: str
    """The other characters that people type for it."""
    precedence: int
    apply: Apply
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
    cost: int = 0
    """How much it adds to a solution's cost. The cheapest solution is listed first."""

    @property
    def is_sum(self) -> bool:
        return self.precedence == SUM

    @property
    def is_basic(self) -> bool:
        """Whether it is one of + − × ÷."""
        return self.precedence <= PRODUCT

    @property
    def is_power(self) -> bool:
        """Whether it is a power or a root of any kind."""
        return self.apply in (power, root)

    @property
    def arity(self) -> int:
        return 2 if self.built_in is None else 1

    def written(self, left: str, right: str) -> str:
        """In ASCII infix, on operands that have their brackets."""
        return self.form.format(left, right) if self.form else f"{left} {self.symbol} {right}"


ADD = Operator("+", "+", "➕", SUM, operator.add, identity=0, name="plus", cost=1)
SUBTRACT = Operator("-", "−", "−–—‐‑➖ー", SUM, operator.sub, 0, True, name="minus", cost=2)
MULTIPLY = Operator("*", "×", "×xXхХχΧ·⋅∙•∗✕✖・", PRODUCT, operator.mul, name="times", cost=2)
DIVIDE = Operator("/", "÷", "÷:∕⁄➗", PRODUCT, divide, is_inverse=True, name="divide", cost=4)
POWER = Operator("^", "^", "ˆ↑", EXPONENT, power, name="power", cost=5)
JOIN = Operator("join", "", "", ATOM, join, name="join", form="{}{}", cost=3)


def _unary(
    symbol: str, sign: str, rank: int, apply: Apply, name: str, built_in: int, form: str, cost: int
) -> Operator:
    return Operator(
        symbol, sign, "", rank, apply, name=name, built_in=built_in, form=form, cost=cost
    )


ROOT = _unary("sqrt", "√", RADICAL, root, "root", 2, "sqrt({})", cost=4)
CUBE_ROOT = _unary("cbrt", "∛", RADICAL, root, "cube root", 3, "cbrt({})", cost=5)
SQUARE = _unary("squared", "²", EXPONENT, power, "square", 2, "{}^2", cost=3)
CUBE = _unary("cubed", "³", EXPONENT, power, "cube", 3, "{}^3", cost=4)
FACTORIAL = _unary("!", "!", POSTFIX, factorial, "factorial", 1, "{}!", cost=5)
NEGATIVE = _unary(NEGATE, "−", NEGATION, operator.mul, "minus", -1, "-{}", cost=3)

BASIC = (ADD, SUBTRACT, MULTIPLY, DIVIDE)
EXTRAS = (POWER, ROOT, FACTORIAL, JOIN)
"""Those that a house rule may allow."""
OPERATORS = {each.symbol: each for each in (*BASIC, *EXTRAS, CUBE_ROOT, SQUARE, CUBE, NEGATIVE)}
