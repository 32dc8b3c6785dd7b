"""How fast a player is at one rule set, overall and at each technique, and how sure we are of it.

The logarithm of a solve time is taken to be that of the median time at the player's pace, less
their edge at each of the hand's techniques, plus noise. A Kalman filter updates the pace and the
edges from each attempt. docs/rating.md has the model and its fit.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from math import ceil, exp, log, sqrt

from msgspec import Struct, field

from make24.core.coach.evidence import Evidence, evidence_of, unaided
from make24.core.coach.population import EXPERIENCES, clamp, first_guess, median_time, noise_at
from make24.core.coach.rating import rating_at
from make24.core.puzzle import Puzzle, spell
from make24.core.records import Attempt
from make24.core.rule_sets import TWENTY_FOUR
from make24.core.rules import Rules

__all__ = ["AIM", "EXPERIENCES", "Skill", "unaided"]

AIM = 0.8
"""The share of Train's hands that a player should solve."""

_LEAST_SPEED = -log(100)  # 100 times par: after any run of misses, a few wins then show
# People improve, so old evidence fades. Speed drifts by this share of the noise in each hand.
_SPEED_DRIFT, _EDGE_DRIFT = 0.045, 0.015
_ENOUGH_HANDS = 5  # before a technique's speed is shown
_CLEARLY = 1.5  # standard deviations below usual, for a technique to be called the weakest
_SLACK_STEP, _MOST_SLACK = 0.15, 1.0
_MOST_STRAIN = 10
_REMEMBERED, _REMEMBERED_STARTERS = 100, 20  # hands; there are too few starters to wait for 100


class Belief(Struct):
    """A normal distribution over the logarithm of a speed."""

    mean: float = 0.0
    variance: float = 0.25**2
    hands: float = 0.0
    """How many hands it rests on."""

    def update(self, evidence: Evidence, spread: float, drift: float) -> None:
        gain = self.variance / spread
        self.mean -= evidence.weight * gain * evidence.surprise
        self.variance += evidence.weight * (drift**2 - gain**2 * evidence.information)
        self.hands += evidence.weight


def _first_belief(experience: str | None = None, rules: Rules = TWENTY_FOUR) -> Belief:
    pace, spread = first_guess(experience, rules)
    return Belief(-log(pace), spread**2)


