"""Text as people type it, turned into tokens."""

import re
from fractions import Fraction
from typing import Literal, NamedTuple

from make24.core.checker.verdict import Fault
from make24.core.errors import quoted
from make24.core.operators import Number
from make24.core.puzzle import CARD_LETTERS

LONGEST_ENTRY = 500

Kind = Literal["number", "ans", "operator", "open", "close", "equals", "next"]


class Token(NamedTuple):
    kind: Kind
    text: str
    at: int
    value: Number = 0


_SPELLINGS = {
    "*": "×·⋅∙•∗✕✖・",
    "/": "÷:∕⁄➗",
    "-": "−–—‐‑➖",
    "+": "➕",
    "[": "【〔",
    "]": "】〕",
    ";": ",\n\r、，",
    " ": "\u200b\ufe0f\ufeff",
}
_FULL_WIDTH = {code + 0xFEE0: chr(code) for code in range(0x21, 0x7F)}
_PLAIN = _FULL_WIDTH | {ord(char): plain for plain, chars in _SPELLINGS.items() for char in chars}
_PLAIN |= {ord(char): "*" for char in "xXｘＸ"} | {ord("："): "/"}

_WORD = re.compile(r"\d*\.?\d+|ans|\*\*|//|\S", re.IGNORECASE)
_KINDS: dict[str, Kind] = {
    **dict.fromkeys("+-*/", "operator"),
    **dict.fromkeys("([{", "open"),
    **dict.fromkeys(")]}", "close"),
    "=": "equals",
    ";": "next",
    "ans": "ans",
}


def plain(text: str) -> str:
    """The text with each look-alike sign in its ASCII spelling, character for character."""
    return text.translate(_PLAIN)


def tokenize(text: str) -> list[Token]:
    if len(text) > LONGEST_ENTRY:
        raise Fault(f"an answer may have at most {LONGEST_ENTRY} characters", LONGEST_ENTRY)
    return [
        _token(found[0], found.start()) for found in _WORD.finditer(plain(text).rstrip(".。! "))
    ]


def _token(typed: str, at: int) -> Token:
    word = typed.lower()
    if word in _KINDS:
        return Token(_KINDS[word], word, at)
    if word in CARD_LETTERS:
        return Token("number", str(CARD_LETTERS[word]), at, CARD_LETTERS[word])
    if word[-1].isdecimal():
        return Token("number", word, at, int(word) if word.isdecimal() else Fraction(word))
    if word in ("**", "^", "²", "³"):
        raise Fault("powers are not allowed: only + − × ÷", at)
    raise Fault(f"{quoted(typed)} is not a number, a bracket or one of + − × ÷", at)
