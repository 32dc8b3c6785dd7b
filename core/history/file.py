"""The history's SQLite file: where it is, opening it, and bringing it up to date."""

import errno
import os
import sqlite3
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from sqlite3 import Connection

from platformdirs import user_data_path

from make24.core.history import derived
from make24.core.history.damage import FORMAT, Damaged, check, format_of
from make24.core.history.lines import with_player

LONG_PATIENCE = 30.0
_NAME = "history.sqlite3"


def history_path() -> Path:
    if home := os.environ.get("MAKE24_HOME"):
        return Path(home).expanduser().absolute() / _NAME
    path = user_data_path("make24", appauthor=False).absolute() / _NAME
    if sys.platform == "darwin" and not path.exists():
        # Before 4.6, platformdirs ignored XDG_DATA_HOME on macOS, so a history may be here.
        earlier = Path.home() / "Library/Application Support/make24" / _NAME
        return earlier if earlier.exists() else path
    return path


def backup_path(path: Path) -> Path:
    return path.with_suffix(".backup.sqlite3")


def first_free(folder: Path, pattern: str) -> Path:
    """The pattern with the lowest number that names no file yet."""
    return next(p for number in count(1) if not (p := folder / pattern.format(number)).exists())


def identity(path: Path) -> int | None:
    """Changes when another file is put in this one's place."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


@contextmanager
def removed_on_failure(path: Path) -> Iterator[None]:
    """For a file that is about to be written, so that a full disk leaves no part of it."""
    try:
        yield
    except (OSError, sqlite3.Error):
        with suppress(OSError):
            path.unlink()
        raise


def make_as_private(path: Path, model: Path) -> None:
    """For a file that is to hold what `model` does."""
    with suppress(OSError):  # some disks have no permissions
        path.chmod(model.stat().st_mode | stat.S_IWUSR)


def write_lines(path: Path, lines: Iterable[str]) -> None:
    """For a file beside the history. It appears only once it is whole, and on the disk."""
    draft = path.with_suffix(".new")
    with removed_on_failure(draft), draft.open("w", encoding="utf-8") as out:
        make_as_private(draft, path.with_name(_NAME))
        out.writelines(f"{line}\n" for line in lines)
        out.flush()
        os.fsync(out.fileno())
    draft.replace(path)


def connect(path: Path | None = None, patience: float = LONG_PATIENCE) -> Connection:
    """With no path, a temporary database. `patience` is how many seconds to wait for a lock."""
    return sqlite3.connect(path or "", timeout=patience, isolation_level=None)


def open_file(path: Path, patience: float = LONG_PATIENCE) -> Connection:
    """The file as it stands. An empty one that has a backup must have lost its contents."""
    if path.parent.is_file():
        raise NotADirectoryError(errno.ENOTDIR, "a file stands where its folder should be")
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not path.stat().st_size and backup_path(path).exists():
        raise Damaged
    return connect(path, patience)


def examine(path: Path, patience: float, *, thorough: bool = False) -> None:
    """Raises `Damaged` if the file is."""
    with closing(connect(path, patience)) as db:
        db.execute("BEGIN")
        check(db, thorough=thorough)


def replace(path: Path, contents: Connection, history: Path) -> None:
    """In one step, so that a kill leaves the old file or the new. It is as private as `history`."""
    new = path.with_suffix(".new")
    new.unlink(missing_ok=True)
    with removed_on_failure(new), closing(connect(new)) as db:
        make_as_private(new, history)
        contents.backup(db)
    new.replace(path)


def lock(path: Path, patience: float) -> Connection:
    """An empty database serves as a lock that ends with its process, on every system. Closing the
    connection lets go. If the lock is held already, this raises SQLite's error for that."""
    db = connect(path, patience)
    try:
        db.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error:
        db.close()
        raise
    return db


@contextmanager
def transaction(db: Connection) -> Iterator[None]:
    with db:
        db.execute("BEGIN IMMEDIATE")
        yield


def upgrade(db: Connection) -> Connection:
    """Bring a new or older history up to date. It is one transaction, so a kill undoes it all."""
    db.create_function("with_player", 2, with_player)
    db.execute("PRAGMA cache_size = -200")  # kB. The system caches the file too.
    db.execute("PRAGMA cache_spill = -32000")  # only a write past 32 MB shuts readers out early
    db.execute("PRAGMA secure_delete = ON")  # or a rescue could find what was deleted or replaced
    if format_of(db) != FORMAT or not derived.is_current(db):
        with transaction(db):
            check(db)
            derived.run_script(db, "schema.sql")
            derived.catch_up(db)
            db.execute(f"PRAGMA user_version = {FORMAT}")
    return db
