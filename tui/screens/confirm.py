"""Asks before something that can't be undone."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Button, Static

from make24.tui.screens.dialog import Dialog


class YesOrNo(Dialog):
    """A note and two buttons. The button and the footer have the same word for yes."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,n", "back", "Cancel"),
        Binding("y", "confirm"),
        Binding("left", "app.focus_previous", show=False),
        Binding("right", "app.focus_next", show=False),
    ]
    note = ""
    yes = ""

    def key_words(self) -> dict[str, str]:
        return {"y": self.yes}

    def body(self) -> ComposeResult:
        yield Static(Text(self.note), classes="centred")
        yield Horizontal(
            Button("Cancel", action="screen.back", compact=True),
            Button(self.yes, action="screen.confirm", compact=True),
            classes="buttons",
        )


class ConfirmScreen(YesOrNo):
    def __init__(self, question: str, note: str, yes: str, act: Callable[[], object]) -> None:
        super().__init__()
        self.heading, self.note, self.yes, self._act = question, note, yes, act

    def action_confirm(self) -> None:
        if self.close():
            self._act()
