"""Expressions in exact arithmetic, as trees, as RPN and as text."""

import re
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from make24.core.cards import DecimalCard
from make24.core.operators import (
    ADD,
    ATOM,
    CUBE,
    CUBE_ROOT,
    DIVIDE,
    EXPONENT,
    NEGATE,
    NEGATIVE,
    OPERATORS,
    POSTFIX,
    POWER,
    RADICAL,
    ROOT,
    SQUARE,
    SUBTRACT,
    Number,
    Operator,
)
from make24.core.rules import Rules

Rpn: TypeAlias = tuple[Number | str, ...]


class Step(NamedTuple):
    operator: str
    left: "Number | Step"
    right: "Number | Step"
    """For a unary operator, its built-in operand."""
    value: Number

    @property
    def operation(self) -> Operator:
        return OPERATORS[self.operator]

    @property
    def operands(self) -> "tuple[Number | Step, ...]":
        """Those that are made of cards."""
        return (self.left, self.right)[: self.operation.arity]


Expression: TypeAlias = Number | Step


def value_of(expression: Expression) -> Number:
    return expression.value if isinstance(expression, Step) else expression


def combine(operator: str, left: Expression, right: Expression) -> Step:
    return Step(operator, left, right, OPERATORS[operator].apply(value_of(left), value_of(right)))


def apply_unary(operator: str, operand: Expression) -> Step:
    return combine(operator, operand, OPERATORS[operator].built_in or 0)


def steps(expression: Expression) -> Iterator[Step]:
    """The steps in the order in which a person works them out."""
    if isinstance(expression, Step):
        yield from steps(expression.left)
        yield from steps(expression.right)
        yield expression


def has_a_fraction(expression: Expression) -> bool:
    """Whether any step makes one."""
    return any(step.value.denominator > 1 for step in steps(expression))


def to_rpn(expression: Expression) -> Rpn:
    if isinstance(expression, Step):
        right = to_rpn(expression.right) if expression.operation.built_in is None else ()
        return (*to_rpn(expression.left), *right, expression.operator)
    return (expression,)


def leaves(expression: Expression) -> list[Number]:
    return [token for token in to_rpn(expression) if not isinstance(token, str)]


def as_written(rpn: Rpn) -> Expression:
    """The RPN's own tree, negative parts and all."""
    stack: list[Expression] = []
    for token in rpn:
        if not isinstance(token, str):
            stack.append(token)
        elif OPERATORS[token].built_in is None:
            stack[-2:] = [combine(token, *stack[-2:])]
        else:
            stack[-1] = apply_unary(token, stack[-1])
    return stack[0]


def tidied(rpn: Rpn, rules: Rules) -> Expression:
    """A player's answer as it is shown and kept: with its signs turned, if the rules allow that."""
    return from_rpn(rpn) if rules.has_free_minus else as_written(rpn)


def from_rpn(rpn: Rpn) -> Expression:
    """The tree for the size of the RPN's value, with signs turned so that no part is negative.

    `(1 - 7) * (4 - 8)` comes out as `(7 - 1) * (8 - 4)`, and `-1 + 25` as `25 - 1`. Only an
    exponent keeps its minus.
    """
    stack: list[tuple[bool, Expression]] = []
    for token in rpn:
        if not isinstance(token, str):
            stack.append((True, -token) if token < 0 else (False, token))
        elif token == NEGATE:
            stack[-1] = (not stack[-1][0], stack[-1][1])
        elif (built_in := OPERATORS[token].built_in) is not None:
            stack[-1] = _turn_signs(token, *stack[-1], False, built_in)
        else:
            stack[-2:] = [_turn_signs(token, *stack[-2], *stack[-1])]
    return stack[0][1]


