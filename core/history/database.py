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
_PATIENCE = 2.0  # seconds to wait for another copy of the game


class _NewerFormat(Exception):
    pass


def history_path() -> Path:
    home = os.environ.get("MAKE24_HOME") or user_data_path("make24", appauthor=False)
    return Path(home).expanduser().absolute() / "history.sqlite3"


class Database:
    """Trouble goes to `report`, once, in words for the player. With no path it lives in memory."""

    def __init__(self, path: Path | None, report: Report) -> None:
        self.path = path
        self.report = report
        self.waiting: list[Write] = []
        """Writes that have not reached the file yet."""
        self._reported = False
        self._checking = threading.Lock()
        self._checked = False
        self._damage: str | None = None
        try:
            self._connection = _connect(path)
        except (OSError, sqlite3.Error, _NewerFormat) as error:
            self._set_aside(error)

    def read(self, sql: str, values: Sequence[object], row: Callable[..., Row]) -> list[Row]:
        try:
            return [row(*columns) for columns in self._connection.execute(sql, values).fetchall()]
        except (sqlite3.Error, ValueError) as error:
            if _is_passing(error):
                self._say(f"The history at {self.path} can't be read just now ({error}).")
            else:
                self._set_aside(error)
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
        self.check()
        try:
            if self._damage:
                raise sqlite3.DatabaseError(self._damage)
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                for write in self.waiting:
                    write(self._connection)
        except (sqlite3.Error, ValueError) as error:
            self._write_failed(error)
        else:
            self.waiting.clear()
            self._reported = False

    def close(self) -> None:
        self._connection.execute("PRAGMA busy_timeout = 30000")  # this is the last chance
        self.flush()
        self._connection.close()

    def _write_failed(self, error: Exception) -> None:
        if _is_passing(error):
            self._say(f"Nothing can be saved to {self.path} just now: {_cause(error)}.")
        elif self.path:
            self._set_aside(error)
            self.flush()
        else:
            raise error

    def _set_aside(self, error: Exception) -> None:
        """Leave the file exactly as it is, and go on in memory."""
        if isinstance(error, _NewerFormat):
            message = (
                f"The history at {self.path} is from a newer make24. Upgrade make24 to use it."
            )
        elif isinstance(error, OSError) or _is_passing(error):
            message = (
                f"The history at {self.path} can't be opened: {_cause(error)}. "
                "Set MAKE24_HOME to a folder that can be written."
            )
        else:
            message = (
                f"The history at {self.path} is damaged. Put back a backup, "
                "or move the file away to start a new one."
            )
        self.path, self._damage, self._connection = None, None, _connect(None)
        self.report(f"{message} It is left as it is, and nothing is being saved.")

    def _say(self, message: str) -> None:
        if not self._reported:
            self._reported = True
            self.report(message)


def _connect(path: Path | None) -> sqlite3.Connection:
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path or ":memory:", timeout=_PATIENCE, isolation_level=None)
    version, tables = connection.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > FORMAT:
        raise _NewerFormat
    if version < FORMAT and tables:
        raise sqlite3.DatabaseError("some other program's database")
    if version < FORMAT:
        schema = _SCHEMA.read_text(encoding="utf-8")
        connection.executescript(f"BEGIN IMMEDIATE; {schema} PRAGMA user_version={FORMAT}; COMMIT")
    return connection


def _damage_in(path: Path) -> str | None:
    try:
        with closing(sqlite3.connect(path, timeout=_PATIENCE)) as connection:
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
    return _code(error) in _PASSING


def _cause(error: Exception) -> str:
    return _PASSING.get(_code(error)) or str(getattr(error, "strerror", error)).lower()