class Skill(Struct):
    speed: Belief = field(default_factory=_first_belief)
    experience: str | None = None
    edges: dict[str, Belief] = field(default_factory=dict)
    """Speed at each technique that the player has met, relative to their usual speed."""
    met: dict[str, int] = field(default_factory=dict)
    """How many hands had each technique: 0 for any that is not listed."""
    hands: int = 0
    timed_wins: int = 0
    recent: list[str] = field(default_factory=list)
    slack: float = 0.0
    """Extra log time that Train allows: it grows with misses and shrinks with wins."""
    strain: int = 0
    """How badly things are going just now: a miss adds one, and a win takes away two."""

    def __post_init__(self) -> None:
        self.met = Counter(self.met)

    @classmethod
    def starting(cls, experience: str | None, rules: Rules = TWENTY_FOUR) -> "Skill":
        """A player who has yet to play, and who gave one of `EXPERIENCES` or no answer."""
        return cls(_first_belief(experience, rules), experience)

    @property
    def pace(self) -> float:
        """The multiple of par within which the player solves half of their hands."""
        return exp(-self.speed.mean)

    @property
    def doubt(self) -> float:
        """The standard deviation of the logarithm of the pace."""
        return sqrt(self.speed.variance)

    @property
    def rating(self) -> int:
        return round(rating_at(self.pace))

    @property
    def uncertainty(self) -> int:
        """One standard deviation of the rating."""
        factor = exp(self.doubt)
        return round((rating_at(self.pace / factor) - rating_at(self.pace * factor)) / 2)

    def speed_at(self, technique: str) -> float | None:
        """As a multiple of the player's usual speed. None until there is enough to go on."""
        edge = self._known_edges().get(technique)
        return None if edge is None else exp(edge)

    def hands_to_go(self, technique: str) -> int:
        """The fewest before its speed can be shown. A quick skip or a recalled hand adds little."""
        return max(0, ceil(_ENOUGH_HANDS - self.edges.get(technique, Belief()).hands))

    @property
    def weakest(self) -> str | None:
        """The slowest technique, of those at which the player is clearly slower than usual."""
        edges = self._known_edges()
        weak = [key for key in edges if edges[key] < -_CLEARLY * sqrt(self.edges[key].variance)]
        return min(weak, key=edges.__getitem__, default=None)

    def edge(self, techniques: Iterable[str]) -> float:
        """The best guess, however unsure, at relative speed on a hand with these techniques."""
        total = 0.0
        for key in techniques:
            if key in self.edges:
                total += self.edges[key].mean
        return exp(total)

    def usual_time(self, par: float, techniques: Iterable[str]) -> float:
        """The time in which the player solves such a hand every other try."""
        return median_time(par, self.pace) / self.edge(techniques)

    def remembers(self, puzzle: Puzzle) -> bool:
        """Whether the player met this hand so lately that they may recall its answer."""
        return _key(puzzle) in self._in_mind(puzzle)

    def _in_mind(self, like: Puzzle) -> list[str]:
        is_starter = len(like.numbers) < like.rules.hand_size
        return self.recent[-_REMEMBERED_STARTERS:] if is_starter else self.recent

    def learn(self, attempt: Attempt) -> float:
        """Returns the time that was expected of the attempt."""
        puzzle, won = attempt.puzzle, unaided(attempt)
        hand = _key(puzzle)
        if not self.hands:
            self.experience = attempt.experience or self.experience
            self.speed = _first_belief(self.experience, puzzle.rules)
        usual = self.usual_time(attempt.par, attempt.techniques)
        # An answer that is recalled, or found during a pause, says nothing of speed.
        timed = not (won and attempt.paused)
        if timed and hand not in self._in_mind(puzzle):
            self._weigh(attempt, usual)
            self.timed_wins += won
        if timed and attempt.mode == "train":
            self.slack = clamp(self.slack + _SLACK_STEP * (AIM - won), -_MOST_SLACK, _MOST_SLACK)
        self.strain = max(0, self.strain - 2) if won else min(_MOST_STRAIN, self.strain + 1)
        self.recent.append(hand)
        del self.recent[:-_REMEMBERED]
        self.hands += 1
        for key in attempt.techniques:
            self.met[key] += 1
        return usual

    def _weigh(self, attempt: Attempt, usual: float) -> None:
        edges, edge_variance = [], 0.0
        for key in dict.fromkeys(attempt.techniques):
            if key not in self.edges:
                self.edges[key] = Belief()
            edges.append(self.edges[key])
            edge_variance += self.edges[key].variance
        noise = noise_at(self.pace)
        spread = sqrt(noise**2 + self.speed.variance + edge_variance)
        evidence = evidence_of(attempt, usual, spread)
        self.speed.update(evidence, spread, _SPEED_DRIFT * noise)
        self.speed.mean = max(self.speed.mean, _LEAST_SPEED)
        for edge in edges:
            edge.update(evidence, spread, _EDGE_DRIFT)
        # What all the techniques share is overall speed, and is no edge.
        shared = _average(self.edges.values()) if edges else 0
        for edge in self.edges.values():
            edge.mean -= shared

    def _known_edges(self) -> dict[str, float]:
        """The edges that rest on enough hands, each relative to their average."""
        known = {key: edge for key, edge in self.edges.items() if edge.hands >= _ENOUGH_HANDS}
        if len(known) < 2 or self.timed_wins < _ENOUGH_HANDS:
            return {}
        usual = _average(known.values())
        return {key: edge.mean - usual for key, edge in known.items()}


def _average(beliefs: Collection[Belief]) -> float:
    total = hands = 0.0
    for belief in beliefs:
        total += belief.mean * belief.hands
        hands += belief.hands
    return total / hands


def _key(puzzle: Puzzle) -> str:
    return spell((*sorted(puzzle.numbers), puzzle.target))
