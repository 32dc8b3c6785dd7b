"""One player's part of the history."""

from datetime import UTC, date, datetime
from functools import partial
from typing import Any, NamedTuple

from make24.core.coach.skill import Skill
from make24.core.history.history import History
from make24.core.history.lines import to_attempt, to_hand, to_result
from make24.core.history.log import read_round
from make24.core.history.ratings import SKILL, to_skill
from make24.core.history.scores import DAILY_ATTEMPTS, RANKED, first_tries
from make24.core.history.streak import streak
from make24.core.puzzle import Puzzle, make_puzzle
from make24.core.records import DAILY_HANDS as DAILY_HANDS
from make24.core.records import (
    Attempt,
    Board,
    Result,
    RoundState,
    deal_key,
    deal_of,
)
from make24.core.rules import Rules


class DailyTally(NamedTuple):
    played: int = 0
    solved: int = 0
    counts_since: datetime | None = None
    """When it was begun, if it counts toward the streak."""

    @property
    def finished(self) -> bool:
        return self.played >= DAILY_HANDS


class Profile(NamedTuple):
    history: History
    name: str

    def skill(self, rules: Rules) -> Skill:
        skill = self.history.one(SKILL, (self.name, rules.name), to_skill)
        return skill if skill and skill.hands else Skill.starting(self.experience(), rules)

    def experience(self) -> str | None:
        """What the player said at the welcome. An export carries it only in their attempts."""
        sql = """SELECT json_extract(skill, '$.experience') AS said FROM player_skills
                 WHERE player = ? AND said NOT NULL"""
        return self.recall("experience") or self.history.one(sql, (self.name,), str)

    def recall(self, name: str) -> Any:
        """One of this player's own settings, or None."""
        return self.history.recall(f"{name}/{self.name}")

    def remember(self, name: str, value: object) -> None:
        self.history.remember(f"{name}/{self.name}", value)

    def reviews_due(self, rules: Rules, now: datetime) -> list[Puzzle]:
        """The longest overdue first."""
        return self.history.read(
            """SELECT numbers, target FROM review_cards
               WHERE player = ? AND rules = ? AND due <= ? ORDER BY due, numbers""",
            (self.name, rules.name, now.timestamp()),
            lambda numbers, target: make_puzzle(to_hand(numbers), target, rules),
        )

    def next_review(self, rules: Rules) -> datetime | None:
        """When the earliest review is due, which may be in the past."""
        return self.history.one(
            "SELECT due FROM review_cards WHERE player = ? AND rules = ? ORDER BY due LIMIT 1",
            (self.name, rules.name),
            lambda due: datetime.fromtimestamp(due, UTC),
        )

    def daily_attempts(self, rules: Rules, day: date) -> list[Attempt]:
        """The first try at each hand."""
        saved = self.history.read(DAILY_ATTEMPTS, (self.name, day.isoformat()), to_attempt)
        unsaved = [attempt for attempt in self.unsaved_attempts() if attempt.daily == day]
        return first_tries(each for each in saved + unsaved if each.rules == rules.name)

    def dailies(self, rules: Rules) -> dict[date, DailyTally]:
        def tally(day: str, played: int, solved: int, since: str | None) -> tuple[date, DailyTally]:
            begun = datetime.fromisoformat(since) if since else None
            return date.fromisoformat(day), DailyTally(played, solved, begun)

        sql = """SELECT day, played, solved, counts_since FROM daily_tallies
                 WHERE player = ? AND rules = ?"""
        return dict(self.history.read(sql, (self.name, rules.name), tally))

    def has_opened_daily(self, rules: Rules, day: date) -> bool:
        return self.kept(deal_key(Board("daily", rules.name), None, day), 0) is not None

    def streak(self, rules: Rules, now: datetime) -> int:
        """The run that is still alive. It has ended if today's daily is lost."""
        sql = """SELECT day >= ?3 AND played >= ?4 AND NOT solved FROM daily_tallies
                 WHERE player = ?1 AND rules = ?2 AND day <= date(?3, '+1 day')  -- if flown west
                 ORDER BY day DESC LIMIT 1"""
        values = (self.name, rules.name, now.date().isoformat(), DAILY_HANDS)
        is_lost = self.history.one(sql, values, bool)
        return 0 if is_lost else streak(self._days_won(rules), now, partial(self._on_time, rules))

    def streak_on(self, rules: Rules, day: date) -> int:
        """The run as it stood once that day's daily was won, or 0 if it wasn't."""
        won = self._days_won(rules, until=day)
        is_won = won and won[-1].date() == day
        return streak(won, won[-1], partial(self._on_time, rules)) if is_won else 0

    def _on_time(self, rules: Rules, day: date) -> bool:
        played = self.daily_attempts(rules, day)
        return len(played) == DAILY_HANDS and played[0].counts_since is not None

    def _days_won(self, rules: Rules, until: date = date.max) -> list[datetime]:
        """A day counts if its daily was begun on the day and a hand of it was solved."""
        sql = """SELECT counts_since FROM daily_tallies
                 WHERE player = ? AND rules = ? AND day <= ? AND counts_since NOT NULL
                 ORDER BY day"""
        values = (self.name, rules.name, until.isoformat())
        return self.history.read(sql, values, datetime.fromisoformat)

    def best(self, board: Board) -> int | None:
        sql = f"""SELECT points FROM {RANKED} WHERE player = ? AND board = ?
                 ORDER BY points DESC LIMIT 1"""
        return self.history.one(sql, (self.name, board.key), int)

    def bests(self) -> dict[str, int]:
        """By each board's key."""
        sql = f"SELECT board, max(points) FROM {RANKED} WHERE player = ? GROUP BY board"
        return dict(self.history.read(sql, (self.name,), lambda *best: best))

    def results(self, mode: str, rules: Rules) -> list[Result]:
        """Every game, oldest first, whether or not it counts on its board."""
        sql = (
            "SELECT line FROM scores WHERE (player, mode, rules) = (?, ?, ?) ORDER BY moment, rowid"
        )
        return self.history.read(sql, (self.name, mode, rules.name), to_result)

    def has_played(self, deal: str) -> bool:
        sql = "SELECT 1 FROM deals WHERE player = ? AND deal = ?"
        unsaved = map(deal_of, self.unsaved_attempts())
        return deal in unsaved or bool(self.history.one(sql, (self.name, deal), int))

    def keep(self, deal: str, index: int, state: RoundState) -> None:
        """Commit a hand's state, merged with what any other window has kept. While a long history
        is still being checked, it is held for the next flush, so that the cards can be shown."""
        self.history.unsaved.keep((self.name, deal, index), state)
        if not self.history.database.would_wait_for_check:
            self.history.flush()

    def kept(self, deal: str, index: int) -> RoundState | None:
        key = (self.name, deal, index)
        saved = self.history.database.run(lambda db: read_round(db, key))
        waiting = (each.rounds.get(key) for each in (self.history.still_held, self.history.unsaved))
        for state in filter(None, waiting):
            saved = state.merged(saved)
        return saved

    def unsaved_attempts(self) -> list[Attempt]:
        records = self.history.still_held.records + self.history.unsaved.records
        return [each for each in records if isinstance(each, Attempt) and each.player == self.name]


def profile_of(history: History, name: str | None = None) -> Profile:
    """The named player, or else the one who was last chosen on this machine."""
    return Profile(history, history.choose(name))
