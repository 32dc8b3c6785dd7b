"""The app: who is playing, and the way into and out of a game."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from textual.screen import Screen

from make24 import core, puzzles
from make24.core import race
from make24.core.coach.grade import Graded
from make24.core.errors import InputError
from make24.core.game.modes.duel import BUZZERS
from make24.core.game.next_step import next_step
from make24.core.game.preferences import settings_for
from make24.core.game.settings import MIXED, Settings
from make24.core.history.profile import profile_of
from make24.core.house import rules_named
from make24.core.race.presence import room_is_open
from make24.core.records import Attempt
from make24.core.rule_sets import GAMES, TWENTY_FOUR
from make24.core.rules import Rules
from make24.tui import screens
from make24.tui.idle import UNNOTICED, work_a_spell
from make24.tui.session import Session
from make24.tui.shell import Shell

if TYPE_CHECKING:
    from make24.core import Recorder, Setup
    from make24.core.duel.challenge import Challenge

FirstScreen = Callable[[], Screen[None]]


class Make24(Shell):
    # Textual keeps these once they are built, so the reveal is only filled in for each hand.
    SCREENS: ClassVar = {"reveal": lambda: screens.RevealScreen()}

    def __init__(
        self, session: Session, first: "Recorder | Challenge | FirstScreen | None" = None
    ) -> None:
        super().__init__(session)
        self.to_share: dict[str, str] = {}
        """Daily results and challenge codes, to be printed once the terminal is back."""
        self._first = first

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
        edition = self.profile.recall("edition") if self.rules.name in GAMES else self.rules
        return [*GAMES.values(), *([rules_named(edition)] if edition else [])]

    @property
    def _is_new(self) -> bool:
        known = self.profile.name in self.profile.history.players()
        return not (known or self.session.troubles) and self.session.limits.switch_players

    def play_as(self, name: str) -> bool:
        """In this window only. False, with a message, if that can't be a name."""
        try:
            self.session = self.session._replace(profile=profile_of(self.profile.history, name))
        except InputError as error:
            self.refuse(error)
            return False
        return True

    def switch_player(self, name: str) -> bool:
        """As `play_as`, and the next launch is theirs too."""
        if not self.play_as(name):
            return False
        history = self.profile.history
        history.remember("player", self.profile.name)
        history.remember("players", sorted({*history.players(), self.profile.name}))
        history.flush()
        return True

    def follow_renames(self) -> None:
        """The player may have been renamed or merged, in this window or another."""
        history, name = self.profile
        if (new := history.name_now(name)) != name:
            self.session = self.session._replace(profile=profile_of(history, new))

    def open_first_screen(self) -> None:
        if self._first:
            self.push_screen(
                self._first() if callable(self._first) else self.screen_for(self._first)
            )
        elif room_is_open(self.profile.history) and race.has_seat(self.profile):
            self.push_screen(screens.RaceScreen())
        else:
            self.push_screen(screens.WelcomeScreen() if self._is_new else screens.HomeScreen())

    def play(self, mode: str, rules: Rules | None = None, **given: Any) -> None:
        """Start a game with the player's remembered settings, or those given."""
        self.start(settings_for(self.profile, mode, rules or self.rules, **given))

    def start(
        self, settings: Settings, hands: Sequence[Graded] | None = None, replace: bool = False
    ) -> None:
        today = self.session.clock.now().date()
        self.begin(lambda: puzzles.set_up(settings, today, hands), replace)

    def begin(self, prepare: Callable[[], "Setup | Challenge"], replace: bool = False) -> None:
        """Open what `prepare` gives, or say why it gives nothing."""
        self.follow_renames()
        show = self.switch_screen if replace else self.push_screen
        try:
            game = prepare()
            if isinstance(game, core.Setup):
                self._deal(game, show)
            else:
                show(self.screen_for(game))
        except InputError as error:
            self.refuse(error)

    def _deal(self, setup: "Setup", show: Callable[[Screen[None]], object]) -> None:
        game = core.Recorder(setup, self.profile, self.session.clock, waits=False)

        def begin() -> None:
            game.deal()
            show(self.screen_for(game))

        self.once_dealt(game.search_ahead, begin)

    def once_dealt(
        self,
        search: Callable[[], bool],
        then: Callable[[], object],
        refused: Callable[[InputError], None] | None = None,
    ) -> None:
        """Finish the search for a hand, and then go on. A long one has a dialog, to cancel it."""
        refused = refused or self.refuse
        try:
            if work_a_spell(search, UNNOTICED, self.session.clock.seconds):
                self.push_screen(screens.DealingScreen(search, then, refused))
            else:
                then()
        except InputError as error:
            refused(error)

    def screen_for(self, game: "Recorder | Challenge") -> Screen[None]:
        """A game's round or, once it is over, its summary. An answered challenge is only shown."""
        if not isinstance(game, core.Recorder):
            return screens.ComparisonScreen(game)
        view = game.view
        if not view.round:  # a summary reads the history, where the player may have a new name
            self.follow_renames()
            game.profile = self.profile
        if game.setup.mode is BUZZERS:
            return (screens.BuzzerScreen if view.round else screens.BuzzerSummaryScreen)(game)
        if view.round:
            return screens.RoundScreen(game)
        return (screens.DuelSummaryScreen if view.contest else screens.SummaryScreen)(game)

    def prepare_reveal(self) -> None:
        """Mount it unseen, so that the first reveal opens as quickly as the rest."""
        self._get_screen("reveal")

    def reveal(self, attempt: Attempt) -> None:
        screen = self.get_screen("reveal", screens.RevealScreen)
        if not screen.in_stack:
            screen.attempt = attempt
            self.push_screen(screen)

    def play_again(self, game: "Recorder") -> None:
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
        if room_is_open(self.profile.history) or not self.session.limits.host_races:
            self.open(screens.RaceScreen)
        else:
            self._host(settings_for(self.profile, "race", self.rules))

    def _host(self, settings: Settings) -> None:
        def open_lobby() -> None:
            host = race.Host(self.profile.history, setup, hands, self.session.clock)
            self.push_screen(screens.RaceHostScreen(host))

        def refused(error: InputError) -> None:
            """The level can be changed only in the lobby, so one that has no hands gives way."""
            if settings.level == MIXED:
                self.refuse(error)
            else:
                self._host(settings_for(self.profile, "race", self.rules, level=MIXED))

        try:
            setup = puzzles.set_up(settings, self.session.clock.now().date())
        except InputError as error:
            refused(error)
        else:
            hands = setup.deal_ahead()
            self.once_dealt(hands.search_ahead, open_lobby, refused)

    def go_back(self) -> None:
        """To where this screen was opened from, or home if it was the first."""
        self.follow_renames()
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.switch_screen(screens.HomeScreen())
