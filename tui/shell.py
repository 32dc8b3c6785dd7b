"""What the app does whatever is played: themes, signals, warming up, and the history's upkeep."""

import asyncio
import signal
import sys
from contextlib import suppress
from typing import ClassVar

from rich.terminal_theme import TerminalTheme
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.reactive import Reactive
from textual.screen import Screen
from textual.theme import Theme

from make24 import core, puzzles
from make24.core import checker, duel, race
from make24.core.errors import InputError
from make24.core.game import rounds
from make24.core.history.profile import Profile
from make24.tui import keys, screens
from make24.tui.session import Session
from make24.tui.themes import ALL_THEMES, DEFAULT_THEME, terminal_colours
from make24.tui.typeahead import TypeAheadGuard

_SETTLED = 0.15  # seconds, by when the first frame has reached the terminal
_CATCHING_UP = 0.5  # seconds
SAVE_AGAIN = 3  # seconds between tries at saving what had to wait
_ENDING_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGQUIT")]


class Shell(App[None]):
    TITLE = "make24"
    ENABLE_COMMAND_PALETTE = False
    theme = Reactive(DEFAULT_THEME)
    ansi_theme_dark = Reactive(terminal_colours(DEFAULT_THEME))
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(keys.HELP, "help", "Help"),
        Binding(keys.THEME, "themes", "Theme", show=False),
        Binding("ctrl+c", "quit", "Quit", show=False),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.animation_level = "none"  # a page that glides takes half a second to be readable
        self.session: Session = session
        self.guard = TypeAheadGuard(session.clock)
        self.is_warm = False
        """Whether what the launch put off has been loaded."""
        self._troubles_shown = 0
        if (chosen := self.profile.history.recall("theme")) in ALL_THEMES:
            self.theme = chosen

    @property
    def profile(self) -> Profile:
        return self.session.profile

    @property
    def available_themes(self) -> dict[str, Theme]:
        return ALL_THEMES

    @property
    def ansi_theme(self) -> TerminalTheme:
        return terminal_colours(self.theme)

    def get_key_display(self, binding: Binding) -> str:
        shown = super().get_key_display(binding)
        if shown == "⏎":
            return "Enter"
        return shown.title() if len(shown) > 1 and shown.islower() else shown

    def on_mount(self) -> None:
        self.call_later(self._begin)  # Textual throws away what is drawn during mount
        if not self.is_headless:
            self._exit_on_signals()

    def _begin(self) -> None:
        self.open_first_screen()
        self.set_timer(_SETTLED, lambda: self.run_worker(self._warm_up, thread=True))

    def open_first_screen(self) -> None:
        raise NotImplementedError

    def _exit_on_signals(self) -> None:
        """Textual would die on the spot, with the game unsaved and the terminal garbled."""
        loop = asyncio.get_running_loop()

        def leave(number: int, frame: object) -> None:
            if sys.platform != "win32":
                # A hang-up brings SIGCONT too, at which Textual would start its threads again.
                signal.signal(signal.SIGCONT, lambda *_: None)
            loop.call_soon_threadsafe(self.exit, None, 128 + number)

        for each in _ENDING_SIGNALS:
            signal.signal(each, leave)

    def _warm_up(self) -> None:
        """What the launch put off is done here, while the player is reading."""
        for package in (checker, puzzles, rounds, screens, duel, core, core.solver):
            for name in dir(package):
                getattr(package, name)
        self.is_warm = True
        self.profile.history.maintain()  # last, since it takes seconds in a long history
        self.call_later(self._after_check)
        self.call_later(race.save_leftovers, self.profile.history)

    def _after_check(self) -> None:
        self._save_again()
        self.profile.history.players()  # a read reports any damage that the check found
        self.show_troubles()
        self.set_interval(SAVE_AGAIN, self._save_again)

    def _save_again(self) -> None:
        self.profile.history.save_held()
        self.profile.history.flush()

    def show_troubles(self) -> None:
        """Say what has newly gone wrong with the history, and offer to rescue a damaged one."""
        troubles = self.session.troubles
        news, self._troubles_shown = troubles[self._troubles_shown :], len(troubles)
        if news and self.profile.history.damaged and self.session.limits.rescue_history:
            self.open(screens.RescueScreen)
            return
        for trouble in news:
            self.notify(trouble, severity="error", timeout=15, markup=False)

    def refuse(self, error: InputError) -> None:
        self.notify(str(error), severity="warning", markup=False)

    async def on_event(self, event: events.Event) -> None:
        # An entry asks the guard itself, once it has dealt with the keys that came before.
        # It is known by its id, since importing its class would load the checker before home.
        if isinstance(event, events.Key) and not event.is_forwarded:
            is_for_entry = self.focused is not None and self.focused.id == "entry"
            if not is_for_entry and self.guard.swallows(event):
                return
            if self._is_typing and not (is_for_entry or event.is_printable):
                await self._let_typing_catch_up()
        if isinstance(event, events.MouseEvent) and not event.is_forwarded:
            await self._on_mouse(event)
        else:
            await super().on_event(event)

    async def _on_mouse(self, event: events.MouseEvent) -> None:
        screen, focused = self.screen, self.focused
        if not self.guard.swallows_click(event, screen):
            await super().on_event(event)
        if focused and not screen.focused:  # Textual drops it for a mouse outside the window
            screen.set_focus(focused)

    @property
    def _is_typing(self) -> bool:
        """Whether the focus is on something that takes letters."""
        return self.focused is not None and self.focused.check_consume_key("a", "a")

    async def _let_typing_catch_up(self) -> None:
        """Textual runs a priority binding at once, ahead of the letters that a field has queued."""
        caught_up = asyncio.Event()
        if self.focused and self.focused.call_later(caught_up.set):
            with suppress(TimeoutError):  # the field may be closed before it gets that far
                await asyncio.wait_for(caught_up.wait(), _CATCHING_UP)

    async def _check_bindings(self, key: str, priority: bool = False) -> bool:
        """Textual runs any other binding only later, so Enter could overtake the arrows before it.
        Here those run at once too, except that a `Field` runs them in turn with its letters."""
        check, key = super()._check_bindings, keys.as_bound(key)
        return await check(key, priority) or (priority and not self._is_typing and await check(key))

    def open(self, screen: type[Screen[None]]) -> None:
        if not any(isinstance(each, screen) for each in self.screen_stack):
            self.push_screen(screen())

    def action_help(self) -> None:
        self.open(screens.HelpScreen)

    def action_themes(self) -> None:
        self.open(screens.ThemesScreen)
