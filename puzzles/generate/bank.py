"""A rule set's bank: its solvable hands, graded."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, islice, product
from random import Random

from make24.core.coach.difficulty import grade
from make24.core.coach.grade import Graded
from make24.core.coach.ways import is_worth_dealing
from make24.core.game.draws import draw
from make24.core.puzzle import Hand, Puzzle
from make24.core.rule_sets import EDITIONS
from make24.core.rules import Rules

MOST_PUZZLES = 5_000
"""A rule set that can deal more than this is sampled."""
SAMPLE, SAMPLE_OF_AN_EDITION = 3_000, 1_500
SAMPLE_PER_LARGE_COUNT = 800


def generate(rules: Rules) -> tuple[Graded, ...]:
    """Every solvable hand where there are few enough, and otherwise a sample. Easiest first."""
    if puzzles := every_puzzle(rules):
        hands = list(_solvable(puzzles))
    else:
        size = SAMPLE_OF_AN_EDITION if rules.name in EDITIONS else SAMPLE
        size = SAMPLE_PER_LARGE_COUNT if rules.large else size
        counts = range(len(rules.large) + 1)
        hands = [hand for large in counts for hand in islice(sample(rules, large), size)]
    return tuple(sorted(hands, key=lambda hand: (hand.grade.par, hand.puzzle[:2])))


def every_puzzle(rules: Rules) -> list[Puzzle]:
    """All that can be drawn, or none if that is too many."""
    if not rules.targets or rules.large:
        return []
    cards = sorted({*rules.deck, *rules.special})
    hands = combinations_with_replacement(cards, rules.hand_size)
    pairs = product((hand for hand in hands if _can_be_drawn(hand, rules)), rules.targets)
    puzzles = [Puzzle(hand, target, rules) for hand, target in pairs]
    return puzzles if len(puzzles) <= MOST_PUZZLES else []


def _can_be_drawn(hand: Hand, rules: Rules) -> bool:
    is_mixed = not rules.special or 0 < sum(card in rules.special for card in hand) < len(hand)
    return is_mixed and Counter(hand) <= Counter(rules.deck + rules.special)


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
    worthy = filter(is_worth_dealing, puzzles)
    return (Graded(puzzle, found) for puzzle in worthy if (found := grade(puzzle)))
