"""The techniques, each with a lesson, a worked example and a drill."""

import re

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import OptionList, Static

from make24.core.checker import check
from make24.core.coach.lessons import TECHNIQUES
from make24.core.expression import from_rpn
from make24.core.rules import TWENTY_FOUR
from make24.tui.render.solution import infix, worked_steps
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
        names = Menu(*(each.name.capitalize() for each in TECHNIQUES.values()))
        self.lesson, self.steps = Static(), Static()
        page = VerticalScroll(self.lesson, self.steps)
        yield Horizontal(panel(names, "Techniques"), panel(page, "Enter drills it"), id="book")

    def on_option_list_option_highlighted(self, moved: OptionList.OptionHighlighted) -> None:
        _, _, lesson, example = list(TECHNIQUES.values())[moved.option_index]
        cards = map(int, re.findall(r"\d+", example))
        self.lesson.update(stacked([lesson, "", infix(f"{example} = 24"), Text()]))
        self.steps.update(worked_steps(from_rpn(check(cards, example).rpn)))

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self.app.play("drill", TWENTY_FOUR, technique=list(TECHNIQUES)[selected.option_index])
