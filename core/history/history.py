"""A machine's history: every player's records, and the settings remembered beside them."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from make24.core.history import backup, held, log, rescue
from make24.core.history.changes import Changes
from make24.core.history.damage import Damaged, NewerFormat, obstacle
from make24.core.history.database import Database, Report
from make24.core.history.lines import to_line, to_record
from make24.core.history.names import Names, who_has_played
from make24.core.records import FIRST_PLAYER, Record, player_name, spelt_as_in

Row = TypeVar("Row")


class History:
    def __init__(self, path: Path | None, report: Report, patience: float = 1.0) -> None:
        """Trouble with the file goes to `report`, in words for the player. `patience` is how many
        seconds to wait for another copy of the game. With no path, nothing outlives the process."""
        self.path, self.report = path, report
        self.database = Database(path, lambda trouble: self.report(trouble), patience)
        self.unsaved = Changes()
        self.still_held = Changes()
        """What earlier games had to hold, while the history can't take it in."""
        self.held_at: Path | None = None
        """The file that holds what this copy of the game could not save."""
        self._names = Names()

    @property
    def waiting(self) -> bool:
        return self.unsaved != Changes()

    @property
    def has_unsaved_play(self) -> bool:
        return bool(self.unsaved.records or self.unsaved.rounds)

    @property
    def damaged(self) -> bool:
        return self.database.damaged

    @property
    def version(self) -> object:
        """A value that changes whenever anything is saved, by any copy of the game."""
        saved = self.database.run(
            lambda db: (db, db.total_changes, db.execute("PRAGMA data_version").fetchone())
        )
        return saved if saved and not self.waiting else object()

    def read(self, sql: str, values: Sequence[object], row: Callable[..., Row]) -> list[Row]:
        """A query's rows, each made by calling `row` with its columns."""
        return self.database.run(lambda db: [row(*each) for each in db.execute(sql, values)]) or []

    def rows(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        return self.database.run(lambda db: db.execute(sql, values).fetchall()) or []

    def one(self, sql: str, values: Sequence[object], row: Callable[..., Row]) -> Row | None:
        return next(iter(self.read(sql, values, row)), None)

    def save(self, *records: Record) -> None:
        """Commit the records now, together. One that `import` would refuse raises an error."""
        self.unsaved.records += [to_record(to_line(record)) for record in records]
        self.flush()

    def remember(self, name: str, value: object) -> None:
        """Keep a setting. It reaches the file with the next flush."""
        self.unsaved.notes[name] = json.dumps(value)

    def recall(self, name: str) -> Any:
        if name in self.unsaved.notes:
            return json.loads(self.unsaved.notes[name])
        return self.database.run(lambda db: log.read_note(db, name))

    def flush(self) -> None:
        """Commit what is unsaved, all or none. If that can't be done, it waits for the next try."""

        def write(db: Connection) -> None:
            self.unsaved.renamed(partial(self._name_in, db)).write(db)

        if self.waiting and self.database.write(write):
            self.unsaved = Changes()

    def close(self) -> None:
        """Play that still can't be saved is held in a file, for `save_held`."""
        self.flush()
        if self.path and self.has_unsaved_play:
            self._hold(self.path.parent)
        # Only play that has nowhere else to go is worth a long wait.
        self.database.wait_once_more(long=self.has_unsaved_play)
        self.flush()
        self.database.disconnect()

    def _hold(self, home: Path) -> None:
        self.held_at = held.hold(home, self.unsaved, self._names)
        with suppress(OSError):
            self.held_at = self.held_at or held.hold(held.spare_folder(), self.unsaved, self._names)
        if self.held_at:
            self.unsaved = Changes(notes=self.unsaved.notes)
        if self.has_strayed:
            self.report(f"Some results are in {self.held_at}. To keep them, move it into {home}.")

    @property
    def has_strayed(self) -> bool:
        """Whether play is held where no launch will find it."""
        return bool(self.held_at and self.path and self.held_at.parent != self.path.parent)

    def save_held(self) -> None:
        """Take in the play that any copy of the game had to close without saving."""
        found = held.held_in(self.path.parent) if self.path else {}
        if found and self.database.write(lambda db: held.write_all(db, found.values())):
            for path in found:
                with suppress(OSError):
                    path.unlink()
            found.clear()
        named = self.database.run(partial(held.together, found.values())) if found else None
        self.still_held = named or held.together(found.values(), None)

    def players(self) -> list[str]:
        """Those who have played, and those who have only been named."""
        played = self.database.run(who_has_played) or ()
        return sorted({*played, *(self.recall("players") or ())}, key=str.casefold)

    def known_as(self, name: str) -> str:
        """The spelling that a player already has here: red and Red are one person."""
        return spelt_as_in(self.players(), name)

    def choose(self, name: str | None) -> str:
        """As `known_as`, for someone who is about to play. Their results will follow a rename.
        None is the player who was last chosen on this machine."""
        name = self.recall("player") if name is None else name
        guessed = name is None and not self.database.is_usable
        name = self.known_as(FIRST_PLAYER if name is None else player_name(name))
        renames = len(self.renames())
        self._names.choose(name, renames if self.database.is_usable else None, guessed=guessed)
        return name

    def renames(self) -> list[tuple[str, str]]:
        """Every rename and merge, oldest first, as the old name and the new."""
        return self.database.run(lambda db: log.read_note(db, "renames")) or []

    def name_now(self, name: str) -> str:
        """What a player is called, whom another window may have renamed since they were chosen."""
        return self.database.run(lambda db: self._name_in(db, name)) or name

    def _name_in(self, db: Connection, name: str) -> str:
        return name if self.database.set_aside else self._names.now(db, name)

    def maintain(self, *, urgent: bool = False) -> None:
        """Check the file and refresh its backup. This is for another thread, so it only sets
        `damaged`: the next read or write reports any trouble."""
        try:
            if self.path and self.path.exists() and not self.database.set_aside:
                self.database.check()
                backup.back_up(self.path, urgent=urgent)
        except Damaged:
            self.database.damaged = True
        except Exception as error:
            if not (obstacle(error) or isinstance(error, NewerFormat)):
                raise

    def rescue(self) -> int:
        """Carry on with a new history, built from what is whole in the damaged one, its backup and
        what was played meanwhile. Returns its count of records. If the disk won't take it, that is
        reported, the count is 0 and `damaged` stays true."""
        try:
            if self.path:
                if not self.database.set_aside:
                    self.database.disconnect()  # Windows can't replace a file that is open
                rescue.replace_damaged(self.path)
        except Exception as error:
            self.database.block(error)
            return 0
        self.database.start_afresh()
        self.save_held()
        self.flush()
        sql = "SELECT (SELECT count(*) FROM attempts) + (SELECT count(*) FROM games)"
        return self.one(sql, (), int) or 0
