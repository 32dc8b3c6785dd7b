"""Export and import. Both stream through a temporary database, so that memory stays bounded and
a slow pipe never holds the history's lock."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from sqlite3 import Connection
from typing import NamedTuple

from make24.core.history import derived, file, log
from make24.core.history.history import History
from make24.core.records import Attempt, Result

_ADD_IF_NEW = {
    "attempts": "INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?)",
    "games": """INSERT OR IGNORE INTO games SELECT ?, ?, ?, ?, ?, ?, ?
                WHERE ?1 NOT IN (SELECT id FROM scores)""",
}


class Added(NamedTuple):
    attempts: int
    games: int
    already_here: int


def export_lines(db: Connection) -> Iterator[str]:
    """Every record, oldest first. Games that follow from their attempts are among them."""
    sql = """SELECT line, moment, 0, rowid FROM attempts
             UNION ALL SELECT line, moment, 1, rowid FROM scores
             UNION ALL SELECT line, moment, 2, rowid FROM games
                       WHERE id NOT IN (SELECT id FROM scores)
             ORDER BY 2, 3, 4"""
    return (line for line, *_ in file.upgrade(db).execute(sql))


def merge(history: History, records: Iterable[Attempt | Result]) -> Added:
    """Add the records whose ids are new, all or none. Trouble goes to the history's `report`."""
    added: list[int] = []

    def write(db: Connection) -> None:
        added[:] = [
            db.executemany(insert, incoming.execute(f"SELECT * FROM {table}")).rowcount
            for table, insert in _ADD_IF_NEW.items()
        ]
        if any(added):
            derived.rebuild(db)

    with closing(file.connect()) as incoming:
        with file.transaction(incoming):
            for table in _ADD_IF_NEW:
                incoming.execute(f"CREATE TABLE {table} (id, player, moment, a, b, c, line)")
            offered = log.append(incoming, _respelled(records, history.players()))
        history.database.write(write)
    attempts, games = added or (0, 0)
    return Added(attempts, games, offered - attempts - games)


def _respelled(
    records: Iterable[Attempt | Result], players: list[str]
) -> Iterator[Attempt | Result]:
    """Names that differ only in case are one player's."""
    spellings = {name.casefold(): name for name in players}
    for record in records:
        record.player = spellings.setdefault(record.player.casefold(), record.player)
        yield record
