"""Export and import. Both stream through a temporary database, so that memory stays bounded and
a slow pipe never holds the history's lock."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from make24.core.errors import InputError
from make24.core.history import derived
from make24.core.history.history import History
from make24.core.history.lines import to_line, with_person
from make24.core.history.senders import Roster, Sender, Senders, is_unnamed
from make24.core.history.staging import Export, stage, staging_table
from make24.core.records import FIRST_PLAYER, Attempt, Result, name_key

_LISTED = "(SELECT value FROM json_each(?1))"
_ENOUGH_SHARED = 10_000  # records, to tell whose an export is
_OF_SENDER = f"""SELECT id, ?2, moment, a, b, c,
                        CASE player WHEN ?2 THEN line ELSE with_player(line, ?2) END
                 FROM incoming WHERE part IN {_LISTED}"""
_ADD_IF_NEW = {
    "attempts": f"INSERT OR IGNORE INTO attempts {_OF_SENDER} AND kind = 'attempts'",
    "games": f"""INSERT OR IGNORE INTO games {_OF_SENDER} AND kind = 'games'
                 AND id NOT IN (SELECT id FROM scores)""",
}


class Added(NamedTuple):
    attempts: int
    games: int
    already_here: int
    named: tuple[tuple[str, str], ...] = ()
    """The file and the new name of each player who had none."""


def export_lines(db: Connection, players: Sequence[str] | None = None) -> Iterator[str]:
    """The records of these players or of all, oldest first. Games that follow from their attempts
    are among them."""
    chosen = f"(?1 = 'null' OR player IN {_LISTED})"
    sql = f"""SELECT player, id, line, moment, 0, rowid FROM attempts WHERE {chosen}
              UNION ALL SELECT player, id, line, moment, 1, rowid FROM scores WHERE {chosen}
              UNION ALL SELECT player, id, line, moment, 2, rowid FROM games
                        WHERE {chosen} AND id NOT IN (SELECT id FROM scores)
              ORDER BY 4, 5, 6"""
    people: dict[str, str | None] = {}
    for player, id, line, *_ in db.execute(sql, (json.dumps(players),)):
        if player not in people:
            people[player] = id if is_unnamed(player) else None
        yield with_person(line, person) if (person := people[player]) else line


def merge(history: History, records: Iterable[Attempt | Result]) -> Added:
    return merge_exports(history, [Export("", enumerate(map(to_line, records), 1))])


def merge_exports(history: History, exports: Sequence[Export], player: str | None = None) -> Added:
    """Add the records whose ids are new, all or none. Trouble goes to the history's `report`.
    `player` is the name for the first person new here who has none."""
    database, added = history.database, [Added(0, 0, 0)]
    # A history that can't be written to is found out before the files are read.
    if database.write(derived.catch_up) and (db := database.run(lambda db: db)):
        with staging_table(db):
            incoming = _Incoming(db, exports)

            def add(present: Connection) -> None:
                if present is db:  # or else the staged records went with the connection
                    added.append(incoming.add_to(history, player))
                elif not database.set_aside:
                    raise InputError("the history was replaced meanwhile. Nothing was imported.")

            database.write(add)
    return added[-1]


class _Incoming:
    """Records that have been read and checked, and wait in the staging table."""

    def __init__(self, db: Connection, exports: Sequence[Export]) -> None:
        self._db, self._senders, self._files = db, Senders(), len(exports)
        self._count = stage(db, exports, self._senders)

    def add_to(self, history: History, player: str | None) -> Added:
        derived.catch_up(self._db)
        players = history.players()
        default = player or (FIRST_PLAYER if self._is_a_move(players) else None)
        roster = Roster(players, self._senders, default)
        added, changed = Counter[str](), set()
        for sender in self._senders:
            name = self._owner(sender) or roster.admit(sender)
            for table, insert in _ADD_IF_NEW.items():
                if new := self._db.execute(insert, (json.dumps(sender.parts), name)).rowcount:
                    added[table] += new
                    changed.add(name)
        derived.take_in_import(self._db, sorted(changed), added["attempts"])
        return Added(added["attempts"], added["games"], self._count - added.total(), roster.named)

    def _is_a_move(self, players: list[str]) -> bool:
        """One file with one unnamed person, brought to an empty history, is that person's own."""
        return (
            self._files == 1
            and sum(each.is_first_player for each in self._senders) == 1
            and all(name_key(name) == name_key(FIRST_PLAYER) for name in players)
            and not self._db.execute("SELECT 1 FROM attempts LIMIT 1").fetchall()
        )

    def _owner(self, sender: Sender) -> str | None:
        """The player here who already has records of the sender's, under whatever name."""
        sql = f"""SELECT player FROM (
                      SELECT ifnull(attempts.player, games.player) AS player
                      FROM (SELECT ?3 AS id UNION ALL
                            SELECT id FROM incoming WHERE part IN {_LISTED} AND id != ?3)
                      LEFT JOIN attempts USING (id) LEFT JOIN games USING (id)
                      WHERE ifnull(attempts.player, games.player) NOT NULL LIMIT {_ENOUGH_SHARED})
                  GROUP BY player ORDER BY player = ?2 DESC, count(*) DESC"""
        values = (json.dumps(sender.parts), sender.name, sender.first_id)
        owners = self._db.execute(sql, values).fetchall()
        return str(owners[0][0]) if owners else None
