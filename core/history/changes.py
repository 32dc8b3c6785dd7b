"""What has not reached the history yet."""

import json
from collections.abc import Callable
from sqlite3 import Connection
from time import time

from msgspec import Struct, field
from msgspec.structs import replace

from make24.core.history import derived, log
from make24.core.history.names import PLAYER_SINCE
from make24.core.records import Attempt, Result, RoundState


class Changes(Struct):
    """Writing them twice does no harm."""

    records: list[Attempt | Result] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    rounds: dict[log.RoundKey, RoundState] = field(default_factory=dict)

    def keep(self, key: log.RoundKey, state: RoundState) -> None:
        self.rounds[key] = state.merged(self.rounds.get(key))

    def renamed(self, name_now: Callable[[str], str]) -> "Changes":
        records = [replace(each, player=name_now(each.player)) for each in self.records]
        renamed = Changes(records, self.notes)
        for (player, deal, index), state in self.rounds.items():
            renamed.keep((name_now(player), deal, index), state)
        return renamed

    def write(self, db: Connection) -> None:
        log.append(db, self.records)
        for key, state in self.rounds.items():
            log.write_round(db, key, state)
        log.write_notes(db, {name: _merged(db, name, new) for name, new in self.notes.items()})
        if "player" in self.notes:
            log.write_notes(db, {PLAYER_SINCE: json.dumps(time())})
        derived.catch_up(db)


def _merged(db: Connection, name: str, note: str) -> str:
    """A dict, such as a mode's options, and the list of players add to what is stored, since the
    history may have been unreadable when they were made."""
    match log.read_note(db, name), json.loads(note):
        case dict(stored), dict(new):
            return json.dumps(stored | new)
        case list(stored), list(new) if name == "players":
            return json.dumps(sorted({*stored, *new}))
    return note
