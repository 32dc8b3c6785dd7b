"""Times `check --file` on 100,000 varied answers, whole process, on every core and on one.

python benchmarks/marking.py [SEED]
"""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from make24.core import solve
from make24.core.expression import show_infix, show_step, steps
from make24.core.rule_sets import TWENTY_FOUR
from make24.puzzles.bank import bank

ROWS = 100_000
MAKE24 = Path(sys.executable).with_name("make24")


def guess(cards, rng):
    """The cards with random signs and brackets."""
    parts = list(map(str, cards))
    while parts[1:]:
        at = rng.randrange(len(parts) - 1)
        step = rng.choice("+-*/").join(parts[at : at + 2])
        parts[at : at + 2] = [f"({step})" if parts[2:] and rng.random() < 0.6 else step]
    return parts[0]


def answer(cards, solution, rng):
    worked = (f"{show_step(step)} = {step.value}" for step in steps(solution.expression))
    shares = [
        (30, solution.infix.replace(" ", rng.choice(["", " "]))),
        (10, f"{show_infix(solution.infix)} = 24"),
        (15, rng.choice(["; ", ", ", "\n"]).join(worked)),
        (5, solution.rpn),
        (25, guess(cards, rng) + rng.choice(["", "=24"])),
        (5, guess(cards[:3], rng)),
        (4, guess(rng.choices(range(1, 14), k=4), rng)),
        (3, rng.choice(["", "no idea", guess(cards, rng) + "+"])),
        (3, solution.infix.replace("(", "").replace(")", "")),
    ]
    weights, answers = zip(*shares, strict=True)
    return rng.choices(answers, weights)[0]


def rows(rng):
    solved = [(puzzle.numbers, solve(*puzzle)) for puzzle, _ in bank(TWENTY_FOUR)]
    for numbers, solutions in rng.choices(solved, k=ROWS):
        cards = rng.sample(numbers, len(numbers))
        text = answer(cards, rng.choice(solutions), rng)
        yield {"id": rng.randrange(10**6), "hand": " ".join(map(str, cards)), "answer": text}


def report(path, cores):
    os.sched_setaffinity(0, cores)
    started, before = time.perf_counter(), sum(os.times()[2:4])
    subprocess.run([MAKE24, "check", "--file", path, "--json"], capture_output=True, check=True)
    wall, cpu = time.perf_counter() - started, sum(os.times()[2:4]) - before
    print(f"{path.name}, {len(cores)} cores: {wall:.1f} s, and {cpu:.1f} s of CPU time")


if __name__ == "__main__":
    sheet, every_core = list(rows(Random("".join(sys.argv[1:])))), os.sched_getaffinity(0)
    with tempfile.TemporaryDirectory() as folder:
        table, lines = Path(folder, "sheet.csv"), Path(folder, "sheet.jsonl")
        with table.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([sheet[0], *(row.values() for row in sheet)])
        lines.write_text("".join(f"{json.dumps(row)}\n" for row in sheet))
        for path in (table, lines):
            for cores in (every_core, {min(every_core)}):
                report(path, cores)
