"""The app: who is playing, and the way into and out of a game."""

import asyncio
import signal
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from rich.terminal_theme import TerminalTheme
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.reactive import Reactive
from textual.screen import Screen
from textual.theme import Theme

from make24 import core
from make24.core import race
from make24.core.coach.grade import Graded
from make24.core.errors import InputError
from make24.core.game.modes.duel import BUZZERS
from make24.core.game.next_step import next_step
from make24.core.game.preferences import settings_for
from make24.core.game.recorder import Recorder
from make24.core.game.settings import Settings
from make24.core.game.setup import Setup
from make24.core.history.profile import Profile, profile_of
from make24.core.house import rules_named
from make24.core.race.presence import room_is_open
from make24.core.rules import GAMES, TWENTY_FOUR, Rules
from make24.puzzles.dealer import set_up
from make24.tui import keys, screens
from make24.tui.session import Session
from make24.tui.themes import ALL_THEMES, DEFAULT_THEME, terminal_colours
from make24.tui.typeahead import TypeAheadGuard
from make24.tui.widgets.entry import Entry

if TYPE_CHECKING:
    from make24.core.duel.challenge import Challenge

FirstScreen = Callable[[], Screen[None]]

_SETTLED = 0.15  # seconds, by when the first frame has reached the terminal
_SAVE_AGAIN = 3  # seconds between tries at saving what had to wait
_ENDING_SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGQUIT")]


