"""What the ends of all games share: a large score, a row for each round, and a challenge code."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import DataTable, Static

from make24.core.duel.challenge import Challenge
from make24.tui import screens
from make24.tui.render.numerals import numerals
from make24.tui.render.palette import ACCENT
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.panel import panel

Rows = list[list[Text]]

_NARROWEST = 76  # so that the lines beside the score don't wrap


class ScoreSheet(Page):
    DEFAULT_CSS = stylesheet("summary")
    SCOPED_CSS = False
    ALLOW_SELECT = True
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Done")]
    beside_width = 0
    """Of what `beside` yields."""

    def __init__(self) -> None:
        super().__init__()
        self.rounds = DataTable[Text](cursor_type="row", id="rounds")
        self.rounds.cursor_foreground_priority = "renderable"
        self._filled_for = 0
        """The window's width when the table was last filled."""

    def large(self) -> Text:
        raise NotImplementedError

    def standing(self) -> Text:
        """The lines next to the large score."""
        raise NotImplementedError

    def table(self, room: int) -> tuple[list[str], Rows]:
        """The headings, if any, and the rows. They should fit in `room` columns."""
        raise NotImplementedError

    def challenge(self) -> Challenge:
        raise NotImplementedError

    def beside(self) -> ComposeResult:
        yield from ()

    def below(self) -> ComposeResult:
        yield from ()

    def body(self) -> ComposeResult:
        yield Horizontal(Static(self.large(), id="score"), Static(self.standing()), id="head")
        yield Horizontal(panel(self.rounds, "Rounds"), *self.beside(), id="tables")
        yield from self.below()

    def on_mount(self) -> None:
        self._fill()

    def on_resize(self) -> None:
        if self.app.size.width != self._filled_for:
            row = self.rounds.cursor_row
            self._fill()
            self.rounds.move_cursor(row=row)

    def _fill(self) -> None:
        self._filled_for = self.app.size.width
        headings, rows = self.table(self._filled_for - self.beside_width)
        self.rounds.clear(columns=True).show_header = bool(headings)
        head = [*map(Text, headings or [""] * len(rows[0]))]
        # Left to measure the columns itself, the table may keep rows that it drew before it had.
        for heading, width in zip(head, _widths([head, *rows]), strict=True):
            self.rounds.add_column(heading, width=width)
        for row in rows:
            self.rounds.add_row(*row, height=max(len(cell.split("\n")) for cell in row))
        needed = width_of([head, *rows]) + self.beside_width
        self.query_one("#sheet").styles.width = max(_NARROWEST, needed)

    def action_challenge(self) -> None:
        if self.on_top:
            self.app.push_screen(screens.SendCodeScreen(self.challenge()))


def width_of(rows: Rows) -> int:
    """Of their table, with its padding, its border and a scroll bar."""
    return 3 + sum(2 + width for width in _widths(rows))


def _widths(rows: Rows) -> list[int]:
    columns = zip(*rows, strict=True)
    return [max(line.cell_len for cell in each for line in cell.split()) for each in columns]


def in_numerals(score: str) -> Text:
    return Text("\n".join(numerals(score, 1)), ACCENT)
