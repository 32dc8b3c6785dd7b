"""The course: its units with their stars, and the highlighted unit's lesson and example."""

from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static
from textual.widgets.option_list import Option

from make24.core.course.progress import CourseProgress
from make24.core.course.stars import MOST_STARS
from make24.core.course.units import CHECKPOINT, PARTS, Unit, title_of
from make24.core.expression import show_minus, to_infix
from make24.core.game.modes import MODES
from make24.core.puzzle import read_puzzle
from make24.core.rules import Rules
from make24.core.teaching.explanation import explain
from make24.core.teaching.study import Study
from make24.tui.render.explanation import explanation
from make24.tui.render.palette import ACCENT, HEADING, KEY, MUTED, STRONG
from make24.tui.render.prose import Prose
from make24.tui.render.stars import small_stars
from make24.tui.render.text import link, stacked, table
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.menu import Menu
from make24.tui.widgets.panel import panel


class CourseScreen(Page):
    DEFAULT_CSS = stylesheet("course")
    SCOPED_CSS = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "learn", "Learn", priority=True),
        Binding("c", f"part('{CHECKPOINT}')", "Checkpoint"),
        Binding("d", "drill", "Drill"),
        Binding("space", "read_on", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.ladder, self.lesson, self.parts = Menu(id="ladder"), Static(), Static(id="parts")
        self.page = VerticalScroll(self.lesson, id="page", classes="panel", can_focus=False)
        self.parts.auto_links = False
        self.rules = self.app.rules.base
        self.progress = CourseProgress(self.rules)
        if self.has_class("-short"):
            self.page.border_subtitle = "Space reads on"

    def body(self) -> ComposeResult:
        self._show_ladder()
        self._show_unit()
        unit = Vertical(self.page, panel(self.parts, "Its parts, in order"), id="unit")
        yield Horizontal(panel(self.ladder, "Units"), unit, id="book")

    def on_screen_resume(self) -> None:
        self._show_ladder()

    @property
    def unit(self) -> Unit:
        return list(self.progress.units.values())[self.ladder.highlighted or 0]

    def _show_ladder(self) -> None:
        """The highlight moves to the next unit to learn, unless nothing has been played since."""
        before, place = self.progress.latest, self.ladder.highlighted
        progress = self.progress = CourseProgress.of(self.app.profile, self.rules)
        if place is None or progress.latest != before:
            due = progress.next_place(self.app.profile.experience())
            place = list(progress.units).index(due.unit) if due else place or 0
        self.ladder.set_options(
            Option(Text.assemble(small_stars(progress.stars[key]), " ", unit.name.capitalize()))
            for key, unit in progress.units.items()
        )
        self.ladder.highlighted = place
        earned = f"★ {sum(progress.stars.values())} of {MOST_STARS * len(progress.units)}"
        self.show_top(f"Course · {self.rules.title}", Text(earned, ACCENT))

    def on_option_list_option_highlighted(self) -> None:
        if self._shown != self._chosen:
            self._show_unit()
            self.page.scroll_home(animate=False)
            self.refresh_bindings()

    @property
    def _chosen(self) -> tuple[Unit, str]:
        """The highlighted unit, and the part of it that is due."""
        return self.unit, self.progress.next_part(self.unit.key)

    def _show_unit(self) -> None:
        unit, due = self._shown = self._chosen
        rules = self.rules
        self.page.border_title = Text(title_of(unit.key, rules))
        self.lesson.update(Prose(stacked([unit.lesson, "", *_worked_example(unit, rules)])))
        self.parts.update(_parts(due))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "drill" or bool(self.unit.technique)

    def action_learn(self) -> None:
        self.action_part(self.progress.next_part(self.unit.key))

    def action_part(self, part: str) -> None:
        self._play(part, unit=self.unit.key)

    def action_drill(self) -> None:
        self._play("drill", technique=self.unit.technique)

    def action_read_on(self) -> None:
        at_the_end = self.page.scroll_y >= self.page.max_scroll_y
        (self.page.scroll_home if at_the_end else self.page.scroll_page_down)(animate=False)

    def _play(self, mode: str, **given: str) -> None:
        if self.on_top:
            self.app.play(mode, self.rules, **given)


def _worked_example(unit: Unit, rules: Rules) -> list[Text]:
    puzzle = read_puzzle(unit.example, None, rules.name)
    solution, _, thoughts, _ = explain(puzzle)
    assert solution is not None
    search = thoughts if len(puzzle.numbers) > 2 else ()  # with two cards it is just the answer
    lines = [(thought.text, thought.is_dead_end) for thought in search]
    return [
        Text.assemble(("Example  ", HEADING), (show_minus(str(puzzle)), STRONG)),
        explanation(Study(taught=to_infix(solution), thoughts=lines), puzzle.target),
    ]


def _parts(due: str) -> Table:
    """The unit's parts in order, to click. The one that Enter starts is picked out."""
    rows = []
    for part in PARTS:
        labels = MODES[part].labels
        mark, style = ("▸", KEY) if part == due else (" ", MUTED)
        cells = Text(f"{mark} {labels.title}", style), Text(labels.blurb, MUTED)
        rows.append([link(cell, f"screen.part('{part}')") for cell in cells])
    return table(rows, "<~")
