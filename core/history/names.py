"""Maps a name that this window chose to that player's name now, after any rename or merge."""

from sqlite3 import Connection
from time import time

from msgspec import Struct

from make24.core.history.log import read_note
from make24.core.records import FIRST_PLAYER, spelt_as_in

PLAYER_SINCE = "player_since"
"""The note that says when the note `player` was written."""


class Names(Struct, kw_only=True):
    chosen: dict[str, int | None] = {}
    """For each name, how many renames came before it was chosen. None if the history couldn't be
    read then, until it can."""
    meant: dict[str, str] = {}
    """Whom each such name turned out to stand for."""
    guessed_at: float | None = None
    """When Player began to stand in for the player last chosen on this machine, if it does."""

    def choose(self, name: str, renames: int | None, *, guessed: bool = False) -> None:
        self.chosen[name] = None if guessed else renames
        self.meant.pop(name, None)
        if name == FIRST_PLAYER:
            self.guessed_at = time() if guessed else None

    def now(self, db: Connection, name: str) -> str:
        """What the player is called in this history, after any renames since they were chosen."""
        if name not in self.chosen:
            return name
        renames = read_note(db, "renames") or []
        if self.chosen[name] is None:
            self._settle(db, name, len(renames))
        later = renames[self.chosen[name] :]
        name = self.meant.get(name, name)
        for old, new in later:
            name = new if name == old else name
        return name

    def _settle(self, db: Connection, name: str, renames: int) -> None:
        last = self._guessed_player(db) if name == FIRST_PLAYER else None
        self.meant[name] = spelt_as_in(who_has_played(db), last or name)
        self.chosen[name] = renames

    def _guessed_player(self, db: Connection) -> str | None:
        """None if someone else has been chosen since: Player's results can still be merged."""
        is_same = self.guessed_at and (read_note(db, PLAYER_SINCE) or 0) < self.guessed_at
        return read_note(db, "player") if is_same else None


def who_has_played(db: Connection) -> list[str]:
    return [name for (name,) in db.execute("SELECT DISTINCT player FROM player_skills")]
