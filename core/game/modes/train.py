"""Train: the coach picks each hand and its clock."""

from collections.abc import Iterator, Sequence
from random import Random

from make24.core.chance import shuffled
from make24.core.coach.grade import Graded
from make24.core.coach.training import choose, time_for
from make24.core.game.dealing import Dealing
from make24.core.game.mode import Labels, Mode, Policy
from make24.core.game.state import GameState, Player
from make24.core.rules import TWENTY_FOUR


def _coached(pool: Sequence[Graded], rng: Random, player: Player) -> Iterator[Graded]:
    left = {hand.puzzle: hand for hand in pool}
    while left:
        # Every third hand may be a review, so that a backlog never crowds out new hands.
        due = player.reviews_due if (len(pool) - len(left)) % 3 == 0 else ()
        review = next((left[puzzle] for puzzle in due if puzzle in left), None)
        hand = review or choose(left.values(), player.skill, rng)
        del left[hand.puzzle]
        yield _reordered(hand, rng)


def _reordered(hand: Graded, rng: Random) -> Graded:
    """A hand that comes back must be solved again, not recognised by its look."""
    numbers = hand.puzzle.numbers
    while numbers == hand.puzzle.numbers and len(set(numbers)) > 1:
        numbers = tuple(shuffled(numbers, rng))
    return hand._replace(puzzle=hand.puzzle._replace(numbers=numbers))


def _status(game: GameState) -> str:
    return f"Rating {game.player.skill.rating}   Round {len(game.played) + 1}/{game.rounds}"


TRAIN = Mode(
    "train",
    Labels(
        "Train",
        "Hands picked for your rating and weak spots; misses come back.",
        key="t",
        status=_status,
    ),
    Dealing(_coached, shareable=False),
    Policy(limit=lambda game, hand: time_for(hand.grade, game.player.skill)),
    options=("rounds", "cards", "large"),
    suits=lambda rules: rules is TWENTY_FOUR,
)
