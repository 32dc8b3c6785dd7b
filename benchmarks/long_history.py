"""Makes up years of play, for the other benchmarks: `python benchmarks/long_history.py FOLDER`."""

import sys
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path
from random import Random
from zlib import crc32

from make24.core.coach.grade import Graded
from make24.core.history.history import History
from make24.core.history.transfer import merge
from make24.core.records import FIRST_PLAYER, Attempt, Board, Outcome, Result, result_of
from make24.core.rule_sets import TWENTY_FOUR
from make24.puzzles.bank import bank
from make24.puzzles.daily import daily_hands

DAYS = 5 * 365
LIMIT = 60.0
DAILY = Board("daily", "24", {"rounds": 3})
PRACTICE = Board("practice", "24", {"rounds": 10, "seconds": 60, "level": "mixed", "cards": 13})


def fill(home: Path, attempts: int = 100_000) -> None:
    with closing(History(home / "history.sqlite3", sys.exit)) as history:
        merge(history, _records(attempts))


def _records(count: int) -> Iterator[Attempt | Result]:
    """A player who slowly gets faster, and plays the daily and some practice each day."""
    rng, now = Random(0), datetime.now().astimezone()
    made, day_done = 0, None
    while made < count:
        at = now - timedelta(days=1 + DAYS * (1 - made / count))
        daily = at.date() != day_done
        day_done = at.date()
        hands = daily_hands(at.date()) if daily else rng.sample(bank(TWENTY_FOUR), 10)
        slowness = 2.5 - 1.5 * made / count
        game = [
            made_up(f"{made}", index, hand, at, slowness * rng.lognormvariate(0, 0.7), daily)
            for index, hand in enumerate(islice(hands, count - made))
        ]
        made += len(game)
        yield from game
        yield result_of(game[0].game, game)


def made_up(
    game: str, index: int, hand: Graded, at: datetime, slowness: float, daily: bool = False
) -> Attempt:
    seconds = round(min(LIMIT, hand.grade.par * slowness), 3)
    solved = seconds < LIMIT
    return Attempt(
        id=f"{game}.{index}",
        player=FIRST_PLAYER,
        at=at + timedelta(seconds=index),
        seconds=seconds,
        points=round(200 - 2 * seconds) * solved,
        title="Daily" if daily else "Practice · 24 · 10 rounds · 60 s · mixed · cards 1–13",
        board=DAILY if daily else PRACTICE,
        seed=None if daily else crc32(game.encode()),
        game=game,
        mode="daily" if daily else "practice",
        rules="24",
        numbers=hand.puzzle.numbers,
        target=24,
        solved=solved,
        outcome=Outcome.SOLVED if solved else Outcome.TIMED_OUT,
        hints=0,
        answers=(),
        par=hand.grade.par,
        techniques=hand.grade.techniques,
        rated=True,
        daily=at.date() if daily else None,
        counts_since=at if daily else None,
    )


if __name__ == "__main__":
    fill(Path(sys.argv[1]), *map(int, sys.argv[2:]))
