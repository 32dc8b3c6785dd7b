"""How fast a player is, overall and at each technique, and how sure we are of it.

The logarithm of a solve time is taken to be log(par), less the player's speed, less their edge at
the hand's techniques, plus noise. A Kalman filter updates those from each attempt. A miss says only
that the time would have been longer than some bound, and moves them by what that implies.
"""

from collections import Counter
from collections.abc import Iterable
from math import erfc, exp, log, pi, sqrt

from msgspec import Struct, field

from make24.core.puzzle import spell
from make24.core.records import Attempt, Outcome

NOISE = 0.7
"""How far one player's log time on one hand strays."""
AIM = 0.8
"""The share of Train's hands that a player should solve."""

_PAR_RATING, _PER_DOUBLING = 1500, 300
_SPEED_DRIFT, _EDGE_DRIFT = 0.025**2, 0.015**2  # people improve, so old evidence fades
_MOST_SURPRISE = 2.5  # a round spent away from the desk is not evidence of that much
_SLACK_STEP = 0.15
_REMEMBERED = 100  # hands


class Belief(Struct):
    mean: float = 0.0
    variance: float = 0.25**2


class Skill(Struct):
    speed: Belief = field(default_factory=lambda: Belief(-0.7, 0.9**2))
    edges: dict[str, Belief] = field(default_factory=dict)
    """A belief for each technique that the player has met."""
    met: dict[str, int] = field(default_factory=dict)
    """How many rated hands had each technique: 0 for any that is not listed."""
    hands: int = 0
    recent: list[str] = field(default_factory=list)
    slack: float = 0.0
    """Extra log time that Train allows: it grows with misses and shrinks with wins."""

    def __post_init__(self) -> None:
        self.met = Counter(self.met)

    @property
    def rating(self) -> int:
        """1500 solves in par time, and each 300 more is twice as fast."""
        return round(_PAR_RATING + _PER_DOUBLING * self.speed.mean / log(2))

    @property
    def uncertainty(self) -> int:
        return round(_PER_DOUBLING * sqrt(self.speed.variance) / log(2))

    @property
    def weakest(self) -> str | None:
        """Of the techniques that the player has met."""
        met = [key for key in self.edges if self.met[key]]
        return min(met, key=lambda key: self.edges[key].mean, default=None)

    def pace(self, technique: str) -> float:
        """Speed at a technique, as a multiple of the player's usual speed."""
        return exp(self.edges.get(technique, Belief()).mean)

    def usual_time(self, par: float, techniques: Iterable[str]) -> float:
        """The time in which the player solves such a hand every other try."""
        return par / exp(sum(belief.mean for belief in self._beliefs(techniques)))

    def learn(self, attempt: Attempt) -> None:
        hand = spell(sorted(attempt.numbers))
        # Remembering an answer says nothing of speed, and nor does finding it during a pause.
        if hand not in self.recent and not (attempt.paused and unaided(attempt)):
            self._weigh(attempt)
        self.recent = [*self.recent[1 - _REMEMBERED :], hand]
        self.hands += 1
        if attempt.mode == "train":
            self.slack = _clamp(self.slack + _SLACK_STEP * (AIM - unaided(attempt)), 1.0)

    def _weigh(self, attempt: Attempt) -> None:
        for key in attempt.techniques:
            self.edges.setdefault(key, Belief())
        usual = self.usual_time(attempt.par, attempt.techniques)
        beliefs = self._beliefs(attempt.techniques)
        spread = sqrt(NOISE**2 + sum(belief.variance for belief in beliefs))
        surprise, weight = _evidence(attempt, usual, spread)
        for belief in beliefs:
            share = belief.variance / spread
            belief.mean -= share * surprise
            belief.variance += _EDGE_DRIFT - share**2 * weight
        self.speed.variance += _SPEED_DRIFT
        for key in self.edges.keys() & attempt.techniques:
            self.met[key] += 1

    def _beliefs(self, techniques: Iterable[str]) -> list[Belief]:
        return [self.speed, *(self.edges[key] for key in techniques if key in self.edges)]


def unaided(attempt: Attempt) -> bool:
    return attempt.solved and not attempt.hints


def _evidence(attempt: Attempt, usual: float, spread: float) -> tuple[float, float]:
    """How much slower than expected the attempt was, in spreads, and how much it tells."""
    surprise = _clamp(log(max(attempt.seconds, 0.1) / usual) / spread, _MOST_SURPRISE)
    if unaided(attempt):
        return surprise, 1.0
    if attempt.outcome is not Outcome.TIMED_OUT:
        surprise = max(surprise, 0.0)  # giving up at once is no better than trying for a while
    beyond = sqrt(2 / pi) * exp(-(surprise**2) / 2) / erfc(surprise / sqrt(2))
    return beyond, beyond * (beyond - surprise)


def _clamp(value: float, most: float) -> float:
    return max(-most, min(most, value))
