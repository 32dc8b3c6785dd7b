"""The connection to a history, and what happens when its file can't be used: say so, play on."""

import threading
from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from make24.core.history import file
from make24.core.history.damage import FORMAT, Damaged, NewerFormat, format_of, obstacle
from make24.core.history.file import LONG_PATIENCE
from make24.core.history.file import history_path as history_path

T = TypeVar("T")
Report = Callable[[str], None]
_QUICKLY_CHECKED = 2_000  # pages, or about 7,000 attempts


class Database:
    """Trouble with the file goes to `report`, once. A fault in our own code is raised."""

    def __init__(self, path: Path | None, report: Report, patience: float) -> None:
        self.path, self.report, self.patience = path, report, patience
        self.damaged = False
        self.set_aside = False
        """The file is damaged or too new, so it is left alone and a temporary one stands in."""
        self.blocked = ""
        """The lock, full disk or the like that was met, if no write has gone through since."""
        self.unreadable = False
        """The last read met such an obstacle."""
        self._connection: Connection | None = None
        self._opened: int | None = None
        """The identity of the file that all this is about."""
        self._checked = False
        self._checking = threading.Lock()

    def run(self, work: Callable[[Connection], T], *, writes: bool = False) -> T | None:
        """What the work returns, or None if something is in the way for now."""
        if self.set_aside and self._is_replaced:
            self.start_afresh()
        if self.path and not self.set_aside:
            try:
                result = self._run_on_file(self.path, work, self._wait(writes))
                self.unreadable = False
                return result
            except NewerFormat:
                self._set_aside(f"{NewerFormat.explain(self.path)} Nothing is written to it.")
            except Damaged:
                self.damaged = True
                self._set_aside(
                    f"The history at {self.path} is damaged, and is left as it is. "
                    "The game offers to rescue it."
                )
            except Exception as error:
                self.disconnect()  # another copy of the game may have replaced the file
                self.unreadable = self.unreadable or not writes
                self.block(error)
                return None
        self._connection = self._connection or file.upgrade(file.connect())
        return work(self._connection)

    def write(self, work: Callable[[Connection], object]) -> bool:
        """Do the work in one transaction, and say whether it is now saved."""

        def commit(db: Connection) -> bool:
            if not self.set_aside:
                self.check()
            with file.transaction(db):
                work(db)
            self.blocked = ""
            return not self.set_aside

        return bool(self.run(commit, writes=True))

    def check(self) -> None:
        """Look the pages over, once, before anything is written to them. Any thread may."""
        with self._checking:
            if self.path and not self._checked:
                file.examine(self.path, self._wait(writes=True))
                self._checked = True

    @property
    def is_usable(self) -> bool:
        """Whether the last read was answered by the file."""
        return not (self.set_aside or self.unreadable)

    @property
    def would_wait_for_check(self) -> bool:
        """Whether the file is unchecked, and so long that checking it would be felt."""
        if self._checked or self.set_aside:
            return False
        pages = self.run(lambda db: db.execute("PRAGMA page_count").fetchone()[0])
        return bool(pages and pages > _QUICKLY_CHECKED)

    def block(self, error: Exception) -> None:
        """Report what is in the way. Any other error is raised."""
        if not (cause := obstacle(error)):
            raise error
        is_news = not self.blocked
        self.blocked = cause
        if is_news:
            self.report(f"The history at {self.path} can't be used just now: {cause}.")

    def disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def wait_once_more(self, *, long: bool) -> None:
        """For a last try at saving: wait even for a lock that has outlasted a wait."""
        self.patience = LONG_PATIENCE if long else self.patience
        self.blocked = ""

    def start_afresh(self) -> None:
        """Forget all that was found of the file, since another has taken its place."""
        self.disconnect()
        self.damaged = self.set_aside = self.unreadable = self._checked = False
        self.blocked, self._opened = "", None

    @property
    def _identity(self) -> int | None:
        return file.identity(self.path) if self.path else None

    @property
    def _is_replaced(self) -> bool:
        """As it is when another copy of the game rescues it."""
        return self._opened not in (None, self._identity)

    def _wait(self, writes: bool) -> float:
        # A lock that has outlasted one wait is not waited for again: that would freeze the game.
        return 0 if (self.blocked if writes else self.unreadable) else self.patience

    def _run_on_file(self, path: Path, work: Callable[[Connection], T], wait: float) -> T:
        if self.damaged:
            raise Damaged
        try:
            db = self._connection or self._open(path, wait)
            _wait_for_locks(db, wait)
            return work(db)
        except (Damaged, NewerFormat):
            raise
        except Exception as error:
            if self._is_replaced:
                self.start_afresh()
                return self._run_on_file(path, work, wait)
            if not obstacle(error):  # it is damage only if the file itself shows some
                file.examine(path, wait, thorough=True)
            raise

    def _open(self, path: Path, wait: float) -> Connection:
        db = self._connection = file.open_file(path, wait)
        self._opened = self._identity
        if format_of(db) < FORMAT and not self.blocked:
            _wait_for_locks(db, LONG_PATIENCE)  # another copy may be migrating it
        return file.upgrade(db)

    def _set_aside(self, message: str) -> None:
        self.disconnect()
        self.set_aside = True
        self._opened = self._opened or self._identity
        self.report(message)


def _wait_for_locks(db: Connection, seconds: float) -> None:
    db.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")
