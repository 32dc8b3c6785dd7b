"""Switch to another player, or add, rename, merge or remove one."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from make24.core.history.players import hands_played
from make24.core.records import LONGEST_NAME
from make24.core.words import counted
from make24.tui import screens
from make24.tui.render.palette import MUTED
from make24.tui.screens.dialog import Dialog
from make24.tui.screens.player_changes import MergeOrRemoveScreen, MergeScreen, RenameScreen
from make24.tui.widgets.field import Field
from make24.tui.widgets.menu import Menu

_CHANGES = {"rename": RenameScreen, "merge": MergeScreen, "remove": MergeOrRemoveScreen}


class PlayersScreen(Dialog):
    heading = "Who is playing?"
    verb = "Choose"
    first_keys = (*Dialog.first_keys, "ctrl+r", "ctrl+g")
    """Ctrl+D would lead otherwise, since the field binds it too."""
    AUTO_FOCUS = "Field"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False, priority=True),
        Binding("down", "move(1)", "Player", key_display="↑↓", priority=True),
        Binding("ctrl+r", "change('rename')", "Rename", priority=True),
        Binding("ctrl+g", "change('merge')", "Merge", priority=True),
        Binding("ctrl+d", "change('remove')", "Remove", priority=True),
    ]

    def body(self) -> ComposeResult:
        self.list, self.field = Menu(), Field("or type a new name", LONGEST_NAME)
        self.names: list[str] = []
        self.on_screen_resume()
        yield from (self.list, self.field)

    def on_screen_resume(self) -> None:
        profile, place = self.app.profile, self.list.highlighted
        hands = {profile.name: 0} | hands_played(profile.history)
        self.names = sorted(hands, key=str.casefold)
        self.list.set_options(_line(name, hands[name]) for name in self.names)
        self.list.highlighted = self.names.index(profile.name) if place is None else place

    @property
    def picked(self) -> str:
        return self.names[self.list.highlighted or 0]

    def action_move(self, by: int) -> None:
        self.field.value = ""
        self.list.highlighted = (self.list.highlighted or 0) + by

    def action_change(self, how: str) -> None:
        if how == "merge" and len(self.names) < 2:
            self.notify("There is nobody else to merge with.")
        elif self.on_top:
            self.app.push_screen(_CHANGES[how](self.picked))

    def on_option_list_option_selected(self) -> None:
        self._switch_to(self.picked)

    def on_input_submitted(self) -> None:
        self._switch_to(self.field.value.strip() or self.picked)

    def _switch_to(self, name: str) -> None:
        if (
            self.app.switch_player(name)
            and self.close()
            and self.app.profile.name not in self.names
        ):
            self.app.open(screens.WelcomeScreen)


class RacerNameScreen(PlayersScreen):
    """A racer's window is one of many on the machine, and a race has no time for the welcome."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "change"

    def _switch_to(self, name: str) -> None:
        if self.app.play_as(name):
            self.close()


def _line(name: str, hands: int) -> Text:
    line = Text(name)
    line.truncate(LONGEST_NAME + 2, pad=True)
    return Text.assemble(line, (counted(hands, "hand").rjust(14), MUTED))
