"""Points for a round: more for a harder hand, more for speed, less for hints."""

from math import floor, inf, log2

from make24.core.game import rounds
from make24.core.records import Outcome

HINT_COST = 0.25


def worth(par: float) -> float:
    """100 points for a hand with a par of 5, and 50 more each time that par doubles."""
    return max(50.0, 100 + 50 * log2(par / 5))


def speed(par: float, seconds: float) -> float:
    """1.5 for an instant answer, 1 at twice par, and 0.5 for the slowest."""
    return 0.5 + 2 * par / (2 * par + seconds)


def after_hints(points: float, hints: int) -> int:
    """Half a point rounds up."""
    return floor(points * (1 - HINT_COST * hints) + 0.5)


def points(played: "rounds.Round") -> int:
    """A paused hand may have been thought over for any time, so it scores as the slowest."""
    if played.puzzle.rules.near_miss:
        return after_hints(_by_distance(played), played.hints)
    if played.outcome is not Outcome.SOLVED:
        return 0
    par, seconds = played.grade.par, inf if played.paused else played.seconds
    return after_hints(worth(par) * speed(par, seconds), played.hints)


def _by_distance(played: "rounds.Round") -> int:
    if played.nearest is None or played.outcome is Outcome.SKIPPED:
        return 0
    away = played.distance(played.nearest.value)
    return next((points for reach, points in played.puzzle.rules.near_miss if away <= reach), 0)
