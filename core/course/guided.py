"""The rounds of a course: a guided hand, and a small step."""

from dataclasses import replace
from functools import cache
from textwrap import wrap

from make24.core import solver
from make24.core.cards import in_decimals
from make24.core.checker import Judgement, Verdict, judge
from make24.core.coach.grade import Graded
from make24.core.course.stages import COLUMNS, Stage, in_sentences, stages
from make24.core.course.units import units
from make24.core.expression import (
    Expression,
    Step,
    leaves,
    show_minus,
    show_number,
    tidied,
    to_infix,
)
from make24.core.game.clock import Clock
from make24.core.game.events import Event
from make24.core.game.moves import Move, NoSolution
from make24.core.game.rounds.notes import Notes
from make24.core.game.rounds.round import SHOW_HOW, Round
from make24.core.game.state import GameState
from make24.core.operators import MULTIPLY
from make24.core.rules import Rules
from make24.core.teaching.extras import has_power
from make24.core.teaching.hints import hints_toward
from make24.core.teaching.made_cards import parts_on
from make24.core.teaching.plans import without
from make24.core.teaching.thoughts import WITH_A_POWER, listed, shown, worked

_REMARK_LINES = 3
_TRY_AGAIN = "Not that way. Try another, or press Tab if you think there is none."
_STUCK = "That step leads nowhere. Ctrl+Z takes it back."
_STUCK_OR_TAB = "No luck from there. Ctrl+Z takes it back; Tab says it can't be done."
_NO_WAY = ("Try a few ways. If none works, press Tab.", "None works here: press Tab.")


