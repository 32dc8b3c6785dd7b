"""A game's settings, chosen on screen and remembered."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import RadioSet, Static

from make24.core.coach.grade import LEVELS, STARTER
from make24.core.game.modes import MODES
from make24.core.game.preferences import remember
from make24.core.game.settings import AUTO, BOT_PACES, MIXED, PLAYERS, Settings
from make24.tui.screens.dialog import Dialog
from make24.tui.widgets.choice import Choice

_LABELS = {
    "rival": "Bot",
    "players": "Players",
    "rounds": "Rounds",
    "seconds": "Seconds",
    "level": "Level",
    "cards": "Card values",
    "large": "Large tiles",
    "finish": "Last step",
    "impossible": "Hands",
}


class OptionsScreen(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "Start"),
        Binding("up", "app.focus_previous", show=False),
        Binding("down", "app.focus_next", "Setting", key_display="↑↓"),
    ]

    def __init__(
        self,
        settings: Settings,
        chosen: Callable[[Settings], None] | None = None,
        options: Iterable[str] = (),
    ) -> None:
        """`chosen` gets the settings in place of a game's being started."""
        super().__init__()
        self._start, self.verb = chosen or self.app.start, "Choose" if chosen else ""
        mode = MODES[settings.mode]
        self.heading, self.settings = f"{mode.labels.title} · {settings.rules.title}", settings
        self.choices = {
            option: Choice(self.offered(option), getattr(settings, option))
            for option in options or mode.options_under(settings.rules)
        }

    def offered(self, option: str) -> dict[Any, str]:
        return _offered(option, self.settings)

    def body(self) -> ComposeResult:
        for option, choice in self.choices.items():
            yield Horizontal(Static(_LABELS[option]), choice, classes="setting")

    def on_radio_set_changed(self, changed: RadioSet.Changed) -> None:
        self._remember()

    def _remember(self) -> None:
        chosen = {option: choice.value for option, choice in self.choices.items()}
        changed = [option for option in chosen if chosen[option] != getattr(self.settings, option)]
        self.settings = self.settings._replace(**chosen)
        remember(self.app.profile, self.settings, *changed)

    def action_start(self) -> None:
        if self.close():
            self._remember()
            self._start(self.settings)


def _offered(option: str, settings: Settings) -> dict[Any, str]:
    """The usual values with their names, and the present one, which a flag may have set."""
    rules, value = settings.rules, getattr(settings, option)
    personal = MODES[settings.mode].personal
    usual: dict[str, Iterable[Any]] = {
        "level": (*[AUTO] * personal, MIXED, *[STARTER] * (not rules.changed_from), *LEVELS),
        "rounds": (1, 3, 5, 10, 20, 30),
        "seconds": (
            *[None] * personal,
            0,
            15,
            30,
            45,
            60,
            90,
            120,
            180,
            rules.tournament_seconds or 0,
        ),
        "cards": rules.top_cards,
        "large": (None, *range(len(rules.large) + 1)),
        "finish": (False, True),
        "impossible": (False, True),
        "rival": BOT_PACES,
        "players": PLAYERS,
    }
    special: dict[str, dict[Any, str]] = {
        "seconds": {rules.tournament_seconds: "tournament", None: AUTO, 0: "none"},
        "cards": {top: f"1–{top}" for top in rules.top_cards},
        "large": {None: "any"},
        "finish": {False: "I type it", True: "done for me"},
        "impossible": {False: "all can be done", True: "some can't: say so with Tab"},
    }
    return {each: special.get(option, {}).get(each, str(each)) for each in (*usual[option], value)}
