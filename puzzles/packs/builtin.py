"""The built-in packs, chosen from the bank of the 24 game."""

from collections.abc import Callable
from typing import NamedTuple

from make24.core.coach.grade import Graded
from make24.core.rule_sets import TWENTY_FOUR
from make24.puzzles.bank import bank

FIRST_TECHNIQUES = ("factor_pair", "plain_sum", "product_adjust", "make_one", "cancel_pair")
HANDS_PER_TECHNIQUE = 4


class BuiltInPack(NamedTuple):
    title: str
    hands: Callable[[], tuple[Graded, ...]]


def _first_steps() -> tuple[Graded, ...]:
    return tuple(hand for key in FIRST_TECHNIQUES for hand in _showing(key))


def _showing(technique: str) -> list[Graded]:
    """The clearest few of the easy hands that are solved this way, easiest first."""
    easy = (hand for hand in bank(TWENTY_FOUR) if hand.grade.level == "easy")
    showing = (hand for hand in easy if hand.grade.techniques[0] == technique)
    clearest = sorted(showing, key=_clutter)[:HANDS_PER_TECHNIQUE]
    return sorted(clearest, key=lambda hand: hand.grade.par)


def _clutter(hand: Graded) -> int:
    """Ones, repeated cards and court cards all draw a beginner's eye from the technique."""
    numbers = hand.puzzle.numbers
    return len(numbers) - len({card for card in numbers if 1 < card <= 10})


def _fractions() -> tuple[Graded, ...]:
    return tuple(hand for hand in bank(TWENTY_FOUR) if "fraction" in hand.grade.needs)


def _hardest_fifty() -> tuple[Graded, ...]:
    return bank(TWENTY_FOUR)[-50:]


BUILT_IN = {
    "first-steps": BuiltInPack("First steps", _first_steps),
    "fractions": BuiltInPack("Hands that need fractions", _fractions),
    "hardest-fifty": BuiltInPack("The hardest fifty", _hardest_fifty),
}
