"""How quick and how natural the explanations are.

    python benchmarks/explanations.py [--people newcomers.csv]

The people's file has the columns `hand` and `answer`. It is not in this repository.
"""

import argparse
import csv
import time
from pathlib import Path
from statistics import mean, median

from make24.core import check, explain, solver
from make24.core.expression import to_rpn
from make24.core.puzzle import make_puzzle, read_numbers
from make24.core.rules import GAMES, Rules
from make24.core.teaching.effort import in_the_head
from make24.puzzles.bank import bank


def over_the_bank(rules: Rules) -> None:
    times, workable = [], []
    for puzzle, _ in bank(rules):
        start = time.process_time()
        solution = explain(puzzle).solution
        times.append((time.process_time() - start) * 1000)
        workable.append(in_the_head(solution))
    slow = sorted(times)[len(times) * 99 // 100]
    print(
        f"{rules.title:10} median {median(times):.1f} ms, 99th percentile {slow:.1f} ms; "
        f"{mean(workable):.1%} can be worked in the head"
    )


def agreement(people: Path) -> None:
    """Of right answers to hands with several solutions, the share that are the one taught."""
    same, chance = [], []
    for row in csv.DictReader(people.read_text(encoding="utf-8").splitlines()):
        puzzle = make_puzzle(read_numbers(row["hand"]))
        answer, count = check(puzzle.numbers, row["answer"]), len(solver.solve(*puzzle))
        if answer.correct and count > 1:
            taught = to_rpn(explain(puzzle).solution)
            same.append(solver.canonical(answer.rpn) == solver.canonical(taught))
            chance.append(1 / count)
    print(f"{sum(same)} of {len(same)} answers are the one taught; by chance, {mean(chance):.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=Path)
    people = parser.parse_args().people
    explain(make_puzzle((1, 2, 3)))  # loads the solver
    for rules in GAMES.values():
        over_the_bank(rules)
    if people:
        agreement(people)


if __name__ == "__main__":
    main()
