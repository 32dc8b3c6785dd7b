"""Opens the room for a host. A history has one room, with one host at a time."""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from make24.core.errors import InputError
from make24.core.history.damage import error_code
from make24.core.history.file import make_as_private
from make24.core.history.history import History
from make24.core.race.presence import hold, host_lock, room_folder
from make24.core.race.room import UNUSABLE, Room, room_path, save_leftovers

_PATIENCE = 0.5  # seconds
# Damage to a column's name gives SQLITE_ERROR, and damage to the header can give SQLITE_READONLY.
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_READONLY,
)


def open_room(history: History) -> tuple[sqlite3.Connection, Room]:
    """The host's lock, and the room."""
    try:
        with ExitStack() as on_failure:
            lock = hold(host_lock(history), _PATIENCE)
            if lock is None:
                raise InputError("a race is already open here: join it with make24 join")
            on_failure.callback(lock.close)
            lock.execute("PRAGMA user_version = 0")  # another account's file would lock nobody out
            save_leftovers(history)
            room = _cleared(history)
            on_failure.pop_all()
            return lock, room
    except (sqlite3.Error, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise InputError(f"no room can be opened in {room_folder(history)}: {cause}") from None


def _cleared(history: History) -> Room:
    if not _is_usable(history):
        for file in _room_files(history):
            file.unlink()
    room = Room(history, _PATIENCE)
    room.clear()
    if history.path:
        for file in _room_files(history):
            make_as_private(file, history.path)
    return room


def _room_files(history: History) -> list[Path]:
    """The room, and the journals that SQLite keeps beside it."""
    return list(room_folder(history).glob(f"{room_path(history).name}*"))


def _is_usable(history: History) -> bool:
    """False for a damaged room. Raises SQLite's error if a lock or the disk is in the way."""
    try:
        with closing(Room(history, _PATIENCE)) as room:
            room.clear()
            return room.is_sound()
    except UNUSABLE as error:
        if error_code(error, sqlite3.SQLITE_CORRUPT) not in _DAMAGE:
            raise
        return False
