"""Hands that no bank holds: those of house rules, and those that have no solution.

A mode orders the hands of the base rule set's bank as usual. Each then stands only for a
difficulty, and is swapped for a draw. Searches end by count, so a seed always deals the same.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, combinations_with_replacement, count, islice
from math import comb, log
from random import Random

from make24 import core
from make24.core import solver
from make24.core.chance import shuffled
from make24.core.coach.grade import LEVELS, Grade, Graded
from make24.core.errors import InputError
from make24.core.game.draws import draw
from make24.core.game.hands import Search
from make24.core.game.settings import Settings
from make24.core.puzzle import Puzzle, is_quick
from make24.core.rules import Rules

IMPOSSIBLE_SHARE = 1 / 4
"""As in a shuffled pack, where 458 of the 1,820 different hands can't make 24."""

# Counts of draws for a small hand with + − × ÷. `_effort` scales them down for slower searches.
_TO_MATCH_A_LEVEL = 6
_TO_MATCH_A_CHOICE = 200
_TO_SUIT_A_DRILL = 800
_TO_FIND_A_SOLVABLE = 4_000
_TO_FIND_AN_IMPOSSIBLE = 100
_FEW_MISSES = 10  # after these, a range's targets are taken to be mostly out of reach


def by_house_rules(
    wanted: Iterator[Graded], settings: Settings, rng: Random, fits: Callable[[Graded], bool]
) -> Search:
    """For each hand, a draw that `fits` and is as near to it in difficulty as soon turns up."""
    stock = _Stock(settings, _solvable(settings, rng), fits)
    for hand in wanted:
        if hand.puzzle.rules is settings.rules:  # a review
            yield hand
        else:
            yield from stock.search(hand.grade.level)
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
        tried, most = 0, _effort(_TO_SUIT_A_DRILL, self._rules)
        if self._has_enough(level, tried):
            return
        for puzzle in self._draws:
            if puzzle:
                self._take(puzzle)
                tried += 1
                if tried == most or self._has_enough(level, tried):
                    return
            yield None

    def _has_enough(self, level: str, tried: int) -> bool:
        if self._spare:
            has_level = any(each.grade.level == level for each in self._spare)
            return has_level or tried >= _effort(_TO_MATCH_A_LEVEL, self._rules)
        may_stop = self._second_best or self._dealt or not self._technique
        return bool(may_stop) and tried >= _effort(_TO_MATCH_A_CHOICE, self._rules)

    def _take(self, puzzle: Puzzle) -> None:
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


def with_impossible(hands: Search, settings: Settings, rng: Random) -> Search:
    """Some hands swapped for ones with no solution. They keep the level, so it tells nothing."""
    for hand in hands:
        if hand and rng.random() < IMPOSSIBLE_SHARE:
            draws = _draws(settings, rng, len(hand.puzzle.numbers))
            for puzzle in islice(draws, _effort(_TO_FIND_AN_IMPOSSIBLE, settings.rules)):
                if not solver.can_make(*puzzle):
                    hand = Graded(puzzle, Grade(hand.grade.par, hand.grade.level, (), (), 0))
                    break
                yield None
        yield hand


def _solvable(settings: Settings, rng: Random) -> Iterator[Puzzle | None]:
    """A puzzle for each draw that is new and fit to deal, and None for each other. It ends after a
    long run of those."""
    rules, most = settings.rules, _effort(_TO_FIND_A_SOLVABLE, settings.rules)
    draws = _draws(settings, rng, rules.hand_size)
    seen: set[Puzzle] = set()
    for found in count():
        for misses, puzzle in enumerate(chain(islice(draws, most), _every_hand(settings, rng))):
            if misses >= _FEW_MISSES:
                puzzle = _aimed_anew(puzzle, rng)
            if puzzle not in seen:
                seen.add(puzzle)
                if core.is_worth_dealing(puzzle) and solver.can_make(*puzzle):
                    yield puzzle
                    break
            yield None
        else:
            if not found:
                raise InputError(
                    f"none of {most:,} hands drawn for {rules.title} has a solution: "
                    "try another target, more cards or more operators"
                )
            return


def _aimed_anew(puzzle: Puzzle, rng: Random) -> Puzzle:
    """At one of the range's targets that its cards make, where those can soon be listed."""
    numbers, _, rules = puzzle
    if not rules.targets or rules.fixed_target is not None:
        return puzzle
    if not (rules.is_plain or is_quick(puzzle)):
        return puzzle
    reached = solver.targets(numbers, rules, within=rules.targets)
    return puzzle._replace(target=reached[int(rng.random() * len(reached))]) if reached else puzzle


def _draws(settings: Settings, rng: Random, size: int) -> Iterator[Puzzle]:
    rules = settings.rules
    cut_down = replace(rules, deck=_deck(settings), hand_size=size)
    while True:
        large = settings.large
        if large is None:
            large = int(rng.random() * (len(rules.large) + 1))
        yield draw(cut_down, min(large, size), rng)._replace(rules=rules)


def _every_hand(settings: Settings, rng: Random) -> Iterator[Puzzle]:
    """If there are few enough. Draws may all miss the one hand that makes a rare target."""
    rules, cards = settings.rules, sorted(set(_deck(settings)))
    size, target = rules.hand_size, rules.fixed_target
    few = comb(len(cards) + size - 1, size) <= _effort(_TO_FIND_A_SOLVABLE, rules)
    if few and target is not None and not (rules.special or rules.large):
        for hand in shuffled(combinations_with_replacement(cards, size), rng):
            if not Counter(hand) - Counter(rules.deck):
                yield Puzzle(hand, target, rules)


def _deck(settings: Settings) -> tuple[int, ...]:
    rules = settings.rules
    return tuple(card for card in rules.deck if not rules.top_cards or card <= settings.cards)


def _effort(draws: int, rules: Rules) -> int:
    """Each card past the fourth makes a search about four times as long, as do extra operators."""
    slower: int = 4 ** (max(0, rules.hand_size - 4) + bool(rules.extras))
    return max(1, draws // slower)
