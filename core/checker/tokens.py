"""Text as people type it, turned into tokens."""

import re
from fractions import Fraction
from typing import Literal, NamedTuple

from make24.core.cards import CARD_LETTERS
from make24.core.checker.verdict import Fault
from make24.core.errors import quoted
from make24.core.operators import BASIC, NEGATE, Number

LONGEST_ENTRY = 500
ANS = "ans"
"""The word for the last step's result."""
BRACKETS = {"(": ")", "[": "]", "{": "}"}

Kind = Literal["number", "ans", "operator", "negate", "open", "close", "equals", "separator"]


class Token(NamedTuple):
    kind: Kind
    text: str
    at: int
    """The index of its first character, or -1 if it was implied and not typed."""
    value: Number = 0


_BASIC = {each.symbol: each for each in BASIC}
_SPELLINGS = {symbol: operator.spellings for symbol, operator in _BASIC.items()} | {
    "[": "【〔",
    "]": "】〕",
    ";": ",\n\r、。",
    " ": "\t\xa0\u3000\u200b\ufe0f\ufeff",
}
_PLAIN = {ord(char): ascii for ascii, chars in _SPELLINGS.items() for char in chars}
_FULL_WIDTH = 0xFEE0  # how far Unicode's full-width forms lie from their ASCII twins
_PLAIN |= {code + _FULL_WIDTH: _PLAIN.get(code, chr(code)) for code in range(0x21, 0x7F)}

_WORD = re.compile(rf"\d*\.?\d+|{ANS}|{NEGATE}|\*\*|//|\S", re.IGNORECASE)
_CHEER = re.compile(r"(=\s*\d+)[\s!]+$")
_KINDS: dict[str, Kind] = {
    **dict.fromkeys(_BASIC, "operator"),
    **dict.fromkeys(BRACKETS, "open"),
    **dict.fromkeys(BRACKETS.values(), "close"),
    "=": "equals",
    ";": "separator",
    ANS: "ans",
    NEGATE: "negate",
}
_SIGNS = " ".join(operator.sign for operator in BASIC)


def plain(text: str) -> str:
    """The text with each look-alike sign in its ASCII spelling, character for character."""
    return text.translate(_PLAIN)


def tokenize(text: str) -> list[Token]:
    """Only a closing full stop and the ! of `= 24!` are dropped: neither can change the value."""
    if len(text) > LONGEST_ENTRY:
        raise Fault(f"an answer may have at most {LONGEST_ENTRY} characters", LONGEST_ENTRY)
    text = _CHEER.sub(r"\1", plain(text).rstrip(".; "))
    return [_token(found[0], found.start()) for found in _WORD.finditer(text)]


def _token(typed: str, at: int) -> Token:
    word = typed.lower()
    if word in _KINDS:
        return Token(_KINDS[word], word, at)
    if word in CARD_LETTERS:
        return Token("number", str(CARD_LETTERS[word]), at, CARD_LETTERS[word])
    if word[-1].isdecimal():
        return Token("number", word, at, int(word) if word.isdecimal() else Fraction(word))
    if word in ("**", "^", "²", "³"):
        raise Fault(f"powers are not allowed: only {_SIGNS}", at)
    if word == "!":
        raise Fault(f"factorials are not allowed: only {_SIGNS}", at)
    raise Fault(f"{quoted(typed)} is not a number, a bracket or one of {_SIGNS}", at)
