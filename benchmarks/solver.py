"""Time the solver, beside other solvers if they are given as commands.

    python benchmarks/solver.py [--peer COMMAND] [--countdown-peer COMMAND] [--seed N] [ROW ...]

A peer reads one puzzle a line from stdin, such as `1 3 4 6 = 24`. It finds all distinct solutions
and writes each out as text in memory. It then prints and flushes one line: how many it found, and
the seconds that this took, such as `1 0.000013`. `--peer` must use every number and allow
fractions. `--countdown-peer` plays by Countdown's rules.

Each puzzle goes to us and then to the peer, so that both meet the same load on the machine. The row
`file` times whole processes instead, and needs a quiet machine with Linux, to hold one to one core.
With a peer it takes two minutes, and all the rows take under five.
"""

import argparse
import os
import random
import shlex
import statistics
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import combinations, combinations_with_replacement
from pathlib import Path

from make24.core.puzzle import spell
from make24.core.rule_sets import COUNTDOWN
from make24.core.solver import solve, targets

Puzzle = tuple[Sequence[int], int]
Solver = Callable[[Sequence[int], int], tuple[int, float]]

KINDS = {
    "cards 1-13, targets 1-999": (range(1, 14), range(1, 1_000)),
    "numbers 1-100, targets 1-999": (range(1, 101), range(1, 1_000)),
    "numbers 1-9999, targets 1-999999": (range(1, 10_000), range(1, 1_000_000)),
}
PUZZLES = {6: 100, 7: 20, 8: 2}
HANDS_IN_A_FILE = {6: 1_000, 7: 100, 8: 12}
MAKE24 = Path(sysconfig.get_path("scripts"), "make24")
TILES = sorted(COUNTDOWN.deck + COUNTDOWN.large)

