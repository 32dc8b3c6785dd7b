"""How quick and how natural the explanations are.

    python benchmarks/explanations.py [--people newcomers.csv]

The people's file has the columns `hand` and `answer`. It is not in this repository.
"""

import argparse
import csv
import gc
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import mean, median

from make24.core import check, explain, hints_for, house_rules, solver
from make24.core.checker import Table
from make24.core.expression import to_rpn
from make24.core.game.draws import draw
from make24.core.puzzle import hand_to_json, make_puzzle, read_numbers
from make24.core.rule_sets import GAMES, RULES
from make24.core.rules import Rules
from make24.core.teaching.effort import in_the_head
from make24.core.teaching.study import Question, studies
from make24.puzzles.bank import bank

DRAWS = 100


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


def over_draws(rules: Rules, size: int, work: str) -> None:
    """A hint, an explanation, or a reveal as far as its first screenful. Nothing is cached."""
    rng, times = Random(work), []
    bank.cache_clear()  # or the garbage collector's walks through every bank would be timed
    gc.collect()
    for _ in range(DRAWS):
        large = rng.randrange(len(rules.large) + 1)
        puzzle = draw(replace(rules, hand_size=size), large, rng)._replace(rules=rules)
        start = time.process_time()
        if work == "hint":
            hints_for(puzzle, Table.dealt(puzzle.numbers))
        elif work == "explanation":
            explain(puzzle)
        else:
            next(studies(Question(hand_to_json(puzzle.numbers), puzzle.target, rules.name)))
        times.append((time.process_time() - start) * 1000)
    print(
        f"{rules.title}, {size} cards, {work}: median {median(times):.0f} ms, 90th percentile "
        f"{sorted(times)[DRAWS * 9 // 10 - 1]:.0f} ms, worst {max(times):.0f} ms"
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
    for rules in RULES.values():
        over_the_bank(rules)
    for rules in GAMES.values():
        over_draws(rules, 6, "hint")
        over_draws(rules, 6, "explanation")
    for name, size in (("primer", 6), ("fractions", 6), ("integers", 6), ("exponents", 5)):
        over_draws(RULES[name], size, "explanation")
    for size in (4, 5):
        for work in ("hint", "reveal"):
            over_draws(house_rules(allow="power,root,factorial,join"), size, work)
    if people:
        agreement(people)


if __name__ == "__main__":
    main()
