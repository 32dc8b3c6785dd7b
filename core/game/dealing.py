"""Orders in which hands come. Each takes a pool, easiest first, and repeats no hand."""

from collections.abc import Iterator, Sequence
from itertools import count, cycle
from random import Random

from make24.core.chance import shuffled
from make24.core.coach.grade import LEVELS, Graded

# A mixed game opens gently and peaks at its tenth round.
_ARC = ("easy", "easy", "medium", "medium", "hard", "easy", "medium", "hard", "medium", "expert")


def mixed(pool: Sequence[Graded], rng: Random) -> Iterator[Graded]:
    """At random, with the levels taking turns for as long as each has hands."""
    piles: dict[str, list[Graded]] = {level: [] for level in LEVELS}
    for hand in shuffled(pool, rng):
        piles[hand.grade.level].append(hand)
    for level in cycle(_ARC):
        if not any(piles.values()):
            return
        if piles[level]:
            yield piles[level].pop()


def rising(pool: Sequence[Graded], rng: Random, steps: int) -> Iterator[Graded]:
    """Ever harder: one hand from each of `steps` bands, and then the hardest that are left."""
    left = list(pool)
    band = max(1, len(left) // steps)
    for step in count():
        if not left:
            return
        floor = max(0, min(step * (band - 1), len(left) - band))
        yield left.pop(floor + int(rng.random() * min(band, len(left))))
