"""Stack evaluation of RPN, in exact arithmetic."""

from make24.core.arithmetic import NoResult
from make24.core.checker.tokens import Token
from make24.core.checker.verdict import Fault, Verdict
from make24.core.expression import Step, show_step
from make24.core.operators import NEGATIVE, POWER, Number, Operator
from make24.core.rules import Rules


def evaluate(postfix: list[Token], rules: Rules | None, faults: list[Fault]) -> list[Number]:
    """The stack that the RPN leaves. Without rules, any rational may come up on the way."""
    stack: list[Number] = []
    for token in postfix:
        if token.kind in ("number", "ans"):
            stack.append(token.value)
            continue
        operator = token.operation
        right = stack.pop() if operator.built_in is None else operator.built_in
        left = stack.pop()
        try:
            value = operator.apply(left, right)
        except ZeroDivisionError:
            faults.append(Fault("that divides by zero", token.at, Verdict.DIVISION_BY_ZERO))
            stack.append(0)
            continue
        except NoResult as why:
            faults.append(_illegal(token, left, right, str(why)))
            return [0]
        if rules and (reason := _why_illegal(operator, right, value, rules)):
            faults.append(_illegal(token, left, right, reason))
        stack.append(value)
    return stack


def _illegal(token: Token, left: Number, right: Number, why: str) -> Fault:
    step = Step(token.text, left, right, 0)
    return Fault(f"{show_step(step)} {why}", token.at, Verdict.ILLEGAL_STEP)


def _why_illegal(operator: Operator, right: Number, value: Number, rules: Rules) -> str | None:
    if not rules.allows(operator):
        if operator is NEGATIVE and rules.has_negative_cards:
            return "is not a card: a minus sign belongs to its card"
        what = "a leading minus" if operator is NEGATIVE else operator.sign
        return f"uses {what}, but only {rules.signs} may be used"
    if operator is POWER and rules.exponents and right not in rules.exponents:
        return "is not a square or a cube"
    if rules.least_step is None:
        return None
    if value.denominator != 1:
        return f"is a fraction, and {rules.base.title} allows none"
    if value < rules.least_step:
        return f"is {'negative' if value < 0 else value}, which {rules.base.title} doesn't allow"
    return None
