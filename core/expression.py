"""Expressions in exact arithmetic, as trees, as RPN and as text."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from make24.core.operators import ADD, NEGATE, OPERATORS, SUBTRACT, SUM, Number, Operator

Rpn: TypeAlias = tuple[Number | str, ...]


class Step(NamedTuple):
    operator: str
    left: "Number | Step"
    right: "Number | Step"
    value: Number

    @property
    def operation(self) -> Operator:
        return OPERATORS[self.operator]


Expression: TypeAlias = Number | Step


def value_of(expression: Expression) -> Number:
    return expression.value if isinstance(expression, Step) else expression


def combine(operator: str, left: Expression, right: Expression) -> Step:
    return Step(operator, left, right, OPERATORS[operator].apply(value_of(left), value_of(right)))


def steps(expression: Expression) -> Iterator[Step]:
    """The steps in the order in which a person works them out."""
    if isinstance(expression, Step):
        yield from steps(expression.left)
        yield from steps(expression.right)
        yield expression


def to_rpn(expression: Expression) -> Rpn:
    if isinstance(expression, Step):
        return (*to_rpn(expression.left), *to_rpn(expression.right), expression.operator)
    return (expression,)


def leaves(expression: Expression) -> list[Number]:
    return [token for token in to_rpn(expression) if not isinstance(token, str)]


def from_rpn(rpn: Rpn) -> Expression:
    """The tree for the size of the RPN's value, with signs turned so that no part is negative.

    `(1 - 7) * (4 - 8)` comes out as `(7 - 1) * (8 - 4)`, and `-1 + 25` as `25 - 1`.
    """
    stack: list[tuple[bool, Expression]] = []
    for token in rpn:
        if not isinstance(token, str):
            stack.append((True, -token) if token < 0 else (False, token))
        elif token == NEGATE:
            stack[-1] = (not stack[-1][0], stack[-1][1])
        else:
            stack[-2:] = [_turn_signs(token, *stack[-2], *stack[-1])]
    return stack[0][1]


def _turn_signs(
    operator: str, left_negative: bool, left: Expression, right_negative: bool, right: Expression
) -> tuple[bool, Expression]:
    if OPERATORS[operator].precedence > SUM:
        return left_negative != right_negative, combine(operator, left, right)
    if left_negative == (right_negative != OPERATORS[operator].is_inverse):
        return left_negative, combine(ADD.symbol, left, right)
    if value_of(left) >= value_of(right):
        return left_negative, combine(SUBTRACT.symbol, left, right)
    return not left_negative, combine(SUBTRACT.symbol, right, left)


def to_infix(expression: Expression) -> str:
    """ASCII text that reads back as this very tree, with no bracket to spare."""
    if not isinstance(expression, Step):
        return str(expression) if expression.denominator == 1 else f"({expression})"
    rank = OPERATORS[expression.operator].precedence
    left, right = _bracketed(expression.left, rank), _bracketed(expression.right, rank + 1)
    return f"{left} {expression.operator} {right}"


def _bracketed(operand: Expression, least_rank: int) -> str:
    loose = isinstance(operand, Step) and OPERATORS[operand.operator].precedence < least_rank
    return f"({to_infix(operand)})" if loose else to_infix(operand)


def show_number(number: Number) -> str:
    return str(number).replace("-", "−")


def show_infix(infix: str) -> str:
    """ASCII infix in a schoolbook's signs. The slash inside a fraction stays."""
    return " ".join(
        OPERATORS[word].sign if word in OPERATORS else word
        for word in infix.replace("-", "−").split(" ")
    )


def show_step(step: Step) -> str:
    """One step on the values that it joins, such as `6 ÷ 1/4`."""
    left, right = value_of(step.left), value_of(step.right)
    return f"{show_number(left)} {OPERATORS[step.operator].sign} {show_number(right)}"
