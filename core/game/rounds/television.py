"""A round in three stages: thinking, declaring a value, and showing how."""

from make24.core.checker import Judgement
from make24.core.game.events import Event
from make24.core.game.rounds.round import Round
from make24.core.records import Outcome

TO_DECLARE, TO_SHOW = 10, 60  # seconds


class TelevisionRound(Round):
    """Until a value is declared the entry works nothing out: contestants have no calculator."""

    declared = False
    _thinking = True
    _typed = ""
    """What stands in the entry, until a value is declared."""

    @property
    def goal(self) -> str:
        return f"Show how you make {self.task.target}" if self.declared else super().goal

    @property
    def instruction(self) -> str:
        if self.declared:
            return f"You declared {self.task.target}. Now show how"
        if self._thinking:
            return "Work in your head or on paper, then declare your number"
        return "Time is up: declare your number"

    @property
    def prompt(self) -> str:
        return super().prompt if self.declared else "type the number that you got, then Enter"

    @property
    def wants_a_number(self) -> bool:
        return not self.declared

    def check_time(self) -> list[Event]:
        if self._thinking and self.seconds == self.limit:
            self._thinking = False
            self.allow(TO_DECLARE)
        if not self.declared and self.seconds == self.limit and self._can_declare(self._typed):
            return self.submit(self._typed)
        return super().check_time()

    def type(self, text: str) -> list[Event]:
        self._typed = text
        return super().type(text) if self.declared else []

    def submit(self, text: str) -> list[Event]:
        if self.declared:
            return super().submit(text)
        if not self._can_declare(text):
            return self.lay_out(f"declare one number, within {self._reach} of {self.puzzle.target}")
        self.task = self.puzzle._replace(target=int(text))
        self.declared, self._thinking = True, False
        self.allow(TO_SHOW)
        return self.lay_out()

    @property
    def _reach(self) -> int:
        """How far from the target a value may be, and still score."""
        return self.puzzle.rules.near_miss[-1][0]

    def _can_declare(self, text: str) -> bool:
        return text.strip().isdecimal() and self.distance(int(text)) <= self._reach

    def accept(self, text: str, judgement: Judgement) -> list[Event]:
        self.nearest = judgement.table.last
        if self.task == self.puzzle:
            return super().accept(text, judgement)
        self.notes.add(self.notes.typed, text)
        self.end(Outcome.GAVE_UP)  # as for any near miss that is banked
        return []

    def remark_on_merge(self, judgement: Judgement) -> str:
        if self.distance(judgement.value or 0) > self._reach:
            return ""
        return f"That makes {judgement.value}, but you declared {self.task.target}."

    def note_nearest(self, judgement: Judgement) -> None:
        """Only the declared value scores, and only once it is shown."""
