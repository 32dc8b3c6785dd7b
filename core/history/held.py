"""Play that the history could not take before the game closed. It waits in files beside it."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from uuid import uuid4

import msgspec
from msgspec.structs import asdict

from make24.core.history import file
from make24.core.history.changes import Changes
from make24.core.history.lines import to_line
from make24.core.history.log import RoundKey
from make24.core.history.names import Names, who_has_played
from make24.core.records import Attempt, Result, RoundState, spelt_as_in


class Held(Names, kw_only=True):
    """The file's keys. Settings are left out, since later ones must not give way to them."""

    records: list[Attempt | Result]
    rounds: list[tuple[RoundKey, RoundState]]

    def changes(self, db: Connection | None) -> Changes:
        """Under the names that this history gives them, if it can be read."""
        changes = Changes(self.records, {}, dict(self.rounds))
        if not db:
            return changes
        players = who_has_played(db)
        return changes.renamed(lambda name: spelt_as_in(players, self.now(db, name)))


def spare_folder() -> Path:
    """A new and private one, for when the history's own folder is read-only or full."""
    from tempfile import mkdtemp  # no command should wait for it to load

    return Path(mkdtemp(prefix="make24-"))


def hold(folder: Path, changes: Changes, names: Names) -> Path | None:
    """The new file, or None if the disk won't take it either."""
    rounds, path = list(changes.rounds.items()), folder / f"held-{uuid4().hex}.json"
    held = Held(records=changes.records, rounds=rounds, **asdict(names))
    with suppress(OSError):
        file.write_lines(path, [to_line(held)])
        return path
    return None


def held_in(folder: Path) -> dict[Path, Held]:
    """A file that can't be read is left out."""
    found = {}
    for path in folder.glob("held-*.json"):
        with suppress(OSError, ValueError):
            found[path] = msgspec.json.decode(path.read_bytes(), type=Held)
    return found


def write_all(db: Connection, held: Iterable[Held]) -> None:
    for each in _in_order(held):
        each.changes(db).write(db)


def together(held: Iterable[Held], db: Connection | None) -> Changes:
    whole = Changes()
    for part in (each.changes(db) for each in _in_order(held)):
        whole.records += part.records
        for key, state in part.rounds.items():
            whole.keep(key, state)
    return whole


def _in_order(held: Iterable[Held]) -> list[Held]:
    """The earliest first, since ratings follow the order of play."""
    return sorted(held, key=lambda one: [record.at for record in one.records[:1]])
