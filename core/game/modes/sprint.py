"""Sprint: as many hands as you can in three minutes."""

from collections.abc import Iterator

from make24.core.coach.grade import Graded
from make24.core.game.dealing import rising
from make24.core.game.mode import Mode, Played
from make24.core.game.round import Round
from make24.core.records import Outcome

SECONDS = 180
SKIP_COST = 10
BONUS_FOR_RUN = {5: 3, 12: 5, 20: 7, 30: 10}


class Sprint(Mode):
    name = "sprint"
    title = "Sprint"
    blurb = "Three minutes, ever harder. Runs add time; a skip costs 10 s."
    choices = ("deck",)
    gives_hints = False
    reveals_misses = False

    def deal(self) -> Iterator[Graded]:
        return rising(self.pool, self.rng, steps=40)

    def limit(self, hand: Graded, played: Played) -> float:
        return _standing(played)[0]

    def full_clock(self, current: Round) -> float:
        return SECONDS

    def points(self, ended: Round) -> int:
        return int(ended.outcome is Outcome.SOLVED)

    def is_over(self, played: Played) -> bool:
        timed_out = bool(played) and played[-1].outcome is Outcome.TIMED_OUT
        return timed_out or _standing(played)[0] <= 0

    def progress(self, played: Played) -> str:
        run = _standing(played)[1]
        if run in BONUS_FOR_RUN:
            return f"Run {run}: +{BONUS_FOR_RUN[run]} s!"
        goal = next((goal for goal in BONUS_FOR_RUN if goal > run), None)
        return f"Run {run}/{goal} for +{BONUS_FOR_RUN[goal]} s" if goal else f"Run {run}"


def _standing(played: Played) -> tuple[float, int]:
    """The seconds left, and the present run of right answers."""
    left, run = float(SECONDS), 0
    for attempt in played:
        run = run + 1 if attempt.solved else 0
        left += (BONUS_FOR_RUN.get(run, 0) if run else -SKIP_COST) - attempt.seconds
    return left, run
