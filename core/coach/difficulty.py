"""How hard people find a puzzle: its ways race to be found, and their rates add up."""

import json
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from math import exp, fsum
from pathlib import Path
from typing import NamedTuple

from make24.core import solver
from make24.core.coach.assumed import assumed_cost
from make24.core.coach.features import Feature, general_features, timed_features
from make24.core.coach.grade import Grade, has_par, level_of
from make24.core.coach.ways import MOST_SOLUTIONS, ways_to
from make24.core.expression import Expression, from_rpn, leaves, show_step, steps, to_rpn
from make24.core.operators import ADD, DIVIDE, distance
from make24.core.puzzle import Hand, Puzzle
from make24.core.rules import Rules
from make24.core.teaching.effort import easiest, effort
from make24.core.teaching.spares import with_spares
from make24.core.teaching.tagging import has_own_techniques, tags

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
_CLOSE = 1 / 4  # of the best rate: a way this likely is as good a one to teach

_OBSTACLES = {
    "factorial": "needs a factorial",
    "root": "needs a root",
    "power": "needs a power",
    "cube": "needs a cube",
    "join": "writes cards side by side",
    "new_fraction": "makes a new fraction on the way",
    "divide_by_fraction": "divides by a fraction",
    "two_negatives": "makes a positive from two negatives",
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
    leaders: tuple[Expression, ...]
    others: tuple[Expression, ...]
    """The other ways, where the race was between every order of working."""


def grade(puzzle: Puzzle) -> Grade | None:
    """None if the puzzle has no solution."""
    race = _race(puzzle.in_order)
    return race.grade if race else None


def likely_ways(puzzle: Puzzle) -> tuple[Expression, ...]:
    """The ways that people are most likely to find, and then other orders of those solutions."""
    race = _race(puzzle.in_order)
    if race is None or not race.others:
        return race.leaders if race else ()
    solutions = {solver.canonical(to_rpn(way)) for way in race.leaders}
    return (
        *race.leaders,
        *(way for way in race.others if solver.canonical(to_rpn(way)) in solutions),
    )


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
    return f"{subject} {_obstacle(race.leaders[0], race.grade.techniques, puzzle)}."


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
    if last.operation.is_sum and any(step.operation is DIVIDE for step in working):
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
    rates = [_rate(way, puzzle, name) for way in ways]
    par = _par(fsum(rates), len(puzzle.numbers), _model(name))
    if has_own_techniques(puzzle.rules) or len(puzzle.numbers) > TIMED_CARDS:
        # No one was timed on such hands, so the way to teach is the easiest to work in the head.
        leaders: tuple[Expression, ...] = (_easiest(ways, puzzle),)
        others: tuple[Expression, ...] = ()
    else:
        ranked = sorted(zip(rates, ways, strict=True), key=lambda pair: -pair[0])
        leaders = tuple(
            way for rate, way in ranked if rate >= _CLOSE * ranked[0][0] or _adds_up(way)
        )
        others = tuple(way for _, way in ranked if way not in leaders)
    techniques = tags(leaders[0], puzzle.rules)
    needs = techniques
    if not has_own_techniques(puzzle.rules):
        needs = _shared(techniques, ways, puzzle.rules) if solutions < MOST_SOLUTIONS else ()
    return _Race(
        Grade(par, level_of(par, puzzle.rules), techniques, needs, solutions), leaders, others
    )


def _easiest(ways: Iterable[Expression], puzzle: Puzzle) -> Expression:
    """Where every card must be used, using up the spare ones is worth a little more effort."""
    rules, best = puzzle.rules, easiest(ways, puzzle.rules)
    spared = with_spares(puzzle) if rules.use_all and len(puzzle.numbers) <= 6 else ()
    return min((way for way in spared if effort(way) <= effort(best) + 5), key=effort, default=best)


def _adds_up(way: Expression) -> bool:
    """People often overlook this one, but it is the first thing that they are taught to try."""
    return all(step.operation is ADD for step in steps(way))


def _shared(keys: tuple[str, ...], ways: Iterable[Expression], rules: Rules) -> tuple[str, ...]:
    return tuple(key for key in keys if all(key in tags(way, rules) for way in ways))


def _rate(way: Expression, puzzle: Puzzle, model: str) -> float:
    weights, (hand, _, rules), cost = _model(model).weights, puzzle, 0.0
    if rules.special or not rules.is_plain:  # the model knows no signs, so it sees only sizes
        cost, way, hand = (
            assumed_cost(way, rules),
            from_rpn(to_rpn(way)),
            tuple(map(distance, hand)),
        )
    ease = fsum(weights.get(name, 0) * amount for name, amount in FEATURES[model](way, hand))
    return exp(ease - cost - STEP_COST * (len(leaves(way)) - TIMED_CARDS))


def _par(rate: float, cards: int, model: _Model) -> float:
    # Rates spread ever wider with more cards: this draws them back to the scale of four.
    rate **= min(1, TIMED_CARDS / cards) ** 2
    return round(model.floor + float((LUCK + rate) ** -model.power), 2)
