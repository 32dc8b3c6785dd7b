"""Tells damage to a history from every other kind of trouble, by looking at the file itself."""

import sqlite3
from contextlib import closing
from datetime import date, datetime
from pathlib import Path
from sqlite3 import Connection
from typing import Any

import msgspec

from make24.core.coach.skill import Skill
from make24.core.history.derived import DERIVED_VERSION, rebuild, run_script
from make24.core.records import Attempt, Result, RoundState

FORMAT = 3
_NEWER_FORMATS = range(FORMAT + 1, 100)  # a larger number is a spoilt header

_OBSTACLES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the folder is read-only or out of reach",
    sqlite3.SQLITE_PERM: "permission is denied",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
}

# What each table's values must parse as. In an older history only the first three are read.
_CONTENTS: list[tuple[str, str, Any]] = [
    ("attempts", "line", Attempt),
    ("games", "line", Result),
    ("notes", "value", Any),
    ("open_rounds", "state", RoundState),
    ("derived", "json_array(version, attempts, games)", list[int]),
    ("player_skills", "skill", Skill),
    ("rating_history", "json_array(hand, ratings, timed_wins, milliseconds)", list[int]),
    ("review_cards", "numbers", list[int | str]),
    ("review_cards", "card", dict),
    ("daily_tallies", "json_array(day, counts_since)", tuple[date, datetime | None]),
    ("deals", "deal", list),
    ("scores", "line", Result),
    ("day_tallies", "json_array(day, attempts, solved, rated)", tuple[date, int, int, int]),
    ("technique_tallies", "json_array(day, attempts, solved)", tuple[date, int, int]),
    ("plays", "numbers", list[int | str]),
    ("pack_games", "json_array(day, hands, played, solved)", tuple[date, int, int, int]),
]


class Damaged(Exception):
    pass


class NewerFormat(Exception):
    @staticmethod
    def explain(path: Path) -> str:
        return f"The history at {path} is from a newer make24. Upgrade make24 to use it."


def error_code(error: Exception, default: int = 0) -> int:
    """SQLite's primary code for it, or `default` for an error that is not SQLite's."""
    return getattr(error, "sqlite_errorcode", default) & 0xFF


def obstacle(error: Exception) -> str | None:
    """What is in the way, if the trouble is with the file's surroundings and may pass."""
    code = error_code(error)
    if code == sqlite3.SQLITE_BUSY:
        return "another program is using it"
    cause = str(error.strerror).lower() if isinstance(error, OSError) else _OBSTACLES.get(code)
    return cause and f"{cause}. MAKE24_HOME can name another folder"


def format_of(db: Connection) -> int:
    number: int = db.execute("PRAGMA user_version").fetchone()[0]
    if number in _NEWER_FORMATS:
        raise NewerFormat
    return number


def check(db: Connection, *, thorough: bool = False) -> None:
    """Raises `Damaged`. The quick check looks at the pages, and the thorough one at every value."""
    try:
        pragma = "integrity_check" if thorough else "quick_check"
        if db.execute(f"PRAGMA {pragma}(1)").fetchall() != [("ok",)]:
            raise Damaged
        if 1 <= format_of(db) <= FORMAT:
            if thorough:
                _read_everything(db)
        elif format_of(db) or db.execute("SELECT 1 FROM sqlite_master").fetchall():
            raise Damaged  # neither a history nor a new, empty file
    except (sqlite3.DatabaseError, msgspec.DecodeError, UnicodeError, TypeError) as error:
        if obstacle(error):
            raise
        raise Damaged from error


def _read_everything(db: Connection) -> None:
    stale = "SELECT 1 FROM derived WHERE version != ?"
    is_old = format_of(db) < FORMAT or db.execute(stale, (DERIVED_VERSION,)).fetchall()
    with closing(sqlite3.connect(":memory:")) as blank:
        run_script(blank, "schema.sql")
        rebuild(blank)
        for table, value, kind in _CONTENTS[:3] if is_old else _CONTENTS:
            # The other columns are fetched too, which fails if one is missing or isn't UTF-8.
            names = (row[1] for row in blank.execute(f"PRAGMA table_info({table})"))
            columns = ", ".join(name for name in names if name != value)
            decode = msgspec.json.Decoder(kind).decode
            for row in db.execute(f"SELECT {value}, {columns} FROM {table}"):
                decode(row[0])
