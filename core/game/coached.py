"""Dealing that fits the player, hand by hand: Train's, and Practice's at the level `auto`."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from make24 import core
from make24.core.chance import shuffled
from make24.core.coach.grade import Graded
from make24.core.coach.training import choose, wants_review
from make24.core.game.state import GameState
from make24.core.puzzle import Puzzle


def at_own_level(pool: Sequence[Graded], rng: Random, game: GameState) -> Iterator[Graded]:
    left = {hand.puzzle: hand for hand in pool}
    while left:
        yield left.pop(choose(left.values(), game.player.skill, rng).puzzle)


def with_reviews(pool: Sequence[Graded], rng: Random, game: GameState) -> Iterator[Graded]:
    """Every third hand may be a review, so that a backlog never crowds out new hands."""
    left = {hand.puzzle: hand for hand in pool}
    skill, due = game.player.skill, list(game.player.reviews_due)
    for number in count():
        if not left:
            return
        reviews = (_graded(puzzle, left) for puzzle in due if number % 3 == 0)
        review = next((each for each in reviews if each and wants_review(skill, each.grade)), None)
        hand = review or choose(left.values(), skill, rng)
        left.pop(hand.puzzle, None)
        due = [puzzle for puzzle in due if puzzle != hand.puzzle]
        yield _reordered(hand, rng)


def _graded(puzzle: Puzzle, pool: dict[Puzzle, Graded]) -> Graded | None:
    """A fresh draw is in no pool. Any other hand that isn't is outside the player's options."""
    if puzzle in pool or not (puzzle.rules.draws_afresh or puzzle.rules.changed_from):
        return pool.get(puzzle)
    found = core.grade(puzzle)
    return found and Graded(puzzle, found)


def _reordered(hand: Graded, rng: Random) -> Graded:
    """A hand that comes back must be solved again, not recognised by its look."""
    numbers = hand.puzzle.numbers
    while numbers == hand.puzzle.numbers and len(set(numbers)) > 1:
        numbers = tuple(shuffled(numbers, rng))
    return hand._replace(puzzle=hand.puzzle._replace(numbers=numbers))
