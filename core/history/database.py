"""The SQLite file, and what happens when it can't be used: say so, touch nothing, play on."""

import os
import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_data_path

FORMAT = 1

Row = TypeVar("Row")
Write = Callable[[sqlite3.Connection], object]
Report = Callable[[str], None]

_SCHEMA = Path(__file__).with_name("schema.sql")
LONG_PATIENCE = 30.0


class _NewerFormat(Exception):
    pass


_FAILURES = (OSError, ValueError, sqlite3.Error, _NewerFormat)


def history_path() -> Path:
    home = os.environ.get("MAKE24_HOME") or user_data_path("make24", appauthor=False)
    return Path(home).expanduser().absolute() / "history.sqlite3"


class Database:
    """Trouble goes to `report`, once, in words for the player. With no path it lives in memory."""

    def __init__(self, path: Path | None, report: Report, patience: float = 1.0) -> None:
        """`patience` is how many seconds to wait for another copy of the game."""
        self.path = path
        self.report = report
        self.waiting: list[Write] = []
        """Writes that have not reached the file yet."""
        self._patience = patience
        self._opened: sqlite3.Connection | None = None
        self._troubled = False
        self._checking = threading.Lock()
        self._checked = False
        self._damage: str | None = None

    @property
    def _connection(self) -> sqlite3.Connection:
        """Opened at first use, and tried again at the next if it could not be."""
        if self._opened is None:
            self._opened = _connect(self.path, 0 if self._troubled else self._patience)
        return self._opened

    def read(self, sql: str, values: Sequence[object], row: Callable[..., Row]) -> list[Row]:
        try:
            return [row(*columns) for columns in self._connection.execute(sql, values).fetchall()]
        except _FAILURES as error:
            self._failed(error)
            return []

    def one(self, sql: str, *values: object) -> Any:
        return next(iter(self.read(sql, values, lambda value: value)), None)

    def check(self) -> None:
        """Look the whole file over, once. Any thread may; the first write does if none has."""
        with self._checking:
            if self.path and not self._checked:
                self._damage = _damage_in(self.path)
            self._checked = True

    def flush(self) -> None:
        """Commit the waiting writes, all or none. If that fails they wait for the next try."""
        if not self.waiting:
            return
        try:
            self.check()
            if self._damage:
                raise sqlite3.DatabaseError(self._damage)
            with self._connection as db:
                db.execute("BEGIN IMMEDIATE")
                for write in self.waiting:
                    write(db)
        except _FAILURES as error:
            self._failed(error)
            if self.path is None:
                self.flush()
        else:
            self.waiting.clear()
            self._set_troubled(False)

    def close(self, *, flush: bool = True) -> None:
        if flush and self.waiting:
            self._patience = LONG_PATIENCE  # this is the last chance
            self._set_troubled(False)
            self.flush()
        if self._opened:
            self._opened.close()

    def _failed(self, error: Exception) -> None:
        if self.path is None:
            raise error
        if not _is_passing(error):
            self._set_aside(error)
        elif not self._troubled:
            self._set_troubled(True)
            self.report(f"The history at {self.path} can't be used just now: {_cause(error)}.")

    def _set_troubled(self, troubled: bool) -> None:
        # A lock that has outlasted one wait is not waited for again: that would freeze the game.
        self._troubled = troubled
        if self._opened:
            wait = 0 if troubled else self._patience
            self._opened.execute(f"PRAGMA busy_timeout = {round(wait * 1000)}")

    def _set_aside(self, error: Exception) -> None:
        """Leave the file exactly as it is, and go on in memory."""
        what = (
            "is from a newer make24. Upgrade make24 to use it."
            if isinstance(error, _NewerFormat)
            else "is damaged. Put back a backup, or move the file away to start a new one."
        )
        message = f"The history at {self.path} {what} It is left as it is; nothing is being saved."
        if self._opened:
            self._opened.close()
        self.path = self._damage = self._opened = None
        self.report(message)


def _connect(path: Path | None, patience: float) -> sqlite3.Connection:
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path or ":memory:", timeout=patience, isolation_level=None)
    try:
        _prepare(connection)
    except _FAILURES:
        connection.close()
        raise
    return connection


def _prepare(db: sqlite3.Connection) -> None:
    version, tables = db.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > FORMAT:
        raise _NewerFormat
    if version < FORMAT and tables:
        raise sqlite3.DatabaseError("some other program's database")
    if version < FORMAT:
        schema = _SCHEMA.read_text(encoding="utf-8")
        db.executescript(f"BEGIN IMMEDIATE; {schema} PRAGMA user_version = {FORMAT}; COMMIT")
    db.execute("PRAGMA cache_spill = OFF")  # so that a long import shuts no reader out


def _damage_in(path: Path) -> str | None:
    try:
        with closing(sqlite3.connect(path, timeout=1)) as connection:
            finding = connection.execute("PRAGMA quick_check(1)").fetchone()[0]
    except (sqlite3.Error, ValueError) as error:
        return None if _is_passing(error) else str(error)
    return None if finding == "ok" else str(finding)


_PASSING = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the folder is read-only or out of reach",
    sqlite3.SQLITE_PERM: "permission is denied",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_BUSY: "another program is using it",
}


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_passing(error: Exception) -> bool:
    """Whether the trouble is with the surroundings, not with the file's contents."""
    return isinstance(error, OSError) or _code(error) in _PASSING


def _cause(error: Exception) -> str:
    cause = _PASSING.get(_code(error)) or str(getattr(error, "strerror", error)).lower()
    if _code(error) == sqlite3.SQLITE_BUSY:
        return cause
    return f"{cause}. MAKE24_HOME can name another folder"
