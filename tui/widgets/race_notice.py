"""Tells a player on the home screen that a race is open."""

from typing import TYPE_CHECKING

from rich.text import Text
from textual.widgets import Static

from make24.core.race.presence import room_is_open
from make24.tui import keys
from make24.tui.render.palette import KEY, STRONG

if TYPE_CHECKING:
    from make24.tui.app import Make24

_LOOK_EVERY = 0.5  # seconds


class RaceNotice(Static):
    app: "Make24"

    def __init__(self) -> None:
        how = (" To join it, press ", (keys.RACE, KEY), " or tap here.")
        super().__init__(Text.assemble(("A race is open!", STRONG), *how))

    def on_mount(self) -> None:
        self._look()
        self.set_interval(_LOOK_EVERY, self._look)

    def _look(self) -> None:
        if self.screen.is_active:
            self.screen.set_class(room_is_open(self.app.profile.history), "-race-open")

    def on_click(self) -> None:
        self.app.open_race()