ALL_HANDS = """
import time
from itertools import combinations_with_replacement
from make24.core import solve
hands = list(combinations_with_replacement(range(1, 14), 4))
solve([20, 30, 40, 50], 140)
start = time.process_time()
print(sum(len(solve(hand)) for hand in hands), (time.process_time() - start) / len(hands))
"""
PEAK_MEMORY = """
import resource, sys
from make24.core import solve
print(len(solve(range(1, 9))), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


@contextmanager
def running(command: str | None) -> Iterator[Solver | None]:
    if command is None:
        yield None
        return
    pipe = subprocess.PIPE
    with subprocess.Popen(shlex.split(command), stdin=pipe, stdout=pipe, text=True) as peer:

        def ask(numbers: Sequence[int], target: int) -> tuple[int, float]:
            assert peer.stdin and peer.stdout
            print(f"{spell(numbers)} = {target}", file=peer.stdin, flush=True)
            count, seconds = peer.stdout.readline().split()
            return int(count), float(seconds)

        yield ask


def race(title: str, puzzles: list[Puzzle], rules: str, command: str | None) -> None:
    ours, theirs = [], []
    with running(command) as peer:
        for numbers, target in puzzles:
            start = time.perf_counter()
            count = len(solve(numbers, target, rules))
            ours.append((count, time.perf_counter() - start))
            if peer:
                theirs.append(peer(numbers, target))
    count, seconds = map(statistics.mean, zip(*ours, strict=True))
    line = f"{title:46} {seconds * 1e3:8.2f} ms {count:7.0f} found"
    if theirs:
        count, peer_seconds = map(statistics.mean, zip(*theirs, strict=True))
        line += f" | peer {peer_seconds * 1e3:8.2f} ms {count:7.0f} found"
        line += f" | {peer_seconds / seconds:.2f}x its speed"
    print(line, flush=True)


def process(*command: str | Path, given: str = "") -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run(command, input=given, check=True, capture_output=True, text=True)
    return time.perf_counter() - start, done.stdout


def clocks(*command: str | Path, given: str) -> tuple[float, float]:
    """The seconds that pass, and those of processor time, which other load hardly changes."""
    before = os.times()
    seconds, after = process(*command, given=given)[0], os.times()
    user = after.children_user - before.children_user
    return seconds, user + after.children_system - before.children_system


def files(options: argparse.Namespace) -> None:
    one_core = "taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))
    solving = MAKE24, "solve", "--file", "-"
    commands = {
        f"{len(os.sched_getaffinity(0))} cores": solving,
        "one core": (*one_core, *solving),
        "--json": (*solving, "--json"),
        "--json, one core": (*one_core, *solving, "--json"),
    }
    for size, count in HANDS_IN_A_FILE.items():
        dice = random.Random(f"{options.seed} {size}")
        hands = "".join(f"{spell(dice.choices(range(1, 14), k=size))} = 24\n" for _ in range(count))
        peer = options.peer and clocks(*shlex.split(options.peer), given=hands)
        print(f"solve --file: {count:,} hands of {size} cards 1-13, target 24")
        if peer:
            print(f"  {'peer':18}{peer[0]:6.2f} s, processor {peer[1]:6.2f} s")
        for name, command in commands.items():
            seconds, processor = clocks(*command, given=hands)
            line = f"  {name:18}{seconds:6.2f} s, processor {processor:6.2f} s"
            if peer:
                line += f" | {peer[0] / seconds:.2f}x its speed, {peer[1] / processor:.2f}x"
            print(line, flush=True)


def large_hands(size: int, options: argparse.Namespace) -> None:
    for kind, (cards, goals) in KINDS.items():
        dice = random.Random(f"{options.seed} {size} {kind}")
        puzzles = [(dice.choices(cards, k=size), dice.choice(goals)) for _ in range(PUZZLES[size])]
        race(f"{size} numbers: {kind}", list(puzzles), "24", options.peer)


def memory(_: argparse.Namespace) -> None:
    count, peak = map(int, process(sys.executable, "-c", PEAK_MEMORY)[1].split())
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"Peak memory for 1 to 8, target 24: {megabytes:.0f} MB, {count:,} found")


def four_cards(options: argparse.Namespace) -> None:
    seconds, output = sorted(process(sys.executable, "-c", ALL_HANDS) for _ in range(3))[1]
    count, each = map(float, output.split())
    line = f"All four-card hands, from cold: {seconds:.2f} s (median of 3), {count:,.0f} found"
    line += f", {each * 1e3:.3f} ms each"
    with running(options.peer) as peer:
        if peer:
            hands = combinations_with_replacement(range(1, 14), 4)
            line += f" | peer {sum(peer(hand, 24)[1] for hand in hands):.3f} s"
    print(line)


def countdown(options: argparse.Namespace) -> None:
    dice, games = random.Random(options.seed), list[Puzzle]()
    for _ in range(50):
        large = dice.sample(COUNTDOWN.large, dice.randint(0, 4))
        games.append((large + dice.sample(COUNTDOWN.deck, 6 - len(large)), dice.randint(101, 999)))
    race("A Countdown game", games, "countdown", options.countdown_peer)


def sweep(_: argparse.Namespace) -> None:
    selections, start = sorted(set(combinations(TILES, 6))), time.perf_counter()
    games = every_target = reach_947 = 0
    for tiles in selections:
        reached = targets(tiles, COUNTDOWN, within=range(101, 1_000))
        games += len(reached)
        every_target += len(reached) == 899
        reach_947 += 947 in reached
    print(
        f"Countdown sweep: {time.perf_counter() - start:.1f} s, {len(selections):,} selections, "
        f"{games:,} solvable games, {every_target:,} reach every target, {reach_947:,} reach 947"
    )
    if (len(selections), games, every_target, reach_947) != (13_243, 10_858_746, 1_226, 9_017):
        sys.exit("These are not the known totals.")


def launch(_: argparse.Namespace) -> None:
    ours = MAKE24, "solve", "1", "3", "4", "6"
    textual = sys.executable, "-c", "import textual.app"
    runs = [(process(*ours)[0], process(*textual)[0]) for _ in range(15)]
    solving, importing = map(statistics.median, zip(*runs, strict=True))
    print(
        f"make24 solve 1 3 4 6: {solving * 1e3:.0f} ms | importing textual.app "
        f"{importing * 1e3:.0f} ms | {solving / importing:.2f}x its time (medians of 15)"
    )


ROWS: dict[str, Callable[[argparse.Namespace], None]] = {
    "file": files,
    "8": lambda options: large_hands(8, options),
    "memory": memory,
    "7": lambda options: large_hands(7, options),
    "6": lambda options: large_hands(6, options),
    "4": four_cards,
    "countdown": countdown,
    "sweep": sweep,
    "launch": launch,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"of {', '.join(ROWS)}; default all")
    parser.add_argument("--peer", metavar="COMMAND")
    parser.add_argument("--countdown-peer", metavar="COMMAND")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"no row is called {min(unknown)}")
    for row in options.rows or ROWS:
        ROWS[row](options)


if __name__ == "__main__":
    main()
