"""Any numbers and any target: their solutions, and a map of what the hand can reach."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.timer import Timer

from make24.core.coach.grade import Graded
from make24.core.coach.study import Question, Study
from make24.core.errors import InputError
from make24.core.game.choices import settings_for
from make24.core.puzzle import Puzzle, read_number, read_puzzle
from make24.core.rules import RULES
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.choice import Choice
from make24.tui.widgets.entry import Field
from make24.tui.widgets.label import Label
from make24.tui.widgets.reveal import Reveal
from make24.tui.widgets.target_map import TargetMap

_TYPING_PAUSE = 0.2
_INVITATION = "Type 2 to 8 numbers, such as 3 3 8 8."


class ExplorerScreen(Page):
    DEFAULT_CSS = stylesheet("explorer")
    SCOPED_CSS = False
    heading = "Explorer"
    AUTO_FOCUS = "#numbers"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "app.focus_next", "Next field"),
        Binding("up", "move(-1)", show=False, priority=True),
        Binding("down", "move(1)", "Solution", key_display="↑↓", priority=True),
        Binding("ctrl+g", "play", "Play it"),
        Binding("escape", "back", "Stop or back"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.numbers, self.target = Field("1 3 4 6", 60, id="numbers"), Field("24", 8, id="target")
        names = {name: rules.title for name, rules in RULES.items()}
        self.rules = Choice("Rules ", names, "24", id="rule-set")
        self.map = TargetMap()
        self.reveal = Reveal(self._show_findings)
        self.hand: Graded | None = None
        self._waiting: Timer | None = None

    def body(self) -> ComposeResult:
        numbers, target = (Label(name, classes="fitted") for name in ("Numbers", "Target"))
        yield Horizontal(numbers, self.numbers, target, self.target, self.rules, id="question")
        yield self.reveal
        yield self.map

    def on_mount(self) -> None:
        self._ask()

    def on_input_changed(self) -> None:
        self.hand = None
        if self._waiting:
            self._waiting.stop()
        self._waiting = self.set_timer(_TYPING_PAUSE, self._ask)

    def on_input_submitted(self) -> None:
        self._ask()

    def on_choice_changed(self) -> None:
        self.target.placeholder = str(RULES[self.rules.value].fixed_target or "")
        self._ask()

    def _puzzle(self) -> Puzzle:
        typed = self.target.value.strip()
        target = read_number(typed) if typed else None
        return read_puzzle(self.numbers.value, target, self.rules.value)

    def _ask(self) -> None:
        if self._waiting:
            self._waiting.stop()
        self.hand = None
        self.show_top(self.heading)
        try:
            numbers, target, rules = self._puzzle()
        except InputError as error:
            self.reveal.stop(str(error) if self.numbers.value.strip() else _INVITATION)
            self.map.stop()
        else:
            for view in (self.reveal, self.map):
                view.ask(Question(numbers, target, rules.name))
        self.refresh_bindings()

    def _show_findings(self, question: Question, found: Study) -> None:
        if found.grade:
            self.hand = Graded(question.puzzle, found.grade)
            self.show_top(self.heading, Text(found.why_hard or found.grade.level, "muted"))
            self.refresh_bindings()

    def on_target_map_clicked(self, clicked: TargetMap.Clicked) -> None:
        self.target.value = str(clicked.target)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "play" or self.hand is not None

    def action_move(self, by: int) -> None:
        self.reveal.rows.action_move(by)

    def action_play(self) -> None:
        if self.hand:
            puzzle = self.hand.puzzle
            settings = settings_for(self.shell.profile, "explore", puzzle.rules, title=str(puzzle))
            self.shell.play(settings, [self.hand])

    def action_back(self) -> None:
        searching = [view for view in (self.reveal, self.map) if view.searching]
        for view in searching:
            view.stop("Stopped. Enter searches again.")
        if not searching:
            self.action_leave()
