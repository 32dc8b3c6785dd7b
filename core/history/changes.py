"""What has not reached the history yet, and the names under which it goes in."""

from collections.abc import Callable, Sequence
from sqlite3 import Connection

from msgspec import Struct, field
from msgspec.structs import replace

from make24.core.history import derived, log
from make24.core.records import Attempt, Result, RoundState

RENAMES = "SELECT value FROM notes WHERE name = 'renames'"


class Changes(Struct):
    """Writing them twice does no harm."""

    records: list[Attempt | Result] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)
    rounds: dict[log.RoundKey, RoundState] = field(default_factory=dict)

    def write(self, db: Connection, name_now: Callable[[str], str]) -> None:
        log.append(db, (replace(each, player=name_now(each.player)) for each in self.records))
        log.write_notes(db, self.notes)
        for (player, deal, index), state in self.rounds.items():
            log.write_round(db, (name_now(player), deal, index), state)
        derived.catch_up(db)


def renamed(name: str, renames: Sequence[tuple[str, str]], since: int | None) -> str:
    """The name after all but the first `since` of the renames. With None it stays as it is."""
    for old, new in () if since is None else renames[since:]:
        name = new if name == old else name
    return name
