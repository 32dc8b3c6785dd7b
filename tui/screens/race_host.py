"""The host's screen, made for a projector: the lobby, the hand, its explanation and the podium."""

from math import ceil
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from make24.core.errors import InputError
from make24.core.game.modes.race import RACE
from make24.core.game.preferences import settings_for
from make24.core.game.settings import Settings
from make24.core.game.setup import Setup
from make24.core.race.host import LAST_CALL, Host
from make24.core.race.presence import served_link
from make24.core.race.race import Deal, Phase
from make24.puzzles.dealer import set_up
from make24.tui import screens
from make24.tui.idle import work_a_spell
from make24.tui.render import round as lines
from make24.tui.render.race import countdown, held_up, host_banner, joining_sign, progress
from make24.tui.render.solution import large_infix
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.huge_cards import HugeCards
from make24.tui.widgets.race_board import RaceBoard
from make24.tui.widgets.sized_text import SizedText

_TICK = 0.1  # seconds
_COLUMNS = 3
"""Of names, under the hand."""
_ACTIONS = {
    Phase.LOBBY: {"start", "options", "packs"},
    Phase.HAND: {"last_call"},
    Phase.REVIEW: {"next", "hold", "finish"},
    Phase.PODIUM: {"again"},
}


class RaceHostScreen(Page):
    DEFAULT_CSS = stylesheet("round")
    SCOPED_CSS = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "close", "Close"),
        Binding("enter", "start", "Start"),
        Binding("enter", "next", "Continue"),
        Binding("e", "last_call", f"End in {LAST_CALL} s"),
        Binding("space", "hold", "Stop the clock"),
        Binding("f", "finish", "Finish"),
        Binding("r", "again", "Again"),
        Binding("o", "options", "Options"),
        Binding("a", "packs", "Packs"),
        Binding("x", "remove", "Remove"),
    ]
    spare_actions = ("remove",)
    help_keys = (
        ("Enter", "start, or go on"),
        ("o, a", "options, packs"),
        ("e", f"end a hand in {LAST_CALL} s"),
        ("Space", "stop the clock"),
        ("f, r", "finish, race again"),
        ("x", "remove a player"),
        ("Esc", "close the room"),
    )

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host, self._sign, self._cards = host, SizedText(id="sign"), HugeCards()
        self._clock, self._goal = (SizedText(id=name, classes="line") for name in ("clock", "goal"))
        self._stage = Vertical(self._clock, self._goal, self._cards, id="stage")
        self.board = RaceBoard(self._sign)
        self._state: tuple[Phase, bool] | None = None

    def body(self) -> ComposeResult:
        yield from (self._stage, self.board)

    def on_mount(self) -> None:
        self._show()
        self.set_interval(_TICK, self._tick)

    def on_unmount(self) -> None:
        self.host.close()

    def _tick(self) -> None:
        if not self.host.race.closed:
            self.host.tick()
            self._show()
            work_a_spell(self.host.search_ahead)

    def _show(self) -> None:
        race, now = self.host.race, self.app.session.clock.seconds()
        hand = race.hand if race.phase is Phase.HAND else None
        self.show_top(race.heading, held_up(self.host.held_up) or progress(race))
        link = served_link(self.app.profile.history) if race.phase is Phase.LOBBY else ""
        self.board.show(race, Text() if hand else host_banner(race, now, link))
        rows = ceil(len(race.standings) / _COLUMNS) * (2 if self.has_class("-tall") else 1)
        self.board.styles.height = rows + 1 if hand else "1fr"
        if hand:
            self._show_hand(hand, now)
        elif race.phase is Phase.LOBBY:
            self._sign.set_class(bool(link), "-served")
            self._sign.show(lambda size: joining_sign(link, size))
        else:
            way = race.study.taught if race.study else None
            self._sign.show(lambda size: large_infix(way, size.width, 2) if way else "")
        if (state := (race.phase, self._has_players)) != self._state:
            self._state = state
            self.app.guard.after_deal()  # the footer's keys change under a double click
            for phase in Phase:
                self.set_class(phase is race.phase, f"-in-{phase.name.lower()}")
            self.refresh_bindings()
            self.app.call_later(self.app.show_troubles)

    def _show_hand(self, hand: Deal, now: float) -> None:
        view = hand.view(self.app.session.clock)
        self._stage.set_class(not view.puzzle.rules.fixed_target, "-own-targets")
        self._cards.show(view.table, (), view.face_up)
        self._clock.show(lambda size: lines.clock_bar(view, view.span, size.width))
        waiting = countdown(hand.starts_at - now)
        self._goal.show(lambda size: lines.goal(view, size.height) if view.face_up else waiting)

    @property
    def _has_players(self) -> bool:
        return bool(self.host.race.standings or self.host.race.removed)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "remove":
            return self._has_players
        if action == "hold" and self.host.race.next_at is None:  # it is stopped already
            return False
        depends_on_phase = any(action in actions for actions in _ACTIONS.values())
        return not depends_on_phase or action in _ACTIONS[self.host.race.phase]

    def action_start(self) -> None:
        if self.host.race.standings:
            self.action_next()
        else:
            self.notify("No one has joined yet.")

    def action_next(self) -> None:
        self.host.advance()
        self._show()

    def action_last_call(self) -> None:
        self.host.last_call()

    def action_hold(self) -> None:
        self.host.hold()
        self.refresh_bindings()

    def action_finish(self) -> None:
        self.host.finish()
        self._show()

    def action_again(self) -> None:
        if self.on_top:
            self._race_with(self.host.setup.settings._replace(seed=None))

    def action_options(self) -> None:
        setup = self.host.setup
        self.app.push_screen(screens.OptionsScreen(setup.settings, self._race_with, setup.options))

    def action_packs(self) -> None:
        self.app.push_screen(screens.PacksScreen(self._race_pack))

    def _race_pack(self, pack: Setup) -> None:
        """On the race's clock, since a pack played alone may have none."""
        seconds = settings_for(self.app.profile, RACE.name, pack.settings.rules).seconds
        self._new_race(pack._replace(settings=pack.settings._replace(seconds=seconds)))

    def _race_with(self, settings: Settings) -> None:
        source = self.host.source
        hands = source.pool if self.host.race.from_pack else None
        today = self.app.session.clock.now().date()
        try:
            self._new_race(set_up(settings._replace(mode=source.mode.name), today, hands))
        except InputError as error:
            self.app.refuse(error)

    def _new_race(self, setup: Setup) -> None:
        hands = setup.deal_ahead()
        self.app.once_dealt(hands.search_ahead, lambda: self.host.new_race(setup, hands))

    def action_remove(self) -> None:
        if self.on_top:
            self.app.push_screen(screens.RaceRemovalScreen(self.host))

    def action_close(self) -> None:
        if self.host.race.phase is Phase.PODIUM or not self.host.race.standings:
            self._close()
        elif self.on_top:
            note = "It ends for everyone. Finished hands are saved."
            self.app.push_screen(
                screens.ConfirmScreen("End the race?", note, "End it", self._close)
            )

    def _close(self) -> None:
        if self.on_top:
            self.host.close()
            self.action_back()
