"""Keeps each player's skill, rating history and review cards."""

from collections import defaultdict
from collections.abc import Iterable
from sqlite3 import Connection

import msgspec

from make24.core.coach.skill import Skill, unaided
from make24.core.history.lines import to_line
from make24.core.history.reviews import ReviewCards
from make24.core.records import Attempt

SKILL = "SELECT skill FROM player_skills WHERE player = ? AND rules = ?"
_TOTALS = """SELECT ratings, timed_wins, milliseconds, fastest FROM rating_history
             WHERE player = ? AND rules = ? ORDER BY hand DESC LIMIT 1"""


def to_skill(stored: str) -> Skill:
    return msgspec.json.decode(stored, type=Skill)


def follow(db: Connection, attempts: Iterable[Attempt]) -> None:
    """Take in attempts, oldest first."""
    by_owner = defaultdict(list)
    for attempt in attempts:
        by_owner[attempt.player, attempt.rules].append(attempt)
    for owner, own in by_owner.items():
        _rate(db, owner, [attempt for attempt in own if attempt.rated])


def _rate(db: Connection, owner: tuple[str, str], attempts: list[Attempt]) -> None:
    stored = db.execute(SKILL, owner).fetchone()
    skill = to_skill(stored[0]) if stored else Skill()
    ratings, wins, milliseconds, fastest = db.execute(_TOTALS, owner).fetchone() or (0, 0, 0, None)
    cards, rows = ReviewCards(db, owner, attempts), []
    for attempt in attempts:
        cards.schedule(attempt, skill.usual_time(attempt.par, attempt.techniques))
        skill.learn(attempt)
        ratings += skill.rating
        if unaided(attempt) and not attempt.paused:
            wins, milliseconds = wins + 1, milliseconds + round(1000 * attempt.seconds)
            fastest = attempt.seconds if fastest is None else min(fastest, attempt.seconds)
        rows.append((*owner, skill.hands, skill.pace, ratings, wins, milliseconds, fastest))
    db.executemany("REPLACE INTO rating_history VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
    db.execute("REPLACE INTO player_skills VALUES (?, ?, ?)", (*owner, to_line(skill)))
    cards.save()
