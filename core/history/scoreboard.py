"""The scoreboard that all of a machine's players share."""

from make24.core.history.history import History
from make24.core.history.lines import to_result
from make24.core.records import Result


def boards(history: History) -> list[str]:
    """The most lately played first."""
    return history.read("SELECT board FROM games GROUP BY board ORDER BY max(moment) DESC", (), str)


def top_scores(history: History, board: str, count: int = 10) -> list[Result]:
    """Of equal scores the quicker comes first."""
    sql = "SELECT line FROM games WHERE board = ? ORDER BY points DESC, seconds, moment LIMIT ?"
    return history.read(sql, (board, count), to_result)


def recent_games(history: History, count: int = 10) -> list[Result]:
    sql = "SELECT line FROM games ORDER BY moment DESC, rowid DESC LIMIT ?"
    return history.read(sql, (count,), to_result)
