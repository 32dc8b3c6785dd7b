"""The reveal of a round that has ended."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from make24.core.checker import check
from make24.core.coach.study import Question, Study
from make24.core.game.modes.hunt import Hunt
from make24.core.records import Attempt
from make24.tui.render.roles import stacked
from make24.tui.render.round import last_round
from make24.tui.render.solution import infix
from make24.tui.screens.page import Page
from make24.tui.widgets.label import Label
from make24.tui.widgets.reveal import Reveal


class RevealScreen(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,escape", "leave", show=False),
        Binding("enter", "leave", "Continue"),
    ]

    def __init__(self, attempt: Attempt) -> None:
        super().__init__()
        self.attempt = attempt
        self.verdict = Label(id="verdict")
        self.reveal = Reveal(self._show_findings)

    def body(self) -> ComposeResult:
        yield self.verdict
        yield self.reveal

    def on_mount(self) -> None:
        attempt = self.attempt
        self.show_top(str(attempt.puzzle), attempt.puzzle.rules.title)
        self.verdict.show(lambda size: last_round(attempt, size.width))
        self.reveal.ask(Question(attempt.numbers, attempt.target, attempt.rules, attempt.answers))

    def _show_findings(self, question: Question, found: Study) -> None:
        level = Text(found.grade.level if found.grade else "", "accent")
        self.show_top(str(self.attempt.puzzle), level)
        yours = Text(" ").join(filter(None, [self._yours(found), Text(found.why_hard)]))
        self.verdict.show(
            lambda size: stacked([last_round(self.attempt, size.width), yours]), layout=True
        )

    def _yours(self, found: Study) -> Text:
        attempt, count = self.attempt, len(found.solutions)
        if attempt.mode == Hunt.name:
            return Text(f"You found {len(found.yours)} of {count}.", "good")
        if found.yours:
            return Text(f"You found no. {found.yours[0] + 1:,} of {count:,}.", "good")
        if not attempt.answers:
            return Text()
        made = check(attempt.numbers, attempt.answers[0], attempt.target, attempt.rules).value
        best = f" = {made}; the best possible is {attempt.target}."
        return Text.assemble("You made ", infix(attempt.answers[0]), best)
