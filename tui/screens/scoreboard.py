"""Top scores for each set of settings, personal bests, and recent games."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal

from make24.core.history.scoreboard import boards, recent_games, top_scores
from make24.tui.render.results import recent_table, top_table
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.label import Label, spread
from make24.tui.widgets.rows import Rows

_MOST_ROWS = 30


class ScoreboardScreen(Page):
    DEFAULT_CSS = stylesheet("scoreboard")
    SCOPED_CSS = False

    def __init__(self, board: str = "") -> None:
        super().__init__()
        self.first = board
        self.list = Rows("Games, with your best score", id="boards")
        self.scores = Label(id="leaders", classes="panel drawn", title="Top scores")
        self.recent = Label(id="recent", classes="panel drawn", title="Recent games")

    def body(self) -> ComposeResult:
        yield self.list
        yield Horizontal(self.scores, self.recent)

    def on_mount(self) -> None:
        profile = self.shell.profile
        self.show_top("Scoreboard", profile.name)
        self.boards, bests = boards(profile.history), profile.bests()
        if not self.boards:
            self.scores.show(Text("Finish a game, and its score will stand here.", "muted"))
            return

        def row(index: int) -> Text:
            best = bests.get(self.boards[index])
            score = Text("–" if best is None else f"{best:,}", "strong")
            return spread(Text(self.boards[index]), score, self.list.size.width - 4)

        first = self.boards.index(self.first) if self.first in self.boards else 0
        self.list.show(len(self.boards), row, first)
        recent = recent_games(profile.history, _MOST_ROWS)
        self.recent.show(lambda size: recent_table(recent, size.width))

    def on_rows_moved(self) -> None:
        top = top_scores(self.shell.profile.history, self.boards[self.list.index], _MOST_ROWS)
        self.scores.show(lambda size: top_table(top, "", size.width))
