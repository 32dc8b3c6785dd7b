"""Hands that no bank holds: those of house rules, and those that have no solution.

A mode orders the hands of the base rule set's bank as usual. Each then stands only for a
difficulty, and is swapped for a draw. Searches end by count, so a seed always deals the same.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import log
from random import Random

from make24 import core
from make24.core import solver
from make24.core.coach.grade import LEVELS, Grade, Graded
from make24.core.errors import InputError
from make24.core.game.hands import HandSearch
from make24.core.game.house_draws import (
    any_draws,
    draw_budget,
    drilled_as_usual,
    is_dealable,
    solvable,
)
from make24.core.game.settings import Settings
from make24.core.puzzle import Puzzle

IMPOSSIBLE_SHARE = 1 / 4
"""As in a shuffled pack, where 458 of the 1,820 different hands can't make 24."""

# Counts of draws for a small hand with + − × ÷. `draw_budget` scales them down for slower searches.
_TO_MATCH_A_LEVEL = 6
_TO_MATCH_A_CHOICE = 200
_TO_FIND_A_FIRST = 800
_TO_AVOID_A_REPEAT = 3_000  # more, since by then such hands are known to exist
_TO_FIND_AN_IMPOSSIBLE = 100


def by_house_rules(
    wanted: Iterator[Graded],
    pool: Sequence[Graded],
    settings: Settings,
    rng: Random,
    fits: Callable[[Graded], bool],
) -> HandSearch:
    """For each hand, a draw that `fits` and is as near to it in difficulty as soon turns up."""
    stock = _Stock(settings, solvable(settings, rng), fits)
    drilled = drilled_as_usual(filter(fits, pool), settings, rng)
    for hand in wanted:
        if hand.puzzle.rules is settings.rules:  # a review
            yield hand
        else:
            yield from stock.search(hand.grade.level)
            yield from stock.fall_back_on(drilled)
            yield from stock.search_on()
            yield stock.nearest(hand.grade)


class _Stock:
    """The hands that have been drawn. They come again only once no new ones can be found."""

    def __init__(
        self, settings: Settings, draws: Iterator[Puzzle | None], fits: Callable[[Graded], bool]
    ) -> None:
        self._rules, self._technique = settings.rules, settings.technique
        self._level = settings.level if settings.level in LEVELS else None
        self._draws, self._fits = draws, fits
        self._spare: list[Graded] = []
        self._second_best: list[Graded] = []
        """For a drill: hands that are taught by its technique, but can be solved without."""
        self._dealt: list[Graded] = []
        self._taken: set[Puzzle] = set()

    def nearest(self, wanted: Grade) -> Graded:
        if not self._spare:
            self._spare, self._second_best = self._second_best, []
        if not self._spare:
            self._spare, self._dealt = self._dealt, []
        if not self._spare:
            raise InputError(self._why_none())
        hand = min(self._spare, key=lambda each: abs(log(each.grade.par / wanted.par)))
        self._spare.remove(hand)
        self._dealt.append(hand)
        return hand

    def search(self, level: str) -> Iterator[None]:
        """Stocks up, with a pause after each draw."""
        return self._draw(_TO_FIND_A_FIRST, lambda tried: self._has_enough(level, tried))

    def search_on(self) -> Iterator[None]:
        """A last and longer search, if a hand would otherwise come again."""
        if self._dealt:
            yield from self._draw(_TO_AVOID_A_REPEAT, lambda tried: self._has_a_new_hand)

    @property
    def _has_a_new_hand(self) -> bool:
        return bool(self._spare or self._second_best)

    def _draw(self, budget: int, is_enough: Callable[[int], bool]) -> Iterator[None]:
        tried, most = 0, draw_budget(budget, self._rules)
        if is_enough(tried):
            return
        for puzzle in self._draws:
            if puzzle:
                self._take(puzzle)
                tried += 1
                if tried == most or is_enough(tried):
                    return
            yield None

    def fall_back_on(self, puzzles: Iterator[Puzzle]) -> Iterator[None]:
        """If the search found nothing new, as it often doesn't for a rare technique."""
        for _ in range(draw_budget(_TO_MATCH_A_CHOICE, self._rules)):
            if self._has_a_new_hand or not (puzzle := next(puzzles, None)):
                return
            if is_dealable(puzzle):
                self._take(puzzle)
            yield None

    def _has_enough(self, level: str, tried: int) -> bool:
        if self._spare:
            has_level = any(each.grade.level == level for each in self._spare)
            return has_level or tried >= draw_budget(_TO_MATCH_A_LEVEL, self._rules)
        has_others = self._second_best or self._dealt
        return bool(has_others) and tried >= draw_budget(_TO_MATCH_A_CHOICE, self._rules)

    def _take(self, puzzle: Puzzle) -> None:
        if puzzle in self._taken:  # it may be both drawn and fallen back on
            return
        self._taken.add(puzzle)
        key = self._technique
        if key and key not in core.needs(puzzle) and not core.is_taught_by(key, puzzle):
            return  # before it is graded, which may take far longer
        grade = core.grade(puzzle)
        if not grade or self._level not in (None, grade.level):
            return
        if self._fits(hand := Graded(puzzle, grade)):
            self._spare.append(hand)
        elif key:
            self._second_best.append(hand)

    def _why_none(self) -> str:
        game = f"a drill of {self._technique}" if self._technique else "this game"
        advice = "another level" if self._level else "it without house rules"
        return f"too few hands of {self._rules.title} suit {game}: try {advice}"


def with_impossible(hands: HandSearch, settings: Settings, rng: Random) -> HandSearch:
    """Some hands swapped for ones with no solution. They keep the level, so it tells nothing."""
    for hand in hands:
        if hand and rng.random() < IMPOSSIBLE_SHARE:
            draws = any_draws(settings, rng, len(hand.puzzle.numbers))
            for puzzle in islice(draws, draw_budget(_TO_FIND_AN_IMPOSSIBLE, settings.rules)):
                if not solver.can_make(*puzzle):
                    hand = Graded(puzzle, Grade(hand.grade.par, hand.grade.level, (), (), 0))
                    break
                yield None
        yield hand
