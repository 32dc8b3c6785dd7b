"""A player's rating, speed, strengths and activity."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll

from make24.core.coach.lessons import TECHNIQUES
from make24.core.game.choices import settings_for
from make24.core.history.progress import progress_of
from make24.tui.render import charts
from make24.tui.render.results import standing
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.label import Label

_PANELS = {
    "rating": "Rating",
    "times": "Solve time, seconds",
    "strengths": "Speed by technique; 1× is your usual",
    "activity": "Activity",
}


class ProgressScreen(Page):
    DEFAULT_CSS = stylesheet("progress")
    SCOPED_CSS = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("d", "drill", "Drill the weakest"),
        Binding("t", "train", "Train, with reviews"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.figures = Label(id="figures")
        self.panels = {
            name: Label(id=name, classes="panel drawn", title=title)
            for name, title in _PANELS.items()
        }
        self.technique = next(iter(TECHNIQUES))

    def body(self) -> ComposeResult:
        rating, times, strengths, activity = self.panels.values()
        yield self.figures
        yield VerticalScroll(
            Horizontal(rating, times, id="plots"), Horizontal(strengths, activity, id="habits")
        )

    def on_screen_resume(self) -> None:
        now = progress_of(self.shell.profile, self.shell.clock.now(), charts.PLOT_POINTS)
        self.technique = now.skill.weakest or self.technique
        self.show_top("Progress", Text(now.profile.name))
        self.figures.show(lambda size: standing(now, size.width))
        rating, times, strengths, activity = self.panels.values()
        rating.show(lambda size: charts.rating_plot(now.course, *size))
        times.show(lambda size: charts.time_plot(now.course, *size))
        strengths.show(lambda size: charts.technique_bars(now.skill, size.width))
        activity.show(lambda size: charts.activity_calendar(now.activity, now.today, size.width))
        strengths.border_subtitle = f"d drills {TECHNIQUES[self.technique].name}"

    def action_drill(self) -> None:
        self.shell.play(settings_for(self.shell.profile, "drill", technique=self.technique))

    def action_train(self) -> None:
        self.shell.play(settings_for(self.shell.profile, "train"))
