"""Sprint: as many hands as you can in three minutes."""

from functools import partial

from make24.core.game.dealing import Dealing, rising
from make24.core.game.mode import Labels, Mode, Policy
from make24.core.game.moves import GiveUp, Hint
from make24.core.game.state import GameState
from make24.core.records import Outcome

SECONDS = 180
SKIP_COST = 10
BONUS_FOR_RUN = {5: 3, 12: 5, 20: 7, 30: 10}


def _time_and_run(game: GameState) -> tuple[float, int]:
    """The seconds left, and the present run of right answers. A paused hand adds to neither."""
    left, run = float(SECONDS), 0
    for attempt in game.played:
        left -= attempt.seconds
        if not attempt.solved:
            left, run = left - SKIP_COST, 0
        elif not attempt.paused:
            run += 1
            left += BONUS_FOR_RUN.get(run, 0)
    return left, run


def _status(game: GameState) -> str:
    _, run = _time_and_run(game)
    if run in BONUS_FOR_RUN:
        return f"Run {run}: +{BONUS_FOR_RUN[run]} s!"
    goal = next((goal for goal in BONUS_FOR_RUN if goal > run), None)
    return f"Run {run}/{goal} for +{BONUS_FOR_RUN[goal]} s" if goal else f"Run {run}"


SPRINT = Mode(
    "sprint",
    Labels(
        "Sprint",
        "Three minutes, ever harder. Runs add time; a skip costs 10 s.",
        key="s",
        status=_status,
    ),
    Dealing(partial(rising, steps=40)),
    Policy(
        limit=lambda game, hand: _time_and_run(game)[0],
        points=lambda ended: int(ended.outcome is Outcome.SOLVED),
        pause_forfeits=lambda played: True,
        forbids=lambda game: (Hint, GiveUp),
        ends_early=lambda game: _time_and_run(game)[0] <= 0,
        reveals=False,
        game_clock=SECONDS,
    ),
    options=("cards", "large", "finish", "impossible"),
)
