"""A racer's screen: the lobby, each hand, and the standings between hands."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical

from make24.core.game import moves
from make24.core.game.events import EntryJudged, Event, RoundEnded, TableChanged
from make24.core.game.moves import Move
from make24.core.game.view import GameView
from make24.core.race.race import Phase, Race
from make24.core.race.racer import Racer, Status
from make24.tui import screens
from make24.tui.render.palette import STRONG
from make24.tui.render.race import countdown, progress, racer_banner
from make24.tui.render.results import how_it_went
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.cards import Cards
from make24.tui.widgets.entry import Entry
from make24.tui.widgets.key_footer import KeyFooter
from make24.tui.widgets.keypad import Keypad
from make24.tui.widgets.race_area import RaceArea
from make24.tui.widgets.race_board import RaceBoard

# In seconds.
_POLL = 0.2
_REDRAW = 1.0
"""While others are still playing, the standings are drawn no more often than this."""
_MOVES: dict[str, Move] = {
    "undo": moves.Undo(),
    "give_up": moves.GiveUp(),
    "declare": moves.GiveUp(),
    "no_solution": moves.NoSolution(),
}


class RaceScreen(Page):
    DEFAULT_CSS = stylesheet("round")
    SCOPED_CSS = False
    heading = "Race"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "leave", "Leave"),
        Binding("tab", "move('no_solution')", "It can't be done"),
        Binding("tab", "accept_meant", show=False),
        Binding("ctrl+r", "move('give_up')", "Give up"),
        Binding("ctrl+r", "move('declare')", "Declare"),
        Binding("ctrl+z", "move('undo')", "Undo"),
        Binding("u", "rename", "Race as someone else"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.racer, self.board = self._new_racer(), RaceBoard()
        self.area: RaceArea | None = None
        self._sheet = Vertical(self.board, id="sheet")
        self._now = self.app.session.clock.seconds
        self._redraw_at = 0.0
        self._laid: tuple[str, int] | None = None
        """The race and the hand that the play area shows."""
        self._face_up = False
        self._available: set[str] = set()

    def compose(self) -> ComposeResult:
        yield from (self.top, self._sheet, KeyFooter())

    def on_mount(self) -> None:
        self.set_interval(_POLL, self._poll)
        self.call_later(self._poll)

    def on_screen_resume(self) -> None:
        if self.racer.name != self.app.profile.name:
            self.racer.leave()
            self.racer = self._new_racer()

    def on_unmount(self) -> None:
        self.racer.disconnect()

    def _new_racer(self) -> Racer:
        return Racer(self.app.profile, self.app.session.clock)

    async def _poll(self) -> None:
        self._take(self.racer.poll())
        race, view = self.racer.race, self.racer.view
        if not (race and race.hand and view):
            self._show_board()
            return
        if self._laid != (race.id, race.number):
            await self._lay_out(race, view)
        if self.area and not self._face_up:
            self.area.announce(countdown(race.hand.starts_at - self._now()))
            self._play(moves.Tick())

    async def _lay_out(self, race: Race, view: GameView) -> None:
        """All that is slow is done during the countdown. At the start only the cards turn."""
        assert race.hand and self.racer.setup
        if self.area and self._laid and self._laid[0] != race.id:
            await self.area.remove()
            self.area = None
        if self.area is None:
            self.entry = Entry(self.app.guard, self._play)
            area = RaceArea(self.entry, self.racer.setup)
            await self.mount(area, after=self.top)
            self.area = area
        self._laid, self._face_up = (race.id, race.number), False
        self._sheet.display, self.area.display = False, True
        self.set_focus(self.entry)
        self.area.clear_entry()
        self._show_hand(view)
        self._show_title(race)
        self.set_timer(max(0.001, race.hand.starts_at - self._now()), self._turn_up)

    def _turn_up(self) -> None:
        self._play(moves.Tick())

    def _play(self, move: Move) -> None:
        if self._face_up or isinstance(move, moves.Tick):
            self._take(self.racer.play(move))

    def _take(self, events: list[Event]) -> None:
        area, view, changed = self.area, self.racer.view, False
        if not (area and area.display):
            return
        for event in events:
            match event:
                case EntryJudged():
                    area.show_judgement(event)
                    changed = True
                case TableChanged():
                    area.clear_entry()
                    changed = True
                case RoundEnded(attempt):
                    area.announce(how_it_went(attempt))
                    if attempt.solved:
                        area.flash_win()
                    self._redraw_at = self._now() + _REDRAW
        if view and view.round:
            if view.round.face_up and not self._face_up:
                self._face_up = changed = True
                area.clear_entry()  # of whatever was typed during the countdown
            area.show_clock(view)
            if changed:
                self._show_hand(view)

    def _show_hand(self, view: GameView) -> None:
        assert self.area and view.round
        self.area.show(view)
        available = {name for name, move in _MOVES.items() if type(move) in view.allowed}
        available.discard("give_up" if view.points_in_hand and view.round.nearest else "declare")
        self._offer(available)

    def _show_board(self) -> None:
        race, status, name = self.racer.race, self.racer.status, self.racer.name
        if race and race.phase is Phase.HAND and status is Status.IN_ROOM:
            if self._now() < self._redraw_at:
                return
            self._redraw_at = self._now() + _REDRAW
        if self.area and self.area.display:
            self._sheet.display, self.area.display, self._face_up = True, False, False
            self._laid = self._laid and (self._laid[0], 0)
            self.set_focus(None)
        shown = None if status in (Status.NAME_IN_USE, Status.REMOVED) else race
        self.board.show(shown, racer_banner(self.racer, name, self._now()), name)
        self._show_title(shown)
        waiting = status in (Status.NO_ROOM, Status.NAME_IN_USE) or (race and not race.number)
        self._offer({"rename"} if waiting and self.app.session.limits.switch_players else set())

    def _show_title(self, race: Race | None) -> None:
        aside = Text(self.racer.name)
        if race:
            score = sum(attempt.points for attempt in self.racer.played.values())
            parts = [aside, Text(progress(race)), Text(f"Score {score:,}", STRONG)]
            aside = Text("   ").join(parts[: 3 if race.number else 2])
        self.show_top(race.heading if race else self.heading, aside)

    def _offer(self, actions: set[str]) -> None:
        if actions != self._available:
            self._available = actions
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        name = parameters[0] if action == "move" else action
        if name == "no_solution" and self.area and self.area.meant:  # Tab accepts what was meant
            return False
        return name in self._available or name not in (*_MOVES, "rename")

    def on_cards_clicked(self, clicked: Cards.Clicked) -> None:
        self.entry.add_card(clicked.card)

    async def on_keypad_pressed(self, pressed: Keypad.Pressed) -> None:
        await self.entry.press(pressed.label)

    def action_move(self, name: str) -> None:
        self._play(_MOVES[name])

    def action_accept_meant(self) -> None:
        if self.area and self.area.meant:
            self._play(moves.Submit(self.area.meant))

    def action_rename(self) -> None:
        self.app.open(screens.PlayersScreen)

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
