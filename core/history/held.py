"""Play that the history could not take before the game closed. It waits in files beside it."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from uuid import uuid4

import msgspec
from msgspec.structs import asdict, replace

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

    def write(self, db: Connection) -> None:
        players, changes = who_has_played(db), Changes(self.records, {}, dict(self.rounds))
        changes.write(db, lambda name: spelt_as_in(players, self.now(db, name)))


def spare_folder() -> Path:
    """A new and private one, for when the history's own folder is read-only or full."""
    from tempfile import mkdtemp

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
        each.write(db)


def together(held: Iterable[Held], db: Connection | None) -> Changes:
    """Under the names that this history would give them, if it can be read."""
    changes = Changes()
    for each in _in_order(held):
        name_now = partial(each.now, db) if db else str
        changes.records += [replace(one, player=name_now(one.player)) for one in each.records]
        for (player, deal, index), state in each.rounds:
            key = (name_now(player), deal, index)
            changes.rounds[key] = state.merged(changes.rounds.get(key))
    return changes


def _in_order(held: Iterable[Held]) -> list[Held]:
    """The earliest first, since ratings follow the order of play."""
    return sorted(held, key=lambda one: [record.at for record in one.records[:1]])
