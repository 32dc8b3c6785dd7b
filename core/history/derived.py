"""Keeps the derived tables in step with the log."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from pathlib import Path
from sqlite3 import Connection

from make24.core.history import format1, ratings, scores, tallies
from make24.core.history.lines import to_attempt, to_result

DERIVED_VERSION = 2
"""Raise this when the tables, the skill model or the rules for scores change. Every history then
rebuilds its derived tables when it is next opened."""

_LOG_END = "(SELECT ifnull(max(rowid), 0) FROM attempts), (SELECT ifnull(max(rowid), 0) FROM games)"
_NOT_DERIVED = ("attempts", "games", "open_rounds")
_Values = Sequence[object]
_BATCH = 20_000  # attempts that are held in memory at once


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
        _follow(db, "NOT INDEXED WHERE rowid > ?", covered[:1], covered[1:])
        _mark_current(db)
    else:
        rebuild(db)


def rebuild(db: Connection) -> None:
    """Work out every derived table afresh from the log."""
    run_script(db, "derived.sql")
    players = db.execute("SELECT player FROM attempts UNION SELECT player FROM games").fetchall()
    for (player,) in players:
        _follow_player(db, player)
    _mark_current(db)


def take_in_import(db: Connection, players: Iterable[str]) -> None:
    """As `catch_up`, for records of any age. A player who has gained older attempts than some
    that they had is worked out afresh."""
    last_attempt, last_game = _covered(db) or (0, 0)
    sql = """SELECT min(moment) FILTER (WHERE rowid > ?2) < max(moment) FILTER (WHERE rowid <= ?2)
             FROM attempts WHERE player = ?1"""
    out_of_order = []
    for player in players:
        if db.execute(sql, (player, last_attempt)).fetchone()[0]:
            out_of_order.append(player)
        else:
            _follow_player(db, player, last_attempt, last_game)
    redo(db, out_of_order)


def redo(db: Connection, players: Sequence[str]) -> None:
    """Work out afresh what follows from these players' records. The rest must be up to date."""
    sql = """SELECT tables.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS own
             WHERE tables.type = 'table' AND own.name = 'player'"""
    tables = [name for (name,) in db.execute(sql) if name not in _NOT_DERIVED]
    marks = ", ".join("?" * len(players))
    for table in tables:
        db.execute(f'DELETE FROM "{table}" WHERE player IN ({marks})', players)
    for player in players:
        _follow_player(db, player)
    _mark_current(db)


def _covered(db: Connection) -> tuple[int, int] | None:
    """The last attempt and game that were taken in. None if the tables have to be rebuilt."""
    sql = """SELECT attempts, games FROM derived
             WHERE version = ? AND attempts <= (SELECT ifnull(max(rowid), 0) FROM attempts)"""
    covered: tuple[int, int] | None = db.execute(sql, (DERIVED_VERSION,)).fetchone()
    return covered


def _follow_player(db: Connection, player: str, last_attempt: int = 0, last_game: int = 0) -> None:
    # The + keeps SQLite to the index by player, which is already in order of time.
    _follow(db, "WHERE player = ? AND +rowid > ?", (player, last_attempt), (player, last_game))


def _follow(db: Connection, which: str, of_attempts: _Values, of_games: _Values) -> None:
    """Take in the records that the clause `which` picks, given its values for each table."""
    pack_rules: dict[str, str] = {}
    sql = f"SELECT rowid, line FROM attempts {which} ORDER BY moment, rowid"
    rows = db.execute(sql, of_attempts)
    while batch := {rowid: to_attempt(line) for rowid, line in rows.fetchmany(_BATCH)}:
        ratings.follow(db, batch.values())
        tallies.follow(db, batch)
        for game, (*run,) in groupby(batch.values(), lambda attempt: attempt.game):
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