def _turn_signs(
    symbol: str, left_negative: bool, left: Expression, right_negative: bool, right: Expression
) -> tuple[bool, Expression]:
    operator = OPERATORS[symbol]
    if not operator.is_basic:
        if operator is POWER and right_negative and value_of(right):
            right = apply_unary(NEGATE, right)
        is_odd = value_of(right).numerator % 2 == 1
        return left_negative and is_odd and value_of(left) != 0, combine(symbol, left, right)
    if not operator.is_sum:
        return left_negative != right_negative, combine(symbol, left, right)
    if left_negative == (right_negative != operator.is_inverse):
        return left_negative, combine(ADD.symbol, left, right)
    if value_of(left) >= value_of(right):
        return left_negative, combine(SUBTRACT.symbol, left, right)
    return not left_negative, combine(SUBTRACT.symbol, right, left)


def to_infix(expression: Expression) -> str:
    """ASCII text that reads back as this very tree, with no bracket to spare."""
    if not isinstance(expression, Step):
        is_bare = expression.denominator == 1 or isinstance(expression, DecimalCard)
        return str(expression) if is_bare and expression >= 0 else f"({expression})"
    operator = expression.operation
    if operator.precedence == RADICAL:
        under = expression.left
        return operator.form.format(to_infix(under) if isinstance(under, Step) else under)
    left, right = operand_ranks(operator)
    return operator.written(_bracketed(expression.left, left), _bracketed(expression.right, right))


def operand_ranks(operator: Operator) -> tuple[int, int]:
    """The least precedence that its left and its right operand can have without brackets."""
    rank = operator.precedence
    if rank == EXPONENT:  # it binds from the right
        return POSTFIX, EXPONENT
    if rank == RADICAL:  # its form has brackets
        return 0, 0
    # 3!! would be read as a double factorial, and sqrt(9)! as the root of 9!.
    return (rank, rank + 1) if operator.is_basic else (ATOM, ATOM)


def _bracketed(operand: Expression, least_rank: int) -> str:
    loose = isinstance(operand, Step) and (
        operand.operation.precedence < least_rank or operand.operation is NEGATIVE
    )
    return f"({to_infix(operand)})" if loose else to_infix(operand)


def show_number(number: Number) -> str:
    return show_minus(str(number))


def show_minus(text: str) -> str:
    return text.replace("-", "−")


_UNARY_SIGNS = {"^2": SQUARE, "^3": CUBE, ROOT.symbol: ROOT, CUBE_ROOT.symbol: CUBE_ROOT}
_CLEAR_FRACTION = re.compile(r"(^|\(|[-+*] )\((\d+/\d+)\)(?=$|\)| [-+*/=] )")
"""One that reads the same without its brackets: not a divisor, and under no power or root."""


def show_infix(infix: str) -> str:
    """ASCII infix in a schoolbook's signs. The slash inside a fraction stays."""
    infix = _CLEAR_FRACTION.sub(r"\1\2", infix)
    infix = re.sub(r"\^[23]|[a-z]{2}rt", lambda found: _UNARY_SIGNS[found[0]].sign, infix)
    infix = re.sub(r"(?<=[√∛])\(([\d.]+)\)", r"\1", infix)
    words = show_minus(infix.replace(" ^ ", "^")).split(" ")
    return " ".join(OPERATORS[word].sign if word in OPERATORS else word for word in words)


def show_step(step: Step) -> str:
    """One step on the values that it joins, such as `6 ÷ (1/4)`."""
    left, right = value_of(step.left), value_of(step.right)
    if step.operation is DIVIDE and right.denominator > 1:  # or it might be read as 6 ÷ 1 ÷ 4
        return f"{_show_operand(left)} {DIVIDE.sign} {show_minus(to_infix(right))}"
    if step.operation.is_basic:
        return f"{_show_operand(left)} {step.operation.sign} {_show_operand(right)}"
    if not step.operation.sign:
        return f"{left} next to {right}"
    return show_infix(to_infix(step._replace(left=left, right=right)))


def _show_operand(number: Number) -> str:
    return show_number(number) if number >= 0 else f"({show_number(number)})"
