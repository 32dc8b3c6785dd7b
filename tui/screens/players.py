"""Switch to another player, or add one."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from make24.core.errors import InputError
from make24.core.history.profile import profile_of
from make24.core.records import LONGEST_NAME
from make24.tui.screens.dialog import Dialog
from make24.tui.widgets.entry import Field
from make24.tui.widgets.rows import Rows


class PlayersScreen(Dialog):
    heading = "Who is playing?"
    AUTO_FOCUS = "Field"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False, priority=True),
        Binding("down", "move(1)", "Pick", key_display="↑↓", priority=True),
        Binding("enter", "switch", "Switch", priority=True),
    ]

    def body(self) -> ComposeResult:
        self.list, self.field = Rows(classes=""), Field("or type a new name", LONGEST_NAME)
        yield self.list
        yield self.field

    def on_mount(self) -> None:
        profile = self.shell.profile
        self.names = sorted({*profile.history.players(), profile.name}, key=str.casefold)
        self.list.show(
            len(self.names), lambda i: Text(self.names[i]), self.names.index(profile.name)
        )

    def action_move(self, by: int) -> None:
        self.field.value = ""
        self.list.action_move(by)

    def on_rows_clicked(self) -> None:
        self._switch_to(self.names[self.list.index])

    def action_switch(self) -> None:
        # By message, so that it comes behind the keys still on their way to the field.
        self.field.post_message(Field.Submitted(self.field, ""))

    def on_input_submitted(self) -> None:
        self._switch_to(self.field.value.strip() or self.names[self.list.index])

    def _switch_to(self, name: str) -> None:
        history = self.shell.profile.history
        try:
            self.shell.profile = profile_of(history, name)
        except InputError as error:
            self.notify(str(error), severity="warning", markup=False)
            return
        history.remember("player", self.shell.profile.name)
        history.remember("players", sorted({*self.names, self.shell.profile.name}))
        self.close()
