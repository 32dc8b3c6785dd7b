"""A player's rating, speed, strengths and activity."""

from datetime import timedelta
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static

from make24.core.history.progress import Progress, progress_of
from make24.core.teaching.syllabus import syllabus
from make24.tui.render import charts
from make24.tui.render.palette import MUTED
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.blank import blank
from make24.tui.widgets.panel import panel
from make24.tui.widgets.sized_text import SizedText

_EMPTY = "Play a few hands, and your rating, speed and weak spots will show here."
_UNRATED = "Play Train or Practice, and your rating will show here."
_NO_SPEEDS = "a few hands of each show your speed"
_YOUNG = 20  # hands: too few to fill a large window
_USUAL_ROWS = 9  # of techniques: extra operators add up to four
_HALF_A_YEAR = timedelta(weeks=26)


class ProgressScreen(Page):
    DEFAULT_CSS = stylesheet("progress")
    SCOPED_CSS = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("d", "drill", "Drill"),
        Binding("t", "train", "Train"),
    ]
    technique: str | None = None

    def body(self) -> ComposeResult:
        self.figures, rating, times, self.strengths, self.activity = (
            SizedText(id=name, classes="drawn")
            for name in ("figures", "rating", "times", "strengths", "activity")
        )
        self.plots = {charts.RATING: rating, charts.SOLVE_TIME: times}
        plots = (panel(plot, title) for title, plot in self.plots.items())
        details = panel(self.strengths, ""), panel(self.activity, charts.ACTIVITY)
        yield Static(Text(_EMPTY, MUTED), id="empty")
        yield self.figures
        yield VerticalScroll(
            blank(Horizontal(*plots, id="plots")), blank(Horizontal(*details, id="details"))
        )
        yield Static(Text(_UNRATED, MUTED), id="unrated")

    def on_screen_resume(self) -> None:
        profile, rules = self.app.profile, self.app.rules
        now = progress_of(profile, rules, self.app.session.clock.now(), charts.PLOT_POINTS)
        self.technique, plots = _slowest(now), charts.plots(now.rating_history)
        self.update_classes({"-no-plots": not plots} | _stages(now))
        self.show_top(f"Progress · {rules.title}", Text(profile.name))
        self.figures.show(lambda size: charts.headline(now, size.width))
        for title, view in self.plots.items():
            view.display = title in plots
            if title in plots:
                view.show(plots[title])
        self.strengths.show(lambda size: charts.technique_bars(now, size.width))
        self.activity.show(
            lambda size: charts.activity_calendar(now.activity, now.now.date(), size.width)
        )
        self.strengths.border_title = charts.techniques_title(now)
        self.strengths.border_subtitle = (
            f"d drills {syllabus(rules)[self.technique].name}" if self.technique else _NO_SPEEDS
        )
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "drill" or self.technique is not None

    def action_drill(self) -> None:
        self.app.play("drill", technique=self.technique)

    def action_train(self) -> None:
        self.app.play("train")


def _stages(progress: Progress) -> dict[str, bool]:
    """The stylesheet gives less room to a player who has less to show."""
    today, rated = progress.now.date(), progress.skill.hands > 0
    return {
        "-empty": not progress.attempts,
        "-unrated": progress.attempts > 0 and not rated,
        "-many-techniques": rated and len(syllabus(progress.rules)) > _USUAL_ROWS,
        "-young": progress.skill.hands < _YOUNG,
        "-first-months": today - min(progress.activity, default=today) < _HALF_A_YEAR,
    }


def _slowest(progress: Progress) -> str | None:
    """The technique to drill. None until there are enough hands to compare any."""
    skill = progress.skill
    speeds = {key: speed for key in syllabus(progress.rules) if (speed := skill.speed_at(key))}
    return (
        skill.weakest
        if skill.weakest in speeds
        else min(speeds, key=speeds.__getitem__, default=None)
    )
