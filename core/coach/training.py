"""Dealing that fits the player: Train's hands, clock and reviews, and Practice's clock."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from math import exp, log, sqrt
from operator import attrgetter
from random import Random

from make24.core.coach.grade import STARTER, Grade, Graded
from make24.core.coach.population import median_time, noise_at
from make24.core.coach.skill import Skill
from make24.core.rule_sets import TWENTY_FOUR
from make24.core.rules import Rules

SHORTEST_CLOCK, LONGEST_CLOCK = 5, 180
PRACTICE_CLOCKS = (30, 60, 90, 120, 180)

_FOUR_IN_FIVE = 0.84  # standard deviations above the usual time
_BAD_LUCK = 2  # this much strain comes to anyone, and changes nothing
_VARIETY = 0.4  # how far, in log par, Train strays to either side of the hands that suit best
_CANDIDATES = 120
_WIDTH = 0.15  # how far, in log par, a candidate may be from the par wanted and still be likely
_EVENING = 0.7  # 0 deals techniques as often as they occur, and 1 deals them all equally
_LEAN = 3  # a technique at half speed is dealt eight times as often
_REPEAT = 0.02  # the weight of a hand that the player may remember

_par = attrgetter("grade.par")


def choose(hands: Iterable[Graded], skill: Skill, rng: Random) -> Graded:
    """A hand that suits the player, leaning to their weak techniques and to rare ones."""
    ranked = sorted(hands, key=_par)
    if not (skill.hands or skill.experience):  # someone we know nothing of expects the real game
        ranked = [hand for hand in ranked if hand.grade.level != STARTER] or ranked
    suits = _suitable_par(_eased_pace(skill), ranked[0].puzzle.rules)
    wanted = min(suits * exp(_VARIETY * (2 * rng.random() - 1)), _hardest_par(skill))
    place = min(bisect_left(ranked, wanted, key=_par), len(ranked) - 1)
    near = ranked[max(0, place - _CANDIDATES // 2) : place + _CANDIDATES // 2]
    totals = list(accumulate(_weights(near, ranked[place].grade.par, skill)))
    return near[bisect_left(totals, rng.random() * totals[-1])]


def time_for(grade: Grade, skill: Skill) -> int:
    """The clock within which the player solves this hand about four times in five."""
    seconds = skill.usual_time(grade.par, grade.techniques) * _margin(skill)
    return max(SHORTEST_CLOCK, min(LONGEST_CLOCK, round(seconds)))


def wants_review(skill: Skill, grade: Grade) -> bool:
    """Whether to deal a review that is due: not in a run of misses, nor if it is out of reach."""
    within_reach = skill.usual_time(grade.par, grade.techniques) <= LONGEST_CLOCK / 2
    return skill.strain <= _BAD_LUCK and (within_reach or grade.level == STARTER)


def practice_clock(grade: Grade, skill: Skill, rules: Rules) -> int:
    """A round number of seconds that gives the player a fair chance. 0 is no clock."""
    # Where a near miss scores, running out of time is part of the game.
    margin = 1 if rules.near_miss else _margin(skill)
    par = min(grade.par, rules.levels[0]) if rules.near_miss else grade.par
    needed = max(median_time(par, _eased_pace(skill)) * margin, rules.seconds)
    return next((clock for clock in PRACTICE_CLOCKS if clock >= needed), 0)


def _eased_pace(skill: Skill) -> float:
    """The pace to deal for. Each further miss in a run doubles it, whatever the rating says."""
    return skill.pace * 2.0 ** max(0, skill.strain - _BAD_LUCK)


def _suitable_par(pace: float, rules: Rules) -> float:
    """Hard hands at a pace of 1. A player four times as slow gets hands of half the par."""
    hard = max(rules.levels[1], TWENTY_FOUR.levels[1])
    return 1.5 * hard / sqrt(pace)


def _hardest_par(skill: Skill) -> float:
    """About the highest par that the player solves four times in five on the longest clock."""
    return LONGEST_CLOCK / (skill.pace * _margin(skill))


def _margin(skill: Skill) -> float:
    """Train's clock as a multiple of the usual time. It is longer while the pace is in doubt."""
    return exp(_FOUR_IN_FIVE * noise_at(skill.pace) + skill.doubt + skill.slack)


def _weights(hands: list[Graded], par: float, skill: Skill) -> Iterable[float]:
    counts = Counter(grade.techniques[:1] for _, grade in hands)
    for puzzle, grade in hands:
        closeness = exp(-((log(grade.par / par) / _WIDTH) ** 2) / 2)
        need = counts[grade.techniques[:1]] ** -_EVENING / skill.edge(grade.techniques) ** _LEAN
        yield closeness * need * (_REPEAT if skill.remembers(puzzle) else 1)
