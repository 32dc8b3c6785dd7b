"""The host removes a player from the room, or lets one back in."""

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import OptionList

from make24.core.race.host import Host
from make24.tui.render.palette import MUTED
from make24.tui.screens.dialog import Dialog
from make24.tui.widgets.menu import Menu


class RaceRemovalScreen(Dialog):
    heading = "Remove a player from the race"
    verb = "Choose"

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self._removed = host, host.race.removed
        inside = sorted((standing.name for standing in host.race.standings), key=str.casefold)
        self._names = [*inside, *self._removed]

    def body(self) -> ComposeResult:
        note = Text("  removed: choose to let back in", MUTED)
        lines = (Text.assemble(name, note if name in self._removed else "") for name in self._names)
        yield Menu(*lines)

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        name = self._names[selected.option_index]
        if self.close():
            (self._host.readmit if name in self._removed else self._host.remove)(name)
