"""Every solution of a puzzle, and the chosen one as steps, as a tree and as RPN."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, ScrollableContainer

from make24.core.checker import check
from make24.core.coach.study import Question, Study, study
from make24.core.expression import Expression, from_rpn, show_infix, show_number, value_of
from make24.tui.render import solution
from make24.tui.render.roles import counted
from make24.tui.render.tree import tree
from make24.tui.styles import stylesheet
from make24.tui.widgets.label import Label
from make24.tui.widgets.rows import Rows
from make24.tui.widgets.search_view import SearchView


class Reveal(SearchView[Study]):
    DEFAULT_CSS = stylesheet("solutions")
    SCOPED_CSS = False

    def __init__(self, found: Callable[[Question, Study], None]) -> None:
        super().__init__(study)
        self._found = found
        self._question: Question | None = None
        self._lines: list[str] = []
        self.rows = Rows("Solutions")
        self._large = Label(classes="large")
        self._tree, self._steps, self._rpn = (Label(classes="fitted") for _ in range(3))

    def compose(self) -> ComposeResult:
        yield self._large
        yield Horizontal(self.rows, _panel("Tree", self._tree), id="upper")
        yield Horizontal(
            _panel("Steps", self._steps), _panel("RPN and stack", self._rpn), id="lower"
        )

    def show_note(self, note: Text) -> None:
        lines = note.wrap(self.app.console, max(24, self.rows.size.width - 3))
        self.rows.show(len(lines), lines.__getitem__)
        self.rows.border_title, self.rows.border_subtitle = "Solutions", None
        self._question = None
        for view in (self._large, self._tree, self._steps, self._rpn):
            view.show("", layout=True)

    def show_findings(self, question: Question, found: Study) -> None:
        self._question = question
        self._lines = lines = found.solutions or [str(found.closest)]

        def row(index: int) -> Text:
            number = f"{index + 1:>{len(str(len(lines)))}}" if found.solutions else ""
            yours = index in found.yours
            lead = (f"{number}{'★' if yours else ' '} ", "good" if yours else "muted")
            shown = show_infix(lines[index])
            if len(number) + len(shown) + 5 > self.rows.size.width:
                shown = shown.replace(" ", "")
            return Text.assemble(lead, solution.coloured(shown), ("  yours" * yours, "good"))

        closest = show_number(value_of(_expression(question, lines[0])))
        self.rows.border_title = (
            counted(len(lines), "solution")
            if found.solutions
            else f"No solution; the closest is {closest}"
        )
        self.rows.show(len(lines), row, found.yours[0] if found.yours else 0)
        self.on_rows_moved()
        self._found(question, found)

    def on_rows_moved(self) -> None:
        if self._question is None:
            return
        infix = self._lines[self.rows.index]
        chosen = _expression(self._question, infix)
        self.rows.border_subtitle = solution.technique_names(chosen)
        self._large.show(lambda size: solution.large_infix(infix, size.width))
        self._tree.show(tree(chosen), layout=True)
        steps, rpn = solution.worked_steps(chosen), solution.rpn_with_stack(chosen)
        spare = steps.plain.count("\n") - rpn.plain.count("\n")  # side by side, of one height
        self._steps.show(Text.assemble(steps, "\n" * -spare), layout=True)
        self._rpn.show(Text.assemble(rpn, "\n" * spare), layout=True)


def _expression(question: Question, infix: str) -> Expression:
    return from_rpn(check(question.numbers, infix, question.target, question.rules).rpn)


def _panel(title: str, view: Label) -> ScrollableContainer:
    panel = ScrollableContainer(view, id=title.split()[0].lower(), classes="panel")
    panel.border_title = title
    return panel
