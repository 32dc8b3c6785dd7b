"""Top scores on each board, personal bests, and recent games."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import OptionList, Static

from make24.core.history.scoreboard import boards, recent_games, top_scores
from make24.core.records import Board
from make24.tui.render.palette import MUTED, STRONG
from make24.tui.render.results import recent_table, top_table
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.menu import Menu
from make24.tui.widgets.panel import panel

_MOST_ROWS = 30


class ScoreboardScreen(Page):
    DEFAULT_CSS = stylesheet("scoreboard")
    SCOPED_CSS = False

    def __init__(self, first: Board | None = None) -> None:
        super().__init__()
        profile = self.app.profile
        self.show_top("Scoreboard", profile.name)
        latest, bests = boards(profile.history), profile.bests()
        self.boards = [result.board for result in latest if result.board]
        scores = (f"{bests[each.key]:,}" if each.key in bests else "–" for each in self.boards)
        lines = [
            Text.assemble((f"{score:>6}  ", STRONG), result.title)
            for score, result in zip(scores, latest, strict=True)
        ]
        self.list = Menu(*lines, id="boards")
        if first in self.boards:
            self.list.highlighted = self.boards.index(first)
        self.scores = Static(
            Text("Finish a game, and its score will stand here.", MUTED), id="leaders"
        )

    def body(self) -> ComposeResult:
        recent = recent_games(self.app.profile.history, _MOST_ROWS)
        yield panel(self.list, "Your best on each board")
        yield Horizontal(
            panel(self.scores, "Top scores"),
            panel(Static(recent_table(recent) if recent else "", id="recent"), "Recent games"),
        )

    def on_option_list_option_highlighted(self, moved: OptionList.OptionHighlighted) -> None:
        top = top_scores(self.app.profile.history, self.boards[moved.option_index], _MOST_ROWS)
        self.scores.update(top_table(top), layout=False)
