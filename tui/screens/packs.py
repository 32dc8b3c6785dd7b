"""The built-in packs."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from make24.core.game.choices import settings_for
from make24.puzzles.packs.builtin import BUILT_IN
from make24.tui.render.roles import columns, counted
from make24.tui.screens.dialog import Dialog
from make24.tui.widgets.label import Label
from make24.tui.widgets.rows import Rows


class PacksScreen(Dialog):
    heading = "Packs"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "start", "Start")]

    def body(self) -> ComposeResult:
        self.list = Rows(classes="")
        yield self.list
        yield Label(Text("\nFor your own: make24 play --pack FILE", "muted"))

    def on_mount(self) -> None:
        packs = BUILT_IN.values()
        sizes = (Text(counted(len(pack.hands()), "hand"), "muted") for pack in packs)
        lines = columns(zip((pack.title for pack in packs), sizes, strict=True), "<>")
        self.list.show(len(lines), lines.__getitem__)

    def on_rows_clicked(self) -> None:
        self.action_start()

    def action_start(self) -> None:
        if self.close():
            name = list(BUILT_IN)[self.list.index]
            self.shell.play(settings_for(self.shell.profile, "pack", pack=name))
