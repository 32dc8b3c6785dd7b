"""The dailies of days gone by."""

from calendar import Calendar, monthrange
from datetime import date
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from make24.core.history.profile import DAILY_HANDS, DailyTally
from make24.core.words import counted
from make24.tui.render.palette import BAD, FAINT, GOOD, HEADING, KEY, MUTED, PLAIN, STRONG, WARNING
from make24.tui.render.text import link, stacked
from make24.tui.screens.dialog import Dialog

_CELL = 5
_EARLIEST = date(2000, 1, 1)


class CalendarScreen(Dialog):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "play", "Start"),
        Binding("left", "move(-1)", show=False),
        Binding("up", "move(-7)", show=False),
        Binding("down", "move(7)", show=False),
        Binding("pagedown", "turn(1)", show=False),
        Binding("right", "move(1)", "Day", key_display="←↑↓→"),
        Binding("pageup", "turn(-1)", "Month", key_display="PgUp/Dn"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.heading = f"Past dailies · {self.app.daily_rules.title}"

    def body(self) -> ComposeResult:
        self.month = Static(classes="drawn")
        self.month.auto_links = False
        self.day = self.app.session.clock.now().date()
        yield self.month

    def on_screen_resume(self) -> None:
        now, profile, rules = self.app.session.clock.now(), self.app.profile, self.app.daily_rules
        self.today, self.tallies = now.date(), profile.dailies(rules)
        self.streak = profile.streak(rules, now)
        self.action_move(0)

    def action_move(self, days: int) -> None:
        self.action_go_to(self.day.toordinal() + days)

    def action_turn(self, months: int) -> None:
        """To the same day of another month, or to its last."""
        year, month = divmod(12 * self.day.year + self.day.month - 1 + months, 12)
        day = min(self.day.day, monthrange(year, month + 1)[1])
        self.action_go_to(date(year, month + 1, day).toordinal())

    def action_go_to(self, ordinal: int) -> None:
        self.day = max(_EARLIEST, min(self.today, date.fromordinal(ordinal)))
        weeks = Calendar().monthdatescalendar(self.day.year, self.day.month)
        lines = [
            self._title(),
            Text("".join(f"{f' {day:%a}'[:3]:{_CELL}}" for day in weeks[0]), MUTED),
            *(Text.assemble(*map(self._cell, week)) for week in weeks),
            *[Text()] * (6 - len(weeks)),
            Text("✓ all  ≈ some  ✗ none  … begun", MUTED),
            Text(f"{counted(self.streak, 'day')} in a row", STRONG),
            Text("Days played late don't add to it.", MUTED),
        ]
        self.month.update(stacked(lines))

    def _title(self) -> Text:
        is_latest = self.day.replace(day=1) == self.today.replace(day=1)
        return Text.assemble(
            link(Text("‹".center(_CELL), KEY), "screen.turn(-1)"),
            (f"{self.day:%B %Y}".center(5 * _CELL), HEADING),
            link(Text("›".center(_CELL), FAINT if is_latest else KEY), "screen.turn(1)"),
        )

    def _cell(self, day: date) -> Text:
        if day.month != self.day.month:
            return Text(" " * _CELL)
        tally = self.tallies.get(day, DailyTally())
        is_begun = tally.played or self.app.profile.has_opened_daily(self.app.daily_rules, day)
        sign, style = _mark(tally) if is_begun else (" ", PLAIN)
        if day == self.day:
            chosen = Text.assemble(("[", KEY), (f"{day.day:2}{sign}", style or KEY), ("]", KEY))
            return link(chosen, "screen.play")
        cell = Text(f" {day.day:2}{sign} ", FAINT if day > self.today else style)
        return link(cell, f"screen.go_to({day.toordinal()})")

    def action_play(self) -> None:
        if self.on_top:
            self.app.play("daily", self.app.daily_rules, day=self.day)


def _mark(tally: DailyTally) -> tuple[str, Style]:
    if not tally.finished:
        return ("…", WARNING)
    if tally.solved == DAILY_HANDS:
        return "✓", GOOD
    return ("≈", WARNING) if tally.solved else ("✗", BAD)
