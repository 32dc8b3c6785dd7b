"""The play area of a race. One machine draws a whole class's, so it draws as little as it can."""

from collections.abc import Iterable

from rich.text import Text

from make24.core.game.events import EntryJudged, Event, RoundEnded, TableChanged
from make24.core.game.view import GameView
from make24.core.records import Attempt
from make24.tui.render.results import how_it_went
from make24.tui.render.solution import infix
from make24.tui.widgets.play_area import PlayArea


class RaceArea(PlayArea):
    face_up = False

    def on_show(self) -> None:
        self.screen.set_focus(self._entry)

    def lay_out(self, view: GameView) -> None:
        """A new hand, which is face down unless the racer has come back in the middle of it."""
        self.face_up = bool(view.round and view.round.face_up)
        self.clear_entry()
        self.show_clock(view)
        self.show(view)

    def follow(self, events: Iterable[Event], view: GameView | None) -> None:
        changed = False
        for event in events:
            match event:
                case EntryJudged():
                    self.show_judgement(event)
                case TableChanged():
                    self.clear_entry()
                case RoundEnded(attempt):
                    self._show_end(attempt)
            changed |= isinstance(event, EntryJudged | TableChanged)
        if view and view.round and view.round.face_up != self.face_up:
            self.lay_out(view)
        elif view:
            self.show_clock(view)
            if changed:
                self.show(view)

    def _show_end(self, attempt: Attempt) -> None:
        """What was said of the entry before its last key would now be wrong."""
        self.announce(how_it_went(attempt))
        self._reading.show(lambda size: infix(attempt.answers[0]) if attempt.answers else "")
        self._notes.tell(lambda width: [])
        if attempt.solved:
            self.flash_win()

    def announce(self, text: Text) -> None:
        """In the goal's place."""
        self._goal.show(lambda size: text)

    def show_clock(self, view: GameView) -> None:
        """It moves only once a second."""
        if current := view.round:
            super().show_clock(view._replace(round=current._replace(seconds=int(current.seconds))))
