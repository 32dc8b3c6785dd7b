"""Hunt: find every distinct solution of a hand."""

from make24.core.coach.grade import Graded
from make24.core.game import rounds, scoring
from make24.core.game.dealing import Dealing
from make24.core.game.mode import Labels, Mode, Policy
from make24.core.game.settings import Settings
from make24.core.records import Outcome
from make24.core.rule_sets import PRIMER

SOLUTION_COUNTS = range(2, 13)
"""How many solutions a hand may have: enough for a hunt, and few enough to finish."""


def _points(ended: "rounds.Round") -> int:
    """50 for each way found, and 50 more for finding them all."""
    finds = len(ended.answers) + (ended.outcome is Outcome.SOLVED)
    return scoring.after_hints(50 * finds, ended.hints)


def _is_a_hunt(hand: Graded, settings: Settings) -> bool:
    """No hand of Primer has a second solution, so there one has to do."""
    return hand.grade.solutions in SOLUTION_COUNTS or settings.rules.base is PRIMER


HUNT = Mode(
    "hunt",
    Labels(
        "Hunt",
        "Find every distinct solution of each hand.",
        key="h",
        offered=lambda rules: rules.base is not PRIMER,
    ),
    Dealing(admits=_is_a_hunt),
    Policy(
        points=_points,
        pause_forfeits=lambda played: bool(played.limit),
        round_type=lambda: rounds.HuntRound,
        rated=False,
    ),
    options=("rounds", "seconds", "level", "cards", "large"),
    presets={"rounds": 3, "seconds": 0},
)
