"""Makes records for the history's tests, without playing a game."""

import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from itertools import count

from make24.core.history.history import History
from make24.core.history.profile import Profile
from make24.core.history.transfer import export_lines
from make24.core.records import Attempt, Board, Outcome, result_of

NOON = datetime.fromisoformat("2027-03-10T12:00+01:00")
PRACTICE = Board("practice", "24", {"rounds": 3, "seconds": 60, "level": "mixed", "cards": 13})
SPRINT = Board("sprint", "24", {"cards": 13})
DAILY = Board("daily", "24", {"rounds": 3})
HANDS = [(1, 2, 3, 4), (1, 3, 4, 6), (3, 3, 8, 8), (2, 5, 8, 10), (4, 4, 8, 10)]

_serial = count(1)


def attempt(board=PRACTICE, points=100, **fields):
    """Each is a second later than the last. One with no points is a miss."""
    number = next(_serial)
    usual = {
        "id": f"attempt-{number}",
        "player": "Red",
        "at": NOON + timedelta(seconds=number),
        "seconds": 5.0,
        "title": board.mode.title(),
        "seed": board.seed,
        "game": f"game-{number}",
        "mode": board.mode,
        "rules": board.rules,
        "numbers": HANDS[0],
        "target": 24,
        "solved": points > 0,
        "outcome": Outcome.SOLVED if points else Outcome.GAVE_UP,
        "hints": 0,
        "answers": (),
        "par": 6.0,
        "techniques": ("factor_pair",),
        "rated": True,
    }
    return Attempt(board=board, points=points, **usual | fields)


def game(board=PRACTICE, points=(100, 100, 100), **fields):
    """A finished game: its attempts, and last its result."""
    name = f"game-{next(_serial)}"
    attempts = [
        attempt(board, each, **{"game": name, "numbers": HANDS[index % 5]} | fields)
        for index, each in enumerate(points)
    ]
    return [*attempts, result_of(name, attempts)]


def daily(points=(100, 100, 100), board=DAILY, begun=NOON, **fields):
    return game(board, points, daily=begun.date(), counts_since=begun, **fields)


class Machine:
    """A history, the troubles that it has reported, and the player Red."""

    def __init__(self, path=None, *records, patience=0.05):
        self.troubles = []
        self.history = History(path, self.troubles.append, patience)
        self.red = Profile(self.history, "Red")
        self.history.save(*records)

    def export(self, *players):
        return self.history.database.run(lambda db: list(export_lines(db, *players)))


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
