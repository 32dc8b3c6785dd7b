"""One round: a hand on the table, a stopwatch, and what the player has made of the cards."""

from make24 import core
from make24.core import checker
from make24.core.cards import like_the_cards
from make24.core.checker import LONGEST_ENTRY, Card, Judgement, Table
from make24.core.coach.grade import Graded
from make24.core.expression import Rpn, as_written, show_number, to_infix
from make24.core.game.clock import Clock, Stopwatch
from make24.core.game.events import EntryJudged, Event, TableChanged
from make24.core.game.moves import Move, NoSolution, Undo
from make24.core.game.rounds.notes import Notes
from make24.core.game.rounds.working import Working
from make24.core.game.state import GameState
from make24.core.game.view import RoundView
from make24.core.operators import JOIN, Number, distance
from make24.core.records import MOST_HINTS, Outcome, RoundState

SHOW_HOW = "Show how: type the cards, with signs between them."


class Round:
    """It starts face down. Its `Game` passes moves on only while the stopwatch runs."""

    coaching = False

    def __init__(self, hand: Graded, limit: float | None, clock: Clock, game: GameState) -> None:
        self.puzzle, self.grade = hand
        self.task = self.puzzle
        """What entries are judged against just now. A round with stages changes it."""
        self.limit = self._span = limit
        self._finishes = game.settings.finish
        self._may_be_impossible = game.settings.impossible
        self.called = False
        """Whether the player has said that the hand can't be done."""
        self.stopwatch = Stopwatch(clock)
        self.outcome: Outcome | None = None
        self.paused = False
        self.was_seen = False
        """Whether its cards were shown before this round. It then counts as paused."""
        self.answers: list[Rpn] = []
        self.nearest: Card | None = None
        self.notes = Notes()
        self._hints_given: set[str] = set()
        self._hints_shown: tuple[str, ...] = ()
        self._remark = ""
        self._working = Working(self.task)

    @property
    def table(self) -> Table:
        return self._working.table

    @property
    def can_undo(self) -> bool:
        return self._working.can_undo

    @property
    def hints(self) -> int:
        """How many hints are charged for. Hearing one again is free."""
        return min(len(self._hints_given), MOST_HINTS)

    @property
    def seconds(self) -> float:
        elapsed = self.stopwatch.elapsed
        return elapsed if self.limit is None else min(elapsed, self.limit)

    @property
    def goal(self) -> str:
        return f"Make {show_number(self.task.target)}"

    @property
    def instruction(self) -> str:
        """The line under the goal."""
        rules = self.task.rules
        cards = "Use every card once" if rules.use_all else "Use any of the tiles"
        if rules.exponents:
            return f"{cards}, and a square (^2), a cube (^3) or a root (√)"
        joining = ", or side by side" * rules.allows(JOIN)
        whole = ", in whole numbers" * (rules.least_step is not None)
        return f"{cards}, with {rules.signs}{joining}{whole}"

    @property
    def prompt(self) -> str:
        """What the empty entry says."""
        if last := self.table.last:
            signs = "+ - x /" if self.task.rules.is_plain else "a sign"
            return f"go on from {self._show(last.value)} with {signs}, or type any cards"
        return "type your answer, or one step and Enter"

    @property
    def wants_a_number(self) -> bool:
        return False

    @property
    def forbids(self) -> list[type[Move]]:
        allows = {NoSolution: self._may_be_impossible, Undo: self.can_undo}
        return [move for move in allows if not allows[move]]

    @property
    def state(self) -> RoundState:
        return RoundState(self.seconds, tuple(sorted(self._hints_given)), self.paused)

    @property
    def view(self) -> RoundView:
        return RoundView(
            self.task,
            self.grade.level,
            self.goal,
            self.instruction,
            self.coaching,
            self.prompt,
            self.wants_a_number,
            self.table,
            self.stopwatch.running,
            self.seconds,
            self.limit,
            self._span,
            self.paused,
            self._hints_shown,
            self._remark,
            tuple(self.answers),
            self.nearest.value if self.nearest else None,
        )

    def _show(self, number: Number) -> str:
        return show_number(like_the_cards(number, self.puzzle.numbers))

    def distance(self, value: Number) -> Number:
        return distance(value, self.puzzle.target)

    def catch_up(self, state: RoundState) -> None:
        """Take on the time and hints that this hand has cost elsewhere."""
        self.stopwatch.advance_to(state.seconds)
        self._hints_given.update(state.hints)
        if not self.stopwatch.running:  # its cards were seen while this clock stood
            self.was_seen |= not self.paused
            self.paused = True

    def pause(self) -> None:
        self.stopwatch.stop()
        self.paused = True

    def allow(self, seconds: float) -> None:
        """Give this long from now, on a clock that starts full."""
        self.limit, self._span = self.seconds + seconds, seconds

    def check_time(self) -> list[Event]:
        if self.seconds == self.limit:
            self.end(Outcome.TIMED_OUT)
        return []

    def end(self, outcome: Outcome) -> None:
        self.stopwatch.stop()
        self.notes.keep_draft()
        self.outcome = outcome

    def type(self, text: str) -> list[Event]:
        """A right answer is taken as soon as its brackets are closed."""
        judgement = self._working.judged(checker.preview, text)
        self.note_nearest(judgement)
        if judgement.correct and judgement.closed:
            return self.accept(text, judgement)
        self.notes.typing(text, self._as_try(text, judgement) if len(judgement.rpn) > 1 else "")
        meant = checker.meant(text, judgement, self.task, self.table)
        return [EntryJudged(judgement, False, meant)]

    def submit(self, text: str) -> list[Event]:
        """Takes a right answer, or merges the cards of a step. Any other entry stays as it is."""
        judgement = self._working.judged(checker.judge, text)
        self.note_nearest(judgement)
        if judgement.correct:
            return self.accept(text, judgement)
        if judgement.legal and self._working.is_a_merge(judgement):
            self.notes.add(self.notes.merges, to_infix(as_written(judgement.rpn)))
            self._working.merge(text, judgement)
            self._say(self.remark_on_merge(judgement))
            last_step = self._finishes and self._working.last_step()
            return self.submit(last_step) if last_step else [TableChanged()]
        if text.strip() == str(self.task.target) and not self.can_undo:
            return self.lay_out(SHOW_HOW)
        self.notes.add(self.notes.tries, self._as_try(text, judgement))
        meant = checker.meant(text, judgement, self.task, self.table)
        return [EntryJudged(judgement, True, meant)]

    def remark_on_merge(self, judgement: Judgement) -> str:
        if judgement.value != self.task.target:
            return ""
        return f"That makes {show_number(self.task.target)}, but every card must be used."

    def undo(self) -> list[Event]:
        self._working.undo()
        self._say("")
        return [TableChanged()]

    def call_no_solution(self) -> list[Event]:
        self.called = True
        self.end(Outcome.GAVE_UP if self.grade.solutions else Outcome.SOLVED)
        return []

    def buzz(self, key: str) -> list[Event]:
        """Only a round for several people heeds this."""
        return []

    def lay_out(self, remark: str = "", after_answer: bool = False) -> list[Event]:
        """Put the task's cards on the table afresh."""
        self._working = Working(self.task)
        self._say(remark)
        return [TableChanged(after_answer)]

    def hint(self) -> None:
        """Give one more hint, if there is one."""
        self._hints_shown = self.all_hints()[: len(self._hints_shown) + 1]
        self._hints_given.update(self._hints_shown)

    def all_hints(self) -> tuple[str, ...]:
        return core.hints_for(self.task, self.table, self._may_be_impossible)

    def accept(self, text: str, judgement: Judgement) -> list[Event]:
        self.notes.add(self.notes.typed, text)
        self.answers.append(judgement.rpn)
        self.end(Outcome.SOLVED)
        return []

    def _say(self, remark: str) -> None:
        """Of cards that have just changed, so the hints shown no longer hold."""
        self._hints_shown, self._remark = (), remark

    def _as_try(self, text: str, judgement: Judgement) -> str:
        """The entry in terms of the dealt cards, so that it can be read without the merges."""
        if self.can_undo and judgement.legal:
            return to_infix(as_written(judgement.rpn))
        return text[:LONGEST_ENTRY]

    def note_nearest(self, judgement: Judgement) -> None:
        table = judgement.table
        if self.puzzle.rules.near_miss and judgement.legal:
            made = [self.nearest, table.last, *(card for card in table.cards if card.made)]
            self.nearest = min(filter(None, made), key=lambda card: self.distance(card.value))
