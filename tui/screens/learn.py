"""The techniques, each with a lesson, a worked example and a drill."""

from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import OptionList, Static

from make24.core.teaching.syllabus import syllabus
from make24.tui.render.text import stacked
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.menu import Menu
from make24.tui.widgets.panel import panel


class LearnScreen(Page):
    DEFAULT_CSS = stylesheet("learn")
    SCOPED_CSS = False
    heading = "Learn"

    def body(self) -> ComposeResult:
        names = Menu(*(each.name.capitalize() for each in syllabus(self.app.rules).values()))
        self.lesson, self.steps = Static(), Static()
        page = VerticalScroll(self.lesson, self.steps)
        yield Horizontal(panel(names, "Techniques"), panel(page, "Enter drills it"), id="book")

    def on_option_list_option_highlighted(self, moved: OptionList.OptionHighlighted) -> None:
        _, _, lesson, example = list(syllabus(self.app.rules).values())[moved.option_index]
        self.lesson.update(stacked([lesson, "", example]))

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self.app.play("drill", technique=list(syllabus(self.app.rules))[selected.option_index])
