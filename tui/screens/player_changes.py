"""The dialogs that rename, merge and remove a player."""

from collections.abc import Callable
from pathlib import Path

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import OptionList

from make24.core.errors import InputError
from make24.core.history import players
from make24.core.records import FIRST_PLAYER, LONGEST_NAME
from make24.core.words import counted
from make24.tui.screens.confirm import YesOrNo
from make24.tui.screens.dialog import Dialog
from make24.tui.widgets.field import Field
from make24.tui.widgets.menu import Menu
from make24.tui.widgets.remark import Remark

_BACKUP = "A backup of the records is saved first."


class _Change(Dialog):
    def __init__(self, heading: str, player: str) -> None:
        super().__init__()
        self.heading, self.player, self.history = heading, player, self.app.profile.history
        self.remark = Remark()

    def apply(self, change: Callable[[], Path | None], done: str) -> None:
        """It takes seconds in a long history, so the dialog first says that it is at work."""
        self.query_one("#box").border_subtitle = "Working…"
        self.refresh()  # or the screen may not know yet that there is anything to draw
        self.call_after_refresh(self._apply, change, done)

    def _apply(self, change: Callable[[], Path | None], done: str) -> None:
        if not self.on_top:
            return
        self.query_one("#box").border_subtitle = None
        try:
            backup = change()
        except InputError as error:
            self.remark.refuse(error)
        else:
            self.app.follow_renames()
            if self.app.profile.name == self.player and self.player not in self.history.players():
                self.app.switch_player(next(iter(self.history.players()), FIRST_PLAYER))
            self.close()
            kept = f" The records as they were are in {backup}" if backup else ""
            self.app.notify(done + kept, markup=False, timeout=10 if backup else None)
        self.app.show_troubles()


class RenameScreen(_Change):
    verb = "Rename"
    AUTO_FOCUS = "Field"

    def __init__(self, player: str) -> None:
        super().__init__(f"Rename {player}", player)

    def body(self) -> ComposeResult:
        self.field = Field("the new name", LONGEST_NAME)
        self.on_input_changed()
        yield from (self.remark, self.field)

    def on_input_changed(self) -> None:
        self.remark.say("Their results, scores and settings go with them.")

    def on_input_submitted(self) -> None:
        new = self.field.value.strip()
        self.apply(
            lambda: players.rename(self.history, self.player, new), f"{self.player} is now {new}."
        )


class MergeScreen(Dialog):
    verb = "Choose"

    def __init__(self, player: str) -> None:
        super().__init__()
        self.heading, self.player = f"Merge {player} into whom?", player
        self.others = [name for name in self.app.profile.history.players() if name != player]

    def body(self) -> ComposeResult:
        yield Menu(*map(Text, self.others))

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        if self.on_top:
            self.app.switch_screen(
                MergeOrRemoveScreen(self.player, self.others[selected.option_index])
            )


class MergeOrRemoveScreen(_Change, YesOrNo):
    """Asks before a player is merged `into` another, or else removed."""

    def __init__(self, player: str, into: str | None = None) -> None:
        super().__init__(f"Merge {player} into {into}?" if into else f"Remove {player}?", player)
        self.into, self.yes = into, "Merge" if into else "Remove"
        self.note = "They have played no hands.\nOnly their name and settings go."
        if hands := players.hands_played(self.history).get(player):
            fate = f"count as {into}'s" if into else "be deleted"
            self.note = f"Their {counted(hands, 'hand')} will {fate}.\n{_BACKUP}"

    def body(self) -> ComposeResult:
        yield from (*super().body(), self.remark)

    def action_confirm(self) -> None:
        history, player = self.history, self.player
        if into := self.into:
            self.apply(
                lambda: players.merge(history, player, into), f"Merged {player} into {into}."
            )
        else:
            self.apply(lambda: players.remove(history, player), f"Removed {player}.")
