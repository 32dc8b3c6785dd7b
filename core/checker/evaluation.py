"""Stack evaluation of RPN, in exact arithmetic."""

from make24.core.checker.tokens import Token
from make24.core.checker.verdict import Fault, Verdict
from make24.core.expression import show_number
from make24.core.operators import DIVIDE, OPERATORS, Number
from make24.core.rules import Rules


def evaluate(postfix: list[Token], rules: Rules | None, faults: list[Fault]) -> list[Number]:
    """The stack that the RPN leaves. Without rules, any rational may come up on the way."""
    stack: list[Number] = []
    for token in postfix:
        if token.kind == "negate":
            stack[-1] = -stack[-1]
            if why := _why_illegal(stack[-1], rules):
                faults.append(Fault(f"−{-stack[-1]} {why}", token.at, Verdict.ILLEGAL_STEP))
        elif token.kind == "operator":
            stack[-2:] = [_apply(token, stack[-2], stack[-1], rules, faults)]
        else:
            stack.append(token.value)
    return stack


def _apply(
    token: Token, left: Number, right: Number, rules: Rules | None, faults: list[Fault]
) -> Number:
    operator = OPERATORS[token.text]
    if operator is DIVIDE and right == 0:
        faults.append(Fault("that divides by zero", token.at, Verdict.DIVISION_BY_ZERO))
        return 0
    value = operator.apply(left, right)
    if why := _why_illegal(value, rules):
        step = f"{show_number(left)} {operator.sign} {show_number(right)}"
        faults.append(Fault(f"{step} {why}", token.at, Verdict.ILLEGAL_STEP))
    return value


def _why_illegal(value: Number, rules: Rules | None) -> str | None:
    if rules is None or rules.least_step is None:
        return None
    if value.denominator != 1:
        return f"is a fraction, and {rules.title} allows none"
    if value < rules.least_step:
        return f"is {'negative' if value < 0 else value}, which {rules.title} doesn't allow"
    return None
