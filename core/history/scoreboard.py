"""The scoreboard that all of a machine's players share."""

import json
from collections.abc import Sequence

from make24.core.course.units import PARTS
from make24.core.history.history import History
from make24.core.history.lines import to_result
from make24.core.history.scores import BEST_FIRST, RANKED
from make24.core.records import Board, Result

_NOT_LEFT_OUT = "mode NOT IN (SELECT value FROM json_each(?))"


def boards(history: History, left_out: Sequence[str] = PARTS) -> list[Result]:
    """The latest result on each board, newest first.

    The modes left out are by default the course's, whose scores only stand for stars.
    """
    sql = f"""SELECT line, max(moment) FROM scores GROUP BY board HAVING {_NOT_LEFT_OUT}
              ORDER BY 2 DESC, rowid DESC"""
    return history.read(sql, (json.dumps(left_out),), lambda line, _: to_result(line))


def top_scores(history: History, board: Board, count: int = 10) -> list[Result]:
    """Of equal scores, a game that was never paused comes first, and then the quicker."""
    sql = f"SELECT line FROM {RANKED} WHERE board = ? ORDER BY {BEST_FIRST} LIMIT ?"
    return history.read(sql, (board.key, count), to_result)


def recent_games(
    history: History, count: int = 10, left_out: Sequence[str] = PARTS
) -> list[Result]:
    sql = f"SELECT line FROM scores WHERE {_NOT_LEFT_OUT} ORDER BY moment DESC, rowid DESC LIMIT ?"
    return history.read(sql, (json.dumps(left_out), count), to_result)