class Make24(App[None]):
    TITLE = "make24"
    ENABLE_COMMAND_PALETTE = False
    theme = Reactive(DEFAULT_THEME)
    ansi_theme_dark = Reactive(terminal_colours(DEFAULT_THEME))
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(keys.HELP, "help", "Help"),
        Binding(keys.THEME, "themes", "Theme", show=False),
        Binding("ctrl+c", "quit", "Quit", show=False),
    ]

    def __init__(
        self, session: Session, first: "Recorder | Challenge | FirstScreen | None" = None
    ) -> None:
        super().__init__()
        self.session: Session = session
        self.guard = TypeAheadGuard(session.clock)
        self.to_share: dict[str, str] = {}
        """Daily results and challenge codes, to be printed once the terminal is back."""
        self.is_warm = False
        """Whether what the launch put off has been loaded."""
        self._first = first
        self._troubles_shown = 0
        if (chosen := self.profile.history.recall("theme")) in ALL_THEMES:
            self.theme = chosen

    @property
    def profile(self) -> Profile:
        return self.session.profile

    @property
    def rules(self) -> Rules:
        """The game that this player last chose on the home screen."""
        return rules_named(self.profile.recall("rules") or TWENTY_FOUR)

    @property
    def daily_rules(self) -> Rules:
        return self.rules if self.rules.has_daily else TWENTY_FOUR

    def choose_rules(self, rules: Rules) -> None:
        self.profile.remember("rules", rules.name)
        if rules.name not in GAMES:
            self.profile.remember("edition", rules.name)

    @property
    def games(self) -> list[Rules]:
        """The four main ones, and the edition or house rules that this player last chose."""
        edition = self.profile.recall("edition")
        return [*GAMES.values(), *([rules_named(edition)] if edition else [])]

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

    @property
    def _is_new(self) -> bool:
        known = self.profile.name in self.profile.history.players()
        return not (known or self.session.troubles) and self.session.limits.switch_players

    def switch_player(self, name: str) -> bool:
        """False, with a message, if that can't be a name."""
        history = self.profile.history
        try:
            self.session = self.session._replace(profile=profile_of(history, name))
        except InputError as error:
            self.notify(str(error), severity="warning", markup=False)
            return False
        history.remember("player", self.profile.name)
        history.remember("players", sorted({*history.players(), self.profile.name}))
        history.flush()
        return True

    def follow_renames(self) -> None:
        """The player may have been renamed or merged, in this window or another."""
        history, name = self.profile
        if (new := history.name_now(name)) != name:
            self.session = self.session._replace(profile=profile_of(history, new))

    def on_mount(self) -> None:
        self.call_later(self._open_first_screen)  # Textual throws away what is drawn during mount
        if not self.is_headless:
            self._exit_on_signals()

    def _open_first_screen(self) -> None:
        if self._first:
            self.push_screen(
                self._first() if callable(self._first) else self.screen_for(self._first)
            )
        elif room_is_open(self.profile.history) and race.has_seat(self.profile):
            self.push_screen(screens.RaceScreen())
        else:
            self.push_screen(screens.WelcomeScreen() if self._is_new else screens.HomeScreen())
        self.set_timer(_SETTLED, lambda: self.run_worker(self._warm_up, thread=True))

    def _exit_on_signals(self) -> None:
        """Textual would die on the spot, with the game unsaved and the terminal garbled."""
        loop = asyncio.get_running_loop()

        def leave(number: int, frame: object) -> None:
            loop.call_soon_threadsafe(self.exit, None, 128 + number)

        for each in _ENDING_SIGNALS:
            signal.signal(each, leave)

    def _warm_up(self) -> None:
        """What the launch put off is done here, while the player is reading."""
        self.profile.history.maintain()
        self.call_later(self._after_check)
        for package in (screens, core, core.solver):
            for name in dir(package):
                getattr(package, name)
        self.is_warm = True
        self.call_later(race.save_leftovers, self.profile.history)

    def _after_check(self) -> None:
        self.profile.history.flush()
        self.profile.history.players()  # a read reports any damage that the check found
        self.show_troubles()
        self.set_interval(_SAVE_AGAIN, self.profile.history.flush)

    def show_troubles(self) -> None:
        """Say what has newly gone wrong with the history, and offer to rescue a damaged one."""
        troubles = self.session.troubles
        news, self._troubles_shown = troubles[self._troubles_shown :], len(troubles)
        if news and self.profile.history.damaged and self.session.limits.rescue_history:
            self.open(screens.RescueScreen)
            return
        for trouble in news:
            self.notify(trouble, severity="error", timeout=15, markup=False)

    async def on_event(self, event: events.Event) -> None:
        # An entry asks the guard itself, once it has dealt with the keys that came before.
        arriving = isinstance(event, events.Key) and not isinstance(self.focused, Entry)
        if arriving and not event.is_forwarded and self.guard.swallows(event):  # type: ignore[arg-type]
            return
        await super().on_event(event)

    def play(self, mode: str, rules: Rules | None = None, **given: Any) -> None:
        """Start a game with the player's remembered settings, or those given."""
        self.start(settings_for(self.profile, mode, rules or self.rules, **given))

    def start(
        self, settings: Settings, hands: Sequence[Graded] | None = None, replace: bool = False
    ) -> None:
        self.begin(lambda: set_up(settings, self.session.clock.now().date(), hands), replace)

    def begin(self, prepare: Callable[[], "Setup | Challenge"], replace: bool = False) -> None:
        """Open what `prepare` gives, or say why it gives nothing."""
        self.follow_renames()
        try:
            game = recording(prepare(), self.session)
        except InputError as error:
            self.notify(str(error), severity="warning", markup=False)
            return
        (self.switch_screen if replace else self.push_screen)(self.screen_for(game))

    def screen_for(self, game: "Recorder | Challenge") -> Screen[None]:
        """A game's round or, once it is over, its summary. An answered challenge is only shown."""
        if not isinstance(game, Recorder):
            return screens.ComparisonScreen(game)
        view = game.view
        if game.setup.mode is BUZZERS:
            return (screens.BuzzerScreen if view.round else screens.BuzzerSummaryScreen)(game)
        if view.round:
            return screens.RoundScreen(game)
        return (screens.DuelSummaryScreen if view.contest else screens.SummaryScreen)(game)

    def play_again(self, game: Recorder) -> None:
        """The same settings with a fresh seed, in place of the present screen."""
        if game.setup.challenge:
            self.begin(lambda: game.setup, replace=True)
        else:
            self.start(game.setup.settings._replace(seed=None), game.setup.pool, replace=True)

    def take_next_step(self, rules: Rules, replace: bool = False) -> None:
        step = next_step(self.profile, rules, self.session.clock.now())
        self.start(step.settings, replace=replace)

    def open_race(self) -> None:
        """Join the race that is open. With none, host one, or else wait for one."""
        history, clock = self.profile.history, self.session.clock
        if room_is_open(history) or not self.session.limits.host_races:
            self.open(screens.RaceScreen)
            return
        try:
            setup = set_up(settings_for(self.profile, "race", self.rules), clock.now().date())
            self.push_screen(screens.RaceHostScreen(race.Host(history, setup, clock)))
        except InputError as error:
            self.notify(str(error), severity="warning", markup=False)

    def open(self, screen: type[Screen[None]]) -> None:
        if not any(isinstance(each, screen) for each in self.screen_stack):
            self.push_screen(screen())

    def go_back(self) -> None:
        """To where this screen was opened from, or home if it was the first."""
        self.follow_renames()
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.switch_screen(screens.HomeScreen())

    def action_help(self) -> None:
        self.open(screens.HelpScreen)

    def action_themes(self) -> None:
        self.open(screens.ThemesScreen)


def recording(setup: "Setup | Challenge", session: Session) -> "Recorder | Challenge":
    return Recorder(setup, session.profile, session.clock) if isinstance(setup, Setup) else setup
