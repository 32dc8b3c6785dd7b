"""A card's number: how it is typed, written and put in JSON."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from decimal import Decimal
from fractions import Fraction

from make24.core.errors import InputError, quoted
from make24.core.operators import DIVIDE, SUBTRACT, Number

LARGEST_NUMBER = 9_999
LARGEST_DENOMINATOR = 1_000
CARD_LETTERS = {"a": 1, "j": 11, "q": 12, "k": 13}
FRACTION_SIGNS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"

_PLAIN = str.maketrans(dict.fromkeys(SUBTRACT.spellings, "-") | dict.fromkeys("∕⁄", DIVIDE.symbol))
_is_number = re.compile(r"-?(\d+(/0*[1-9]\d*)?|\d*\.\d+)").fullmatch
_is_odd_negative = re.compile(r"\(\d+\)|\d+-").fullmatch  # as in accounts
_FRACTION = re.compile(r"(?<![\d.])\d{1,12}/[1-9]\d{0,3}(?!\.?\d)")
_DECIMAL_DIVISOR = re.compile(r"(?<=÷ )\((\d+\.\d+)\)")
_LONGEST_WORD = 20


class DecimalCard(Fraction):
    """A fraction that is written with a point. Whatever is made from it is a plain fraction."""

    __slots__ = ()

    def __str__(self) -> str:
        return f"{Decimal(self.numerator) / self.denominator:f}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


def read_card(word: str) -> Number:
    """A number as typed: 7, Q, −3, 3/4, ¾ or 0.75. The rules then say whether it can be a card."""
    plain = word
    # Unicode would also turn 2² into 22, and 1½ into 11/2.
    if all(char.isdecimal() or not char.isnumeric() for char in word) or word in FRACTION_SIGNS:
        plain = unicodedata.normalize("NFKC", word).translate(_PLAIN)
    if plain.lower() in CARD_LETTERS:
        return CARD_LETTERS[plain.lower()]
    if _is_odd_negative(plain):
        raise InputError(f"{quoted(word)} is not a number: a negative one is written like -3")
    if not _is_number(plain):
        raise InputError(f"{quoted(word)} is not a number, or A, J, Q or K")
    if len(plain) > _LONGEST_WORD:
        raise InputError(f"{quoted(word)} is too long: numbers go up to {LARGEST_NUMBER:,}")
    if plain.isdecimal():
        return int(plain)
    number = DecimalCard(plain) if "." in plain else Fraction(plain)
    return number.numerator if number.denominator == 1 else number


def like_the_cards(number: Number, cards: Iterable[object]) -> Number:
    """Where the cards have points and no slashes, so has what is made: 0.6, and not 3/5."""
    if number.denominator == 1 or 1000 % number.denominator:
        return number
    kinds = {type(card) for card in cards if isinstance(card, Fraction) and card.denominator > 1}
    return DecimalCard(number) if kinds == {DecimalCard} else number


def in_decimals(text: str, cards: Collection[object]) -> str:
    """Each fraction in the text as `like_the_cards` has it. No slash there may mean ÷."""

    def decimal(found: re.Match[str]) -> str:
        number = like_the_cards(Fraction(found[0]), cards)
        return str(number) if isinstance(number, DecimalCard) else found[0]

    return _DECIMAL_DIVISOR.sub(r"\1", _FRACTION.sub(decimal, text))


def card_to_json(card: Number) -> int | str:
    """A whole card is a number, and any other is a string."""
    return card.numerator if card.denominator == 1 else str(card)
