"""Hunt: find every distinct solution of a hand."""

from functools import cached_property

from make24 import core
from make24.core import solver
from make24.core.checker import Judgement
from make24.core.coach.grade import Graded
from make24.core.game import scoring
from make24.core.game.dealing import Dealing
from make24.core.game.events import Event
from make24.core.game.finds import Finds
from make24.core.game.mode import Labels, Mode, Policy
from make24.core.game.round import Round
from make24.core.game.settings import Settings
from make24.core.records import Outcome
from make24.core.rule_sets import PRIMER

SOLUTION_COUNTS = range(2, 13)
"""How many solutions a hand may have: enough for a hunt, and few enough to finish."""


class HuntRound(Round):
    @cached_property
    def _finds(self) -> Finds:
        return Finds(self.puzzle)

    @property
    def goal(self) -> str:
        ways = "1 way" if self.grade.solutions == 1 else f"{self.grade.solutions} ways"
        return f"{super().goal} in {ways} · found {len(self.answers)}"

    def accept(self, text: str, judgement: Judgement) -> list[Event]:
        self.notes.add(self.notes.typed, text)
        repeats = self._finds.add(judgement)
        self.answers = list(self._finds.answers)
        if repeats is not None:
            return self.lay_out(f"same as your no. {repeats + 1}", after_answer=True)
        if len(self.answers) == self.grade.solutions:
            self.end(Outcome.SOLVED)
        return self.lay_out(f"a new way: that is your no. {len(self.answers)}", after_answer=True)

    def all_hints(self) -> tuple[str, ...]:
        if self.can_undo:
            return super().all_hints()
        listed = enumerate(solver.solve(*self.puzzle))
        missing = next(way for place, way in listed if place not in self._finds.places)
        return core.hints_toward(missing.expression, self.puzzle.numbers, self.puzzle.rules)


def _points(ended: Round) -> int:
    """50 for each way found, and 50 more for finding them all."""
    finds = len(ended.answers) + (ended.outcome is Outcome.SOLVED)
    return scoring.after_hints(50 * finds, ended.hints)


def _is_a_hunt(hand: Graded, settings: Settings) -> bool:
    """No hand of Primer has a second solution, so there one has to do."""
    return hand.grade.solutions in SOLUTION_COUNTS or settings.rules is PRIMER


HUNT = Mode(
    "hunt",
    Labels(
        "Hunt",
        "Find every distinct solution of each hand.",
        key="h",
        offered=lambda rules: rules is not PRIMER,
    ),
    Dealing(admits=_is_a_hunt),
    Policy(
        points=_points,
        is_a_race=lambda played: bool(played.limit),
        round_type=HuntRound,
        rated=False,
    ),
    options=("rounds", "seconds", "level", "cards", "large"),
    presets={"rounds": 3, "seconds": 0},
)
