"""What one attempt says of a player's speed."""

from math import erfc, exp, log, pi, sqrt

from msgspec import Struct

from make24.core.coach.population import clamp
from make24.core.records import Attempt, Outcome

_MOST_SURPRISE = 2.5  # so that a round spent away from the desk does little harm
_REAL_TRY = 60  # seconds
_LEAST_WEIGHT = 0.1  # so that skipping every hard hand is not free


class Evidence(Struct, frozen=True):
    surprise: float
    """How much slower than expected the player was, in standard deviations."""
    information: float
    """How much that tells: 1 for an exact time, and less for a time that is only a lower bound."""
    weight: float = 1.0
    """The share of a hand that the attempt counts for."""


def unaided(attempt: Attempt) -> bool:
    return attempt.solved and not attempt.hints


def evidence_of(attempt: Attempt, usual: float, spread: float) -> Evidence:
    """`usual` is the time expected of the player, and `spread` is that of its logarithm."""
    ratio = max(attempt.seconds, 0.1) / usual
    surprise = clamp(log(ratio) / spread, -_MOST_SURPRISE, _MOST_SURPRISE)
    if unaided(attempt):
        return Evidence(surprise, 1.0)
    if attempt.outcome is Outcome.TIMED_OUT:
        return Evidence(*_slower_than(surprise))
    # The player chose to stop, or took a hint. That suggests a slow hand, but only a real try
    # shows one: a minute, or twice their usual time if that is less.
    effort = min(1, attempt.seconds / min(_REAL_TRY, 2 * usual))
    return Evidence(*_slower_than(max(0, surprise)), weight=max(_LEAST_WEIGHT, effort**2))


def _slower_than(bound: float) -> tuple[float, float]:
    """The mean of a standard normal value known to be above a bound, and the variance it loses."""
    mean = sqrt(2 / pi) * exp(-(bound**2) / 2) / erfc(bound / sqrt(2))
    return mean, mean * (mean - bound)
