"""What Train deals next, and how long it allows."""

from collections import defaultdict
from collections.abc import Iterable
from math import exp, log
from random import Random
from typing import TypeVar

from make24.core.coach.grade import Grade, Graded
from make24.core.coach.skill import NOISE, Skill

_FOUR_IN_FIVE = 0.84  # spreads above the usual time
_GOOD_ROUND = 30.0  # seconds
_WIDTH = 0.5  # how far, in log time, a hand may be from that and still be likely
_LEAN = 3.0  # a technique at half speed is picked eight times as often

Item = TypeVar("Item")


def time_for(grade: Grade, skill: Skill) -> int:
    """The clock within which the player solves this hand about four times in five."""
    return max(5, min(600, round(skill.usual_time(grade.par, grade.techniques) * _margin(skill))))


def choose(hands: Iterable[Graded], skill: Skill, rng: Random) -> Graded:
    """First a technique, leaning to the weak ones, and then a hand of it that suits the player."""
    suits = _suitability(list(hands), skill)
    piles: dict[str, dict[Graded, float]] = defaultdict(dict)
    for hand, fit in suits.items():
        piles[hand.grade.techniques[0]][hand] = fit
    # The root lets rare techniques come up often enough for a weakness in them to show.
    leaning = {
        key: sum(pile.values()) ** 0.3 / skill.pace(key) ** _LEAN for key, pile in piles.items()
    }
    return _weighted(piles[_weighted(leaning, rng)], rng)


def _suitability(hands: list[Graded], skill: Skill) -> dict[Graded, float]:
    pars = sorted(hand.grade.par for hand in hands)
    wanted = _GOOD_ROUND / (skill.usual_time(1, ()) * _margin(skill))
    # The aim stays inside what the bank offers, so that no player is left with a handful of hands.
    aim = min(max(wanted, pars[len(pars) // 10]), pars[-1 - len(pars) // 20])
    return {hand: (1 + (log(hand.grade.par / aim) / _WIDTH) ** 2) ** -2 for hand in hands}


def _margin(skill: Skill) -> float:
    return exp(_FOUR_IN_FIVE * NOISE + skill.slack)


def _weighted(weights: dict[Item, float], rng: Random) -> Item:
    return rng.choices(list(weights), list(weights.values()))[0]
