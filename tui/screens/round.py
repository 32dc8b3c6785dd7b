"""The round screen, for every mode. It turns keys into moves, and shows the events that follow."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from make24.core.game import moves
from make24.core.game.events import EntryJudged, GameEnded, RoundEnded, TableChanged
from make24.core.game.moves import Move
from make24.core.game.recorder import Recorder
from make24.core.game.view import GameView
from make24.core.records import Outcome
from make24.tui import keys, screens
from make24.tui.idle import BETWEEN_SPELLS, work_a_spell
from make24.tui.render.round import heading, pause_warning, standing
from make24.tui.screens.answering import MOVES, AnsweringPage
from make24.tui.widgets.entry import Entry
from make24.tui.widgets.key_footer import KeyFooter
from make24.tui.widgets.play_area import PlayArea

_TICK = 0.1  # seconds


class RoundScreen(AnsweringPage):
    AUTO_FOCUS = "Entry"
    occasional = spare_actions = ("restart", "last_hand")
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "pause", "Pause"),
        Binding(keys.RESTART, "restart", "Restart"),
        Binding("ctrl+o", "last_hand", "Last hand"),
    ]

    def __init__(self, game: Recorder) -> None:
        super().__init__()
        self.game = game
        self._studied: int | None = None
        self._is_restarting = False
        self.entry = Entry(self.app.guard, self._on_entry)
        self.area = PlayArea(self.entry, game.setup)

    def compose(self) -> ComposeResult:
        yield from (self.top, self.area, KeyFooter())

    def keys_in_help(self) -> tuple[tuple[str, str], ...]:
        """Only those that serve in this game."""
        setup = self.game.setup
        at_times = {
            "last_hand": setup.mode.policy.reveals,
            "no_solution": setup.settings.impossible,
        }
        serving = {*self._offered, "undo", "accept_meant", "pause", *filter(at_times.get, at_times)}
        return (*self.help_keys, *keys.in_a_round(serving))

    def on_mount(self) -> None:
        self.set_interval(_TICK, self._tick)
        self.play(moves.Resume())

    def on_screen_resume(self) -> None:
        if self.on_top and self.game.view.round:
            self.play(moves.Resume())
        elif self.game.view.is_dealing:
            self._show(self.game.view)
            self.call_after_refresh(self._await_hand)
        elif self._is_restarting:  # the search for its first hand was cancelled
            self.action_back()
        elif self.on_top:  # another window finished the daily while this screen was covered
            self.app.switch_screen(self.app.screen_for(self.game))

    def on_screen_suspend(self) -> None:
        if not self.on_top:
            self.play(moves.Pause())

    def on_unmount(self) -> None:
        self.game.play(moves.Leave())

    def _tick(self) -> None:
        if self.on_top:
            self.play(moves.Tick())
            if self.app.is_warm and self.game.view.round and not self.entry.value:
                self._work_ahead()

    def _work_ahead(self) -> None:
        """While the player reads a hand, find the next, and then what this one's hints and reveal
        will need. The other way round, the search would push that out of the solver's caches."""
        number = len(self.game.view.played)
        if not work_a_spell(self.game.search_ahead) and number != self._studied:
            self._studied = number
            self.app.prepare_reveal()
            self.game.study_ahead()

    def _await_hand(self) -> None:
        """The last hand has ended before the next was found. No clock runs meanwhile."""
        if self.on_top and self.game.view.is_dealing:
            goes_on = work_a_spell(self.game.search_ahead, now=self.app.session.clock.seconds)
            # Keys that came during the last spell go first, or they would act on an unseen hand.
            self.set_timer(BETWEEN_SPELLS, self._await_hand if goes_on else self._deal)

    def _deal(self) -> None:
        if self.on_top and self.game.view.is_dealing:
            self.game.deal()
            self._start_hand()
            self.play(moves.Resume())

    def _on_entry(self, move: Move) -> None:
        current = self.game.view.round
        if self.on_top and current and not current.face_up:
            # The first key after a dialog closes can arrive before `on_screen_resume` does.
            self.play(moves.Resume())
        if self.on_top:
            self.play(move)

    def action_move(self, name: str) -> None:
        """Where there is only one try, a key that is held down must not skip hand after hand."""
        if name != "skip" or self.game.setup.can_restart or not self.app.guard.is_a_bounce():
            super().action_move(name)

    def action_pause(self) -> None:
        setup = self.game.setup
        kept = "The daily waits for you." if setup.settings.day else "Finished hands are saved."
        if (contest := self.game.view.contest) and contest.is_lost:
            kept = "Leaving ends the duel."
        elif setup.mode.policy.one_try:
            kept = "Paste the code again to go on."
        elif not setup.mode.policy.recorded:
            kept = "Nothing of this game is saved."
        elif setup.first_try and setup.board.can_be_memorised:
            kept = "Only this first try can go on the board."
        note = f"{pause_warning(self.game.view)}\n{kept}".strip()
        restart = self.action_restart if setup.can_restart else None
        self.app.push_screen(screens.PauseScreen(note, self._leave, restart))

    def _leave(self) -> None:
        if any(isinstance(event, GameEnded) for event in self.game.play(moves.Leave())):
            self.app.switch_screen(self.app.screen_for(self.game))
        else:
            self.action_back()

    def action_restart(self) -> None:
        if self.on_top:
            self._is_restarting = True
            self.game.play(moves.Leave())
            self.app.play_again(self.game)
            self.action_back()  # still on top only if the new game was refused

    def action_last_hand(self) -> None:
        self.app.reveal(self.game.view.played[-1])

    def play(self, move: Move) -> None:
        reveal, events = None, self.game.play(move)
        for event in events:
            match event:
                case EntryJudged():
                    self.area.show_judgement(event)
                case TableChanged(after_answer):
                    self.area.clear_entry()
                    if after_answer and (current := self.game.view.round):
                        self.app.guard.after_win(current.puzzle)
                case RoundEnded(attempt):
                    self._end_round(event, move)
                    reveal = attempt if event.reveal else None
                case GameEnded() if self.on_top:
                    self.app.switch_screen(self.app.screen_for(self.game))
        if isinstance(move, moves.Type) and all(isinstance(e, EntryJudged) for e in events):
            self.call_after_refresh(lambda: self._show(self.game.view))  # the key's echo goes first
            return
        view = self.game.view
        self.area.show_clock(view)
        if not reveal and (events or not isinstance(move, moves.Tick)):
            self._show(view)
        if reveal:
            self.app.reveal(reveal)
        elif events and view.is_dealing:
            self.call_after_refresh(self._await_hand)

    def _start_hand(self) -> None:
        self.area.start_hand()
        self.app.guard.after_deal()

    def _end_round(self, ended: RoundEnded, move: Move) -> None:
        self._start_hand()
        if ended.attempt.solved:
            self.app.guard.after_win(ended.attempt.puzzle)
            self.area.flash_win()
        elif ended.attempt.outcome is Outcome.TIMED_OUT and move not in MOVES.values():
            self.app.guard.after_time_out()
        self.app.call_later(self.app.show_troubles)

    def _show(self, view: GameView) -> None:
        setup = self.game.setup
        if not (view.round or view.is_dealing):
            return
        self.show_top(heading(setup, view), standing(view, self.game.best_before))
        (self.area.show if view.round else self.area.show_search)(view)
        offered = {
            "restart": setup.rounds is None and not view.contest,
            "last_hand": view.played and setup.mode.policy.reveals,
        }
        self.offer(view, *filter(offered.get, offered))
