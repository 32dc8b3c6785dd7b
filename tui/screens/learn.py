"""The techniques, each with a lesson, a worked example and a drill."""

import re
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll

from make24.core.checker import check
from make24.core.coach.lessons import TECHNIQUES, Technique
from make24.core.expression import from_rpn
from make24.core.game.choices import settings_for
from make24.core.puzzle import spell
from make24.tui.render.roles import stacked
from make24.tui.render.solution import infix, large_infix, worked_steps
from make24.tui.render.tree import tree
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.label import Label
from make24.tui.widgets.rows import Rows


class LearnScreen(Page):
    DEFAULT_CSS = stylesheet("learn")
    SCOPED_CSS = False
    heading = "Learn"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "drill", "Drill it"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.list = Rows("Techniques", id="techniques")
        self.lesson, self.large = Label(id="lesson"), Label(classes="large")
        self.steps, self.drawing = Label(classes="fitted"), Label(classes="fitted")

    def body(self) -> ComposeResult:
        example = Horizontal(self.steps, self.drawing, id="example")
        self.page = VerticalScroll(self.lesson, self.large, example, classes="panel")
        yield Horizontal(self.list, self.page, id="book")

    def on_mount(self) -> None:
        names = [Text(technique.name.capitalize()) for technique in TECHNIQUES.values()]
        self.list.show(len(names), names.__getitem__)

    @property
    def technique(self) -> Technique:
        return list(TECHNIQUES.values())[self.list.index]

    def on_rows_moved(self) -> None:
        _, name, lesson, example = self.technique
        cards = sorted(map(int, re.findall(r"\d+", example)))
        worked = from_rpn(check(cards, example).rpn)
        self.page.border_title = name.capitalize()
        heading = Text.assemble(("Example: ", "muted"), (spell(cards), "strong"))
        self.lesson.show(stacked([lesson, "", heading, infix(f"{example} = 24")]), layout=True)
        self.large.show(lambda size: large_infix(example, size.width))
        self.steps.show(worked_steps(worked), layout=True)
        self.drawing.show(tree(worked), layout=True)

    def action_drill(self) -> None:
        self.shell.play(settings_for(self.shell.profile, "drill", technique=self.technique.key))
