"""Dijkstra's shunting-yard: infix tokens to RPN."""

from make24.core.checker.tokens import Token
from make24.core.checker.verdict import Fault, Verdict
from make24.core.operators import DIVIDE, FACTORIAL, POWER, RADICAL


def to_postfix(infix: list[Token], faults: list[Fault]) -> list[Token]:
    """The tokens of a complete infix expression in RPN order."""
    output: list[Token] = []
    stack: list[Token] = []
    for index, token in enumerate(infix):
        if token.kind in ("open", "negate", "root"):
            stack.append(token)
        elif token.kind == "close":
            output += _pop_operators(stack, 0)
            stack.pop()
        elif token.kind == "operator":
            # A power binds from the right, so it leaves an earlier one waiting.
            popped = _pop_operators(stack, token.operation.precedence + (token.operation is POWER))
            if token.at < 0 and any(operator.text == DIVIDE.symbol for operator in popped):
                faults.append(_ambiguity(infix[index + 1].at))
            output += popped
            stack.append(token)
        elif token.kind == "postfix":
            if token.operation is FACTORIAL and infix[index - 1] == token._replace(at=token.at - 1):
                faults.append(
                    Fault("!! can be read two ways: add brackets", token.at, Verdict.AMBIGUOUS)
                )
            output += [*_pop_operators(stack, RADICAL), token]  # √9! is (√9)!
        else:
            output.append(token)
    return output + stack[::-1]


def _pop_operators(stack: list[Token], precedence: int) -> list[Token]:
    """Those on top of the stack that bind at least this tightly."""
    popped = []
    while stack and stack[-1].kind != "open" and stack[-1].operation.precedence >= precedence:
        popped.append(stack.pop())
    return popped


def _ambiguity(at: int) -> Fault:
    # 12/2(1+3) is 24 to some people and 3/2 to others.
    return Fault("after ÷ this can be read two ways: add × or brackets", at, Verdict.AMBIGUOUS)
