"""A racer's screen: the lobby, each hand, and the standings between hands."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from make24.core.game import moves
from make24.core.game.events import Event
from make24.core.game.moves import Move
from make24.core.game.setup import Setup
from make24.core.game.view import GameView
from make24.core.race.race import Phase, Race
from make24.core.race.racer import Racer, Status
from make24.tui import keys, screens
from make24.tui.render.palette import STRONG
from make24.tui.render.race import countdown, progress, racer_banner
from make24.tui.screens.answering import AnsweringPage
from make24.tui.widgets.entry import Entry
from make24.tui.widgets.key_footer import KeyFooter
from make24.tui.widgets.race_area import RaceArea
from make24.tui.widgets.race_board import RaceBoard

# In seconds.
_POLL = 0.2
_REDRAW = 1.0
"""While others are still playing, the standings are drawn no more often than this."""
_MARGIN = 0.002
"""A timer may fire this much too early."""


class RaceScreen(AnsweringPage):
    heading = "Race"
    occasional = ("accept_meant", "switch_player")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "leave", "Leave"),
        Binding("u", "switch_player", "Race as someone else"),
    ]
    help_keys = (
        *keys.in_a_round(("give_up", "undo", "accept_meant", "no_solution")),
        ("Esc", "leave the race"),
    )
    area: RaceArea

    def __init__(self) -> None:
        super().__init__()
        self.racer, self.board = self._new_racer(), RaceBoard()
        self._sheet = Vertical(self.board, id="sheet")
        self._now = self.app.session.clock.seconds
        self._redraw_at = 0.0
        self._laid: Setup | None = None
        """The hand that the play area was last given."""

    @property
    def _shows_hand(self) -> bool:
        return not self._sheet.display

    def compose(self) -> ComposeResult:
        yield from (self.top, self._sheet, KeyFooter())

    def on_mount(self) -> None:
        self.set_interval(_POLL, self._poll)
        self.call_later(self._poll)

    def on_screen_resume(self) -> None:
        self._follow_name()

    def _follow_name(self) -> None:
        self.app.follow_renames()
        if self.racer.name != self.app.profile.name:
            self.racer.leave()
            self.racer = self._new_racer()

    def on_unmount(self) -> None:
        self.racer.disconnect()

    def _new_racer(self) -> Racer:
        return Racer(self.app.profile, self.app.session.clock)

    def play(self, move: Move) -> None:
        # What is typed before the cards are drawn face up is no answer to them.
        self._follow(self.racer.play(move if self.area.face_up else moves.Tick()))

    def _poll(self) -> None:
        if not self.in_stack:  # just left, and a poll would join the race again
            return
        if self.racer.status is not Status.IN_ROOM:  # nobody is renamed during a race
            self._follow_name()
        self._follow(self.racer.poll())
        race, setup, view = self.racer.race, self.racer.setup, self.racer.view
        if race and race.hand and setup and view:
            wait = race.hand.starts_at - self._now()
            if setup is not self._laid or not self._shows_hand:
                self._lay_out(setup, view)
                self._show_title(race)
                self.set_timer(max(0, wait) + _MARGIN, lambda: self.play(moves.Tick()))
            if not self.area.face_up:
                self.area.announce(countdown(wait))
        else:
            self._show_board()

    def _lay_out(self, setup: Setup, view: GameView) -> None:
        """All that is slow is done during the countdown. At the start only the cards turn."""
        if not (self._laid and self._laid.settings.rules is setup.settings.rules):
            self.query(RaceArea).remove()
            self.entry = Entry(self.app.guard, self.play)
            self.area = RaceArea(self.entry, setup)
            self.mount(self.area, after=self.top)
        self._laid, self._sheet.display, self.area.display = setup, False, True
        self.area.lay_out(view)
        while not self.on_top:
            self.app.pop_screen()

    def _follow(self, events: list[Event]) -> None:
        if self._shows_hand:
            view = self.racer.view
            self.area.follow(events, view)
            if view:
                self.offer(view, "accept_meant")
                self._redraw_at = self._now() + _REDRAW  # so that a win stays in view a moment
            elif events:
                self._show_title(self.racer.race)

    def _show_board(self) -> None:
        race, status, name = self.racer.race, self.racer.status, self.racer.name
        if race and race.phase is Phase.HAND and status is Status.IN_ROOM:
            if self._now() < self._redraw_at:
                return
            self._redraw_at = self._now() + _REDRAW
        if self._shows_hand:
            self._sheet.display, self.area.display = True, False
            self.set_focus(None)
        if status in (Status.NAME_IN_USE, Status.SHUT_OUT, Status.REMOVED):
            race = None
        self.board.show(race, racer_banner(self.racer, self._now()), name)
        self._show_title(race)
        has_begun = status is Status.REMOVED or bool(race and race.number)
        may_switch = self.app.session.limits.switch_players and not has_begun
        self.offer(None, *["switch_player"] * may_switch)

    def _show_title(self, race: Race | None) -> None:
        parts = [Text(self.racer.name)]
        if race:
            parts.append(Text(progress(race)))
        if race and race.number:
            score = sum(attempt.points for attempt in self.racer.played.values())
            parts.append(Text(f"Score {score:,}", STRONG))
        self.show_top(race.heading if race else self.heading, Text("   ").join(parts))

    def action_switch_player(self) -> None:
        self.app.open(screens.RacerNameScreen)

    def action_leave(self) -> None:
        if self.racer.view is None:
            self._leave()
        elif self.on_top:
            note = "The clock keeps running, and leaving gives up this hand."
            self.app.push_screen(
                screens.ConfirmScreen("Leave the race?", note, "Leave", self._leave)
            )

    def _leave(self) -> None:
        if self.on_top:
            self.racer.leave()
            self.action_back()
