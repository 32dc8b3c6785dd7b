"""The wait for a hand, which by house rules can take seconds to find."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from make24.core.errors import InputError
from make24.tui.idle import BETWEEN_SPELLS, SEARCHING, work_a_spell
from make24.tui.screens.dialog import Dialog


class DealingScreen(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Cancel")]
    heading = "Dealing"

    def __init__(
        self,
        search: Callable[[], bool],
        then: Callable[[], object],
        refused: Callable[[InputError], None],
    ) -> None:
        """`search` does a little, and says whether there is more to do."""
        super().__init__()
        self._search, self._then, self._refused = search, then, refused

    def body(self) -> ComposeResult:
        yield Static(SEARCHING, classes="centred")

    def on_mount(self) -> None:
        self.set_interval(BETWEEN_SPELLS, self._tick)

    def _tick(self) -> None:
        try:
            if self.on_top and not work_a_spell(self._search):
                self.close()
                self._then()
        except InputError as error:
            self.close()
            self._refused(error)