class GuidedRound(Round):
    """A wrong call costs nothing. Only the last stage, the whole hand, is recorded."""

    coaching = True

    def __init__(self, hand: Graded, limit: float | None, clock: Clock, game: GameState) -> None:
        super().__init__(hand, limit, clock, game)
        self._unit = units(game.settings.rules)[game.settings.unit]
        self._stages = self._plan()
        self._asked = {each for stage in self._stages for each in (stage.question, *stage.answered)}
        self._part: Expression | None = None
        """What the player made in answer to the last question."""
        self._own_hint = ""
        """If they typed that themselves, the hint that goes on from it."""
        self._recap = ""
        self._doubted = False
        self._begin("" if game.played else self._opening())

    def _plan(self) -> list[Stage]:
        return stages(self.puzzle)

    def _opening(self) -> str:
        lesson = self._unit.lesson
        return lesson if len(wrap(lesson, COLUMNS)) <= _REMARK_LINES else self._unit.tip

    @property
    def _asking(self) -> bool:
        """Whether the task is a question on the way, and not yet the whole hand."""
        return len(self._stages) > 1

    @property
    def goal(self) -> str:
        hand = show_minus(str(self.puzzle))
        return f"Your hand is {hand}. Can these make {self._aim}?" if self._asking else super().goal

    @property
    def _aim(self) -> str:
        task = self._stages[0].task
        return self._show(task.target) + WITH_A_POWER * bool(task.rules.exponents)

    @property
    def instruction(self) -> str:
        lines = self._stages[0].lines or in_sentences(self._recap or self._unit.tip)
        if self._asking:
            how = "If they can, type how. If they can't, press Tab."
        elif self._part:
            how = f"Now put it all together, and make {show_number(self.puzzle.target)}."
        else:
            how = f"Type the whole calculation that makes {show_number(self.puzzle.target)}."
        return "\n".join([*lines, how][:2])

    @property
    def prompt(self) -> str:
        """It names the goal, since a short window has no other line for that."""
        goal = self._show(self.task.target)
        if last := self.table.last:
            return f"go on from {self._show(last.value)} to make {goal}"
        if self._asking:
            return f"type how to make {goal}, or Tab if you can't"
        if isinstance(self._part, Step):
            return f"to make {goal}, start with {_as_typed(self._part)} and Enter"
        if len(self.task.numbers) == 2 and not self.task.rules.exponents:
            return f"make {goal}: a card, a sign, the other card"
        return f"make {goal}, all at once or a step and Enter"

    @property
    def forbids(self) -> list[type[Move]]:
        return [move for move in super().forbids if not (self._asking and move is NoSolution)]

    def submit(self, text: str) -> list[Event]:
        word, judgement = text.strip().lower(), judge(text, self.task, self.table)
        if self._asking and word in ("n", "no"):
            return self.call_no_solution()
        if (word.isdecimal() or word.startswith("y")) and not (judgement.correct or self.can_undo):
            return self.lay_out(SHOW_HOW)
        missed = self._asking and judgement.verdict is Verdict.WRONG_VALUE
        self._remark = _TRY_AGAIN if missed else ""
        events = super().submit(text)
        if self.can_undo and not self.outcome and self._way_on() is None:
            self._remark = _STUCK_OR_TAB if self._asking else _STUCK
        return events

    def _way_on(self) -> Expression | None:
        """A way to finish the task from the cards as they lie."""
        if not self.can_undo and self._asking:
            return self._stages[0].way
        _, target, own = self._stages[0].task
        parts, whole = parts_on(self.table, self.task.rules), self.puzzle.rules
        only_whole = own is whole or any(has_power(part, whole) for part in parts)
        choices = [whole] if only_whole else [own, whole]
        ways = (solver.finish(parts, target, rules) for rules in choices)
        return next((way for way in ways if way is not None), None)

    def accept(self, text: str, judgement: Judgement) -> list[Event]:
        if not self._asking:
            return super().accept(text, judgement)
        return self._go_on_from(tidied(judgement.rpn, self.task.rules), "Yes!", typed=True)

    def call_no_solution(self) -> list[Event]:
        way = self._stages[0].way
        if way is None:
            cards = listed(self.task.numbers)
            return self._go_on(f"Right, {cards} can't make {self._aim}. On to the next idea.")
        if not self._doubted:
            self._doubted = True
            return self.lay_out("There is a way, so have another look. Tab again shows it.")
        return self._go_on_from(way, "Here is one:")

    def hint(self) -> None:
        self._remark = ""  # a lesson would leave the hints no room
        super().hint()

    def all_hints(self) -> tuple[str, ...]:
        """Without the questions that have been asked or answered already."""
        if self._own_hint and not (self._asking or self.can_undo):
            return (self._own_hint,)
        if not self._asking:
            hints = super().all_hints()
        elif (way := self._way_on()) is not None:
            hints = self._hints_toward(way)
        else:
            return (_STUCK_OR_TAB,) if self.can_undo else _NO_WAY
        if len(self.table.cards) == 2:
            return hints[-1:]
        return tuple(hint for hint in hints if hint not in self._asked)

    def _hints_toward(self, way: Expression) -> tuple[str, ...]:
        own, whole = self._stages[0].task.rules, self.puzzle.rules
        hints = hints_toward(way, self.table.values, whole if has_power(way, whole) else own)
        if not own.exponents:  # so no hint may ask for a power
            hints = tuple(hint.replace(WITH_A_POWER, "") for hint in hints)
        return tuple(map(self._as_dealt, hints))

    def note_nearest(self, judgement: Judgement) -> None:
        """A near miss scores nothing here."""

    def _go_on_from(self, part: Expression, cheer: str, typed: bool = False) -> list[Event]:
        working = self._as_dealt(worked(part))
        self._part, self._recap = part, f"{self._stages[0].lead} {working}."
        self._own_hint = self._hint_after(part) if typed and isinstance(part, Step) else ""
        return self._go_on(f"{cheer} {working}.", typed)

    def _hint_after(self, part: Step) -> str:
        cards = listed((part.value, *without(self.puzzle.numbers, leaves(part))))
        goal = show_number(self.puzzle.target)
        return self._as_dealt(f"After {shown(part)} you hold {cards}. How do they make {goal}?")

    def _as_dealt(self, text: str) -> str:
        return in_decimals(text, self.puzzle.numbers)

    def _go_on(self, remark: str, typed: bool = False) -> list[Event]:
        self.notes = Notes()  # tries at a part are no tries at the hand
        del self._stages[0]
        return self._begin(remark, typed)

    def _begin(self, remark: str, typed: bool = False) -> list[Event]:
        self.task, self._doubted = self._stages[0].task, False
        if self.task.rules is not self.puzzle.rules:  # this part needs no power, but may have one
            self.task = self.task._replace(rules=_power_optional(self.puzzle.rules))
        return self.lay_out(remark, after_answer=typed)


class StepRound(GuidedRound):
    """A few cards and the unit's tip. A step to a fraction comes as a whole hand, in two stages."""

    def _plan(self) -> list[Stage]:
        if self._unit.technique == "fraction":
            return stages(self.puzzle)[-2:]
        return [Stage(self.puzzle, "", "", None)]

    def _opening(self) -> str:
        return ""


@cache
def _power_optional(rules: Rules) -> Rules:
    return replace(rules, power_is_optional=True)


def _as_typed(part: Expression) -> str:
    return to_infix(part).replace(" ", "").replace(MULTIPLY.symbol, "x")
