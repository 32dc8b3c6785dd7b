"""The scoreboard that all of a machine's players share."""

from make24.core.history.history import History
from make24.core.history.lines import to_result
from make24.core.history.scores import RANKED
from make24.core.records import Board, Result


def boards(history: History) -> list[Result]:
    """The latest result on each board, newest first."""
    sql = "SELECT line, max(moment) FROM scores GROUP BY board ORDER BY 2 DESC, rowid DESC"
    return history.read(sql, (), lambda line, _: to_result(line))


def top_scores(history: History, board: Board, count: int = 10) -> list[Result]:
    """Of equal scores, a game that was never paused comes first, and then the quicker."""
    sql = f"""SELECT line FROM {RANKED} WHERE board = ?
             ORDER BY points DESC, paused, seconds, moment LIMIT ?"""
    return history.read(sql, (board.key, count), to_result)


def recent_games(history: History, count: int = 10) -> list[Result]:
    sql = "SELECT line FROM scores ORDER BY moment DESC, rowid DESC LIMIT ?"
    return history.read(sql, (count,), to_result)
