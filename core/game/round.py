"""The one round machine: a hand on the table, a stopwatch, and what the player does."""

from make24.core.checker import Card, Judgement, Table, judge, preview
from make24.core.coach.grade import Graded
from make24.core.coach.hints import GRADES, Hints, hints_for
from make24.core.expression import Rpn
from make24.core.game.clock import Clock, Stopwatch
from make24.core.operators import Number
from make24.core.records import Outcome


class Round:
    """Moves count only while the stopwatch runs, and a round ends exactly once."""

    def __init__(self, hand: Graded, limit: float | None, clock: Clock) -> None:
        self.puzzle, self.grade = hand
        self.limit = limit
        self.stopwatch = Stopwatch(clock)
        self.outcome: Outcome | None = None
        self.answers: list[Rpn] = []
        self.nearest: Card | None = None
        """Under rules that score near misses, the best value made so far."""
        self.told: set[str] = set()
        """Every hint given. Hearing one again is free."""
        self.advice: tuple[str, ...] = ()
        """The hints given for the cards as they now lie."""
        self.remark = ""
        """What the round has to say of the last answer that it took."""
        self._tables = [Table.dealt(self.puzzle.numbers)]

    @property
    def table(self) -> Table:
        return self._tables[-1]

    @property
    def hints(self) -> int:
        return min(len(self.told), GRADES)

    @property
    def can_undo(self) -> bool:
        return len(self._tables) > 1

    @property
    def seconds(self) -> float:
        elapsed = self.stopwatch.elapsed
        return elapsed if self.limit is None else min(elapsed, self.limit)

    @property
    def goal(self) -> str:
        return f"Make {self.puzzle.target}"

    def distance(self, value: Number) -> Number:
        return max(value - self.puzzle.target, self.puzzle.target - value)

    def resume(self) -> None:
        if self.outcome is None:
            self.stopwatch.start()

    def pause(self) -> None:
        if self.tick():
            self.stopwatch.stop()

    def tick(self) -> bool:
        """Ends the round if its time is up, and says whether moves count now."""
        if self.outcome is None and self.seconds == self.limit:
            self._end(Outcome.TIMED_OUT)
        return self.stopwatch.running

    def type(self, text: str) -> Judgement:
        """Read the entry as it stands. A right answer with its brackets closed is taken."""
        judgement = preview(text, self.puzzle, self.table)
        if self.tick():
            self._weigh(judgement)
            if judgement.correct and judgement.closed:
                self._take(judgement.rpn)
        return judgement

    def submit(self, text: str) -> Judgement:
        """Enter: takes a right answer, or merges the cards of a step. Anything else stays."""
        judgement = judge(text, self.puzzle, self.table)
        if self.tick():
            self._weigh(judgement)
            if judgement.correct:
                self._take(judgement.rpn)
            elif judgement.legal and 1 < len(judgement.table.cards) < len(self.table.cards):
                self._lay([*self._tables, judgement.table])
        return judgement

    def undo(self) -> None:
        if self.tick() and self.can_undo:
            self._lay(self._tables[:-1])

    def hint(self) -> None:
        """One more grade of hint, if there is one."""
        if self.tick():
            self.advice = self._hints()[: len(self.advice) + 1]
            self.told.update(self.advice)

    def concede(self, outcome: Outcome) -> None:
        if self.tick():
            self._end(outcome)

    def _hints(self) -> Hints:
        return hints_for(self.puzzle, self.table)

    def _lay(self, tables: list[Table]) -> None:
        self._tables, self.advice, self.remark = tables, (), ""

    def _weigh(self, judgement: Judgement) -> None:
        table = judgement.table
        if self.puzzle.rules.near_miss and judgement.legal:
            made = [self.nearest, table.last, *(card for card in table.cards if card.made)]
            self.nearest = min(filter(None, made), key=lambda card: self.distance(card.value))

    def _take(self, answer: Rpn) -> None:
        self.answers.append(answer)
        self._end(Outcome.SOLVED)

    def _end(self, outcome: Outcome) -> None:
        self.stopwatch.stop()
        self.outcome = outcome
