"""Who is in the room. The host and each racer hold a lock, which ends when their process does.

The locks are SQLite's, on empty files: they work alike on every system, and any number of
processes can test one at the same time.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from uuid import NAMESPACE_OID, uuid5

from make24.core.history import file
from make24.core.history.history import History


def room_folder(history: History) -> Path:
    return (history.path or file.history_path()).with_name("race")


def host_lock(history: History) -> Path:
    return room_folder(history) / "host.lock"


def seat_lock(history: History, name: str) -> Path:
    return room_folder(history) / f"{uuid5(NAMESPACE_OID, name.casefold())}.lock"


def hold(lock: Path, patience: float = 0) -> sqlite3.Connection | None:
    """Closing the connection lets go. None if the lock is held already."""
    lock.parent.mkdir(parents=True, exist_ok=True)
    try:
        return file.lock(lock, patience)
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return None


def is_held(lock: Path) -> bool:
    try:
        read_only = f"{lock.absolute().as_uri()}?mode=ro"
        with closing(sqlite3.connect(read_only, timeout=0, uri=True)) as db:
            db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def room_is_open(history: History) -> bool:
    return is_held(host_lock(history))


@contextmanager
def serving_at(history: History, link: str) -> Iterator[None]:
    """Meanwhile a race's lobby shows the link."""
    lock = hold(room_folder(history) / "server.lock")
    if lock:
        (room_folder(history) / "link.txt").write_text(link, encoding="utf-8")
    with closing(lock) if lock else nullcontext():
        yield


def served_link(history: History) -> str:
    """Empty unless a server is running on this history."""
    folder = room_folder(history)
    with suppress(OSError):
        if is_held(folder / "server.lock"):
            return (folder / "link.txt").read_text(encoding="utf-8")
    return ""
