"""The packs: the built-in ones, and those opened from a file."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from make24.core.game.preferences import settings_for
from make24.core.game.setup import Setup
from make24.core.words import counted
from make24.puzzles.dealer import set_up
from make24.puzzles.packs.builtin import BUILT_IN
from make24.tui import screens
from make24.tui.render.palette import MUTED
from make24.tui.screens.dialog import Dialog
from make24.tui.screens.for_a_class import ForAClass
from make24.tui.widgets.menu import Menu


class PacksScreen(Dialog, ForAClass):
    heading = "Packs"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "Start", priority=True),
    ]

    def __init__(self, chosen: Callable[[Setup], None] | None = None) -> None:
        """`chosen` gets the pack in place of its being played."""
        super().__init__()
        self._chosen, self.menu = chosen, Menu()
        self.verb = "Choose" if chosen else ""
        today = self.app.session.clock.now().date()
        self._packs = [
            set_up(settings_for(self.app.profile, "pack", pack=name), today) for name in BUILT_IN
        ]

    def body(self) -> ComposeResult:
        self._list()
        yield self.menu

    def _list(self) -> None:
        lines = list(map(_line, self._packs))
        self.menu.set_options([*lines, *["Open a file…"] * self.app.session.limits.use_files])
        self.menu.highlighted = 0

    def _add(self, pack: Setup) -> None:
        clock = settings_for(self.app.profile, "pack", pack.settings.rules).seconds
        self._packs.insert(0, pack._replace(settings=pack.settings._replace(seconds=clock)))
        self._list()

    @property
    def _is_on_a_pack(self) -> bool:
        return (self.menu.highlighted or 0) < len(self._packs)

    def chosen_hands(self) -> Setup:
        return self._packs[self.menu.highlighted or 0]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("project", "worksheet") and (self._chosen or not self._is_on_a_pack):
            return False
        return super().check_action(action, parameters)

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_bindings()

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        if not self._is_on_a_pack:
            if self.on_top:
                self.app.push_screen(screens.OpenPackScreen(self._add))
        elif self.close():
            (self._chosen or self._play)(self.chosen_hands())

    def _play(self, pack: Setup) -> None:
        self.app.begin(lambda: pack)


def _line(pack: Setup) -> Text:
    title = Text(pack.mode.labels.subject(pack.settings))
    title.truncate(42, pad=True)
    return Text.assemble(title, (counted(len(pack.pool), "hand"), MUTED))
