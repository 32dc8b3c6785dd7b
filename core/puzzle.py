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
    """Numbers or card letters, apart by spaces or commas."""
    return tuple(read_number(word) for word in re.findall(r"[^\s,，、]+", text))


def read_puzzle(text: str, target: int | None, rules: str) -> Puzzle:
    """Numbers as typed, perhaps with a target of their own: `1 2 3 4 6 = 25`."""
    numbers, has_target, typed = text.partition("=")
    own = read_number(typed.strip()) if has_target else target
    if target not in (None, own):
        raise InputError(f"there are two targets, {own} and {target}")
    return make_puzzle(read_numbers(numbers), own, rules)
