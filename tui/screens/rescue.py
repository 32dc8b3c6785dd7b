"""Offers to carry on from what can be rescued of a damaged history."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Button, Static

from make24.core.words import counted
from make24.tui.screens.dialog import Dialog


class RescueScreen(Dialog):
    heading = "Your history is damaged"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Not now"),
        Binding("left", "app.focus_previous", show=False),
        Binding("right", "app.focus_next", show=False),
    ]

    def key_words(self) -> dict[str, str]:
        return {"enter": str(self.focused.label)} if isinstance(self.focused, Button) else {}

    def body(self) -> ComposeResult:
        yield Static(
            "make24 can rescue every record that is still whole, and carry on from those. "
            "The damaged file is kept beside the new one.\n\nUntil then, new results are held."
        )
        yield Horizontal(
            Button("Rescue and carry on", action="screen.rescue", compact=True),
            Button("Not now", action="screen.back", compact=True),
            classes="buttons",
        )

    def action_rescue(self) -> None:
        history = self.app.profile.history
        if not self.on_top:
            return
        count = history.rescue()
        if history.damaged:
            failure = f"The rescue failed: {history.database.blocked}."
            self.app.notify(failure, severity="error", markup=False)
        else:
            self.close()
            self.app.notify(f"Rescued {counted(count, 'record')}.")
        self.app.show_troubles()
