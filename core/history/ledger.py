"""Writes records into the log, and keeps the tables that follow from it in step."""

from collections.abc import Iterable
from datetime import date
from sqlite3 import Connection

import msgspec

from make24.core.coach.skill import Skill, unaided
from make24.core.history.lines import to_attempt, to_line
from make24.core.puzzle import spell
from make24.core.records import Attempt, Record, Result

DAILY_ATTEMPTS = "SELECT line FROM attempts WHERE player = ? AND daily = ? ORDER BY moment"
SKILL = "SELECT skill FROM skills WHERE player = ?"


def to_skill(stored: str) -> Skill:
    return msgspec.json.decode(stored, type=Skill)


def first_tries(attempts: Iterable[Attempt]) -> list[Attempt]:
    """Of a daily played on two machines, or in two windows, the first try at each hand stands."""
    first: dict[tuple[int, ...], Attempt] = {}
    for attempt in attempts:
        first.setdefault(attempt.numbers, attempt)
    return list(first.values())


def append(db: Connection, record: Record) -> bool:
    """Add a record to the log, unless it is there already."""
    shared = (record.id, record.player, record.at.timestamp())
    if isinstance(record, Attempt):
        daily = record.daily and record.daily.isoformat()
        table, own = "attempts", (record.at.date().isoformat(), record.solved, daily)
        values: tuple[object, ...] = (*shared, *own)
    else:
        assert isinstance(record, Result)
        table, values = "games", (*shared, record.board, record.points, record.seconds)
    sql = f"INSERT OR IGNORE INTO {table} VALUES (?, ?, ?, ?, ?, ?, ?)"
    return db.execute(sql, (*values, to_line(record))).rowcount == 1


def follow(db: Connection, player: str, attempts: Iterable[Attempt]) -> None:
    """Bring a player's rating, reviews and dailies up to date with their newest attempts."""
    stored = db.execute(SKILL, (player,)).fetchone()
    skill = to_skill(stored[0]) if stored else Skill()
    days = set()
    for attempt in attempts:
        days.add(attempt.daily)
        if attempt.rated:
            _schedule(db, attempt, skill)
            skill.learn(attempt)
            point = (
                player,
                skill.hands,
                skill.rating,
                attempt.seconds if unaided(attempt) else None,
            )
            db.execute("REPLACE INTO ratings VALUES (?, ?, ?, ?)", point)
    db.execute("REPLACE INTO skills VALUES (?, ?)", (player, msgspec.json.encode(skill).decode()))
    for day in filter(None, days):
        _tally_daily(db, player, day)


def replay(db: Connection, player: str) -> None:
    """Work all that out afresh, for a log that has gained attempts out of order."""
    for table in ("skills", "ratings", "reviews", "dailies"):
        db.execute(f"DELETE FROM {table} WHERE player = ?", (player,))
    lines = db.execute("SELECT line FROM attempts WHERE player = ? ORDER BY moment, id", (player,))
    follow(db, player, (to_attempt(line) for (line,) in lines))


def _schedule(db: Connection, attempt: Attempt, skill: Skill) -> None:
    from make24.core.coach.review import next_review  # FSRS is slow to import

    hand = (attempt.player, spell(sorted(attempt.numbers)))
    card = db.execute("SELECT card FROM reviews WHERE player = ? AND numbers = ?", hand).fetchone()
    usual = skill.usual_time(attempt.par, attempt.techniques)
    if review := next_review(card and card[0], attempt, usual):
        db.execute("REPLACE INTO reviews VALUES (?, ?, ?, ?)", (*hand, *review))


def _tally_daily(db: Connection, player: str, day: date) -> None:
    key = (player, day.isoformat())
    tries = first_tries(to_attempt(line) for (line,) in db.execute(DAILY_ATTEMPTS, key))
    since = next((each.counts_since for each in tries if each.solved and each.counts_since), None)
    tally = (len(tries), sum(attempt.solved for attempt in tries), since and since.isoformat())
    db.execute("REPLACE INTO dailies VALUES (?, ?, ?, ?, ?)", (*key, *tally))
