"""Keeps the derived tables in step with the log."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from itertools import groupby
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from make24 import core
from make24.core.history import format1, ratings, scores, tallies
from make24.core.history.lines import to_attempt, to_result
from make24.core.records import Attempt

DERIVED_VERSION = 2
"""Raise this when the tables, the skill model or the rules for scores change. Every history then
rebuilds its derived tables when it is next opened."""

_LOG_END = "(SELECT ifnull(max(rowid), 0) FROM attempts), (SELECT ifnull(max(rowid), 0) FROM games)"
_NOT_DERIVED = ("attempts", "games", "open_rounds")
_Values = Sequence[object]
_BATCH = 5_000  # attempts that are read at once
_MANY = 10_000  # attempts, which repay the start of a second process


class _Batch(NamedTuple):
    lines: list[str]
    attempts: Iterable[Attempt]


_Batches = Generator[_Batch, None, None]


def run_script(db: Connection, name: str) -> None:
    """Run an SQL file inside the open transaction, which `executescript` would commit."""
    for statement in Path(__file__).with_name(name).read_text(encoding="utf-8").split(";"):
        db.execute(statement)


def is_current(db: Connection) -> bool:
    sql = f"""SELECT 1 FROM derived WHERE (version, attempts, games) = (?, {_LOG_END})
              AND NOT EXISTS (SELECT 1 FROM {format1.DAILY_NOTES})"""
    return bool(db.execute(sql, (DERIVED_VERSION,)).fetchall())


def catch_up(db: Connection) -> None:
    """Take in whatever has been added to the log, by this copy of the game or an older release."""
    format1.convert_daily_notes(db)
    if covered := _covered(db):
        _rate(db, _count(db, "NOT INDEXED WHERE rowid > ?", covered[:1], covered[1:]))
        _mark_current(db)
    else:
        rebuild(db)


def rebuild(db: Connection) -> None:
    """Work out every derived table afresh from the log."""
    run_script(db, "derived.sql")
    players = db.execute("SELECT player FROM attempts UNION SELECT player FROM games").fetchall()
    for (player,) in players:
        _rate(db, _count_player(db, player))
    _mark_current(db)


def take_in_import(db: Connection, players: Iterable[str], added: int) -> None:
    """As `catch_up`, for `added` attempts of any age. A player is worked out afresh unless their
    new attempts are all later than the others, and fewer."""
    last_attempt, last_game = _covered(db) or (0, 0)
    sql = """SELECT min(CASE WHEN rowid > ?2 THEN moment END)
                    < max(CASE WHEN rowid <= ?2 THEN moment END) OR 2 * sum(rowid > ?2) > count()
             FROM attempts WHERE player = ?1"""
    afresh = []
    for player in players:
        if db.execute(sql, (player, last_attempt)).fetchone()[0]:
            afresh.append(player)
        else:
            _rate(db, _count_player(db, player, last_attempt, last_game))
    redo(db, afresh, two_cores=added > _MANY and core.parallel.cores() > 1)


def redo(db: Connection, players: Sequence[str], *, two_cores: bool = False) -> None:
    """Work out afresh what follows from these players' records. The rest must be up to date."""
    marks = ", ".join("?" * len(players))
    for table in _tables_by_player(db):
        db.execute(f'DELETE FROM "{table}" WHERE player IN ({marks})', players)
    _rate(db, (batch for player in players for batch in _count_player(db, player)), two_cores)
    _mark_current(db)


def rename(db: Connection, old: str, new: str) -> None:
    """For a new name that has no rows: nothing that was worked out depends on the name."""
    db.execute("UPDATE scores SET line = with_player(line, ?) WHERE player = ?", (new, old))
    for table in _tables_by_player(db):
        db.execute(f'UPDATE "{table}" SET player = ? WHERE player = ?', (new, old))


def _tables_by_player(db: Connection) -> list[str]:
    sql = """SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS own
             WHERE tables.type = 'table' AND own.name = 'player'"""
    return [name for (name,) in db.execute(sql) if name not in _NOT_DERIVED]


def _covered(db: Connection) -> tuple[int, int] | None:
    """The last attempt and game that were taken in. None if the tables have to be rebuilt."""
    sql = """SELECT attempts, games FROM derived
             WHERE version = ? AND attempts <= (SELECT ifnull(max(rowid), 0) FROM attempts)"""
    covered: tuple[int, int] | None = db.execute(sql, (DERIVED_VERSION,)).fetchone()
    return covered


def _rate(db: Connection, batches: _Batches, two_cores: bool = False) -> None:
    with closing(batches):  # after an error, their open query would go on holding a lock
        if two_cores:
            ratings.replay(db, (batch.lines for batch in batches))
        else:
            for batch in batches:
                ratings.follow(db, batch.attempts)


def _count_player(
    db: Connection, player: str, last_attempt: int = 0, last_game: int = 0
) -> _Batches:
    # The + keeps SQLite to the index by player, which is already in order of time.
    which = "WHERE player = ? AND +rowid > ?"
    return _count(db, which, (player, last_attempt), (player, last_game))


def _count(db: Connection, which: str, of_attempts: _Values, of_games: _Values) -> _Batches:
    """Tally and score the records that the clause `which` picks, given its values for each table.
    The attempts come out in batches, which have yet to be rated."""
    pack_rules: dict[str, str] = {}
    sql = f"SELECT rowid, line FROM attempts {which} ORDER BY moment, rowid"
    with closing(db.execute(sql, of_attempts)) as rows:
        while lines := dict(rows.fetchmany(_BATCH)):
            attempts = {rowid: to_attempt(line) for rowid, line in lines.items()}
            yield _Batch(list(lines.values()), attempts.values())
            tallies.follow(db, attempts)
            for game, (*run,) in groupby(attempts.values(), lambda attempt: attempt.game):
                scores.follow_attempts(db, game, run)
                if run[0].mode == "pack":
                    pack_rules[game] = run[0].rules
    for (line,) in db.execute(f"SELECT line FROM games {which} ORDER BY moment, rowid", of_games):
        result = to_result(line)
        scores.follow_result(db, result, pack_rules.get(result.id, "24"))
        tallies.follow_result(db, result)


def _mark_current(db: Connection) -> None:
    db.execute("DELETE FROM derived")
    db.execute(f"INSERT INTO derived SELECT ?, {_LOG_END}", (DERIVED_VERSION,))
