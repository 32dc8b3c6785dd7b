"""A player's rating, speed, strengths and activity."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll

from make24.core.history.progress import Progress, progress_of
from make24.core.teaching.syllabus import syllabus
from make24.tui.render import charts
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.panel import panel
from make24.tui.widgets.sized_text import SizedText


class ProgressScreen(Page):
    DEFAULT_CSS = stylesheet("progress")
    SCOPED_CSS = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("d", "drill", "Drill"),
        Binding("t", "train", "Train"),
    ]
    technique: str | None = None

    def body(self) -> ComposeResult:
        self.figures, self.rating, self.times, self.strengths, self.activity = (
            SizedText(id=name, classes="drawn")
            for name in ("figures", "rating", "times", "strengths", "activity")
        )
        plots = panel(self.rating, "Rating"), panel(self.times, "Solve time, seconds")
        strengths = panel(self.strengths, "Speed by technique; 1× is your usual")
        yield self.figures
        yield VerticalScroll(
            Horizontal(*plots, id="plots"),
            Horizontal(strengths, panel(self.activity, "Activity"), id="details"),
        )

    def on_screen_resume(self) -> None:
        profile, rules = self.app.profile, self.app.rules
        now = progress_of(profile, rules, self.app.session.clock.now(), charts.PLOT_POINTS)
        self.technique = _slowest(now)
        self.set_class(len(now.rating_history) < 2, "-no-plots")
        self.show_top(f"Progress · {rules.title}", Text(profile.name))
        self.figures.show(lambda size: charts.standing(now, size.width))
        self.rating.show(lambda size: charts.rating_plot(now.rating_history, *size))
        self.times.show(lambda size: charts.time_plot(now.rating_history, *size))
        self.strengths.show(lambda size: charts.technique_bars(now, size.width))
        self.activity.show(
            lambda size: charts.activity_calendar(now.activity, now.now.date(), size.width)
        )
        drill = self.technique and f"d drills {syllabus(rules)[self.technique].name}"
        self.strengths.border_subtitle = drill
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "drill" or self.technique is not None

    def action_drill(self) -> None:
        self.app.play("drill", technique=self.technique)

    def action_train(self) -> None:
        self.app.play("train")


def _slowest(progress: Progress) -> str | None:
    """The technique to drill. None until there are enough hands to compare any."""
    skill = progress.skill
    speeds = {key: speed for key in syllabus(progress.rules) if (speed := skill.speed_at(key))}
    return (
        skill.weakest
        if skill.weakest in speeds
        else min(speeds, key=speeds.__getitem__, default=None)
    )
