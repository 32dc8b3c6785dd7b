"""The rolling backup, and building a new history from what is left of a damaged one."""

import json
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import Any

import msgspec

from make24.core.history import derived, file, format1, log
from make24.core.history.carving import carve
from make24.core.history.damage import Damaged, check, format_of, obstacle
from make24.core.records import RoundState


def sound_copy(path: Path) -> Connection:
    """A temporary copy of the file, to read at leisure while others write. Raises `Damaged`."""
    copy = file.connect()
    try:
        with closing(file.open_file(path)) as db:
            db.execute("BEGIN")
            db.execute("SELECT 1 FROM sqlite_master")  # a backup alone would wait for ever
            db.backup(copy)
        check(copy, thorough=True)
        _try_writing(copy)
    except Exception as error:
        copy.close()
        if isinstance(error, sqlite3.DatabaseError | UnicodeError) and not obstacle(error):
            raise Damaged from error
        raise
    return copy


def _try_writing(copy: Connection) -> None:
    """One spoilt byte in the header makes SQLite take a file, and any copy of it, for read-only."""
    try:
        copy.execute(f"PRAGMA user_version = {format_of(copy)}")
    except sqlite3.OperationalError as error:
        raise Damaged if error.sqlite_errorcode == sqlite3.SQLITE_READONLY else error from None


def back_up(path: Path) -> None:
    """Replace the backup, but only with a copy in which every value is sound."""
    backup = file.backup_path(path)
    if backup.exists() and backup.stat().st_mtime > path.stat().st_mtime:
        return
    with closing(sound_copy(path)) as copy:
        if backup.exists() and backup.stat().st_size > path.stat().st_size:
            # A history only grows, so this is the backup of some other one.
            backup.replace(path.with_suffix(".earlier.sqlite3"))
        _replace(backup, copy)


def salvage(path: Path) -> Connection:
    """A temporary history of whatever is whole in the file and in its backup."""
    db = file.upgrade(file.connect())
    sources = [source for source in (file.backup_path(path), path) if source.exists()]
    with file.transaction(db):
        for source in sources:
            log.append(db, carve(source))
            _salvage_notes(db, source)
        derived.rebuild(db)
    return db


def replace_damaged(path: Path) -> None:
    """The damaged file is kept under another name."""
    before = path.stat()
    with suppress(Damaged), closing(sound_copy(path)):
        return  # another copy of the game has rescued it already
    names = (path.with_suffix(f".damaged-{number}.sqlite3") for number in count(1))
    kept = next(name for name in names if not name.exists())
    with closing(salvage(path)) as rescued:
        if path.stat().st_ino == before.st_ino:  # or else another copy has done it meanwhile
            shutil.copy(path, kept)
            _replace(path, rescued)


def _replace(path: Path, contents: Connection) -> None:
    """In one step, so that a kill leaves the old file or the new."""
    new = path.with_suffix(".new")
    new.unlink(missing_ok=True)
    with closing(file.connect(new)) as db:
        contents.backup(db)
    new.replace(path)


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
