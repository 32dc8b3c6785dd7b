"""Pick a theme, seeing each as it is highlighted."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from make24.tui.screens.dialog import Dialog
from make24.tui.widgets.rows import Rows


class ThemesScreen(Dialog):
    heading = "Theme"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "keep", "Keep"),
        Binding("escape", "cancel", "Cancel"),
    ]

    def body(self) -> ComposeResult:
        self.list = Rows(classes="")
        yield self.list

    def on_mount(self) -> None:
        self.before, self.names = self.app.theme, sorted(self.app.available_themes)
        self.list.show(
            len(self.names), lambda i: Text(self.names[i]), self.names.index(self.before)
        )

    def on_rows_moved(self) -> None:
        self.app.theme = self.names[self.list.index]

    def action_keep(self) -> None:
        self.shell.profile.history.remember("theme", self.names[self.list.index])
        self.close()

    def action_cancel(self) -> None:
        self.app.theme = self.before
        self.close()
