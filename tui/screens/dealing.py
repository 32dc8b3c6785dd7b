"""The wait for a game's first hand, which by house rules can take seconds to find."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from make24.core.errors import InputError
from make24.core.game.recorder import Recorder
from make24.tui.idle import work_a_spell
from make24.tui.screens.dialog import Dialog

_TICK = 0.01  # seconds


class DealingScreen(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Cancel")]
    heading = "Dealing"

    def __init__(self, game: Recorder) -> None:
        super().__init__()
        self._game = game

    def body(self) -> ComposeResult:
        yield Static("Looking for a hand that suits these house rules…", classes="centred")

    def on_mount(self) -> None:
        self.set_interval(_TICK, self._search)

    def _search(self) -> None:
        try:
            if self.on_top and not work_a_spell(self._game.search_ahead):
                self._game.begin()
                self.app.switch_screen(self.app.screen_for(self._game))
        except InputError as error:
            self.close()
            self.app.refuse(error)
