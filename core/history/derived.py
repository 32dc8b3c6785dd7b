"""Keeps the derived tables in step with the log."""

from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path
from sqlite3 import Connection

import msgspec

from make24.core.coach.skill import Skill, unaided
from make24.core.history import format1, scores
from make24.core.history.lines import to_attempt, to_line, to_result
from make24.core.history.reviews import schedule_review
from make24.core.records import Attempt

DERIVED_VERSION = 1
"""Raise this when the tables, the skill model or the rules for scores change. Every history then
rebuilds its derived tables when it is next opened."""

SKILL = "SELECT skill FROM player_skills WHERE player = ? AND rules = ?"
_LOG_END = "(SELECT ifnull(max(rowid), 0) FROM attempts), (SELECT ifnull(max(rowid), 0) FROM games)"
_LONGEST_RUN = 1000  # attempts of one game that are held in memory at once


def to_skill(stored: str) -> Skill:
    return msgspec.json.decode(stored, type=Skill)


def run_script(db: Connection, name: str) -> None:
    """Run an SQL file inside the open transaction, which `executescript` would commit."""
    for statement in Path(__file__).with_name(name).read_text(encoding="utf-8").split(";"):
        db.execute(statement)


def is_current(db: Connection) -> bool:
    sql = f"""SELECT 1 FROM derived WHERE (version, attempts, games) = (?, {_LOG_END})
              AND NOT EXISTS (SELECT 1 FROM {format1.DAILY_NOTES})"""
    return bool(db.execute(sql, (DERIVED_VERSION,)).fetchall())


def catch_up(db: Connection) -> None:
    """Take in whatever has been added to the log, by this copy of the game or an older release."""
    format1.convert_daily_notes(db)
    sql = "SELECT attempts, games FROM derived WHERE version = ?"
    if covered := db.execute(sql, (DERIVED_VERSION,)).fetchone():
        _follow(db, *covered)
    else:
        rebuild(db)


def rebuild(db: Connection) -> None:
    """Work out every derived table afresh from the log."""
    run_script(db, "derived.sql")
    _follow(db, 0, 0)


def _follow(db: Connection, last_attempt: int, last_game: int) -> None:
    skills: dict[tuple[str, str], Skill] = {}
    pack_rules: dict[str, str] = {}
    attempts = map(to_attempt, _lines_after(db, "attempts", last_attempt))
    for game, of_game in groupby(attempts, lambda attempt: attempt.game):
        while run := list(islice(of_game, _LONGEST_RUN)):
            for attempt in run:
                _rate(db, attempt, skills)
            scores.follow_attempts(db, game, run)
            if run[0].mode == "pack":
                pack_rules[game] = run[0].rules
    for result in map(to_result, _lines_after(db, "games", last_game)):
        scores.follow_result(db, result, pack_rules.get(result.id, "24"))
    for key, skill in skills.items():
        db.execute("REPLACE INTO player_skills VALUES (?, ?, ?)", (*key, to_line(skill)))
    db.execute("DELETE FROM derived")
    db.execute(f"INSERT INTO derived SELECT ?, {_LOG_END}", (DERIVED_VERSION,))


def _lines_after(db: Connection, table: str, rowid: int) -> Iterator[str]:
    sql = f"SELECT line FROM {table} NOT INDEXED WHERE rowid > ? ORDER BY moment, rowid"
    return (line for (line,) in db.execute(sql, (rowid,)))


def _rate(db: Connection, attempt: Attempt, skills: dict[tuple[str, str], Skill]) -> None:
    key = (attempt.player, attempt.rules)
    if key not in skills:
        row = db.execute(SKILL, key).fetchone()
        skills[key] = to_skill(row[0]) if row else Skill()
    if attempt.rated:
        skill = skills[key]
        schedule_review(db, attempt, skill.usual_time(attempt.par, attempt.techniques))
        skill.learn(attempt)
        seconds = attempt.seconds if unaided(attempt) and not attempt.paused else None
        point = (*key, skill.hands, skill.rating, seconds)
        db.execute("INSERT OR IGNORE INTO rated_hands VALUES (?, ?, ?, ?, ?)", point)
