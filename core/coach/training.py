"""What Train deals next, and how long it allows."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import accumulate
from math import exp, log
from random import Random

from make24.core.coach.grade import Grade, Graded
from make24.core.coach.skill import NOISE, Skill

_FOUR_IN_FIVE = 0.84  # spreads above the usual time
_GOOD_ROUND = 30.0  # seconds
_WIDTH = 0.3  # how far, in log time, a hand may be from that and still be likely
_LEAN = 2.0  # a technique at half speed is dealt four times as often


def time_for(grade: Grade, skill: Skill) -> int:
    """The clock within which the player solves this hand about four times in five."""
    return max(5, min(600, round(_enough(grade, skill))))


def choose(hands: Iterable[Graded], skill: Skill, rng: Random) -> Graded:
    """A hand that makes a good round for this player, leaning to their weak techniques."""
    hands = list(hands)
    needed = [log(_enough(hand.grade, skill)) for hand in hands]
    # The aim stays inside what the bank offers, so that no player is left with a handful of hands.
    ranked = sorted(needed)
    aim = min(max(log(_GOOD_ROUND), ranked[len(ranked) // 10]), ranked[-1 - len(ranked) // 20])
    weights = list(
        accumulate(
            exp(-(((need - aim) / _WIDTH) ** 2) / 2) * _weakness(hand.grade, skill) ** _LEAN
            for hand, need in zip(hands, needed, strict=True)
        )
    )
    return hands[bisect_left(weights, rng.random() * weights[-1])]


def _enough(grade: Grade, skill: Skill) -> float:
    return skill.usual_time(grade.par, grade.techniques) * exp(_FOUR_IN_FIVE * NOISE + skill.slack)


def _weakness(grade: Grade, skill: Skill) -> float:
    return 1 / min(map(skill.pace, grade.techniques), default=1.0)
