"""Top scores on each board, personal bests, and recent games."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Static

from make24.core.history.scoreboard import boards, recent_games, top_scores
from make24.core.records import Board
from make24.tui.render.palette import MUTED
from make24.tui.render.results import board_line, recent_table, top_table
from make24.tui.screens.live import LivePage
from make24.tui.styles import stylesheet
from make24.tui.widgets.menu import Menu
from make24.tui.widgets.panel import panel
from make24.tui.widgets.sized_text import SizedText

_MOST_ROWS = 30
_FRAME = 3  # lines, for a panel's borders and its table's header
_MARGINS = 5  # columns, for its borders, its padding and a scroll bar
_WIDEST = 128  # columns, as in page.tcss
_EMPTY = "Finish a game, and its score will stand here."
_NO_SCORES = "No score here yet."


class ScoreboardScreen(LivePage):
    DEFAULT_CSS = stylesheet("scoreboard")
    SCOPED_CSS = False

    def __init__(self, first: Board | None = None) -> None:
        super().__init__()
        self.show_top("Scoreboard", self.app.profile.name)
        self.board, self.today = first, self.app.session.clock.now().date()
        self.boards: list[Board] = []
        self.list = Menu(id="boards")
        self.scores, self.recent = SizedText(id="leaders"), SizedText(id="recent")
        self.tables = Horizontal(
            panel(self.scores, "Top scores"), panel(self.recent, "Recent games"), id="tables"
        )

    def body(self) -> ComposeResult:
        self.read_again()
        yield Static(Text(_EMPTY, MUTED), id="empty")
        yield from (panel(self.list, "Your best on each board"), self.tables)

    def read_again(self) -> None:
        latest, bests = boards(self.history), self.app.profile.bests()
        self.boards = [result.board for result in latest if result.board]
        self._width = self.app.size.width
        width = min(self._width, _WIDEST) - _MARGINS
        self.list.set_options(
            board_line(bests.get(board.key), result.title, width)
            for board, result in zip(self.boards, latest, strict=True)
        )
        self.list.highlighted = self.boards.index(self.board) if self.board in self.boards else 0
        recent = recent_games(self.history, _MOST_ROWS)
        self.recent.show(
            lambda size: recent_table(recent[: size.height], size.width, self.today, self._gap)
        )
        self.tables.styles.max_height = len(recent) + _FRAME
        self.set_class(not recent, "-empty")
        if self.boards:
            self._show_board()

    @property
    def _gap(self) -> int:
        """Between a table's columns."""
        return 2 if self.has_class("-wide") else 1

    def on_resize(self) -> None:
        if self._width != self.app.size.width:
            self.read_again()

    def on_option_list_option_highlighted(self) -> None:
        if self.board != self.boards[self.list.highlighted or 0]:
            self._show_board()

    def _show_board(self) -> None:
        self.board = self.boards[self.list.highlighted or 0]
        top = top_scores(self.history, self.board, _MOST_ROWS)
        none = Text(_NO_SCORES, MUTED)
        self.scores.show(
            lambda size: top_table(top[: size.height], self.today, gap=self._gap) if top else none
        )
        self.scores.styles.max_height = len(top) + _FRAME
