"""The dailies of days gone by."""

from calendar import Calendar
from datetime import date, timedelta
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.events import Click

from make24.core.game.choices import settings_for
from make24.core.history.profile import DAILY_HANDS, DailyTally
from make24.tui.render.roles import counted, stacked
from make24.tui.screens.dialog import Dialog
from make24.tui.widgets.label import Label

_CELL = 5
_ROWS_ABOVE = 2
_EARLIEST = date(2000, 1, 1)


class CalendarScreen(Dialog):
    heading = "Dailies"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "move(-1)", show=False),
        Binding("up", "move(-7)", show=False),
        Binding("down", "move(7)", show=False),
        Binding("pagedown", "move(30)", show=False),
        Binding("right", "move(1)", "Day", key_display="←↑↓→"),
        Binding("pageup", "move(-30)", "Month", key_display="PgUp/Dn"),
        Binding("enter", "play", "Play"),
    ]

    def body(self) -> ComposeResult:
        self.month = Label(classes="drawn")
        self.day = self.shell.clock.now().date()
        yield self.month

    def on_screen_resume(self) -> None:
        now, profile = self.shell.clock.now(), self.shell.profile
        self.today, self.tallies, self.streak = now.date(), profile.dailies(), profile.streak(now)
        self.action_move(0)

    def _weeks(self) -> list[list[date]]:
        return Calendar().monthdatescalendar(self.day.year, self.day.month)

    def action_move(self, days: int) -> None:
        self.day = max(_EARLIEST, min(self.today, self.day + timedelta(days)))
        weeks = [Text.assemble(*map(self._cell, week)) for week in self._weeks()]
        names = "".join(f"{f' {day:%a}'[:3]:{_CELL}}" for day in self._weeks()[0])
        title = Text(f"{self.day:%B %Y}".center(7 * _CELL), "heading")
        key = Text("✓ all  ≈ some  ✗ none  … begun", "muted")
        streak = Text(f"Streak: {counted(self.streak, 'day')}", "strong")
        note = Text.assemble(streak, ("\nA day played late doesn't add to it.", "muted"))
        self.month.show(
            stacked([title, Text(names, "muted"), *weeks, *[""] * (6 - len(weeks)), key, note]),
            layout=True,
        )

    def _cell(self, day: date) -> Text:
        if day.month != self.day.month:
            return Text(" " * _CELL)
        sign, role = _mark(self.tallies.get(day, DailyTally()))
        role = "faint" if day > self.today else role
        if day == self.day:
            return Text.assemble(("[", "key"), (f"{day.day:2}{sign}", role or "key"), ("]", "key"))
        return Text(f" {day.day:2}{sign} ", role)

    def on_click(self, click: Click) -> None:
        at = click.screen_offset - self.month.content_region.offset
        weeks, week, weekday = self._weeks(), at.y - _ROWS_ABOVE, at.x // _CELL
        if 0 <= week < len(weeks) and 0 <= weekday < 7:
            self.action_move((weeks[week][weekday] - self.day).days)

    def action_play(self) -> None:
        self.shell.play(settings_for(self.shell.profile, "daily", day=self.day))


def _mark(tally: DailyTally) -> tuple[str, str]:
    if not tally.finished:
        return ("…", "warning") if tally.played else (" ", "")
    if tally.solved == DAILY_HANDS:
        return "✓", "good"
    return ("≈", "warning") if tally.solved else ("✗", "bad")
