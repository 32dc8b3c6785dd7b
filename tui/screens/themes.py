"""Pick a theme, seeing each as it is highlighted."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import OptionList

from make24.tui.screens.dialog import Dialog
from make24.tui.themes import ALL_THEMES
from make24.tui.widgets.menu import Menu

_NAMES = sorted(ALL_THEMES, key=lambda name: (not name.startswith("make24"), name))


class ThemesScreen(Dialog):
    heading = "Theme"
    verb = "Keep"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "cancel", "Cancel")]

    def body(self) -> ComposeResult:
        self.before = self.app.theme
        self.list = Menu(*_NAMES)
        self.list.highlighted = _NAMES.index(self.before)
        yield self.list

    def on_option_list_option_highlighted(self) -> None:
        if self.on_top:
            self.app.theme = _NAMES[self.list.highlighted or 0]

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self.app.theme = _NAMES[selected.option_index]
        self.app.profile.history.remember("theme", self.app.theme)
        self.close()

    def action_cancel(self) -> None:
        self.app.theme = self.before
        self.close()
