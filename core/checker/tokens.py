"""Text as people type it, turned into tokens."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple, NoReturn

from make24.core.cards import CARD_LETTERS, FRACTION_SIGNS, DecimalCard, read_card
from make24.core.checker.verdict import Fault
from make24.core.errors import quoted
from make24.core.operators import (
    CUBE,
    CUBE_ROOT,
    DIVIDE,
    FACTORIAL,
    MULTIPLY,
    NEGATE,
    OPERATORS,
    POWER,
    ROOT,
    SQUARE,
    Number,
    Operator,
)
from make24.core.puzzle import Puzzle
from make24.core.rules import Rules

LONGEST_ENTRY = 500
ANS = "ans"
"""The word for the last step's result."""
BRACKETS = {"(": ")", "[": "]", "{": "}"}

Kind = Literal[
    "number", "ans", "operator", "negate", "root", "postfix", "open", "close", "equals", "separator"
]
"""An operator has two operands. A postfix is `!`, or a raised exponent, which is its value."""


class Token(NamedTuple):
    kind: Kind
    text: str
    at: int
    """The index of its first character, or -1 if it was implied and not typed."""
    value: Number = 0

    @property
    def operation(self) -> Operator:
        """That of any token which stands for one."""
        return OPERATORS.get(self.text, POWER)


_SPELLINGS = {symbol: operator.spellings for symbol, operator in OPERATORS.items()} | {
    "[": "【〔「",
    "]": "】〕」",
    ";": ",\n\r、。",
    " ": "\t\xa0\u3000\u200b\ufe0f\ufeff",
}
_PLAIN = {ord(char): ascii for ascii, chars in _SPELLINGS.items() for char in chars}
_FULL_WIDTH = 0xFEE0  # how far Unicode's full-width forms lie from their ASCII twins
_PLAIN |= {code + _FULL_WIDTH: _PLAIN.get(code, chr(code)) for code in range(0x21, 0x7F)}

_SYNONYMS = {
    "**": POWER.symbol,
    r"\times": MULTIPLY.symbol,
    r"\cdot": MULTIPLY.symbol,
    r"\div": DIVIDE.symbol,
    r"\sqrt": ROOT.symbol,
    "then": ";",
    ROOT.sign: ROOT.symbol,
    CUBE_ROOT.sign: CUBE_ROOT.symbol,
    SQUARE.symbol: SQUARE.sign,
    CUBE.symbol: CUBE.sign,
}
_KINDS: dict[str, Kind] = {
    **{symbol: "operator" for symbol, operator in OPERATORS.items() if operator.arity == 2},
    **dict.fromkeys(BRACKETS, "open"),
    **dict.fromkeys(BRACKETS.values(), "close"),
    ROOT.symbol: "root",
    CUBE_ROOT.symbol: "root",
    FACTORIAL.symbol: "postfix",
    "=": "equals",
    ";": "separator",
    ANS: "ans",
    NEGATE: "negate",
}
WORDS = [word for word in (*_SYNONYMS, *_KINDS) if len(word) > 1]
"""The tokens of several characters, numbers aside."""

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_WORD = re.compile(rf"\d*\.?\d+|[{_RAISED}]+|{'|'.join(map(re.escape, WORDS))}|//|\S", re.I)
_LETTERS = re.compile("[a-z]+", re.I)
_BETWEEN_DIGITS = re.compile(r"(?<=\d)[,，。](?=\d|$)")
_DECIMAL_COMMA = re.compile(r"\d[,，。](0*[^\D0]|$)")  # not that of 1,000
_CHEER = re.compile(r"(=\s*-?(\d+))[\s!]+$")


def plain(text: str) -> str:
    """The text with each look-alike sign in its ASCII spelling, character for character."""
    return text.translate(_PLAIN)


def either_comma(text: str) -> list[str]:
    """The text, whose commas end steps, and then the same with points if one may be a decimal's."""
    return [text, _BETWEEN_DIGITS.sub(".", text)] if _DECIMAL_COMMA.search(text) else [text]


def tokenize(typed: str, puzzle: Puzzle) -> list[Token]:
    """Only a closing full stop and the ! of `= 24!` are dropped: neither can change the value."""
    if len(typed) > LONGEST_ENTRY:
        raise Fault(f"an answer may have at most {LONGEST_ENTRY} characters", LONGEST_ENTRY)
    text, rules = plain(typed).rstrip(".; "), puzzle.rules
    cheer = _CHEER.search(text)
    if cheer and (not rules.allows(FACTORIAL) or int(cheer[2]) == abs(puzzle.target)):
        text = text[: cheer.end(1)]
    return [
        _token(found[0], found.start(), rules) or _refuse(found, typed, rules)
        for found in _WORD.finditer(text)
    ]


def _refuse(unknown: re.Match[str], typed: str, rules: Rules) -> NoReturn:
    """A letter is named with the rest of its word."""
    at = unknown.start()
    words = (word[0] for word in _LETTERS.finditer(typed) if at in range(*word.span()))
    name = quoted(next(words, unknown[0]))
    raise Fault(f"{name} is not a number, a bracket or one of {rules.signs}", at)


@lru_cache(4096)
def _token(typed: str, at: int, rules: Rules) -> Token | None:
    word = typed.lower()
    word = _SYNONYMS.get(word, word)
    if word[-1].isdecimal():
        return Token("number", word, at, int(word) if word.isdecimal() else DecimalCard(word))
    if word in _KINDS:
        return _if_allowed(Token(_KINDS[word], word, at), rules)
    if word in CARD_LETTERS or word in FRACTION_SIGNS:
        return Token("number", str(read_card(word)), at, read_card(word))
    if word[0] in _RAISED:
        exponent = int(unicodedata.normalize("NFKC", word))
        return _if_allowed(Token("postfix", word, at, exponent), rules)
    return None


def _if_allowed(token: Token, rules: Rules) -> Token:
    """+ − × ÷ are ruled on later, since a card's own minus or slash is always allowed."""
    if token.kind in ("operator", "root", "postfix"):
        operator = token.operation
        if not (operator.is_basic or rules.allows(operator)):
            raise Fault(f"{operator.name}s are not allowed: only {rules.signs}", token.at)
    return token
