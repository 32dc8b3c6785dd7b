"""One player's part of the history."""

from datetime import date, datetime
from typing import NamedTuple

from make24.core.coach.skill import Skill
from make24.core.history.history import History
from make24.core.history.ledger import DAILY_ATTEMPTS, SKILL, first_tries, to_skill
from make24.core.history.lines import to_attempt
from make24.core.history.streak import streak
from make24.core.puzzle import Hand, read_numbers
from make24.core.records import FIRST_PLAYER, Attempt, player_name

DAILY_HANDS = 3


class DailyTally(NamedTuple):
    played: int = 0
    solved: int = 0
    counts_since: datetime | None = None
    """When it was begun, if it counts toward the streak."""

    @property
    def finished(self) -> bool:
        return self.played >= DAILY_HANDS


class Stretch(NamedTuple):
    """Some rated hands in a row: a point on the plots."""

    hands: int
    """How many rated hands had been played by its end."""
    rating: int
    solve_seconds: float | None


class Profile(NamedTuple):
    history: History
    name: str

    def skill(self) -> Skill:
        return next(iter(self.history.read(SKILL, (self.name,), to_skill)), None) or Skill()

    def reviews_due(self, now: datetime) -> list[Hand]:
        """The longest overdue first."""
        sql = "SELECT numbers FROM reviews WHERE player = ? AND due <= ? ORDER BY due, numbers"
        return self.history.read(sql, (self.name, now.timestamp()), read_numbers)

    def daily_attempts(self, day: date) -> list[Attempt]:
        key = (self.name, day.isoformat())
        held = (each for each in self.history.held if isinstance(each, Attempt))
        unsaved = [each for each in held if (each.player, each.daily) == (self.name, day)]
        return first_tries(self.history.read(DAILY_ATTEMPTS, key, to_attempt) + unsaved)

    def dailies(self) -> dict[date, DailyTally]:
        def tally(day: str, played: int, solved: int, since: str | None) -> tuple[date, DailyTally]:
            begun = datetime.fromisoformat(since) if since else None
            return date.fromisoformat(day), DailyTally(played, solved, begun)

        sql = "SELECT day, played, solved, counts_since FROM dailies WHERE player = ?"
        return dict(self.history.read(sql, (self.name,), tally))

    def streak(self, now: datetime) -> int:
        """A day counts if its daily was begun on the day and a hand of it was solved."""
        won = (tally.counts_since for tally in self.dailies().values())
        return streak(filter(None, won), now)

    def activity(self) -> dict[date, tuple[int, int]]:
        """Attempts and wins on each day."""
        sql = "SELECT day, count(*), sum(solved) FROM attempts WHERE player = ? GROUP BY day"
        days = self.history.read(sql, (self.name,), lambda d, *n: (date.fromisoformat(d), n))
        return {day: (attempts, solved) for day, (attempts, solved) in days}

    def course(self, points: int) -> list[Stretch]:
        """The whole run of rated hands, in at most this many stretches."""
        length = max(1, -(-self.skill().hands // points))
        sql = """SELECT max(hand), CAST(avg(rating) AS INTEGER), avg(solve_seconds)
                 FROM ratings WHERE player = ? GROUP BY (hand - 1) / ?"""
        return self.history.read(sql, (self.name, length), Stretch)

    def fastest(self) -> float | None:
        sql = "SELECT min(solve_seconds) FROM ratings WHERE player = ?"
        seconds: float | None = self.history.one(sql, self.name)
        return seconds

    def best(self, board: str) -> int | None:
        sql = "SELECT max(points) FROM games WHERE player = ? AND board = ?"
        points: int | None = self.history.one(sql, self.name, board)
        return points

    def bests(self) -> dict[str, int]:
        sql = "SELECT board, max(points) FROM games WHERE player = ? GROUP BY board"
        return dict(self.history.read(sql, (self.name,), lambda *best: best))


def profile_of(history: History, name: str | None = None) -> Profile:
    """The named player, or else the one who was last chosen on this machine."""
    if name is None:
        name = history.recall("player") or FIRST_PLAYER
    return Profile(history, history.known_as(player_name(name)))
