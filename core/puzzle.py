"""A puzzle: numbers, a target and rules, within the limits that the solver answers for."""

import operator
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from make24.core.errors import InputError, quoted
from make24.core.rules import Rules, rules_named

FEWEST_NUMBERS, MOST_NUMBERS = 2, 8
LARGEST_NUMBER = 9_999
LARGEST_TARGET = 999_999
CARD_LETTERS = {"a": 1, "j": 11, "q": 12, "k": 13}
SUITED_CARD = "(?:10|[1-9ajqk])[cdhs♣♦♥♠]"

_is_suited = re.compile(SUITED_CARD, re.I).fullmatch
_TARGET_SIGN = re.compile("[=:→＝：]|->")

Hand = tuple[int, ...]


class Puzzle(NamedTuple):
    numbers: Hand
    target: int
    rules: Rules

    @property
    def in_order(self) -> "Puzzle":
        """With its numbers rising: one key for every order in which they may be dealt."""
        return self._replace(numbers=tuple(sorted(self.numbers)))

    def __str__(self) -> str:
        return f"{spell(self.numbers)} → {self.target}"


def spell(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def make_puzzle(
    numbers: Iterable[int], target: int | None = None, rules: str | Rules = "24"
) -> Puzzle:
    """A puzzle within the limits. Without a target it takes the one that the rules fix."""
    rules = rules_named(rules)
    hand = make_hand(numbers)
    if target is None:
        target = rules.fixed_target
    if target is None:
        raise InputError(f"{rules.title} has no fixed target: give one")
    return Puzzle(hand, _within(target, LARGEST_TARGET, "a target"), rules)


def make_hand(numbers: Iterable[int]) -> Hand:
    hand = tuple(numbers)
    if not FEWEST_NUMBERS <= len(hand) <= MOST_NUMBERS:
        raise InputError(f"a hand has {FEWEST_NUMBERS} to {MOST_NUMBERS} numbers, not {len(hand)}")
    return tuple(_within(number, LARGEST_NUMBER, "a number") for number in hand)


def _within(number: int, largest: int, what: str) -> int:
    if isinstance(number, bool) or not hasattr(number, "__index__"):
        raise InputError(f"{what} must be whole, not {quoted(repr(number))}")
    if not 0 <= number <= largest:
        raise InputError(f"{what} must be from 0 to {largest:,}")
    return operator.index(number)


def read_number(word: str) -> int:
    """A whole number or a card letter, as typed."""
    word = unicodedata.normalize("NFKC", word) if word.isdecimal() or word.isalpha() else word
    if word.lower() in CARD_LETTERS:
        return CARD_LETTERS[word.lower()]
    if not word.isdecimal():
        raise InputError(f"{quoted(word)} is not a whole number from 0 up, or A, J, Q or K")
    if len(word) > 20:
        raise InputError(f"{quoted(word)} is too large: numbers go up to {LARGEST_NUMBER:,}")
    return int(word)


def read_numbers(text: str) -> Hand:
    """Numbers or card letters, apart by spaces or commas, and perhaps in brackets."""
    text = text.strip()
    if text[:1] + text[-1:] in ("[]", "()", "{}"):
        text = text[1:-1]
    words = re.findall(r"[^\s,，、]+", text)
    # Only a whole hand of suits is taken for one: a lone 5s is five seconds.
    if all(map(_is_suited, words)):
        words = [word[:-1] for word in words]
    return tuple(map(read_number, words))


def read_hand(text: str, rules: Rules, target: int | None = None) -> Hand:
    """As `read_numbers`. Where every card is a digit, they may be written together: 1158."""
    text = text.strip()
    words = re.findall(r"\w+", text)
    joined = [word for word in words if is_joined_hand(word, rules)]
    # With a target of its own, or with other numbers among them, they are just large numbers.
    if joined[1:] and joined == words and target in (None, rules.fixed_target):
        raise InputError(f"{quoted(text)} may be several hands: give one at a time")
    return read_numbers(" ".join(text) if joined == [text] else text)


def is_joined_hand(word: str, rules: Rules) -> bool:
    return len(word) == rules.hand_size and word.isdecimal() and max(rules.deck) < 10


def split_target(text: str) -> tuple[str, str | None]:
    """A puzzle's text before and after its `=`, `:` or arrow."""
    numbers, *target = _TARGET_SIGN.split(text, maxsplit=1)
    return numbers, target[0].strip() if target else None


def read_puzzle(text: str, target: int | None, rules: str) -> Puzzle:
    """Numbers as typed, perhaps with a target of their own: `1 2 3 4 6 = 25`."""
    numbers, typed = split_target(text)
    target = one_target(None if typed is None else read_number(typed), target)
    return make_puzzle(read_hand(numbers, rules_named(rules), target), target, rules)


def one_target(first: int | None, second: int | None) -> int | None:
    """The target, where it may be given in either of two places."""
    if None not in (first, second) and first != second:
        raise InputError(f"there are two targets, {first} and {second}: keep one")
    return second if first is None else first
