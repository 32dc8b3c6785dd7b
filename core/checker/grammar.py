"""The shape of an entry: steps apart by `;`, each an expression with perhaps `= result`."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from make24.core.checker.tokens import Token
from make24.core.checker.verdict import Fault
from make24.core.operators import NEGATE, OPERATORS, Number, divide

_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_ENDS_A_VALUE = ("number", "ans", "close")


class TypedStep(NamedTuple):
    tokens: list[Token]
    stated: Token | None
    """The result that the player wrote after `=`."""


def split_steps(tokens: list[Token]) -> list[TypedStep]:
    runs = groupby(tokens, lambda token: token.kind == "next")
    steps = [step for is_gap, run in runs if not is_gap for step in _typed_steps(list(run))]
    if not steps:
        raise Fault("there is no answer yet", 0)
    for step in steps[:-1]:
        if len(step.tokens) == 1 and step.tokens[0].kind == "number":
            raise Fault(f"{step.tokens[0].text} needs an operator after it", step.tokens[0].at)
    return steps


def _typed_steps(tokens: list[Token]) -> Iterator[TypedStep]:
    """A stated result ends a step even with no `;`, as in `1+2=3 3+3=6` or `1+2=3+3=6`."""
    while tokens:
        cut = next((i for i, token in enumerate(tokens) if token.kind == "equals"), len(tokens))
        work, result = tokens[:cut], tokens[cut + 1 :]
        if len(work) <= 1 < len(result) and not any(each.kind == "equals" for each in result):
            work, result = result, work  # 24 = (1+3)*(2+4)
        if not work:
            raise Fault("= needs something to work out before it", tokens[0].at)
        stated, tokens = _stated(result) if result else (None, [])
        yield TypedStep(work, stated)
        if tokens and tokens[0].text == "-":  # here it can only take away
            tokens = [Token("ans", "ans", result[0].at), *tokens]


def _stated(tokens: list[Token]) -> tuple[Token, list[Token]]:
    """The result that the tokens open with, and what follows it."""
    signed = tokens[0].text == "-"
    value: Number
    match tokens[signed:]:
        case [Token("number", value=top), Token(text="/"), Token("number", value=low), *rest] if (
            low and top % low
        ):
            value = divide(top, low)
        case [Token("number", value=whole), *rest]:
            value = whole
        case _:
            raise Fault("a result goes after =; start the next step with ;", tokens[0].at)
    typed = "".join(token.text for token in tokens[: len(tokens) - len(rest)])
    return Token("number", typed.replace("-", "−"), tokens[0].at, -value if signed else value), rest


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
    if token.text in OPERATORS:
        return OPERATORS[token.text].sign
    return "−" if token.text == NEGATE else token.text


def read_back(spelled: list[Token]) -> str:
    """The expression as the checker understood it, in a schoolbook's signs."""
    return "".join(
        f" {shown(token)} " if token.text in OPERATORS else shown(token) for token in spelled
    )
