"""The rolling backup beside a history."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from make24.core.history import file
from make24.core.history.damage import Damaged, check, format_of, obstacle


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


def back_up(path: Path, *, urgent: bool = False) -> None:
    """Replace the backup, but only with a copy in which every value is sound. If another copy of
    the game is doing so, this raises SQLite's error for a lock, unless it is `urgent`."""
    backup = file.backup_path(path)
    if not urgent and backup.exists() and backup.stat().st_mtime > path.stat().st_mtime:
        return
    if not backup.exists() and not path.stat().st_size:
        return  # a first launch was killed, and with a backup beside it the file would seem damaged
    with _lock(path, file.LONG_PATIENCE * urgent), closing(sound_copy(path)) as copy:
        _spare_a_lost_history(path, copy)
        file.replace(backup, copy, path)


@contextmanager
def rewriting(path: Path) -> Iterator[None]:
    """Around a change to records that are already stored. A rescue reads the backup and the
    file's unused bytes, so neither should keep those records as they were."""
    with _lock(path, file.LONG_PATIENCE):
        with closing(sound_copy(path)) as copy:
            _spare_a_lost_history(path, copy)
        yield
        try:
            _compact_and_back_up(path)
        except Exception as error:
            if not obstacle(error):  # or else the change stands, and the next launch backs it up
                raise


def _compact_and_back_up(path: Path) -> None:
    with closing(file.connect(path)) as db:
        db.execute("VACUUM")
        db.execute("BEGIN")
        db.execute("SELECT 1 FROM sqlite_master")
        file.replace(file.backup_path(path), db, path)


def _spare_a_lost_history(path: Path, history: Connection) -> None:
    """A backup with attempts that the history lacks is renamed, so that nothing overwrites it."""
    backup, earlier = file.backup_path(path), path.with_suffix(".earlier.sqlite3")
    if backup.exists() and _has_more(backup, history):
        numbered = f"{path.stem}.earlier-{{}}.sqlite3"
        backup.replace(file.first_free(path.parent, numbered) if earlier.exists() else earlier)


def _has_more(backup: Path, history: Connection) -> bool:
    """Whether the backup may hold an attempt that the history lacks."""
    sql = "SELECT 1 FROM old.attempts WHERE id NOT IN (SELECT id FROM main.attempts) LIMIT 1"
    try:
        history.execute("ATTACH ? AS old", (bytes(backup),))  # a path need not be UTF-8
        return bool(history.execute(sql).fetchall())
    except (sqlite3.DatabaseError, UnicodeError):
        return True
    finally:
        with suppress(sqlite3.Error):  # it may never have been attached
            history.execute("DETACH old")


def _lock(path: Path, patience: float) -> closing[Connection]:
    return closing(file.lock(path.with_suffix(".lock"), patience))
