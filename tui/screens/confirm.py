"""Asks before something that can't be undone."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Button, Static

from make24.tui.screens.dialog import Dialog


class ConfirmScreen(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,n", "back", "Cancel"),
        Binding("y", "confirm", "Yes"),
        Binding("left", "app.focus_previous", show=False),
        Binding("right", "app.focus_next", show=False),
    ]

    def __init__(self, question: str, note: str, verb: str, act: Callable[[], object]) -> None:
        super().__init__()
        self.heading, self._note, self._verb, self._act = question, note, verb, act

    def body(self) -> ComposeResult:
        yield Static(Text(self._note, justify="center"))
        yield Horizontal(
            Button("Cancel", action="screen.back", compact=True),
            Button(self._verb, action="screen.confirm", compact=True),
            classes="buttons",
        )

    def action_confirm(self) -> None:
        if self.close():
            self._act()
