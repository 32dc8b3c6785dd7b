"""Times a class's report, and thirty processes that save at once: `python benchmarks/classroom.py`.

The class has 40 players with 5,000 attempts each, over 200 school days.
Give a folder to keep it in.
"""

import os
import resource
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from long_history import PRACTICE, made_up
from msgspec.structs import replace

from make24.core.history.history import History
from make24.core.history.transfer import merge
from make24.core.records import Attempt, Board, Result, result_of
from make24.core.rule_sets import TWENTY_FOUR
from make24.puzzles.bank import bank

DAYS = 200
RUNS = 9
COLOURS = "Red Blue Green Amber Violet Teal Coral Olive Indigo Ochre".split()  # noqa: SIM905


def fill(home: Path, players: int = 40, attempts: int = 5_000) -> None:
    with closing(History(home / "history.sqlite3", sys.exit)) as history:
        merge(history, (each for number in range(players) for each in _pupil(number, attempts)))


def _pupil(number: int, attempts: int) -> Iterator[Attempt | Result]:
    """Games of ten hands, of which every twentieth is a pack that the whole class was set."""
    rng, now, games = Random(number), datetime.now().astimezone(), attempts // 10
    name, slowness = f"{COLOURS[number % 10]} {number // 10 + 1}", rng.uniform(2, 12)
    for index in range(games):
        at = now - timedelta(days=DAYS * (1 - index / games))
        is_pack, week = index % 20 == 19, index // 20
        hands = (Random(week) if is_pack else rng).sample(bank(TWENTY_FOUR), 10)
        board = Board("pack", "24", {"pack": f"#{week:04x}", "rounds": 10}) if is_pack else PRACTICE
        title = f"Pack · Week {week + 1} · no clock" if is_pack else "Practice · 24"
        pace = slowness * (1 - index / games * (number % 4) / 5)
        game = [
            replace(
                made_up(f"{number}-{index}", place, hand, at, pace * rng.lognormvariate(0, 0.8)),
                **{"player": name, "mode": board.mode, "board": board, "title": title},
                tries=tuple(_guess(hand.puzzle.numbers, rng) for _ in range(rng.randrange(3))),
            )
            for place, hand in enumerate(hands)
        ]
        yield from (*game, result_of(game[0].game, game))


def _guess(numbers: tuple[int, ...], rng: Random) -> str:
    first, *others = rng.sample(numbers, rng.randint(2, 4))
    return str(first) + "".join(f"{rng.choice('++-*')}{number}" for number in others)


def report(what: str, times: list[tuple[float, float]]) -> None:
    wall, processor = (1000 * median(each) for each in zip(*times, strict=True))
    print(f"{what}: {wall:.0f} ms, with {processor:.0f} ms of processor time")


def _clocks() -> tuple[float, float]:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.perf_counter(), time.process_time() + children.ru_utime + children.ru_stime


def stopwatch() -> Callable[[], tuple[float, float]]:
    wall, processor = _clocks()
    return lambda: (_clocks()[0] - wall, _clocks()[1] - processor)


def time_commands(home: Path) -> None:
    make24, env = Path(sys.executable).with_name("make24"), os.environ | {"MAKE24_HOME": str(home)}
    for flags in (["--json"], ["--csv"], ["--html"], []):
        times = []
        for _ in range(RUNS):
            stop = stopwatch()
            subprocess.run([make24, "report", *flags], env=env, check=True, capture_output=True)
            times.append(stop())
        report(" ".join(["make24 report", *flags]), times)


def _play(path: Path, number: int, start: float) -> list[float]:
    waits = []
    with closing(History(path, print, patience=10)) as history:
        history.database.check()
        time.sleep(max(0, start - time.time()))
        for record in _pupil(100 + number, 10):
            began = time.perf_counter()
            history.save(record)
            waits.append(time.perf_counter() - began)
            time.sleep(Random().uniform(0, 2))
    return waits


def time_writers(home: Path, count: int = 30) -> None:
    """Each process saves a record a second, which is many times a pupil's rate."""
    path = home / "history.sqlite3"
    with ProcessPoolExecutor(count) as pool:
        played = pool.map(_play, [path] * count, range(count), [time.time() + 15] * count)
        waits = [1000 * wait for own in played for wait in own]
    with closing(History(path, sys.exit)) as history:
        saved = history.one("SELECT count(*) FROM attempts WHERE id GLOB '1??-*'", (), int)
    print(f"{count} processes: {saved} of {10 * count} attempts saved. A save took", end=" ")
    print(f"{median(waits):.0f} ms, and {quantiles(waits, n=20)[-1]:.0f} ms at the 95th percentile")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        folder = Path(sys.argv[1]) if sys.argv[1:] else Path(scratch, "class")
        if not (folder / "history.sqlite3").exists():
            fill(folder)
        time_commands(folder)
        time_writers(shutil.copytree(folder, Path(scratch, "copy")))
