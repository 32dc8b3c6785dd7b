"""Which hands a mode deals, and in what order. A pool is easiest first, and no hand comes twice."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, cycle
from random import Random
from typing import Literal, NamedTuple

from make24.core.chance import shuffled
from make24.core.coach.grade import LEVELS, STARTER, Graded
from make24.core.game.settings import Settings
from make24.core.game.state import GameState

# A mixed game opens gently and peaks at its tenth round.
_ARC = ("easy", "easy", "medium", "medium", "hard", "easy", "medium", "hard", "medium", "expert")


def mixed(pool: Sequence[Graded], rng: Random, game: GameState) -> Iterator[Graded]:
    """At random, with the levels taking turns for as long as each has hands."""
    piles: dict[str, list[Graded]] = {level: [] for level in (*LEVELS, STARTER)}
    for hand in shuffled(pool, rng):
        piles[hand.grade.level].append(hand)
    for level in cycle((*_ARC, STARTER)):
        if not any(piles.values()):
            return
        if piles[level]:
            yield piles[level].pop()


def rising(pool: Sequence[Graded], rng: Random, game: GameState, steps: int) -> Iterator[Graded]:
    """Ever harder: one hand from each of `steps` bands, and then the hardest that are left."""
    left = list(pool)
    band = max(1, len(left) // steps)
    for step in count():
        if not left:
            return
        floor = max(0, min(step * (band - 1), len(left) - band))
        yield left.pop(floor + int(rng.random() * min(band, len(left))))


def as_listed(pool: Sequence[Graded], rng: Random, game: GameState) -> Iterator[Graded]:
    return iter(pool)


class Dealing(NamedTuple):
    order: Callable[[Sequence[Graded], Random, GameState], Iterator[Graded]] = mixed
    admits: Callable[[Graded, Settings], bool] = lambda hand, settings: True
    """Whether a hand of the bank belongs in the pool, besides fitting the options."""
    source: Literal["bank", "daily", "list"] = "bank"
    """A list is a pack, or hands that the caller brings."""
    shareable: bool = True
    """Whether the same settings and seed deal anyone else the same hands."""
