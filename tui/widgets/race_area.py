"""The play area of a race."""

from rich.text import Text

from make24.core.game.view import GameView
from make24.tui.widgets.play_area import PlayArea


class RaceArea(PlayArea):
    def announce(self, text: Text) -> None:
        """In the goal's place."""
        self._goal.show(lambda size: text)

    def show_clock(self, view: GameView) -> None:
        """It moves once a second, since one machine draws the clocks of a whole class."""
        if current := view.round:
            super().show_clock(view._replace(round=current._replace(seconds=int(current.seconds))))
