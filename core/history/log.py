"""Writes to the tables that can't be worked out again: the log, the notes and the open rounds."""

import json
from collections.abc import Iterable, Mapping
from sqlite3 import Connection
from typing import Any

import msgspec

from make24.core.history.lines import to_line
from make24.core.records import Attempt, Result, RoundState

RoundKey = tuple[str, str, int]
"""A player, a deal and the index of a hand in it."""


def append(db: Connection, records: Iterable[Attempt | Result]) -> None:
    """Add the records whose ids are new."""
    for table, *row in map(row_of, records):
        db.execute(f"INSERT OR IGNORE INTO {table} VALUES (?, ?, ?, ?, ?, ?, ?)", row)


def row_of(record: Attempt | Result) -> tuple[object, ...]:
    """The name of the record's table, and then its columns."""
    own: tuple[object, ...]
    if isinstance(record, Attempt):
        daily = record.daily and record.daily.isoformat()
        table, own = "attempts", (record.at.date().isoformat(), int(record.solved), daily)
    else:
        table, own = "games", (record.title, record.points, record.seconds)
    return table, record.id, record.player, record.at.timestamp(), *own, to_line(record)


def read_note(db: Connection, name: str) -> Any:
    row = db.execute("SELECT value FROM notes WHERE name = ?", (name,)).fetchone()
    return json.loads(row[0]) if row else None


def write_notes(db: Connection, notes: Mapping[str, str]) -> None:
    db.executemany("REPLACE INTO notes VALUES (?, ?)", notes.items())


def read_round(db: Connection, key: RoundKey) -> RoundState | None:
    sql = "SELECT state FROM open_rounds WHERE (player, deal, round) = (?, ?, ?)"
    row = db.execute(sql, key).fetchone()
    return msgspec.json.decode(row[0], type=RoundState) if row else None


def write_round(db: Connection, key: RoundKey, state: RoundState) -> None:
    merged = to_line(state.merged(read_round(db, key)))
    db.execute("REPLACE INTO open_rounds VALUES (?, ?, ?, ?)", (*key, merged))
