"""Paused: the clock is stopped and the cards lie face down."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Button, Static

from make24.tui.screens.dialog import Dialog


class PauseScreen(Dialog):
    heading = "Paused"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,space", "back", "Resume"),
        Binding("r", "restart", "Restart"),
        Binding("l", "leave", "Leave"),
        Binding("q", "app.quit", "Quit"),
        Binding("left", "app.focus_previous", show=False),
        Binding("right", "app.focus_next", show=False),
    ]

    def __init__(
        self, note: str, leave: Callable[[], None], restart: Callable[[], None] | None
    ) -> None:
        super().__init__()
        self._note, self._leave, self._restart = note, leave, restart

    def body(self) -> ComposeResult:
        yield Static(self._note, classes="centred")
        actions = ["back", "restart", "leave"] if self._restart else ["back", "leave"]
        names = {"back": "Resume", "restart": "Restart", "leave": "Leave"}
        buttons = (Button(names[each], action=f"screen.{each}", compact=True) for each in actions)
        yield Horizontal(*buttons, classes="buttons")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "restart" or self._restart is not None

    def action_restart(self) -> None:
        if self._restart and self.close():
            self._restart()

    def action_leave(self) -> None:
        if self.close():
            self._leave()
