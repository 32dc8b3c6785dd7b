"""Every solution of a puzzle, and the chosen one as steps, as a tree and as RPN."""

from collections.abc import Callable

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal, ScrollableContainer, Vertical
from textual.content import Content

from make24.core.checker import check
from make24.core.coach.study import Question, Study, study
from make24.core.errors import InputError
from make24.core.expression import Expression, from_rpn, show_number, value_of
from make24.tui.render.roles import counted
from make24.tui.render.solution import infix, rpn_with_stack, technique_names, worked_steps
from make24.tui.render.tree import tree
from make24.tui.searching import LARGEST_QUICK_HAND, studied
from make24.tui.widgets.label import Label
from make24.tui.widgets.rows import Rows

_VIEWS = {"tree": ("Tree", tree), "steps": ("Steps", worked_steps), "rpn": ("RPN", rpn_with_stack)}
_BAR = 20


class Reveal(Vertical):
    def __init__(self, found: Callable[[Question, Study], None]) -> None:
        super().__init__()
        self._found = found
        self._question = Question((), 0, "")
        self._lines: list[str] = []
        self.searching = False
        self.rows = Rows("Solutions")
        self._views = {name: Label(classes="fitted") for name in _VIEWS}

    def compose(self) -> ComposeResult:
        yield Horizontal(self.rows, self._panel("tree"), id="upper")
        yield Horizontal(self._panel("steps"), self._panel("rpn"), id="lower")

    def _panel(self, name: str) -> ScrollableContainer:
        panel = ScrollableContainer(self._views[name], id=name, classes="panel", can_focus=False)
        panel.border_title = _VIEWS[name][0]
        return panel

    def ask(self, question: Question) -> None:
        if len(question.numbers) > LARGEST_QUICK_HAND:
            self.say("Searching…")
            self.searching = True
            self._search(question)
        else:
            self._stop()
            self._show(question, study(question))

    def say(self, message: str) -> None:
        """Stop any search, and show a message in place of solutions."""
        self._stop()
        self._lines = []
        self._note(Text(message, "muted"))
        self.rows.border_title, self.rows.border_subtitle = "Solutions", None
        for view in self._views.values():
            view.show("", layout=True)

    def _note(self, text: Text) -> None:
        self.rows.show(1, lambda _: text)

    def _stop(self) -> None:
        self.searching = False
        self.workers.cancel_node(self)

    @work(exclusive=True)
    async def _search(self, question: Question) -> None:
        try:
            self._show(question, await studied(question, self._show_progress))
        except InputError as error:
            self.say(str(error))

    def _show_progress(self, share: float) -> None:
        done = round(share * _BAR)
        bar = (("━" * done, "primary"), ("─" * (_BAR - done), "faint"))
        self._note(Text.assemble("Searching ", *bar, f" {share:.0%}"))

    def _show(self, question: Question, found: Study) -> None:
        self._question, self.searching = question, False
        self._lines = lines = found.solutions or [str(found.closest)]

        def row(index: int) -> Text:
            number = f"{index + 1:>{len(str(len(lines)))}}  " if found.solutions else ""
            yours = "  ★ yours" if index in found.yours else ""
            return Text.assemble((number, "muted"), infix(lines[index]), (yours, "good"))

        self.rows.border_title = self._title(found)
        self.rows.show(len(lines), row, found.yours[0] if found.yours else 0)
        self.on_rows_moved()
        self._found(question, found)

    def _title(self, found: Study) -> str:
        if found.solutions:
            return counted(len(found.solutions), "solution")
        return f"No solution; the closest is {show_number(value_of(self._expression(0)))}"

    def _expression(self, index: int) -> Expression:
        question = self._question
        return from_rpn(check(question.numbers, self._lines[index], 0, question.rules).rpn)

    def on_rows_moved(self) -> None:
        if self._lines:
            chosen = self._expression(self.rows.index)
            self.rows.border_subtitle = Content(technique_names(chosen))
            drawn = {name: draw(chosen) for name, (_, draw) in _VIEWS.items()}
            rows = max(drawn[name].plain.count("\n") for name in ("steps", "rpn"))
            for name in ("steps", "rpn"):  # side by side, so of one height
                drawn[name].append("\n" * (rows - drawn[name].plain.count("\n")))
            for name, text in drawn.items():
                self._views[name].show(text, layout=True)
