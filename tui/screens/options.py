"""A game's settings, chosen on screen and remembered."""

from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from make24.core.coach.grade import LEVELS
from make24.core.game.choices import remember
from make24.core.game.modes import MODES
from make24.core.game.settings import MIXED, TOP_CARDS, Settings
from make24.tui.screens.dialog import Dialog
from make24.tui.widgets.choice import Choice

_OFFERED: dict[str, tuple[str, tuple[Any, ...]]] = {
    "large": ("Large tiles", (0, 1, 2, 3, 4)),
    "rounds": ("Rounds", (1, 3, 5, 10, 20, 30)),
    "seconds": ("Seconds", (0, 15, 30, 45, 60, 90, 120)),
    "level": ("Level", (MIXED, *LEVELS)),
    "cards": ("Cards", TOP_CARDS),
}


class OptionsScreen(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "app.focus_previous", show=False),
        Binding("down", "app.focus_next", "Setting", key_display="↑↓"),
        Binding("enter", "start", "Start"),
    ]

    def __init__(self, title: str, settings: Settings) -> None:
        super().__init__()
        self.heading, self.settings = title, settings
        wanted = MODES[settings.mode].options(settings.rules)
        self.choices = {
            name: _choice(name, getattr(settings, name)) for name in _OFFERED if name in wanted
        }

    def body(self) -> ComposeResult:
        yield from self.choices.values()

    def on_choice_changed(self) -> None:
        chosen = {name: choice.value for name, choice in self.choices.items()}
        self.settings = self.settings._replace(**chosen)
        remember(self.shell.profile, self.settings, *chosen)

    def action_start(self) -> None:
        if self.close():
            self.shell.play(self.settings)


def _choice(option: str, value: Any) -> Choice[Any]:
    label, offered = _OFFERED[option]
    values = offered if value in offered else sorted([*offered, value])  # a flag may have set it
    names = {each: f"1–{each}" if option == "cards" else str(each) for each in values}
    if option == "seconds":
        names[0] = "no clock"
    return Choice(f"{label:13}", names, value, id=option)
