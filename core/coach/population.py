"""How fast people are at 24, and so what to expect of a player before their first hand.

A pace is a solve time as a multiple of par. A spread is the standard deviation of a logarithm.
docs/rating.md tells which of these figures are fitted and which are assumed.
"""

from math import hypot, log, sqrt
from typing import NamedTuple

from make24.core.rule_sets import PRIMER, TWENTY_FOUR
from make24.core.rules import Rules

EXPERIENCES = ("new", "some", "keen")
"""How well a player may say that they know the game."""
TYPICAL_PAR = 8.2
"""The median par of the hands of 24."""


class Group(NamedTuple):
    pace: float
    """Of the median person, on a hand of typical par."""
    between: float
    """The spread of pace from person to person."""
    within: float
    """The spread of one person's pace from hand to hand."""
    power: float
    """Time grows as par to this power."""


# tools/fit_skill.py prints these two, and credits the people who collected the times.
NEWCOMERS = Group(pace=14.83, between=0.85, within=1.16, power=1.13)
KEEN = Group(pace=1.17, between=0.47, within=0.64, power=1.0)

# Assumed: people misjudge themselves, and larger hands take longer than their pars suggest.
_DOUBT = 0.7
_LONGER = {"krypto": 1.5, "countdown": 2.0}
_UNTIMED_DOUBT = 0.4
_CHILD = 2.0  # the pace at Primer of a child who would be keen at 24
_CHILD_POWER = 1 / 3  # with so little to search, paces differ far less than at 24
_KEEN_TO_NEW = log(NEWCOMERS.pace / KEEN.pace)


def first_guess(experience: str | None, rules: Rules) -> tuple[float, float]:
    """A player's likeliest pace and its spread. One who doesn't say is most likely a newcomer."""
    pace, spread = {
        "new": (NEWCOMERS.pace, NEWCOMERS.between),
        "some": (sqrt(NEWCOMERS.pace * KEEN.pace), hypot(KEEN.between, _DOUBT)),
        "keen": (KEEN.pace, hypot(KEEN.between, _DOUBT)),
    }.get(experience or "", (NEWCOMERS.pace, hypot(NEWCOMERS.between, _DOUBT)))
    if rules.base is PRIMER:
        pace = _CHILD * (pace / KEEN.pace) ** _CHILD_POWER
    pace *= _LONGER.get(rules.base.name, 1)
    return pace, spread if rules is TWENTY_FOUR else hypot(spread, _UNTIMED_DOUBT)


def noise_at(pace: float) -> float:
    """The spread of one person's times. Slower people vary more."""
    return KEEN.within + (NEWCOMERS.within - KEEN.within) * _newness(pace)


def median_time(par: float, pace: float) -> float:
    """The time within which someone of this pace solves a hand of this par every other try."""
    power = KEEN.power + (NEWCOMERS.power - KEEN.power) * _newness(pace)
    return float(pace * TYPICAL_PAR * (par / TYPICAL_PAR) ** power)


def _newness(pace: float) -> float:
    """From 0, at the keen players' pace or faster, to 1, at the newcomers' or slower."""
    return clamp(log(pace / KEEN.pace) / _KEEN_TO_NEW, 0.0, 1.0)


def clamp(value: float, lowest: float, highest: float) -> float:
    return lowest if value < lowest else highest if value > highest else value
