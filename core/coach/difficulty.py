"""How hard people find a puzzle: its ways race to be found, and their rates add up."""

import json
from collections.abc import Callable, Iterable
from functools import cache, cached_property, lru_cache
from math import exp, fsum
from pathlib import Path
from typing import NamedTuple

from make24.core import solver
from make24.core.coach.assumed import assumed_cost, ease_for_a_child
from make24.core.coach.features import Feature, general_features, timed_features
from make24.core.coach.grade import Grade, has_par, level_of
from make24.core.coach.ways import Ways, ways_in_sight, ways_to
from make24.core.expression import Expression, from_rpn, has_a_fraction, leaves, steps, to_rpn
from make24.core.operators import ADD, distance
from make24.core.puzzle import Hand, Puzzle
from make24.core.rule_sets import PRIMER
from make24.core.rules import Rules
from make24.core.teaching.counting import FACTOR_OUT, taught_tags
from make24.core.teaching.effort import brings_in_a_fraction, easiest, effort
from make24.core.teaching.extras import extra_steps, without_extra
from make24.core.teaching.outline import as_taught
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
_SPARING = 5  # how much more effort than the easiest way a taught way may take
_EFFORT_PER_COST = 3  # puts an assumed cost on the scale of effort

_Ranked = list[tuple[float, Expression]]


class _Model(NamedTuple):
    floor: float
    power: float
    weights: dict[str, float]


def grade(puzzle: Puzzle) -> Grade | None:
    """None if the puzzle has no solution."""
    race = _race(puzzle.in_order)
    return race.grade if race.leaders else None


def needs(puzzle: Puzzle) -> tuple[str, ...]:
    """The techniques in a solvable puzzle's `Grade.needs`, often far quicker than its grade."""
    return _race(puzzle.in_order).needs


def likely_ways(puzzle: Puzzle) -> tuple[Expression, ...]:
    """The ways that people are most likely to find, and then other orders of those solutions."""
    race = _race(puzzle.in_order)
    if not race.is_by_rate:
        return race.leaders
    solutions = {solver.canonical(to_rpn(way)) for way in race.leaders}
    others = (way for _, way in race.ranked if way not in race.leaders and not extra_steps(way))
    return (*race.leaders, *(way for way in others if solver.canonical(to_rpn(way)) in solutions))


class _Race:
    """Each part is worked out when it is first asked for: a large hand's hint needs no rates."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.model = puzzle, "timed" if has_par(puzzle) else "general"
        is_small = len(puzzle.numbers) <= TIMED_CARDS
        self.is_by_rate = is_small and not has_own_techniques(puzzle.rules)
        """If not, nobody was timed on such hands, and the way easiest in the head is taught."""

    @cached_property
    def ways(self) -> Ways:
        return ways_to(self.puzzle)

    @cached_property
    def ranked(self) -> _Ranked:
        """Each way with its rate, the fastest first."""
        rated = ((_rate(way, self.puzzle, self.model), way) for way in self.ways.expressions)
        return sorted(rated, key=lambda pair: -pair[0])

    @cached_property
    def leaders(self) -> tuple[Expression, ...]:
        """There are none if the puzzle has no solution."""
        if not self.is_by_rate:
            ways = ways_in_sight(self.puzzle) or self.ways.expressions
            return (_easiest(ways, self.puzzle),) if ways else ()
        if not self.ranked:
            return ()
        rules = self.puzzle.rules
        ranked = _without_the_laborious(self.ranked, rules) if rules.exponents else self.ranked
        least = _CLOSE * ranked[0][0]
        close = tuple(way for rate, way in ranked if rate >= least or _adds_up(way))
        return tuple(way for way in close if not extra_steps(way)) or close

    @cached_property
    def grade(self) -> Grade:
        numbers, _, rules = self.puzzle
        par = _par(fsum(rate for rate, _ in self.ranked), len(numbers), _model(self.model))
        needed = self.needs
        if "fraction" not in needed and self._always_has_a_fraction():
            needed += ("fraction",)
        return Grade(par, level_of(par, rules), self.techniques, needed, self.ways.solutions)

    @cached_property
    def techniques(self) -> tuple[str, ...]:
        return tags(self.leaders[0], self.puzzle.rules)

    @cached_property
    def needs(self) -> tuple[str, ...]:
        if has_own_techniques(self.puzzle.rules):
            return self.techniques
        return tuple(filter(self._needs, self.techniques))

    def _always_has_a_fraction(self) -> bool:
        """Even where that is no technique: in Integers, or in `9 ^ (5 / 10)`."""
        if not brings_in_a_fraction(self.leaders[0], self.puzzle.rules):
            return False
        return self.ways.is_complete and all(map(has_a_fraction, self.ways.expressions))

    def _needs(self, key: str) -> bool:
        """Where there are too many solutions to look at, only an extra operator is tested."""
        numbers, target, rules = self.puzzle
        if rules.exponents:  # some other power nearly always serves, however far-fetched
            return all(key in tags(way, rules) for way in self.leaders)
        (ways, _, is_complete), others = self.ways, without_extra(key, rules)
        if not (is_complete or others) or not all(key in tags(way, rules) for way in ways):
            return False
        if key == FACTOR_OUT and key not in taught_tags(as_taught(self.leaders[0], rules), rules):
            return False
        return is_complete or not solver.solve(numbers, target, others or rules, limit=1)


_race = lru_cache(maxsize=16)(_Race)


@cache
def _model(name: str) -> _Model:
    return _Model(**json.loads(WEIGHTS.read_text(encoding="utf-8"))[name])


def _easiest(ways: Iterable[Expression], puzzle: Puzzle) -> Expression:
    """Where every card must be used, using up the spare ones is worth a little more effort."""
    rules, best = puzzle.rules, easiest(ways, puzzle.rules)
    spared = with_spares(puzzle) if rules.use_all and len(puzzle.numbers) <= 6 else ()
    most = effort(best) + _SPARING
    return min((way for way in spared if effort(way) <= most), key=effort, default=best)


def _without_the_laborious(ranked: _Ranked, rules: Rules) -> _Ranked:
    """The timed players overlook sums, so by rate alone a product with three powers can beat a sum
    with one."""
    labours = [effort(way) + _EFFORT_PER_COST * assumed_cost(way, rules) for _, way in ranked]
    most = min(labours) + _SPARING
    return [each for each, labour in zip(ranked, labours, strict=True) if labour <= most]


def _adds_up(way: Expression) -> bool:
    """People often overlook this one, but it is the first thing that they are taught to try."""
    return all(step.operation is ADD for step in steps(way))


def _rate(way: Expression, puzzle: Puzzle, model: str) -> float:
    weights, (hand, _, rules), cost = _model(model).weights, puzzle, 0.0
    if rules.special or not rules.is_plain:  # the model knows no signs, so it sees only sizes
        cost = assumed_cost(way, rules)
        way, hand = from_rpn(to_rpn(way)), tuple(map(distance, hand))
    if rules.base is PRIMER:
        return exp(ease_for_a_child(way) - cost)
    ease = fsum(weights.get(name, 0) * amount for name, amount in FEATURES[model](way, hand))
    return exp(ease - cost - STEP_COST * (len(leaves(way)) - TIMED_CARDS))


def _par(rate: float, cards: int, model: _Model) -> float:
    # Rates spread ever wider with more cards: this draws them back to the scale of four.
    rate **= min(1, TIMED_CARDS / cards) ** 2
    return round(model.floor + float((LUCK + rate) ** -model.power), 2)
