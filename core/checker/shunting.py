"""Dijkstra's shunting-yard: infix tokens to RPN."""

from make24.core.checker.tokens import Token
from make24.core.checker.verdict import Fault, Verdict
from make24.core.operators import NEGATE, NEGATION, OPERATORS


def shunt(spelled: list[Token], faults: list[Fault]) -> list[Token]:
    """The tokens of a spelled-out expression in RPN order."""
    output: list[Token] = []
    waiting: list[Token] = []
    for index, token in enumerate(spelled):
        if token.kind == "open" or token.text == NEGATE:
            waiting.append(token)
        elif token.kind == "close":
            output += _release(waiting, 0)
            waiting.pop()
        elif token.kind == "operator":
            released = _release(waiting, _precedence(token))
            if token.at < 0 and any(operator.text == "/" for operator in released):
                faults.append(_ambiguity(spelled[index + 1].at))
            output += released
            waiting.append(token)
        else:
            output.append(token)
    return output + waiting[::-1]


def _release(waiting: list[Token], precedence: int) -> list[Token]:
    released = []
    while waiting and waiting[-1].kind != "open" and _precedence(waiting[-1]) >= precedence:
        released.append(waiting.pop())
    return released


def _precedence(operator: Token) -> int:
    return NEGATION if operator.text == NEGATE else OPERATORS[operator.text].precedence


def _ambiguity(at: int) -> Fault:
    # 12/2(1+3) is 24 to some people and 3/2 to others.
    return Fault("after ÷ this can be read two ways: add × or brackets", at, Verdict.AMBIGUOUS)
