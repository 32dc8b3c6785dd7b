"""Sweep the corners of the solver's limits: every command must answer in 10 s and 1 GB.

    python benchmarks/corners.py [--seed N] [--share 0.25]

Each corner is a hand of 7 or 8 cards of some awkward kind, a target and a rule set. The real
command is run on it in a process of its own, whose CPU time and peak memory are measured. That
needs Linux or macOS.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

from make24.core.puzzle import Puzzle, make_puzzle, spell
from make24.core.rule_sets import GAMES

MOST_SECONDS, MOST_MEGABYTES = 10, 1_000
PRIMES = [n for n in range(2_001, 10_000, 2) if all(n % factor for factor in range(3, 100, 2))]

HANDS: dict[str, Callable[[random.Random, int], list[int]]] = {
    "small": lambda dice, size: dice.sample(range(1, 14), size),
    "many factors": lambda dice, size: dice.sample([2, 3, 4, 5, 6, 8, 10, 12, 16, 24], size),
    "all alike": lambda dice, size: [dice.choice([0, 1, 2, 9_999])] * size,
    "repeats": lambda dice, size: dice.choices([1, 2, 3, dice.choice(PRIMES)], k=size),
    "zeros": lambda dice, size: [0, *dice.sample([0, 1, 7, *dice.sample(PRIMES, 5)], size - 1)],
    "large primes": lambda dice, size: dice.sample(PRIMES, size),
    "neighbours": lambda dice, size: dice.sample(range(9_990, 10_000), size),
    "mixed": lambda dice, size: [1 + dice.randrange(10 ** (1 + n % 4) - 1) for n in range(size)],
}


def corners(seed: int) -> Iterator[Puzzle]:
    """Each kind of hand under each rule set. One target is a card: values crowd round that."""
    dice = random.Random(seed)
    for deal, size, rules, target in product(HANDS.values(), (7, 8), GAMES, (0, 1, 999_999, None)):
        hand = deal(dice, size)
        yield make_puzzle(hand, dice.choice(hand) if target is None else target, rules)


class Run(NamedTuple):
    command: str
    status: int
    seconds: float
    megabytes: float
    output_end: str

    @property
    def failed(self) -> bool:
        over = self.seconds > MOST_SECONDS or self.megabytes > MOST_MEGABYTES
        return over or self.status not in (0, 1) or "Traceback" in self.output_end

    def __str__(self) -> str:
        return f"{self.seconds:4.1f} s {self.megabytes:4.0f} MB exit {self.status}: {self.command}"


def run(command: str, puzzle: Puzzle, *flags: str) -> Run:
    words = [command, f"{spell(puzzle.numbers)} = {puzzle.target}", "--rules", puzzle.rules.name]
    program = Path(sysconfig.get_path("scripts"), "make24")
    pipe, end = subprocess.PIPE, b""
    with subprocess.Popen(
        [program, *words, *flags], stdout=pipe, stderr=subprocess.STDOUT
    ) as child:
        assert child.stdout
        while chunk := child.stdout.read(2**16):
            end = (end + chunk)[-2_000:]
        _, status, usage = os.wait4(child.pid, 0)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    seconds, status = usage.ru_utime + usage.ru_stime, os.waitstatus_to_exitcode(status)
    return Run(" ".join([*words, *flags]), status, seconds, megabytes, end.decode())


def runs(puzzle: Puzzle) -> Iterator[Run]:
    """Solve it, then check the last solution listed, which is the slowest one to place."""
    solved = run("solve", puzzle, "--json")
    yield solved
    if solved.status == 0:
        last = solved.output_end.rpartition('"infix": "')[2].partition('"')[0]
        checked = run("check", puzzle, f"--answer={last}", "--json")
        yield checked
        count = int(solved.output_end.rpartition('"count": ')[2].partition(",")[0])
        if json.loads(checked.output_end)["solution"] != count - 1:
            sys.exit(f"The last solution is misplaced: {checked}")
        yield run("solve", puzzle, "--every", "--limit", "1000")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--share", type=float, default=1, help="of the corners to try")
    options = parser.parse_args()
    puzzles = list(corners(options.seed))
    puzzles = random.Random(options.seed).sample(puzzles, round(len(puzzles) * options.share))
    done = []
    for puzzle in puzzles:
        for each in runs(puzzle):
            done.append(each)
            print(each, "FAILED" * each.failed, flush=True)
    print(f"Slowest: {max(done, key=lambda each: each.seconds)}")
    print(f"Largest: {max(done, key=lambda each: each.megabytes)}")
    failed = sum(each.failed for each in done)
    print(f"{len(puzzles)} corners, {len(done)} commands, {failed} failed")
    sys.exit(failed > 0)


if __name__ == "__main__":
    main()
