"""The reveal of a round that has ended."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from make24.core.checker import check
from make24.core.expression import show_minus
from make24.core.records import Attempt
from make24.core.teaching.study import Question, Study
from make24.tui.render.palette import ACCENT, GOOD
from make24.tui.render.results import how_it_went
from make24.tui.render.solution import infix
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.solutions import Solutions

_WIDTH, _A_CARD = 84, 12  # columns


class RevealScreen(Page):
    DEFAULT_CSS = stylesheet("reveal")
    SCOPED_CSS = False
    AUTO_FOCUS = "LongList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,space", "back", show=False),
        Binding("enter", "back", "Continue"),
        Binding("t", "details"),
    ]

    attempt: Attempt

    def __init__(self) -> None:
        super().__init__()
        self._shown: Attempt | None = None
        self.verdict = Static(id="verdict")
        self.solutions = Solutions(self._show_study, self.verdict)
        # An arrow key may arrive before `on_screen_resume`, which would then undo its move.
        self.solutions.list.before_move = self._fill_in

    def body(self) -> ComposeResult:
        yield self.solutions

    def key_words(self) -> dict[str, str]:
        return {"t": self.solutions.out_of_sight}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "details" or not self.has_class("-tall")

    def action_details(self) -> None:
        self.solutions.toggle_details()

    def on_screen_suspend(self) -> None:
        if not self.in_stack:
            self._shown = None
            self.solutions.put_away()

    def on_screen_resume(self) -> None:
        self._fill_in()

    def _fill_in(self) -> None:
        if self._shown is not self.attempt:
            self._show(self.attempt)

    @property
    def _width(self) -> int:
        """Each card past the fourth makes the tree and the RPN wider."""
        return _WIDTH + _A_CARD * max(0, len(self.attempt.numbers) - 4)

    def _show(self, attempt: Attempt) -> None:
        self._shown = attempt
        self.query_one("#sheet").styles.max_width = self._width
        self.verdict.update(how_it_went(attempt))
        self.show_top(show_minus(str(attempt.puzzle)), attempt.puzzle.rules.title)
        # A winner needs no reply to the false starts on the way.
        tries = () if attempt.solved else (*attempt.merges, *attempt.tries, *attempt.answers)
        puzzle = attempt.numbers, attempt.target, attempt.rules
        self.solutions.ask(Question(*puzzle, attempt.answers, tries, not attempt.solved))

    def _show_study(self, question: Question, study: Study) -> None:
        is_full_hand = len(question.numbers) >= question.puzzle.rules.hand_size
        level = study.grade.level if study.grade and is_full_hand else ""
        self.show_top(show_minus(str(question.puzzle)), Text(level, ACCENT))
        yours = Text(" ").join(filter(None, [self._yours(study), Text(study.why_hard)]))
        outcome = how_it_went(self.attempt)
        fits = len(outcome) + len(yours) + 5 <= min(self._width, self.app.size.width)
        self.verdict.update(Text("   " if fits else "\n").join([outcome, yours]))

    def _yours(self, study: Study) -> Text:
        attempt, count = self.attempt, len(study.solutions)
        if study.yours and not study.complete:  # their count is not known yet
            return Text()
        if len(study.yours) > 1 or (study.yours and attempt.mode == "hunt"):
            return Text(f"You found {len(study.yours)} of {count:,}.", GOOD)
        if study.yours:
            return Text(f"You found no. {study.yours[0] + 1:,} of {count:,}.", GOOD)
        if attempt.solved or not attempt.answers:
            return Text()
        made = check(attempt.numbers, attempt.answers[0], attempt.target, attempt.rules).value
        value = "" if attempt.answers[0] == str(made) else f" = {made}"
        best = f"{value}; the best possible is {attempt.target}."
        return Text.assemble("You made ", infix(attempt.answers[0]), show_minus(best))
