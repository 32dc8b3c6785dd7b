"""Any numbers and any target: their solutions, and a map of what the hand can reach."""

from random import Random
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.timer import Timer
from textual.widgets import Select, Static

from make24.core.coach.grade import Graded
from make24.core.errors import InputError
from make24.core.expression import show_minus
from make24.core.game.draws import draw
from make24.core.game.preferences import settings_for
from make24.core.house import rules_named
from make24.core.puzzle import Puzzle, hand_to_json, is_quick, read_puzzle, read_target, spell
from make24.core.rule_sets import RULES
from make24.core.teaching.study import Question, Study
from make24.tui import keys
from make24.tui.render.palette import BAD, MUTED
from make24.tui.render.text import stacked
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.field import Field
from make24.tui.widgets.solutions import Solutions
from make24.tui.widgets.target_map import TargetMap

_TYPING_PAUSE, _ECHO = 0.2, 0.005  # seconds


class ExplorerScreen(Page):
    DEFAULT_CSS = stylesheet("explorer")
    SCOPED_CSS = False
    heading = "Explorer"
    AUTO_FOCUS = "#numbers"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "stop_or_back", "Back"),
        Binding("tab", "app.focus_next", "Field"),
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", "Solution", key_display="↑↓"),
        Binding("ctrl+o", "details"),
        Binding(keys.PLAY, "play", "Play it"),
    ]
    help_keys = (
        ("Tab", "the next field"),
        ("↑ ↓", "another solution"),
        ("^O", "its tree and RPN"),
        ("^L or ^G", "play this hand"),
        ("Esc", "stop a search"),
    )

    def __init__(self) -> None:
        super().__init__()
        self.numbers, self.target = Field("", 60, id="numbers"), Field("", 8, id="target")
        games = [(rules.title, rules.name) for rules in RULES.values()]
        games += [("House rules", each.name) for each in self.app.games if each.changed_from]
        self.rules = Select(games, value=self.app.rules.name, allow_blank=False, compact=True)
        self.note, self.map = Static(id="note"), TargetMap()
        self.solutions = Solutions(self._show_study)
        self.hand: Graded | None = None
        self._waiting: Timer | None = None
        self.add_class("-no-hand", update=False)

    def body(self) -> ComposeResult:
        game = Static("Game", id="game")
        fields = (Static("Numbers"), self.numbers, Static("Target"), self.target, game, self.rules)
        yield from (Horizontal(*fields, id="question"), self.note, self.map, self.solutions)

    def on_input_changed(self) -> None:
        self._forget()
        delay = _ECHO if self._is_a_quick_hand() else _TYPING_PAUSE
        self._waiting = self.set_timer(delay, self._ask)

    def _is_a_quick_hand(self) -> bool:
        """With as many cards as the game deals, so that the player has likely finished typing."""
        try:
            puzzle = self._puzzle()
        except InputError:
            return False
        return len(puzzle.numbers) == puzzle.rules.hand_size and is_quick(puzzle)

    def on_input_submitted(self) -> None:
        self._ask()

    def on_select_changed(self) -> None:
        self._ask()

    def _forget(self) -> None:
        self.hand = None
        if self._waiting:
            self._waiting.stop()

    def _puzzle(self) -> Puzzle:
        typed, most = self.target.value.strip(), self.app.session.limits.most_numbers
        target = read_target(typed) if typed else None
        puzzle = read_puzzle(self.numbers.value, target, str(self.rules.value))
        if len(puzzle.numbers) > most:
            raise InputError(f"the explorer takes up to {most} numbers here")
        return puzzle

    def _ask(self) -> None:
        self._forget()
        self.show_top(self.heading)
        self.target.placeholder = str(rules_named(str(self.rules.value)).fixed_target or "")
        try:
            numbers, target, rules = self._puzzle()
        except InputError as error:
            fault = [Text(f"✗ {error}", BAD)] if self.numbers.value.strip() else []
            self.note.update(stacked([*fault, Text(self._invitation(), MUTED)]))
            self.add_class("-no-hand")
            self.solutions.stop()
            self.map.stop()
        else:
            self.remove_class("-no-hand")
            self.target.placeholder = str(target)  # it may have been typed after the numbers
            for view in (self.solutions, self.map):
                view.ask(Question(hand_to_json(numbers), target, rules.name))
        self.refresh_bindings()

    def _invitation(self) -> str:
        rules = rules_named(str(self.rules.value))
        most = min(rules.most_cards, self.app.session.limits.most_numbers)
        example = spell(draw(rules, 1, Random(0)).numbers) if rules.special else "3 3 8 8"
        return f"Type 2 to {most} numbers, such as {show_minus(example)}."

    def _show_study(self, question: Question, study: Study) -> None:
        if study.grade:
            self.hand = Graded(question.puzzle, study.grade)
            self.show_top(self.heading, Text(study.why_hard or study.grade.level, MUTED))
            self.refresh_bindings()

    def key_words(self) -> dict[str, str]:
        return {"ctrl+o": self.solutions.out_of_sight}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("details", "move") and self.has_class("-no-hand"):
            return False
        if action == "details":
            return not self.has_class("-tall")
        return action != "play" or self.hand is not None

    def action_details(self) -> None:
        self.solutions.toggle_details()

    def action_aim_at(self, target: int) -> None:
        self.target.value = str(target)

    def action_move(self, by: int) -> None:
        self.solutions.list.action_move(by)

    def action_play(self) -> None:
        if self.hand and self.on_top:
            settings = settings_for(self.app.profile, "explore", self.hand.puzzle.rules)
            self.app.start(settings, [self.hand])

    def action_stop_or_back(self) -> None:
        searching = [view for view in (self.solutions, self.map) if view.searching]
        for view in searching:
            view.interrupt()
        if not searching:
            self.action_back()
