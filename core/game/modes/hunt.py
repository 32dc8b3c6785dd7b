"""Hunt: find every distinct solution of a hand."""

from functools import cached_property
from typing import ClassVar

from make24.core.coach.grade import Graded
from make24.core.coach.hints import Hints, hints_toward
from make24.core.expression import Rpn
from make24.core.game import scoring
from make24.core.game.mode import Mode
from make24.core.game.round import Round
from make24.core.game.settings import Settings
from make24.core.records import Outcome

QUARRY = range(2, 13)
"""How many solutions a hand may have: enough for a hunt, few enough to finish."""


class HuntRound(Round):
    @cached_property
    def found(self) -> list[int]:
        """Where each answer stands in the solver's list."""
        return []

    @property
    def goal(self) -> str:
        return f"{super().goal} in {self.grade.solutions} ways · found {len(self.answers)}"

    def _take(self, answer: Rpn) -> None:
        from make24.core.solver import position

        self._lay(self._tables[:1])
        place = position(answer, self.puzzle)
        if place in self.found:
            self.remark = f"same as your no. {self.found.index(place) + 1}"
            return
        self.found.append(place)
        self.answers.append(answer)
        self.remark = f"a new way: that is your no. {len(self.found)}"
        if len(self.found) == self.grade.solutions:
            self._end(Outcome.SOLVED)

    def _hints(self) -> Hints:
        from make24.core.solver import solve

        if self.can_undo:
            return super()._hints()
        missing = (way for i, way in enumerate(solve(*self.puzzle)) if i not in self.found)
        return hints_toward(next(missing).expression)


class Hunt(Mode):
    name = "hunt"
    title = "Hunt"
    blurb = "Find every distinct solution of each hand."
    presets: ClassVar[dict[str, int]] = {"rounds": 3, "seconds": 0}
    rated = False
    round_type = HuntRound

    @classmethod
    def admits(cls, settings: Settings, hand: Graded) -> bool:
        return super().admits(settings, hand) and hand.grade.solutions in QUARRY

    def points(self, ended: Round) -> int:
        """50 for each way found, and 50 more for finding them all."""
        finds = len(ended.answers) + (ended.outcome is Outcome.SOLVED)
        return scoring.after_hints(50 * finds, ended.hints)
