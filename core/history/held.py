"""Play that the history could not take before the game closed. It waits in files beside it."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from uuid import uuid4

import msgspec

from make24.core.history import file
from make24.core.history.changes import RENAMES, Changes, renamed
from make24.core.history.lines import to_line
from make24.core.history.log import RoundKey
from make24.core.records import Attempt, Result, RoundState, spelt_as_in


class Held(msgspec.Struct):
    """Settings are left out, since later ones must not give way to them."""

    records: list[Attempt | Result]
    rounds: list[tuple[RoundKey, RoundState]]
    chosen: dict[str, int | None]
    """For each name, how many renames came before it was chosen."""

    def write(self, db: Connection) -> None:
        renames = [each for (value,) in db.execute(RENAMES) for each in json.loads(value)]
        players = [name for (name,) in db.execute("SELECT player FROM player_skills")]

        def name_now(name: str) -> str:
            return spelt_as_in(players, renamed(name, renames, self.chosen.get(name)))

        Changes(self.records, {}, dict(self.rounds)).write(db, name_now)


def hold(folder: Path, changes: Changes, chosen: dict[str, int | None]) -> bool:
    """False if the disk won't take it either."""
    held = Held(changes.records, list(changes.rounds.items()), chosen)
    with suppress(OSError):
        file.write_lines(folder / f"held-{uuid4().hex}.json", [to_line(held)])
        return True
    return False


def held_in(folder: Path) -> dict[Path, Held]:
    """A file that can't be read is left out."""
    found = {}
    for path in folder.glob("held-*.json"):
        with suppress(OSError, ValueError):
            found[path] = msgspec.json.decode(path.read_bytes(), type=Held)
    return found


def write_all(db: Connection, held: Iterable[Held]) -> None:
    """The earliest first, since ratings follow the order of play."""
    for each in sorted(held, key=lambda one: [record.at for record in one.records[:1]]):
        each.write(db)
