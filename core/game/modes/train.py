"""Train: the coach picks each hand and its clock, and brings back the misses."""

from make24.core.coach.training import time_for
from make24.core.game.coached import with_reviews
from make24.core.game.dealing import Dealing
from make24.core.game.mode import Labels, Mode, Policy
from make24.core.game.settings import AUTO
from make24.core.game.state import GameState


def _status(game: GameState) -> str:
    return f"Rating {game.player.skill.rating}   Round {len(game.played) + 1}/{game.rounds}"


TRAIN = Mode(
    "train",
    Labels(
        "Train",
        "The coach picks each hand and its clock; misses come back.",
        key="t",
        status=_status,
    ),
    Dealing(with_reviews, shareable=False),
    Policy(limit=lambda game, hand: time_for(hand.grade, game.player.skill)),
    options=("rounds", "cards", "large", "finish"),
    presets={"level": AUTO, "large": None},
)
