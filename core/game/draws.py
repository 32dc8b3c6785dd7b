"""Fresh draws, for games with far more puzzles than a bank can hold."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from random import Random

from make24 import core
from make24.core.chance import shuffled
from make24.core.coach.grade import LEVELS, Graded
from make24.core.operators import Number
from make24.core.puzzle import Puzzle
from make24.core.rules import Rules

_TRIES = 6  # for each hand: grading a draw takes a few milliseconds
_MOST_SPECIAL = 3


def draw(rules: Rules, large: int, rng: Random) -> Puzzle:
    """Cards and a target as the real game draws them. There may be no solution."""
    deck = shuffled(rules.deck, rng)
    apart: Sequence[Number] = shuffled(rules.large, rng)[:large]
    if rules.special:
        most = min(_MOST_SPECIAL, rules.hand_size - 1)
        apart = shuffled(rules.special, rng)[: 1 + int(rng.random() * most)]
    numbers = [*apart, *deck[: rules.hand_size - len(apart)]]
    targets = rules.targets or deck[rules.hand_size :]
    return Puzzle(tuple(sorted(numbers)), targets[int(rng.random() * len(targets))], rules)


def redrawn(
    hands: Iterator[Graded],
    rng: Random,
    keeps: Callable[[Graded], bool],
    fits: Callable[[Graded], bool],
) -> Iterator[Graded]:
    """Each hand swapped for a fresh draw of its level and its count of large tiles.

    A hand stays if `keeps` says so, or if no draw that `fits` turns up soon. So does the first,
    so that a game starts before the solver has loaded.
    """
    spare: dict[tuple[str, int], list[Graded]] = defaultdict(list)
    yield next(hands)
    for hand in hands:
        rules, level, large = hand.puzzle.rules, hand.grade.level, hand.puzzle.large_tiles
        if keeps(hand) or level not in LEVELS:
            yield hand
            continue
        for _ in range(_TRIES):
            if not spare[level, large] and (found := core.grade(puzzle := draw(rules, large, rng))):
                spare[found.level, large] += filter(fits, [Graded(puzzle, found)])
        yield spare[level, large].pop() if spare[level, large] else hand
