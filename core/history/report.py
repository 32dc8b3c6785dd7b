"""Every player side by side, for the class screen and for `report`."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from make24.core.coach.rating import rating_at
from make24.core.history import missed
from make24.core.history.history import History
from make24.core.history.pack_results import PackResults, pack_results
from make24.core.history.profile import Profile
from make24.core.history.progress import stretches
from make24.core.history.scope import IN_SCOPE, Scope
from make24.core.house import rules_named
from make24.core.records import FIRST_PLAYER
from make24.core.rule_sets import TWENTY_FOUR
from make24.core.rules import Rules

_SETTLED = 10  # rated hands. Before that, a rating moves because it began as a guess.
_FEWEST_FOR_TREND = 10
_STRETCHES = 8


class Tally(NamedTuple):
    attempts: int = 0
    solved: int = 0

    @property
    def success(self) -> float | None:
        return self.solved / self.attempts if self.attempts else None


class PlayerSummary(NamedTuple):
    name: str
    tally: Tally
    last_played: date | None
    pace: float | None
    """After their last rated hand in the report."""
    ratings: list[int]
    """The mean in each eighth of their rated hands in the report. Empty if those are too few."""

    @property
    def rating(self) -> int | None:
        return None if self.pace is None else round(rating_at(self.pace))

    @property
    def trend(self) -> int | None:
        """The rating that they have gained."""
        return self.ratings[-1] - self.ratings[0] if self.ratings else None


@dataclass
class Report:
    """Each part is worked out when it is first wanted."""

    history: History
    scope: Scope

    @cached_property
    def games(self) -> list[Rules]:
        """The rule sets that were played on the report's days, the most played first."""
        sql = f"""SELECT rules FROM day_tallies WHERE {IN_SCOPE}
                  GROUP BY rules ORDER BY sum(attempts) DESC, rules"""
        return self.history.read(sql, self.scope._replace(rules=None).values, rules_named)

    @cached_property
    def rules(self) -> Rules:
        """Pace and techniques belong to one rule set: the one asked for, or the most played."""
        return rules_named(self.scope.rules or next(iter(self.games), TWENTY_FOUR))

    @cached_property
    def names(self) -> list[str]:
        """Also those who have yet to play, if they have chosen a name."""
        played = self.history.read("SELECT player FROM player_skills", (), str)
        return [name for name in self.history.players() if name != FIRST_PLAYER or name in played]

    @cached_property
    def players(self) -> list[PlayerSummary]:
        sql = f"""SELECT player, sum(attempts), sum(solved), max(day) FROM day_tallies
                  WHERE {IN_SCOPE} GROUP BY player"""
        played = {name: figures for name, *figures in self.history.rows(sql, self.scope.values)}
        return [self._summary(name, *played.get(name, (0, 0, None))) for name in self.names]

    @cached_property
    def techniques(self) -> dict[tuple[str, str], Tally]:
        """By player and technique."""
        sql = """SELECT player, technique, sum(attempts), sum(solved) FROM technique_tallies
                 WHERE rules = ? AND day BETWEEN ? AND ? GROUP BY player, technique"""
        rows = self.history.rows(sql, self._of_one_game)
        return {(name, technique): Tally(*tally) for name, technique, *tally in rows}

    @cached_property
    def most_missed(self) -> list[tuple[missed.Missed, list[missed.WrongAnswer]]]:
        return [
            (hand, missed.wrong_answers(self.history, self.scope, hand.puzzle))
            for hand in missed.most_missed(self.history, self.scope)
        ]

    @cached_property
    def packs(self) -> list[PackResults]:
        return pack_results(self.history, self.scope)

    @property
    def _of_one_game(self) -> tuple[str | None, str, str]:
        return self.scope._replace(rules=self.rules.name).values

    def _summary(self, name: str, attempts: int, solved: int, day: str | None) -> PlayerSummary:
        sql = """SELECT ifnull(sum(rated * (day < ?2)), 0), ifnull(sum(rated), 0) FROM day_tallies
                 WHERE rules = ?1 AND day <= ?3 AND player = ?4"""
        [(before, last)] = self.history.rows(sql, (*self._of_one_game, name)) or [(0, 0)]
        return PlayerSummary(
            name,
            Tally(attempts, solved),
            date.fromisoformat(day) if day else None,
            self._pace_after(name, last) if last > before else None,
            self._ratings(name, max(before, _SETTLED), last),
        )

    def _pace_after(self, name: str, hand: int) -> float | None:
        sql = "SELECT pace FROM rating_history WHERE (player, rules, hand) = (?, ?, ?)"
        return self.history.one(sql, (name, self.rules.name, hand), float)

    def _ratings(self, name: str, first: int, last: int) -> list[int]:
        if last - first < _FEWEST_FOR_TREND:
            return []
        ends = [first + (last - first) * step // _STRETCHES for step in range(_STRETCHES + 1)]
        return [each.rating for each in stretches(Profile(self.history, name), self.rules, ends)]
