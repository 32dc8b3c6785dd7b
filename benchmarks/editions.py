"""How quickly the solver answers under the editions and house rules.

    python benchmarks/editions.py [--seed N] [--lists]

Each row draws fresh hands for the target 24, and gives the median and the worst CPU time. Each
question starts with nothing kept from the one before.
"""

import argparse
import gc
import random
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from statistics import median
from timeit import timeit

from make24.core import solver
from make24.core.errors import TooManySolutions
from make24.core.game.settings import Settings
from make24.core.house import house_rules, rules_named
from make24.core.puzzle import Puzzle, make_puzzle
from make24.core.solver.general import engine
from make24.puzzles.dealer import set_up

ALL = house_rules(allow="power,root,factorial,join")
ROWS = [
    ("every operator", ALL, 4, 100),
    ("exponents", rules_named("exponents"), 4, 100),
    ("integers", rules_named("integers"), 4, 100),
    ("fractions", rules_named("fractions"), 4, 100),
    ("every operator", ALL, 5, 10),
    ("exponents", rules_named("exponents"), 5, 10),
    ("integers", rules_named("integers"), 6, 10),
    ("fractions", rules_named("fractions"), 6, 10),
    ("only + - *", house_rules(operators="+-*"), 6, 10),
]
QUESTIONS: dict[str, Callable[[Puzzle], object]] = {
    "can_make": lambda puzzle: solver.can_make(*puzzle),
    "finish": lambda puzzle: solver.finish(*puzzle),
    "first 100": lambda puzzle: solver.solve(*puzzle, limit=100),
    "100 targets": lambda puzzle: solver.targets(puzzle.numbers, puzzle.rules, within=range(100)),
}


def milliseconds(ask: Callable[[Puzzle], object], puzzle: Puzzle) -> float:
    engine.kept_listing.cache_clear()
    start = time.process_time()
    with suppress(TooManySolutions):
        ask(puzzle)
    return 1_000 * (time.process_time() - start)


def dealing(seed: int) -> None:
    for size, level, count in ((4, "mixed", 50), (4, "hard", 20), (5, "mixed", 10)):
        settings = Settings(rules=house_rules(ALL, size=size), level=level, seed=seed)
        hands = set_up(settings, date.today()).deal_ahead()
        times = [timeit(hands.__next__, timer=time.process_time, number=1) for _ in range(count)]
        spread = f"{1_000 * median(times):.0f} / {1_000 * max(times):.0f}"
        print(f"Dealing {size} cards with every operator, {level}: {spread}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--lists", action="store_true", help="also time the full lists")
    args = parser.parse_args()
    dice = random.Random(args.seed)
    questions = QUESTIONS | ({"all": lambda puzzle: solver.solve(*puzzle)} if args.lists else {})
    solver.solve([4, 6])  # loads the solver
    dealing(args.seed)
    print("| Rules | Cards |", " | ".join(questions), "|")
    for name, rules, size, count in ROWS:
        gc.collect()  # or freeing the larger hands before would be timed
        deck = rules.deck + rules.special
        puzzles = [make_puzzle(dice.sample(deck, size), 24, rules) for _ in range(count)]
        times = [[milliseconds(ask, puzzle) for puzzle in puzzles] for ask in questions.values()]
        cells = (f"{median(each):,.0f} / {max(each):,.0f}" for each in times)
        print(f"| {name} | {size} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
