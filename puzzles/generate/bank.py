"""A rule set's bank: its solvable hands, graded."""

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, islice
from random import Random

from make24.core.coach.difficulty import grade
from make24.core.coach.grade import Graded
from make24.core.game.draws import draw
from make24.core.puzzle import Puzzle
from make24.core.rules import Rules

SAMPLE = 3_000
SAMPLE_PER_LARGE_COUNT = 800


def generate(rules: Rules) -> tuple[Graded, ...]:
    """Every solvable hand where the target is fixed, and otherwise a sample. Easiest first."""
    if rules.fixed_target is not None:
        every_hand = combinations_with_replacement(sorted(set(rules.deck)), rules.hand_size)
        hands = list(_solvable(Puzzle(hand, rules.fixed_target, rules) for hand in every_hand))
    else:
        size = SAMPLE_PER_LARGE_COUNT if rules.large else SAMPLE
        counts = range(len(rules.large) + 1)
        hands = [hand for large in counts for hand in islice(sample(rules, large), size)]
    return tuple(sorted(hands, key=lambda hand: (hand.grade.par, hand.puzzle[:2])))


def sample(rules: Rules, large: int) -> Iterator[Graded]:
    """Solvable draws with this many large tiles, none twice, and the same ones every time."""
    return _solvable(_draws(rules, large))


def _draws(rules: Rules, large: int) -> Iterator[Puzzle]:
    rng = Random(large)
    seen = set()
    while True:
        puzzle = draw(rules, large, rng)
        if puzzle not in seen:
            seen.add(puzzle)
            yield puzzle


def _solvable(puzzles: Iterable[Puzzle]) -> Iterator[Graded]:
    return (Graded(puzzle, found) for puzzle in puzzles if (found := grade(puzzle)))
