"""The built-in packs."""

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from make24.core.rules import TWENTY_FOUR
from make24.puzzles.packs.builtin import BUILT_IN
from make24.tui.render.palette import MUTED
from make24.tui.render.text import counted
from make24.tui.screens.dialog import Dialog
from make24.tui.widgets.menu import Menu


class PacksScreen(Dialog):
    heading = "Packs"

    def body(self) -> ComposeResult:
        lines = {
            name: Text.assemble(f"{pack.title:28}", (counted(len(pack.hands()), "hand"), MUTED))
            for name, pack in BUILT_IN.items()
        }
        yield Menu(*(Option(line, name) for name, line in lines.items()))
        yield Static(Text("\nFor your own: make24 play --pack FILE", MUTED))

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        if self.close():
            self.app.play("pack", TWENTY_FOUR, pack=selected.option.id)
