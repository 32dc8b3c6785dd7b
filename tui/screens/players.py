"""Switch to another player, or add one."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import OptionList

from make24.core.records import LONGEST_NAME
from make24.tui import screens
from make24.tui.screens.dialog import Dialog
from make24.tui.widgets.field import Field
from make24.tui.widgets.menu import Menu


class PlayersScreen(Dialog):
    heading = "Who is playing?"
    AUTO_FOCUS = "Field"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", "Pick", key_display="↑↓"),
    ]

    def body(self) -> ComposeResult:
        profile = self.app.profile
        self.names = sorted({*profile.history.players(), profile.name}, key=str.casefold)
        self.list = Menu(*map(Text, self.names))
        self.list.highlighted = self.names.index(profile.name)
        self.field = Field("or type a new name, then Enter", LONGEST_NAME)
        yield from (self.list, self.field)

    def action_move(self, by: int) -> None:
        self.field.value = ""
        self.list.highlighted = (self.list.highlighted or 0) + by

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self._switch_to(self.names[selected.option_index])

    def on_input_submitted(self) -> None:
        self._switch_to(self.field.value.strip() or self.names[self.list.highlighted or 0])

    def _switch_to(self, name: str) -> None:
        if (
            self.app.switch_player(name)
            and self.close()
            and self.app.profile.name not in self.names
        ):
            self.app.open(screens.WelcomeScreen)
