"""The room: three SQLite tables, through which the host and the racers hear of each other."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from make24.core.history.damage import error_code, obstacle
from make24.core.history.history import History
from make24.core.history.lines import to_attempt, to_line
from make24.core.race.presence import room_folder
from make24.core.race.race import Race
from make24.core.records import Attempt

# With a write-ahead log, reading never waits for a writer.
_SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS race (only_row INTEGER PRIMARY KEY, json BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS seats (race TEXT, name TEXT, taken INTEGER, PRIMARY KEY (race, name));
CREATE TABLE IF NOT EXISTS attempts (
    race TEXT, name TEXT, hand INTEGER, line TEXT NOT NULL, saved INTEGER NOT NULL DEFAULT 0,
    UNIQUE (race, name, hand)
);
"""
UNUSABLE = (sqlite3.Error, UnicodeError)
"""SQLite's message about a spoilt table may itself not be text."""
_to_race = msgspec.json.Decoder(Race).decode


def room_path(history: History) -> Path:
    return room_folder(history) / "room.sqlite3"


class Room:
    """Each method may raise `sqlite3.Error`, as when a lock outlasts `patience` seconds."""

    def __init__(self, history: History, patience: float) -> None:
        self._history = history
        self._db = sqlite3.connect(room_path(history), timeout=patience, isolation_level=None)
        self._db.execute("PRAGMA synchronous = OFF")  # the history is what outlives a power cut
        self._version: int | None = None

    def close(self) -> None:
        self._db.close()

    def clear(self) -> None:
        """Make it ready for a new host. Attempts that have not reached the history stay."""
        tidy = "DELETE FROM race; DELETE FROM seats; DELETE FROM attempts WHERE saved;"
        self._db.executescript(_SCHEMA + tidy)

    def is_sound(self) -> bool:
        tables = self._db.execute("SELECT sql FROM sqlite_master WHERE type = 'table'").fetchall()
        is_ours = all(str(sql).removeprefix("CREATE TABLE") in _SCHEMA for (sql,) in tables)
        return is_ours and self._db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]

    def publish(self, race: Race) -> None:
        self._db.execute("REPLACE INTO race VALUES (1, ?)", (msgspec.json.encode(race),))

    def news(self) -> Race | None:
        """The race, if anyone has written to the room since it was last read."""
        [(version,)] = self._db.execute("PRAGMA data_version")
        if version == self._version:
            return None
        races = [_to_race(json) for (json,) in self._db.execute("SELECT json FROM race")]
        self._version = version
        return next(iter(races), None)

    def set_seat(self, race: str, name: str, taken: bool) -> None:
        self._db.execute("REPLACE INTO seats VALUES (?, ?, ?)", (race, name, taken))

    def seated(self, race: str) -> set[str]:
        sql = "SELECT name FROM seats WHERE race = ? AND taken"
        return {name for (name,) in self._db.execute(sql, (race,))}

    def hand_in(self, race: str, hand: int, attempt: Attempt) -> None:
        """Only a player's first attempt at a hand is taken."""
        sql = "INSERT OR IGNORE INTO attempts (race, name, hand, line) VALUES (?, ?, ?, ?)"
        self._db.execute(sql, (race, attempt.player, hand, to_line(attempt)))

    def attempts_by(self, race: str, name: str) -> dict[int, Attempt]:
        """By the number of the hand."""
        sql = "SELECT hand, line FROM attempts WHERE race = ? AND name = ? ORDER BY hand"
        return {hand: to_attempt(line) for hand, line in self._db.execute(sql, (race, name))}

    def attempts_after(self, race: str, row: int) -> list[tuple[int, int, Attempt]]:
        """Each with its row and the number of its hand, in the order of their arrival."""
        sql = "SELECT rowid, hand, line FROM attempts WHERE rowid > ? AND +race = ? ORDER BY rowid"
        rows = self._db.execute(sql, (row, race))
        return [(row, hand, to_attempt(line)) for row, hand, line in rows]

    def save_attempts(self) -> None:
        """Copy new attempts to the history. Anyone may: it takes each only once."""
        history = self._history
        sql = "SELECT rowid, CAST(ifnull(line, '') AS BLOB) FROM attempts WHERE NOT saved"
        lines = dict(self._db.execute(sql))
        if not lines:
            return
        waiting = {record.id for record in history.unsaved.records}
        history.save(*(each for each in _readable(lines.values()) if each.id not in waiting))
        if not history.waiting:
            self._db.executemany("UPDATE attempts SET saved = 1 WHERE rowid = ?", zip(lines))


def hold_up(error: sqlite3.Error) -> str:
    """Why the room can't be written to. Empty for a lock, which is gone in a moment."""
    is_locked = error_code(error) == sqlite3.SQLITE_BUSY
    return "" if is_locked else (obstacle(error) or str(error)).partition(". ")[0]


def _readable(lines: Iterable[bytes]) -> Iterator[Attempt]:
    """A power cut can leave a line spoilt, which must not hold up the others."""
    for line in lines:
        with suppress(ValueError):
            yield to_attempt(line)


def save_leftovers(history: History) -> None:
    """Save the attempts that were still only in the room when every process was killed."""
    if room_path(history).exists():
        with suppress(*UNUSABLE), closing(Room(history, patience=0)) as room:
            room.save_attempts()
