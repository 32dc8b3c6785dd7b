"""Paused: the clock is stopped and the cards lie face down."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from make24.core.game.mode import Mode
from make24.tui.screens.dialog import Dialog
from make24.tui.widgets.label import Label


class PauseScreen(Dialog):
    heading = "Paused"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "leave", show=False),
        Binding("escape", "leave", "Resume"),
        Binding("r", "restart", "Restart"),
        Binding("l", "abandon", "Leave the game"),
        Binding("q", "app.quit", "Quit"),
    ]

    def __init__(self, mode: Mode) -> None:
        super().__init__()
        self.mode = mode

    def body(self) -> ComposeResult:
        kept = "The daily resumes where you leave it." if self.mode.daily else ""
        yield Label(
            Text.assemble(
                ("Esc", "key"),
                " resumes, ",
                ("l", "key"),
                " leaves, ",
                ("q", "key"),
                " quits.\n",
                (kept or "Rounds that you finished are saved.", "muted"),
            )
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "restart" or not self.mode.daily

    def action_restart(self) -> None:
        if self.close():
            self.shell.play_again(self.mode)

    def action_abandon(self) -> None:
        if self.close():
            self.shell.leave()
