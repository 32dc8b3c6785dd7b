"""How hard people find a puzzle: its ways race to be found, and their rates add up."""

import json
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from math import exp, fsum
from pathlib import Path
from typing import NamedTuple

from make24.core.coach.features import Feature, general_features, timed_features
from make24.core.coach.grade import Grade, has_par, level_of
from make24.core.coach.techniques import techniques_of
from make24.core.coach.ways import MOST_SOLUTIONS, ways_to
from make24.core.errors import InputError
from make24.core.expression import Expression, leaves, show_step, steps
from make24.core.puzzle import Hand, Puzzle

WEIGHTS = Path(__file__).with_name("weights.json")
FEATURES: dict[str, Callable[[Expression, Hand], Iterable[Feature]]] = {
    "timed": timed_features,
    "general": general_features,
}
LUCK = 0.001
"""The rate at which blind trial finds any solution. It keeps par to a few minutes at most."""
TIMED_CARDS = 4
STEP_COST = 1.0
"""Of each step past the third. Assumed, not fitted: every timed solution has three steps."""

_OBSTACLES = {
    "fraction": "passes through a fraction",
    "difference_of_products": "takes one product from another",
    "go_large": "goes large and divides back",
    "factor_out": "factors out a repeated card",
}


class _Model(NamedTuple):
    floor: float
    power: float
    weights: dict[str, float]


class _Race(NamedTuple):
    grade: Grade
    winner: Expression


def grade(puzzle: Puzzle) -> Grade | None:
    """None if the puzzle has no solution."""
    race = _race(puzzle.in_order)
    return race.grade if race else None


def likeliest(puzzle: Puzzle) -> Expression:
    """The way that people most likely find."""
    race = _race(puzzle.in_order)
    if race is None:
        raise InputError(f"{puzzle} has no solution")
    return race.winner


def why_hard(puzzle: Puzzle) -> str:
    """One short sentence for a hard or expert puzzle, and nothing for any other."""
    race = _race(puzzle.in_order)
    if race is None or race.grade.level not in ("hard", "expert"):
        return ""
    if race.grade.solutions >= MOST_SOLUTIONS:
        return "There are many solutions, but each is long."
    is_only = race.grade.solutions == 1
    subject = "Its only solution" if is_only else "The likeliest solution"
    for key, obstacle in _OBSTACLES.items():
        if key in race.grade.needs:
            return f"{subject if is_only else 'Every solution'} {obstacle}."
    return f"{subject} {_obstacle(race.winner, race.grade.techniques, puzzle)}."


def _obstacle(way: Expression, techniques: tuple[str, ...], puzzle: Puzzle) -> str:
    if techniques[0] in _OBSTACLES:
        return _OBSTACLES[techniques[0]]
    if techniques == ("plain_sum",):
        return "is a plain sum, which is easy to overlook"
    working = list(steps(way))
    if len(working) > 3 and not puzzle.rules.use_all:
        return f"takes {len(working)} steps"
    peak = max(step.value for step in working)
    if 4 * peak >= 5 * max(1, puzzle.target, *puzzle.numbers):
        return f"overshoots to {peak} first"
    last = working[-1]
    if last.operator in "+-" and any(step.operator == "/" for step in working):
        return "hides a division inside a sum"
    return f"hinges on spotting {show_step(last)}"


@cache
def _model(name: str) -> _Model:
    return _Model(**json.loads(WEIGHTS.read_text(encoding="utf-8"))[name])


@lru_cache(maxsize=256)
def _race(puzzle: Puzzle) -> _Race | None:
    ways, solutions = ways_to(puzzle)
    if not ways:
        return None
    name = "timed" if has_par(puzzle) else "general"
    rates = [_rate(way, puzzle.numbers, name) for way in ways]
    par = _par(fsum(rates), len(puzzle.numbers), _model(name))
    winner = ways[rates.index(max(rates))]
    techniques = techniques_of(winner)
    complete = solutions < MOST_SOLUTIONS
    needs = tuple(
        key for key in techniques if complete and all(key in techniques_of(way) for way in ways)
    )
    return _Race(Grade(par, level_of(par, puzzle.rules), techniques, needs, solutions), winner)


def _rate(way: Expression, hand: Hand, model: str) -> float:
    weights = _model(model).weights
    ease = fsum(weights.get(name, 0) * amount for name, amount in FEATURES[model](way, hand))
    return exp(ease - STEP_COST * (len(leaves(way)) - TIMED_CARDS))


def _par(rate: float, cards: int, model: _Model) -> float:
    # Rates spread ever wider with more cards: this draws them back to the scale of four.
    rate **= min(1, TIMED_CARDS / cards) ** 2
    return round(model.floor + float((LUCK + rate) ** -model.power), 2)
