"""Numbers that take several tokens to write, such as `-6` and `3/4`."""

import re
from collections.abc import Collection, Iterable, Iterator
from fractions import Fraction

from make24.core.checker.grammar import ENDS_A_VALUE
from make24.core.checker.table import Card
from make24.core.checker.tokens import BRACKETS, Token, plain
from make24.core.expression import show_number
from make24.core.operators import DIVIDE, SUBTRACT, Number, distance, divide


def literals_at(tokens: list[Token], start: int) -> list[tuple[Token, int]]:
    """Each number that may begin here, longest first, with the index at which it ends."""
    negative = is_sign(tokens, start)
    index, sign = start + negative, -1 if negative else 1
    found: list[tuple[str, Number, int]] = []
    match tokens[index : index + 3]:
        case [Token("number", value=top), Token(text=DIVIDE.symbol), Token("number", value=low)]:
            if low and top % low:
                found.append((f"{top}/{low}", divide(top, low), index + 3))
    if index < len(tokens) and tokens[index].kind == "number":
        found.append((tokens[index].text, tokens[index].value, index + 1))
    at, minus = tokens[start].at, SUBTRACT.sign * negative
    return [(Token("number", minus + text, at, sign * value), end) for text, value, end in found]


def spells_a_fraction_card(typed: str, card: Card, cards: Iterable[Card]) -> bool:
    """Whether this card, put after the text, would read as part of another: 3 after 2/, as 2/3."""
    top = re.search(r"(\d*\.?\d+)\s*/\s*$", plain(typed))
    if not top or card.value <= 0:
        return False
    quotient = Fraction(top[1]) / card.value
    return quotient.denominator > 1 and quotient in (distance(each.value) for each in cards)


def is_in_lowest_terms(number: Token) -> bool:
    return DIVIDE.symbol not in number.text or number.text == show_number(number.value)


def sole_literal(tokens: list[Token]) -> Token | None:
    """The number that the tokens write, if they are nothing more, brackets aside."""
    if len(tokens) == 1:
        return tokens[0] if tokens[0].kind == "number" else None
    if len(tokens) > 2 and BRACKETS.get(tokens[0].text) == tokens[-1].text:
        tokens = tokens[1:-1]
    if len(tokens) > len("-3/4"):
        return None
    return next((literal for literal, end in literals_at(tokens, 0) if end == len(tokens)), None)


def is_sign(tokens: list[Token], index: int) -> bool:
    """Whether this is a minus that may belong to the next number, as in `2*-6` or `4 -6 *`."""
    minus = tokens[index]
    if minus.text != SUBTRACT.symbol or index + 1 == len(tokens):
        return False
    before, after = tokens[index - 1], tokens[index + 1]
    if index == 0 or before.kind not in ENDS_A_VALUE:
        return True
    spaced_so = before.at + len(before.text) < minus.at == after.at - 1
    return spaced_so and before.kind != "close"


def groupings(
    tokens: list[Token], values: Collection[Number], start: int = 0
) -> Iterator[list[Token]]:
    """Each way to read a `-6` or a `3/4` that is in `values`: as one number first, then apart."""
    for index in range(start, len(tokens) - 1 if values else 0):
        if tokens[index].text != SUBTRACT.symbol and tokens[index + 1].text != DIVIDE.symbol:
            continue
        for literal, end in literals_at(tokens, index):
            if end > index + 1 and literal.value in values:
                yield from groupings([*tokens[:index], literal, *tokens[end:]], values, index + 1)
    yield tokens
