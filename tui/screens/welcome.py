"""A new player's first screen: a name, how well they know the game, and then a guided hand."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.events import Key
from textual.widgets import OptionList, Static

from make24.core.coach.skill import EXPERIENCES
from make24.core.game.preferences import settings_for
from make24.core.game.rounds.tutorial import HAND
from make24.core.records import FIRST_PLAYER, LONGEST_NAME
from make24.puzzles.bank import graded
from make24.tui.render.numerals import logo
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.field import Field
from make24.tui.widgets.menu import Menu
from make24.tui.widgets.panel import panel
from make24.tui.widgets.sized_text import SizedText

_ANSWERS = ("It is new to me", "I have played a little", "I am quick at it")


class WelcomeScreen(Page):
    DEFAULT_CSS = stylesheet("welcome")
    SCOPED_CSS = False
    heading = "Welcome"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "skip", "Skip this"),
        Binding("down", "app.focus_next", show=False),
    ]

    def key_words(self) -> dict[str, str]:
        return {"enter": "Continue"}

    def body(self) -> ComposeResult:
        self.field, self.answers = Field("type it, then press Enter", LONGEST_NAME), Menu(*_ANSWERS)
        self._is_named = self.app.profile.name != FIRST_PLAYER
        if self._is_named:
            self.field.value = self.app.profile.name
        yield SizedText(logo, id="logo")
        yield Static(Text("Make 24 from four cards, with + − × ÷.\n"), classes="optional")
        yield panel(self.field, "What is your name?")
        yield panel(self.answers, "How well do you know the game?")

    def on_mount(self) -> None:
        self.set_focus(self.answers if self._is_named else self.field)

    def on_key(self, key: Key) -> None:
        """A name that is typed a little late still counts."""
        if key.is_printable and self.focused is self.answers and not self._is_named:
            self.set_focus(self.field)
            self.field.insert_text_at_cursor(key.character or "")

    def on_input_submitted(self) -> None:
        self.set_focus(self.answers)

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        if self.on_top and self._take_name():
            self.app.profile.remember("experience", EXPERIENCES[selected.option_index])
            hand = graded(HAND)
            assert hand
            self.app.start(settings_for(self.app.profile, "tutorial"), [hand], replace=True)

    def action_skip(self) -> None:
        if not self._take_name():  # a name that won't do must not bar the way out
            self.app.switch_player(self.app.profile.name)
        self.action_back()

    def _take_name(self) -> bool:
        return self.app.switch_player(self.field.value.strip() or self.app.profile.name)
