"""Export and import. Both stream through a temporary database, so that memory stays bounded and
a slow pipe never holds the history's lock."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from sqlite3 import Connection
from typing import NamedTuple

from make24.core.history import derived, file, log
from make24.core.history.history import History
from make24.core.records import Attempt, Result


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
    added = [0, 0]

    def write(db: Connection) -> None:
        for index, table in enumerate(("attempts", "games")):
            rows = incoming.execute(f"SELECT * FROM {table} ORDER BY rowid")
            added[index] = db.executemany(log.ADD_ROW.format(table), rows).rowcount
        if any(added):
            derived.rebuild(db)

    with closing(file.upgrade(file.connect())) as incoming:
        with file.transaction(incoming):
            offered = log.append(incoming, _respelled(records, history.players()))
        history.database.write(write)
    return Added(added[0], added[1], offered - sum(added))


def _respelled(
    records: Iterable[Attempt | Result], players: list[str]
) -> Iterator[Attempt | Result]:
    """Names that differ only in case are one player's."""
    spellings = {name.casefold(): name for name in players}
    for record in records:
        record.player = spellings.setdefault(record.player.casefold(), record.player)
        yield record
