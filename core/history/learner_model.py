"""Where a player stands at one rule set, and how each rated attempt moves them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct, field

from make24.core.coach.review import next_review
from make24.core.coach.skill import Skill, unaided
from make24.core.history.lines import hand_key, to_attempt
from make24.core.records import Attempt

if TYPE_CHECKING:
    import fsrs

Owner = tuple[str, str]
"""A player and the name of a rule set."""
Row = tuple[object, ...]
"""Of the table `rating_history`."""


class Totals(NamedTuple):
    """Over all of the rated hands so far."""

    ratings: int = 0
    timed_wins: int = 0
    milliseconds: int = 0
    fastest: float | None = None


class LearnerModel(Struct):
    owner: Owner
    skill: Skill = field(default_factory=Skill)
    totals: Totals = Totals()
    cards: "dict[tuple[str, int], fsrs.Card]" = field(default_factory=dict)
    """Review cards, by `hand_key` and target."""

    def take_in(self, attempts: list[Attempt]) -> list[Row]:
        """Rated attempts, oldest first. Each gives a row."""
        skill, rows, usual_times = self.skill, list[Row](), []
        ratings, wins, total, fastest = self.totals
        for attempt in attempts:
            usual_times.append(skill.learn(attempt))
            ratings += skill.rating
            if unaided(attempt) and not attempt.paused:
                wins, total = wins + 1, total + round(1000 * attempt.seconds)
                fastest = attempt.seconds if fastest is None else min(fastest, attempt.seconds)
            rows.append((*self.owner, skill.hands, skill.pace, ratings, wins, total, fastest))
        self.totals = Totals(ratings, wins, total, fastest)
        self._schedule(attempts, usual_times)
        return rows

    def _schedule(self, attempts: list[Attempt], usual_times: list[float]) -> None:
        for attempt, usual in zip(attempts, usual_times, strict=True):
            hand = (hand_key(attempt.numbers, attempt.rules), attempt.target)
            if card := next_review(self.cards.get(hand), attempt, usual):
                self.cards[hand] = card


class Replay:
    """Works out models from nothing, with no database. It holds one player's at a time."""

    def __init__(self) -> None:
        self._models: dict[Owner, LearnerModel] = {}

    def __call__(self, lines: list[str]) -> tuple[list[Row], list[LearnerModel]]:
        """For a batch of one player's attempts: their rows, and the models of the player before,
        if this is another. An empty batch gives the last player's."""
        by_owner = rated_by_owner(map(to_attempt, lines))
        players = {player for player, _ in by_owner}
        ended = [owner for owner in self._models if owner[0] not in players]
        rows = []
        for owner, own in by_owner.items():
            rows += self._models.setdefault(owner, LearnerModel(owner)).take_in(own)
        return rows, [self._models.pop(owner) for owner in ended]


def rated_by_owner(attempts: Iterable[Attempt]) -> dict[Owner, list[Attempt]]:
    """An owner with no rated attempt is listed too, since a model shows who has played."""
    by_owner = defaultdict[Owner, list[Attempt]](list)
    for attempt in attempts:
        own = by_owner[attempt.player, attempt.rules]
        if attempt.rated:
            own.append(attempt)
    return by_owner
