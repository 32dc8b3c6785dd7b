"""The shape of an entry: expressions in infix or RPN, with `=` or `;` between them."""

from itertools import groupby
from typing import NamedTuple

from make24.core.checker.shunting import to_postfix
from make24.core.checker.tokens import BRACKETS, Token
from make24.core.checker.verdict import Fault
from make24.core.operators import MULTIPLY, NEGATE, POWER, SUBTRACT

OPERANDS = ("number", "ans")
ENDS_A_VALUE = (*OPERANDS, "close", "postfix")
_BEGINS_A_GROUP = ("open", "root")


class Side(NamedTuple):
    """The tokens between one `=` or `;` and the next. A new line that opens with = has both."""

    tokens: list[Token]
    after_equals: bool
    after_separator: bool


class Parsed(NamedTuple):
    tokens: list[Token]
    """In the order typed, with what is implied put in."""
    postfix: list[Token]
    faults: list[Fault]
    is_rpn: bool = False

    def __str__(self) -> str:
        """As the checker understood it, in a schoolbook's signs."""
        if self.is_rpn:
            return " ".join(NEGATE if t.kind == "negate" else _sign(t) for t in self.tokens)
        return "".join(f" {_sign(t)} " if _is_spaced(t) else _sign(t) for t in self.tokens)


class UnfinishedRpn(Fault):
    """RPN that leaves more than one value on the stack."""


def split_sides(tokens: list[Token]) -> list[Side]:
    sides: list[Side] = []
    marks = {"separator"}
    for is_mark, run in groupby(tokens, lambda token: token.kind in ("equals", "separator")):
        if not is_mark:
            sides.append(Side(list(run), "equals" in marks, "separator" in marks))
        elif sides:
            marks = {token.kind for token in run}
    if not sides:
        raise Fault("there is no answer yet", 0)
    return sides


def parse(tokens: list[Token]) -> Parsed:
    """As infix if it can be, and otherwise as RPN."""
    try:
        infix = _complete_infix(tokens)
    except Fault as fault:
        if not (depth := _rpn_depth(tokens)):
            raise
        if depth == 1:
            return Parsed(tokens, lowered(tokens), [], is_rpn=True)
        has_operator = any(token.kind == "operator" for token in tokens)
        message = f"{fault}, or at the end" if has_operator else str(fault)
        return Parsed(tokens, lowered(tokens), [UnfinishedRpn(message, fault.at)], is_rpn=True)
    faults: list[Fault] = []
    return Parsed(infix, lowered(to_postfix(infix, faults)), faults)


def lowered(postfix: list[Token]) -> list[Token]:
    """With each raised exponent as a number and a power."""
    tokens = []
    for token in postfix:
        if token.kind == "postfix" and token.operation is POWER:
            tokens.append(Token("number", str(token.value), token.at, token.value))
            token = Token("operator", POWER.symbol, token.at)
        tokens.append(token)
    return tokens


def _rpn_depth(tokens: list[Token]) -> int:
    """How many values the tokens leave on the stack, or 0 if they are not RPN."""
    depth = 0
    for token in tokens:
        depth += (token.kind in OPERANDS) - (token.kind == "operator")
        if depth < 1 or token.kind in ("open", "close"):
            return 0
    return depth


def _complete_infix(tokens: list[Token]) -> list[Token]:
    """Puts in the × of `4(1+2)` and the brackets left open, and marks the minuses that negate."""
    infix: list[Token] = []
    brackets: list[Token] = []
    for token in tokens:
        before = infix[-1] if infix else None
        if token.kind == "negate":
            raise Fault(f"{NEGATE} belongs in RPN, after its number", token.at)
        if before and before.kind in ENDS_A_VALUE:
            infix += _after_value(before, token, brackets)
        else:
            infix.append(_value_start(before, token))
        if token.kind == "open":
            brackets.append(token)
    if infix[-1].kind not in ENDS_A_VALUE:
        raise Fault(f"{_sign(infix[-1])} needs a number after it", infix[-1].at)
    return infix + [Token("close", BRACKETS[bracket.text], -1) for bracket in brackets[::-1]]


def _value_start(before: Token | None, token: Token) -> Token:
    if token.kind in (*OPERANDS, *_BEGINS_A_GROUP):
        return token
    if token.text == SUBTRACT.symbol and not (before and before.kind == "negate"):
        return Token("negate", NEGATE, token.at)
    if before:
        raise Fault(f"a number is missing between {_sign(before)} and {_sign(token)}", token.at)
    raise Fault(f"{_sign(token)} needs a number before it", token.at)


def _after_value(before: Token, token: Token, brackets: list[Token]) -> list[Token]:
    if token.kind in ("operator", "postfix"):
        return [token]
    if token.kind == "close":
        if not brackets:
            raise Fault(f"{token.text} has no bracket to close", token.at)
        if BRACKETS[(opened := brackets.pop()).text] != token.text:
            raise Fault(f"{opened.text} is closed by {token.text}", token.at)
        return [token]
    if token.kind in _BEGINS_A_GROUP or before.kind in ("close", "postfix"):
        return [Token("operator", MULTIPLY.symbol, -1), token]
    raise Fault(f"an operator is missing between {before.text} and {token.text}", token.at)


def _sign(token: Token) -> str:
    if token.kind in ("operator", "root", "negate"):
        return token.operation.sign or token.text
    return token.text


def _is_spaced(token: Token) -> bool:
    return token.kind == "operator" and token.operation is not POWER
