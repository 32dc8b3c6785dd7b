"""Works out from the log which games stand on the scoreboard, and with what score."""

from collections.abc import Iterable
from datetime import date
from sqlite3 import Connection

from make24.core.history.format1 import board_titled
from make24.core.history.lines import to_attempt, to_line, to_result
from make24.core.records import DAILY_HANDS, Attempt, Record, Result, deal_key, result_of

DAILY_ATTEMPTS = "SELECT line FROM attempts WHERE player = ? AND daily = ? ORDER BY moment, rowid"
# The scores that can be a top score or a personal best. This is no view, since some versions of
# SQLite skip part of their integrity check in a file that has one.
RANKED = """(SELECT * FROM scores WHERE points > 0 AND (deal IS NULL OR id = (
    SELECT game FROM deals WHERE (player, deal) = (scores.player, scores.deal))))"""
BEST_FIRST = "points DESC, paused, seconds, moment"


def first_tries(attempts: Iterable[Attempt]) -> list[Attempt]:
    """Of a daily played on two machines, or in two windows, the first try at each hand stands."""
    first: dict[object, Attempt] = {}
    for attempt in attempts:
        first.setdefault((attempt.numbers, attempt.target), attempt)
    return list(first.values())[:DAILY_HANDS]


def follow_attempts(db: Connection, game: str, attempts: list[Attempt]) -> None:
    """Take in a run of one game's attempts. An open-ended game needs no result to have a score."""
    first = attempts[0]
    _note_deal(db, game, _with_board(first) if first.daily else first, first.daily)
    if first.daily:
        _tally_daily(db, first.player, first.rules, first.daily)
    elif first.board and "rounds" not in first.board.settings:
        so_far = _score(db, game)
        _put_score(db, result_of(game, [so_far, *attempts] if so_far else attempts))


def follow_result(db: Connection, result: Result, pack_rules: str) -> None:
    from_format_1 = result.board is None
    board = result.board = result.board or board_titled(result.title, pack_rules)
    if board.mode == "daily":  # scored from its first tries instead
        return
    _note_deal(db, result.id, result, None)
    from_attempts = _score(db, result.id)
    if not from_attempts or from_attempts.rounds < result.rounds:
        _put_score(db, result, counts_anyway=from_format_1)


def _tally_daily(db: Connection, player: str, rules: str, day: date) -> None:
    lines = db.execute(DAILY_ATTEMPTS, (player, day.isoformat()))
    attempts = [attempt for (line,) in lines if (attempt := to_attempt(line)).rules == rules]
    tries = first_tries(attempts)
    since = next((each.counts_since for each in tries if each.solved and each.counts_since), None)
    tally = (len(tries), sum(attempt.solved for attempt in tries), since and since.isoformat())
    key = (player, rules, day.isoformat())
    db.execute("REPLACE INTO daily_tallies VALUES (?, ?, ?, ?, ?, ?)", (*key, *tally))
    if len(tries) == DAILY_HANDS:
        db.executemany("DELETE FROM scores WHERE id = ?", {(each.game,) for each in attempts})
        _put_score(db, result_of(tries[0].game, [*tries[:-1], _with_board(tries[-1])]))


def _with_board(daily: Attempt) -> Attempt:
    """A daily's attempt in format 1 names no board, but only two are possible."""
    if not daily.board:
        daily.title = "Daily" if daily.counts_since else "Daily · past days"
        daily.board = board_titled(daily.title)
    return daily


def _note_deal(db: Connection, game: str, record: Record, day: date | None) -> None:
    sql = """INSERT INTO deals VALUES (?, ?, ?, ?) ON CONFLICT (player, deal) DO UPDATE
             SET game = excluded.game, moment = excluded.moment WHERE excluded.moment < moment"""
    if record.board:
        deal = deal_key(record.board, record.seed, day)
        db.execute(sql, (record.player, deal, game, record.at.timestamp()))


def _score(db: Connection, game: str) -> Result | None:
    row = db.execute("SELECT line FROM scores WHERE id = ?", (game,)).fetchone()
    return to_result(row[0]) if row else None


def _put_score(db: Connection, result: Result, counts_anyway: bool = False) -> None:
    """A replay `counts_anyway` if it was scored before first tries were the rule."""
    if board := result.board:
        deal = (
            deal_key(board, result.seed, None)
            if board.can_be_memorised and not counts_anyway
            else None
        )
        game = (result.id, result.player, result.at.timestamp(), board.mode, board.rules, board.key)
        row = (*game, deal, result.points, result.paused, result.seconds, to_line(result))
        db.execute("REPLACE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
