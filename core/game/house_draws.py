"""Puzzles drawn by house rules, before they are graded."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, combinations_with_replacement, count, islice
from math import comb
from random import Random

from make24 import core
from make24.core import solver
from make24.core.chance import shuffled
from make24.core.coach.grade import Graded
from make24.core.errors import InputError
from make24.core.game.draws import draw
from make24.core.game.settings import Settings
from make24.core.puzzle import Puzzle, is_quick
from make24.core.rules import Rules

_TO_FIND_A_SOLVABLE = 4_000  # draws, which `draw_budget` scales down
_TO_FIND_A_REAL_POWER = 1_000  # at least: of five cards, only about one draw in 50 is dealable
_FEW_MISSES = 10  # after these, a range's targets are taken to be mostly out of reach


def solvable(settings: Settings, rng: Random) -> Iterator[Puzzle | None]:
    """A puzzle for each draw that is new and fit to deal, and None for each other. It ends after a
    long run of those."""
    rules, most = settings.rules, draw_budget(_TO_FIND_A_SOLVABLE, settings.rules)
    most = max(most, _TO_FIND_A_REAL_POWER) if rules.exponents else most
    draws = any_draws(settings, rng, rules.hand_size)
    seen: set[Puzzle] = set()
    for found in count():
        for misses, puzzle in enumerate(chain(islice(draws, most), _every_hand(settings, rng))):
            if misses >= _FEW_MISSES:
                puzzle = _aimed_anew(puzzle, rng)
            if puzzle not in seen:
                seen.add(puzzle)
                if is_dealable(puzzle):
                    yield puzzle
                    break
            yield None
        else:
            if not found:
                raise InputError(f"none of {most:,} hands drawn for {rules.title} {_lack(rules)}")
            return


def _lack(rules: Rules) -> str:
    if rules.exponents:
        return "has a solution whose power matters: try another target"
    return "has a solution: try another target, more cards or more operators"


def drilled_as_usual(hands: Iterable[Graded], settings: Settings, rng: Random) -> Iterator[Puzzle]:
    """The cards of the usual game's drill, where house rules change only the operators."""
    rules, base = settings.rules, settings.rules.base
    if settings.technique and (rules.hand_size, rules.targets) == (base.hand_size, base.targets):
        cards = {*_deck(settings), *rules.large, *rules.special}
        for puzzle, _ in shuffled(hands, rng):
            has_tiles = not rules.large or settings.large in (None, puzzle.large_tiles)
            if has_tiles and cards.issuperset(puzzle.numbers):
                yield puzzle._replace(rules=rules)


def is_dealable(puzzle: Puzzle) -> bool:
    return core.is_worth_dealing(puzzle) and solver.can_make(*puzzle)


def _aimed_anew(puzzle: Puzzle, rng: Random) -> Puzzle:
    """At one of the range's targets that its cards make, where those can soon be listed."""
    numbers, _, rules = puzzle
    if not rules.targets or rules.fixed_target is not None:
        return puzzle
    if not (rules.is_plain or is_quick(puzzle)):
        return puzzle
    reached = solver.targets(numbers, rules, within=rules.targets)
    return puzzle._replace(target=reached[int(rng.random() * len(reached))]) if reached else puzzle


def any_draws(settings: Settings, rng: Random, size: int) -> Iterator[Puzzle]:
    rules = settings.rules
    cut_down = replace(rules, deck=_deck(settings), hand_size=size)
    while True:
        large = settings.large if rules.large else 0  # a wasted draw would change a seed's hands
        if large is None:
            large = int(rng.random() * (len(rules.large) + 1))
        yield draw(cut_down, min(large, size), rng)._replace(rules=rules)


def _every_hand(settings: Settings, rng: Random) -> Iterator[Puzzle]:
    """If there are few enough. Draws may all miss the one hand that makes a rare target."""
    rules, cards = settings.rules, sorted(set(_deck(settings)))
    size, target = rules.hand_size, rules.fixed_target
    few = comb(len(cards) + size - 1, size) <= draw_budget(_TO_FIND_A_SOLVABLE, rules)
    if few and target is not None and not (rules.special or rules.large):
        for hand in shuffled(combinations_with_replacement(cards, size), rng):
            if not Counter(hand) - Counter(rules.deck):
                yield Puzzle(hand, target, rules)


def _deck(settings: Settings) -> tuple[int, ...]:
    rules = settings.rules
    return tuple(card for card in rules.deck if not rules.top_cards or card <= settings.cards)


def draw_budget(draws: int, rules: Rules) -> int:
    """Each card past the fourth makes a search about four times as long, as do extra operators."""
    slower: int = 4 ** (max(0, rules.hand_size - 4) + bool(rules.extras))
    return max(1, draws // slower)
