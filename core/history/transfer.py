"""Export and import. Both stream through a temporary database, so that memory stays bounded and
a slow pipe never holds the history's lock."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from sqlite3 import Connection
from typing import NamedTuple

from make24.core.history import derived, file, log
from make24.core.history.history import History
from make24.core.history.lines import with_person, with_player
from make24.core.history.senders import Roster, Sender, Senders, is_unnamed
from make24.core.records import FIRST_PLAYER, Attempt, Result

Export = tuple[str, Iterable[Attempt | Result]]
"""What a file is called, and its records."""

_ADD_IF_NEW = {
    "attempts": "INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?)",
    "games": """INSERT OR IGNORE INTO games SELECT ?, ?, ?, ?, ?, ?, ?
                WHERE ?1 NOT IN (SELECT id FROM scores)""",
}
_LISTED = "(SELECT value FROM json_each(?1))"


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
    return merge_exports(history, [("", records)])


def merge_exports(history: History, exports: Iterable[Export], player: str | None = None) -> Added:
    """Add the records whose ids are new, all or none. Trouble goes to the history's `report`.
    `player` is the name for anyone new here who has none."""
    with closing(file.connect()) as staged:
        incoming = _Incoming(staged, exports)
        added = [Added(0, 0, incoming.count)]
        history.database.write(lambda db: added.append(incoming.add_to(db, history, player)))
    return added[-1]


class _Incoming:
    """Records that have been read and checked, and wait in a temporary database."""

    def __init__(self, staged: Connection, exports: Iterable[Export]) -> None:
        self._staged, self._senders = staged, Senders()
        rows = (
            (part, *log.row_of(record))
            for label, records in exports
            for part, record in self._senders.sort_out(label, records)
        )
        with file.transaction(staged):
            staged.execute("CREATE TABLE records (part, kind, id, player, moment, a, b, c, line)")
            staged.execute("CREATE INDEX records_by_part ON records (part, kind)")
            sql = "INSERT INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
            self.count = staged.executemany(sql, rows).rowcount
        staged.create_function("with_player", 2, with_player)

    def add_to(self, db: Connection, history: History, player: str | None) -> Added:
        derived.catch_up(db)
        roster = Roster(history.players(), self._senders, player or self._mover(db, history))
        added, changed = Counter[str](), set()
        for sender in self._senders:
            name = self._owner(db, sender) or roster.admit(sender)
            for table, insert in _ADD_IF_NEW.items():
                if new := db.executemany(insert, self._rows(table, sender, name)).rowcount:
                    added[table] += new
                    changed.add(name)
        derived.take_in_import(db, sorted(changed))
        return Added(added["attempts"], added["games"], self.count - added.total(), roster.named)

    def _mover(self, db: Connection, history: History) -> str | None:
        """Until Player has played here, a lone unnamed person is moving their own history."""
        sql = "SELECT 1 FROM attempts WHERE player = ? LIMIT 1"
        if history.rows(sql, (history.known_as(FIRST_PLAYER),)):
            return None
        unnamed = [each for each in self._senders if each.is_first_player]
        return FIRST_PLAYER if sum(not self._owner(db, each) for each in unnamed) == 1 else None

    def _owner(self, db: Connection, sender: Sender) -> str | None:
        """The player here who already has records of the sender's, under whatever name."""
        sql = f"""SELECT player FROM (SELECT player FROM attempts WHERE id IN {_LISTED}
                            UNION ALL SELECT player FROM games WHERE id IN {_LISTED})
                  GROUP BY player ORDER BY player = ?2 DESC, count(*) DESC"""
        staged = self._staged.execute(
            f"SELECT id FROM records WHERE part IN {_LISTED}", (json.dumps(sender.parts),)
        )
        while ids := [id for (id,) in staged.fetchmany(10_000)]:
            values = (json.dumps([sender.first_id, *ids]), sender.name)
            if owners := db.execute(sql, values).fetchall():
                return str(owners[0][0])
        return None

    def _rows(self, table: str, sender: Sender, name: str) -> Iterable[Sequence[object]]:
        sql = f"""SELECT id, ?3, moment, a, b, c, iif(player = ?3, line, with_player(line, ?3))
                  FROM records WHERE part IN {_LISTED} AND kind = ?2"""
        return self._staged.execute(sql, (json.dumps(sender.parts), table, name))
