"""A puzzle: numbers, a target and rules, within the limits that the solver answers for."""

import operator
import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from make24.core.cards import LARGEST_DENOMINATOR, LARGEST_NUMBER, card_to_json, read_card
from make24.core.errors import InputError, quoted
from make24.core.house import rules_named
from make24.core.operators import Number
from make24.core.rule_sets import FRACTIONS, INTEGERS, TWENTY_FOUR
from make24.core.rules import LARGEST_TARGET, Rules

FEWEST_NUMBERS, MOST_NUMBERS = 2, 8
SUITED_CARD = "(?:10|[1-9ajqk])[cdhs♣♦♥♠]"

_is_suited = re.compile(SUITED_CARD, re.I).fullmatch
_TARGET_SIGN = re.compile("[=:→＝：]|->")

Hand = tuple[Number, ...]
GivenCard: TypeAlias = Number | Decimal | float | str
"""What a program may give for a card. Any but a whole number needs the rules of fractions."""


class Puzzle(NamedTuple):
    numbers: Hand
    target: int
    rules: Rules

    @property
    def in_order(self) -> "Puzzle":
        """With its numbers rising: one key for every order in which they may be dealt."""
        return self._replace(numbers=tuple(sorted(self.numbers)))

    @property
    def large_tiles(self) -> int:
        return sum(number in self.rules.large for number in self.numbers)

    def __str__(self) -> str:
        return f"{spell(self.numbers)} → {self.target}"

    def __eq__(self, other: object) -> bool:
        """A hand with 0.5 is not one with 1/2, or a cache would answer in the wrong spelling."""
        same = tuple.__eq__(self, other) is True
        return same and (not self.rules.has_fraction_cards or str(self) == str(other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return tuple.__hash__(self)


def is_quick(puzzle: Puzzle) -> bool:
    """Whether it is solved and explained in about a frame or two."""
    size, rules = len(puzzle.numbers), puzzle.rules
    return size < 5 or (rules.is_plain and size < (6 if rules.least_step is None else 7))


def spell(numbers: Iterable[Number | str]) -> str:
    return " ".join(map(str, numbers))


def hand_to_json(numbers: Iterable[Number]) -> tuple[int | str, ...]:
    return tuple(map(card_to_json, numbers))


def make_puzzle(
    numbers: Iterable[GivenCard], target: int | None = None, rules: str | Rules = "24"
) -> Puzzle:
    """A puzzle within the limits. Without a target it takes the one that the rules fix."""
    rules = rules_named(rules)
    hand = make_hand(numbers, rules)
    if target is None:
        target = rules.fixed_target
    if target is None:
        raise InputError(f"{rules.title} has no fixed target: give one")
    return Puzzle(hand, make_target(target, rules), rules)


def make_target(target: int, rules: Rules) -> int:
    return _within(target, rules.lowest_target, LARGEST_TARGET, "a target")


def make_targets(within: range | None, rules: Rules) -> range:
    """A range of targets within the limits. None stands for them all."""
    if within is None:
        return range(rules.lowest_target, LARGEST_TARGET + 1)
    for end in (*within[:1], *within[-1:]):
        make_target(end, rules)
    return within


def make_hand(numbers: Iterable[GivenCard], rules: Rules = TWENTY_FOUR) -> Hand:
    hand, most = tuple(numbers), rules.most_cards
    if not FEWEST_NUMBERS <= len(hand) <= most:
        where = "" if most == MOST_NUMBERS else f" in {rules.title}"
        raise InputError(f"a hand{where} has {FEWEST_NUMBERS} to {most} numbers, not {len(hand)}")
    return tuple(make_card(number, rules) for number in hand)


def make_card(number: GivenCard, rules: Rules) -> Number:
    if type(number) is int and 0 <= number <= LARGEST_NUMBER:  # a card under any rules
        return number
    if rules.has_fraction_cards and isinstance(number, Decimal | float | str):
        number = read_card(str(number))
    if isinstance(number, int | Fraction) and number < 0 and not rules.has_negative_cards:
        raise InputError(
            f"a number must be from 0 to {LARGEST_NUMBER:,}: "
            f"negative cards need the rules “{INTEGERS.name}”"
        )
    if not isinstance(number, Fraction):
        lowest = -LARGEST_NUMBER if rules.has_negative_cards else 0
        return _within(number, lowest, LARGEST_NUMBER, "a number")
    if number.denominator == 1:
        return make_card(number.numerator, rules)
    if not rules.has_fraction_cards:
        raise InputError(
            f"{quoted(str(number))} is not a whole number: it needs the rules “{FRACTIONS.name}”"
        )
    if number.numerator > LARGEST_NUMBER or number.denominator > LARGEST_DENOMINATOR:
        raise InputError(
            f"a fraction's numerator goes up to {LARGEST_NUMBER:,}, "
            f"and its denominator to {LARGEST_DENOMINATOR:,}"
        )
    return number


def _within(number: object, lowest: int, largest: int, what: str) -> int:
    if isinstance(number, bool) or not hasattr(number, "__index__"):
        raise InputError(f"{what} must be whole, not {quoted(repr(number))}")
    if not lowest <= (whole := operator.index(number)) <= largest:
        raise InputError(f"{what} must be from {lowest:,} to {largest:,}")
    return whole


def read_target(word: str) -> int:
    if not isinstance(target := read_card(word), int):
        raise InputError(f"a target must be whole, not {quoted(word)}")
    return target


def read_numbers(text: str) -> Hand:
    """Numbers or card letters, apart by spaces or commas, and perhaps in brackets."""
    text = text.strip()
    if text[:1] + text[-1:] in ("[]", "()", "{}"):
        text = text[1:-1]
    words = re.findall(r"[^\s,，、]+", text)
    # Only a whole hand of suits is taken for one: a lone 5s is five seconds.
    if all(map(_is_suited, words)):
        words = [word[:-1] for word in words]
    return tuple(map(read_card, words))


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
    return (
        len(word) == rules.hand_size
        and word.isdecimal()
        and max(rules.deck) < 10
        and not rules.special
    )


def split_target(text: str) -> tuple[str, str | None]:
    """A puzzle's text before and after its `=`, `:` or arrow."""
    numbers, *target = _TARGET_SIGN.split(text, maxsplit=1)
    return numbers, target[0].strip() if target else None


def read_puzzle(text: str, target: int | None, rules: str | Rules) -> Puzzle:
    """Numbers as typed, perhaps with a target of their own: `1 2 3 4 6 = 25`."""
    numbers, typed = split_target(text)
    target = one_target(None if typed is None else read_target(typed), target)
    return make_puzzle(read_hand(numbers, rules_named(rules), target), target, rules)


def one_target(first: int | None, second: int | None) -> int | None:
    """The target, where it may be given in either of two places."""
    if None not in (first, second) and first != second:
        raise InputError(f"there are two targets, {first} and {second}: keep one")
    return second if first is None else first
