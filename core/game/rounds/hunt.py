"""A round of Hunt, which goes on until every solution is found."""

from functools import cached_property

from make24 import core
from make24.core.checker import Judgement
from make24.core.game.events import Event
from make24.core.game.rounds.finds import Finds
from make24.core.game.rounds.round import Round
from make24.core.records import Outcome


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
        places = self._finds.places
        wanted = core.still_missing(self.puzzle, places) if places else ()
        return core.hints_for(self.puzzle, self.table, toward=wanted)

    def note_nearest(self, judgement: Judgement) -> None:
        """Only the target is hunted."""
