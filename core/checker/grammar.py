"""The shape of an entry: steps apart by `;`, each an expression with perhaps `= result`."""

from itertools import groupby
from typing import NamedTuple

from make24.core.checker.tokens import Token
from make24.core.checker.verdict import Fault
from make24.core.expression import NEGATE, SIGNS, Number, divide

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_ENDS_A_VALUE = ("number", "ans", "close")


class TypedStep(NamedTuple):
    tokens: list[Token]
    stated: Token | None
    """The result that the player wrote after `=`."""


def split_steps(tokens: list[Token]) -> list[TypedStep]:
    runs = groupby(tokens, lambda token: token.kind == "next")
    steps = [_typed_step(list(run)) for is_gap, run in runs if not is_gap]
    if not steps:
        raise Fault("there is no answer yet", 0)
    for step in steps[:-1]:
        if len(step.tokens) == 1 and step.tokens[0].kind == "number":
            raise Fault(f"{step.tokens[0].text} needs an operator after it", step.tokens[0].at)
    return steps


def _typed_step(tokens: list[Token]) -> TypedStep:
    cut = next((i for i, token in enumerate(tokens) if token.kind == "equals"), len(tokens))
    work, result = tokens[:cut], tokens[cut + 1 :]
    if len(work) <= 1 < len(result):  # 24 = (1+3)*(2+4)
        work, result = result, work
    if not work:
        raise Fault("= needs something to work out before it", tokens[0].at)
    return TypedStep(work, _stated(result) if result else None)


def _stated(tokens: list[Token]) -> Token:
    sign, size = (-1, tokens[1:]) if tokens[0].text == "-" else (1, tokens)
    value: Number
    match size:
        case [Token("number", value=whole)]:
            value = whole
        case [Token("number", value=top), Token(text="/"), Token("number", value=low)] if low:
            value = divide(top, low)
        case _:
            raise Fault("only a result goes after =; start the next step with ;", tokens[0].at)
    return tokens[0]._replace(kind="number", value=sign * value)


def spell_out(tokens: list[Token]) -> list[Token]:
    """A well-formed expression with its unwritten parts put in.

    Those are the × of `4(1+2)`, the brackets left open, and which minus signs negate.
    What was not typed has no position: its `at` is -1.
    """
    spelled: list[Token] = []
    brackets: list[Token] = []
    for token in tokens:
        before = spelled[-1] if spelled else None
        if before and before.kind in _ENDS_A_VALUE:
            spelled += _after_value(before, token, brackets)
        else:
            spelled.append(_value_start(before, token))
        if token.kind == "open":
            brackets.append(token)
    if spelled[-1].kind not in _ENDS_A_VALUE:
        raise Fault(f"{shown(spelled[-1])} needs a number after it", spelled[-1].at)
    return spelled + [Token("close", _CLOSERS[bracket.text], -1) for bracket in brackets[::-1]]


def _value_start(before: Token | None, token: Token) -> Token:
    if token.kind in ("number", "ans", "open"):
        return token
    if token.text == "-" and not (before and before.text == NEGATE):
        return token._replace(text=NEGATE)
    if before:
        raise Fault(f"a number is missing between {shown(before)} and {shown(token)}", token.at)
    raise Fault(f"{shown(token)} needs a number before it", token.at)


def _after_value(before: Token, token: Token, brackets: list[Token]) -> list[Token]:
    if token.kind == "operator":
        return [token]
    if token.kind == "equals":
        raise Fault("a step has only one =; start the next step with ;", token.at)
    if token.kind == "close":
        if not brackets:
            raise Fault(f"{token.text} has no bracket to close", token.at)
        if _CLOSERS[(opened := brackets.pop()).text] != token.text:
            raise Fault(f"{opened.text} is closed by {token.text}", token.at)
        return [token]
    if token.kind == "open" or before.kind == "close":
        return [Token("operator", "*", -1), token]
    raise Fault(f"an operator is missing between {before.text} and {token.text}", token.at)


def shown(token: Token) -> str:
    return "−" if token.text == NEGATE else SIGNS.get(token.text, token.text)


def read_back(spelled: list[Token]) -> str:
    """The expression as the checker understood it, in a schoolbook's signs."""
    return "".join(
        f" {shown(token)} " if token.text in SIGNS else shown(token) for token in spelled
    )
