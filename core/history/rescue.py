"""Builds a new history from what is left of a damaged one."""

import json
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any

import msgspec

from make24.core.history import derived, file, format1, held, log
from make24.core.history.backup import sound_copy
from make24.core.history.carving import carve
from make24.core.history.damage import Damaged
from make24.core.records import RoundState


def salvage(path: Path) -> Connection:
    """A temporary history of whatever is whole in the file, its backup and the held files."""
    db = file.upgrade(file.connect())
    sources = [source for source in (file.backup_path(path), path) if source.exists()]
    with file.transaction(db):
        for source in sources:
            log.append(db, carve(source))
            _salvage_notes(db, source)
        derived.rebuild(db)
        held.write_all(db, held.held_in(path.parent).values())
    return db


def replace_damaged(path: Path) -> None:
    """The damaged file is kept under another name."""
    if not path.exists():  # it has been moved away, and the backup is all that is left
        path.touch()
        file.make_as_private(path, file.backup_path(path))
    before = file.identity(path)
    with suppress(Damaged), closing(sound_copy(path)):
        return  # another copy of the game has rescued it already
    kept = file.first_free(path.parent, f"{path.stem}.damaged-{{}}.sqlite3")
    with closing(salvage(path)) as rescued:
        if file.identity(path) == before:  # or else another copy has done it meanwhile
            with file.removed_on_failure(kept):
                shutil.copy(path, kept)
                file.replace(path, rescued, path)


def _salvage_notes(db: Connection, source: Path) -> None:
    for name, value in _readable_rows(source, "notes"):
        with suppress(ValueError, TypeError):
            json.loads(value)
            log.write_notes(db, {name.decode(): value.decode()})
    format1.convert_daily_notes(db)
    for player, deal, index, state in _readable_rows(source, "open_rounds"):
        with suppress(ValueError, TypeError, AttributeError):
            key = (player.decode(), deal.decode(), index)
            log.write_round(db, key, msgspec.json.decode(state, type=RoundState))


def _readable_rows(source: Path, table: str) -> Iterator[Any]:
    with suppress(sqlite3.DatabaseError, UnicodeError), closing(file.connect(source)) as db:
        db.text_factory = bytes
        db.execute("PRAGMA writable_schema = ON")  # makes SQLite read on past some kinds of damage
        yield from db.execute(f"SELECT * FROM {table}")
