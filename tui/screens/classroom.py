"""Every player side by side."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Vertical, VerticalScroll
from textual.widgets import Static

from make24.core.game.modes.pack import PACK_SETTINGS
from make24.core.game.setup import Setup
from make24.core.history.report import Report
from make24.core.history.scope import Scope
from make24.puzzles.packs import missed_pack, set_up_pack
from make24.tui.render import sheets
from make24.tui.render.sheet_text import Drawn, draw
from make24.tui.render.sheets import Sheet
from make24.tui.render.text import stacked
from make24.tui.render.worksheet import A_PAGE
from make24.tui.screens.dates import DatesScreen
from make24.tui.screens.for_a_class import ForAClass
from make24.tui.screens.live import LivePage
from make24.tui.styles import stylesheet
from make24.tui.widgets.choice import Choice
from make24.tui.widgets.panel import panel


def _most_missed(report: Report) -> Sheet:
    sheet, games = sheets.most_missed(report), [hand.puzzle.rules for hand, _ in report.most_missed]
    if len(set(games)) < 2:
        return sheet
    taken = f"The projector and the worksheet take those of {games[0].title}"
    return sheet._replace(note=f"{sheet.note} {taken}: g picks another game.")


_MISSED = "Most missed"
_TABLES = {
    "Players": sheets.players,
    "Techniques": sheets.techniques,
    _MISSED: _most_missed,
}
_PACKS = "Packs"
_NO_PACK = Sheet(_PACKS, (), "", [], "Nobody has played a pack.")
_NARROWEST = 80
_MARGINS = 5  # columns, for the panel's border and padding and the scrollbar
_FRAME = 5  # rows, for the tabs, the space over them, the border and a note that wraps
_BESIDES_NAMES = 13  # rows that the techniques take, with their key


class ClassScreen(LivePage, ForAClass):
    DEFAULT_CSS = stylesheet("classroom")
    SCOPED_CSS = False
    AUTO_FOCUS = "#rows"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "turn(-1)", show=False, priority=True),
        Binding("right", "turn(1)", "Table", key_display="←→", priority=True),
        Binding("d", "dates", "Dates"),
        Binding("g", "next_game", "Game"),
        Binding("p", "next_pack", "Pack"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.report = Report(self.history, Scope())
        self.pack: str | None = None
        """The key of the pack that was chosen. With none, the newest is shown."""
        self.tabs = Choice({title: title for title in (*_TABLES, _PACKS)}, "Players")
        self.tabs.can_focus = False
        self.parts = [Static(id=part, classes="drawn") for part in ("header", "lines")]
        self.notes = Static(id="footnotes")
        self.rows = VerticalScroll(*self.parts, id="rows")
        self.column = Vertical(Center(self.tabs), self.rows, self.notes, id="column")
        self._drawn: Drawn | None = None
        self._height = len(self.report.names) + _BESIDES_NAMES
        """The column never shrinks, so that its tabs stay in place from table to table."""

    def body(self) -> ComposeResult:
        self._show()
        yield self.column

    def read_again(self) -> None:
        self._report_on(self.report.scope)

    def _report_on(self, scope: Scope) -> None:
        self.report = Report(self.history, scope)
        self._show()

    def _sheet(self) -> Sheet:
        if self.tabs.value in _TABLES:
            return _TABLES[self.tabs.value](self.report)
        packs = self.report.packs
        return sheets.pack(packs[self._place_of_pack], self.report.names) if packs else _NO_PACK

    @property
    def _place_of_pack(self) -> int:
        keys = [pack.key for pack in self.report.packs]
        return keys.index(self.pack) if self.pack in keys else 0

    def _show(self) -> None:
        sheet = self._sheet()
        self.show_top("Class", sheets.scope_in_words(self.report.scope))
        panel(self.rows, sheet.title if self.tabs.value == _PACKS else "")
        drawn = draw(sheet, self.app.size.width - _MARGINS)
        if drawn != self._drawn:
            self._drawn = drawn
            self.rows.styles.max_height = len(drawn.header) + len(drawn.rows) + 2  # the borders
            widest = max((line.cell_len for line in drawn.header + drawn.rows), default=0)
            self.column.styles.width = max(_NARROWEST, widest + _MARGINS)
            self._height = max(self._height, sum(map(len, drawn)) + _FRAME)
            self.column.styles.height = self._height
            for part, lines in zip((*self.parts, self.notes), drawn, strict=True):
                part.update(stacked(lines))
                part.display = bool(lines)

    def on_resize(self) -> None:
        self._show()

    def on_radio_set_changed(self) -> None:
        self._show()
        self.rows.scroll_home(animate=False)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_idle = action in ("project", "worksheet") and self.tabs.value != _MISSED
        return not is_idle and super().check_action(action, parameters)

    def chosen_hands(self) -> Setup:
        """Where the report covers several games, those of the worst hand's game."""
        scope, missed = self.report.scope, self.report.most_missed
        if missed:
            scope = scope._replace(rules=missed[0][0].puzzle.rules.name)
        return set_up_pack(missed_pack(self.history, scope, A_PAGE), PACK_SETTINGS)

    def action_turn(self, by: int) -> None:
        self.tabs.action_step(by)

    def action_dates(self) -> None:
        if self.on_top:
            self.app.push_screen(DatesScreen(self.report.scope, self._report_on))

    def action_next_game(self) -> None:
        scope = self.report.scope
        games = [None, *(rules.name for rules in self.report.games)]
        place = games.index(scope.rules) if scope.rules in games else -1
        self._report_on(scope._replace(rules=games[(place + 1) % len(games)]))

    def action_next_pack(self) -> None:
        packs = self.report.packs
        if self.tabs.value == _PACKS and packs:
            self.pack = packs[(self._place_of_pack + 1) % len(packs)].key
            self._show()
        self.tabs.choose(_PACKS)
