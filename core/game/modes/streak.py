"""Streak: no clock and ever harder hands, until the player gives up."""

from functools import partial

from make24.core.game.dealing import Dealing, rising
from make24.core.game.mode import Labels, Mode, Policy
from make24.core.game.moves import Hint, Skip
from make24.core.game.state import GameState
from make24.core.records import Outcome


def _has_skipped(game: GameState) -> bool:
    return any(attempt.outcome is Outcome.SKIPPED for attempt in game.played)


def _status(game: GameState) -> str:
    return f"Round {len(game.played) + 1} · {'no' if _has_skipped(game) else 'one'} skip left"


STREAK = Mode(
    "streak",
    Labels(
        "Streak", "No clock, ever harder, one skip. Giving up ends it.", key="r", status=_status
    ),
    Dealing(partial(rising, steps=30)),
    Policy(
        points=lambda ended: int(ended.outcome is Outcome.SOLVED),
        forbids=lambda game: (Hint, Skip) if _has_skipped(game) else (Hint,),
        ends_early=lambda game: any(each.outcome is Outcome.GAVE_UP for each in game.played),
    ),
    options=("cards", "large", "finish", "impossible"),
    presets={"seconds": 0},
)
