"""The choice of a rival."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.events import Paste
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from make24.core.game.modes.duel import BUZZERS, DUEL
from make24.core.game.preferences import settings_for
from make24.core.history.games import best_games
from make24.puzzles.duels import against_best
from make24.tui import screens
from make24.tui.render.palette import KEY, MUTED
from make24.tui.render.results import board_line
from make24.tui.screens.dialog import Dialog
from make24.tui.widgets.menu import Menu

_MARGINS = 8  # the box's border and padding, and a scroll bar
_RIVALS = {
    "b": ("A bot", "at your level, or one you choose"),
    "g": ("Your best game", "replayed, hand by hand"),
    "f": ("A friend's code", "a challenge, or the reply to yours"),
    "k": ("Buzzers", "2 to 4 people at this keyboard"),
}


class DuelScreen(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "Choose", priority=True),
        *(Binding(key, f"choose('{key}')", show=False) for key in _RIVALS),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.heading = f"Duel · {self.app.rules.title}"
        self.rivals = Menu(
            *(
                Option(Text.assemble((key, KEY), f"  {title:18}", (about, MUTED)), key)
                for key, (title, about) in _RIVALS.items()
            )
        )

    def body(self) -> ComposeResult:
        yield Static("The quicker takes each hand, until one side has five.\n")
        yield self.rivals

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self.action_choose(selected.option.id or "")

    def on_paste(self, paste: Paste) -> None:
        if self.on_top:
            self.app.switch_screen(screens.EnterCodeScreen(paste.text))

    def action_choose(self, key: str = "") -> None:
        key = key or list(_RIVALS)[self.rivals.highlighted or 0]
        if not self.on_top:
            return
        if key == "g":
            self.app.switch_screen(BestGamesScreen())
        elif key == "f":
            self.app.switch_screen(screens.EnterCodeScreen())
        else:
            mode = DUEL if key == "b" else BUZZERS
            settings = settings_for(self.app.profile, mode.name, self.app.rules)
            self.app.switch_screen(screens.OptionsScreen(settings))


class BestGamesScreen(Dialog):
    heading = "Beat your best game"
    verb = "Start"

    def body(self) -> ComposeResult:
        self.games = best_games(self.app.profile, self.app.rules)
        if self.games:
            width = self.app.size.width - _MARGINS
            yield Menu(*(board_line(game.points, game.title, width) for game in self.games))
        else:
            yield Static(Text(f"Score in any game of {self.app.rules.title}, and it will be here."))

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        board = self.games[selected.option_index].board
        if board and self.close():
            self.app.begin(lambda: against_best(self.app.profile, board))
