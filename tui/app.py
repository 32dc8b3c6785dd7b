"""The app: who is playing, and the way from one screen to another."""

import gc
from collections.abc import Sequence
from importlib import import_module
from typing import Any, ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.reactive import Reactive
from textual.screen import Screen
from textual.theme import Theme

from make24.core.coach.grade import Graded
from make24.core.errors import InputError
from make24.core.game.clock import Clock
from make24.core.game.game import Game
from make24.core.game.habit import Habit
from make24.core.game.mode import Mode
from make24.core.game.settings import Settings
from make24.core.history.profile import Profile
from make24.puzzles.dealer import set_up
from make24.tui.themes import DEFAULT_THEME, THEMES
from make24.tui.widgets.entry import Entry, typed_char

# What the first round's end would otherwise wait for. It loads while the player is reading.
_NEEDED_SOON = (
    "make24.core.coach.review",
    "make24.core.coach.difficulty",
    "make24.tui.screens.round",
    "make24.tui.screens.reveal",
    "make24.tui.screens.summary",
)


class Make24(App[None]):
    TITLE = "make24"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    theme = Reactive(DEFAULT_THEME)  # changing to it at launch would parse every style twice
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f1", "open('help')", "Help"),
        Binding("ctrl+p", "open('themes')", "Theme", show=False),
        Binding("ctrl+c", "quit", "Quit", show=False),
    ]

    def __init__(
        self,
        profile: Profile,
        first: Mode | None = None,
        clock: Clock | None = None,
        troubles: list[str] | None = None,
    ) -> None:
        super().__init__()
        self.profile = profile
        self.clock = clock or Clock()
        self.habit = Habit(self.clock)
        self.to_share: dict[str, str] = {}
        """Daily results by game, to be printed once the terminal is back."""
        self._first = first
        self._troubles = [] if troubles is None else troubles
        if (chosen := profile.history.recall("theme")) in self.available_themes:
            self.theme = chosen

    @property
    def available_themes(self) -> dict[str, Theme]:
        return super().available_themes | THEMES

    def on_mount(self) -> None:
        for trouble in self._troubles:
            self._warn(trouble)
        self.profile.history.report = self._on_trouble
        self.push_screen(self._screen_for(self._first) if self._first else screen_named("home"))

    def on_ready(self) -> None:
        self.run_worker(self._warm_up, thread=True)

    def _warm_up(self) -> None:
        self.profile.history.check()
        self.call_later(self.profile.history.flush)
        for module in _NEEDED_SOON:
            import_module(module)
        if not gc.isenabled():  # the launch turned it off
            gc.freeze()  # sweeping all these modules again and again would drop frames
            gc.enable()

    def _on_trouble(self, trouble: str) -> None:
        self._troubles.append(trouble)
        if self.is_running:
            self._warn(trouble)

    def _warn(self, trouble: str) -> None:
        self.notify(trouble, severity="error", timeout=15, markup=False)

    async def on_event(self, event: events.Event) -> None:
        # An entry weighs keys itself, once it has dealt with the ones before them.
        fresh = isinstance(event, events.Key) and not event.is_forwarded
        if fresh and not isinstance(self.focused, Entry) and self.habit.swallows(typed_char(event)):
            return
        await super().on_event(event)

    def play(self, settings: Settings, hands: Sequence[Graded] | None = None) -> None:
        try:
            self.push_screen(self._screen_for(set_up(settings, self.profile, self.clock, hands)))
        except InputError as error:
            self.notify(str(error), severity="warning", markup=False)

    def play_again(self, mode: Mode) -> None:
        """New hands by the same settings, in place of the present screen."""
        self.switch_screen(self._screen_for(mode.afresh()))

    def _screen_for(self, mode: Mode) -> Screen[Any]:
        game = Game(mode)
        return screen_named("round" if game.round else "summary", game)

    def leave(self) -> None:
        """Back to where this screen was opened from, or home if it was the first."""
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.switch_screen(screen_named("home"))

    def action_open(self, name: str) -> None:
        if not any(screen.name == name for screen in self.screen_stack):
            self.push_screen(screen_named(name))


def screen_named(name: str, *arguments: object) -> Screen[Any]:
    """A screen's module is imported when it is first opened, so that launch pays for one."""
    module = import_module(f"make24.tui.screens.{name}")
    screen: Screen[Any] = getattr(module, f"{name.title()}Screen")(*arguments)
    return screen
