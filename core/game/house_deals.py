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
from make24.core.game.settings import Settings
from make24.core.puzzle import Puzzle, is_quick
from make24.core.rules import Rules

IMPOSSIBLE_SHARE = 1 / 4
"""As in a shuffled pack, where 458 of the 1,820 different hands can't make 24."""

# Counts of draws for a small hand with + − × ÷. `_effort` scales them down for slower searches.
_TO_MATCH_A_LEVEL = 6
_TO_MATCH_A_CHOICE = 200
_TO_FIND_A_SOLVABLE = 4_000
_TO_FIND_AN_IMPOSSIBLE = 100
_FEW_MISSES = 10  # after these, a range's targets are taken to be mostly out of reach


def by_house_rules(
    wanted: Iterator[Graded], settings: Settings, rng: Random, fits: Callable[[Graded], bool]
) -> Iterator[Graded]:
    """For each hand, a draw that `fits` and is as near to it in difficulty as soon turns up.

    Hands come again only once no new ones can be found.
    """
    rules, level = settings.rules, settings.level if settings.level in LEVELS else None
    solvable = _solvable(settings, rng)
    spare: list[Graded] = []
    dealt: list[Graded] = []
    for hand in wanted:
        if hand.puzzle.rules is rules:  # a review
            yield hand
            continue
        for tried in range(_effort(_TO_MATCH_A_CHOICE, rules)):
            has_level = any(each.grade.level == hand.grade.level for each in spare)
            if has_level or (spare and tried >= _effort(_TO_MATCH_A_LEVEL, rules)):
                break
            spare += (
                each
                for each in islice(solvable, 1)
                if fits(each) and level in (None, each.grade.level)
            )
        if not spare and not dealt:
            raise InputError(f"no hand of {rules.title} fits these settings: try another level")
        if not spare:
            spare, dealt = dealt, []
        nearest = min(spare, key=lambda each: abs(log(each.grade.par / hand.grade.par)))
        spare.remove(nearest)
        dealt.append(nearest)
        yield nearest


def with_impossible(hands: Iterator[Graded], settings: Settings, rng: Random) -> Iterator[Graded]:
    """Some hands swapped for ones with no solution. They keep the level, so it tells nothing."""
    for hand in hands:
        if rng.random() < IMPOSSIBLE_SHARE:
            draws = _draws(settings, rng, len(hand.puzzle.numbers))
            tried = islice(draws, _effort(_TO_FIND_AN_IMPOSSIBLE, settings.rules))
            if puzzle := next((each for each in tried if not solver.can_make(*each)), None):
                hand = Graded(puzzle, Grade(hand.grade.par, hand.grade.level, (), (), 0))
        yield hand


def _solvable(settings: Settings, rng: Random) -> Iterator[Graded]:
    """None comes twice. It ends after a long run of draws that give nothing new."""
    rules, most = settings.rules, _effort(_TO_FIND_A_SOLVABLE, settings.rules)
    draws = _draws(settings, rng, rules.hand_size)
    seen: set[Puzzle] = set()
    for found in count():
        for misses, puzzle in enumerate(chain(islice(draws, most), _every_hand(settings, rng))):
            if misses >= _FEW_MISSES:
                puzzle = _aimed_anew(puzzle, rng)
            if puzzle not in seen:
                seen.add(puzzle)
                if hand := _graded(puzzle):
                    yield hand
                    break
        else:
            if not found:
                raise InputError(
                    f"none of {most:,} hands drawn for {rules.title} has a solution: "
                    "try another target, more cards or more operators"
                )
            return


def _graded(puzzle: Puzzle) -> Graded | None:
    is_fit = solver.can_make(*puzzle) and core.is_worth_dealing(puzzle)
    grade = core.grade(puzzle) if is_fit else None
    return grade and Graded(puzzle, grade)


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
