"""How to find a solution, every solution, and the highlighted one as steps, a tree and RPN."""

from collections.abc import Callable

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, ScrollableContainer, VerticalScroll
from textual.lazy import Lazy
from textual.widget import Widget
from textual.widgets import Static

from make24.core.cards import in_decimals
from make24.core.checker import check
from make24.core.expression import Expression, as_written, show_infix, show_number, value_of
from make24.core.teaching.study import Question, Study, studies
from make24.core.teaching.tagging import technique_names
from make24.core.words import counted
from make24.tui.render import solution
from make24.tui.render.explanation import explanation
from make24.tui.render.palette import GOOD, MUTED
from make24.tui.render.prose import Prose
from make24.tui.render.tree import tree
from make24.tui.styles import stylesheet
from make24.tui.widgets.blank import blank
from make24.tui.widgets.long_list import LongList
from make24.tui.widgets.panel import panel
from make24.tui.widgets.search_view import SearchView
from make24.tui.widgets.sized_text import SizedText

_BORDERS = 2  # lines
_HOW = "How to find it"


class Solutions(SearchView[Study]):
    DEFAULT_CSS = stylesheet("solutions")
    SCOPED_CSS = False

    def __init__(self, on_found: Callable[[Question, Study], None], *above: Widget) -> None:
        super().__init__(studies)
        blank(self)
        self._on_found, self._above = on_found, above
        self._question: Question | None = None
        self._lines: list[str] = []
        self._title = ""
        self._breaks = 0
        self.list = LongList()
        self._large = SizedText(id="large")
        self._how = Static()
        self._tree, self._steps, self._rpn = (Static(classes="fitted") for _ in range(3))
        steps = panel(ScrollableContainer(self._steps, id="steps"), "Steps")
        self._upper = blank(Horizontal(panel(self.list, "Solutions"), steps, id="upper"))
        tree = panel(ScrollableContainer(self._tree, id="tree"), "Tree")
        rpn = panel(ScrollableContainer(self._rpn, id="rpn"), "RPN and stack")
        rpn.border_subtitle = "under each, the numbers so far"
        self._lower = blank(Horizontal(tree, rpn, id="lower"))

    def compose(self) -> ComposeResult:
        yield from (*self._above, self._large)
        yield panel(VerticalScroll(self._how, id="how", can_focus=False), _HOW)
        yield self._upper
        yield self._lower if self.screen.has_class("-tall") else Lazy(self._lower)

    def toggle_details(self) -> None:
        """A small window has room for the explanation or for the tree and RPN, but not both."""
        self.toggle_class("-details")
        self.refresh_bindings()

    @property
    def out_of_sight(self) -> str:
        """What `toggle_details` would bring into view."""
        return _HOW if self.has_class("-details") else "Tree and RPN"

    def put_away(self) -> None:
        """Undo whatever the player did here, so that the next hand opens as the first did."""
        self.end_search()
        self.remove_class("-details")
        for view in self.query(ScrollableContainer):
            view.scroll_home(animate=False, immediate=True)
        self.list.focus()

    def show_note(self, note: Text) -> None:
        lines = note.wrap(self.app.console, max(24, self.list.size.width - 3))
        self.list.show(len(lines), lines.__getitem__)
        self.list.border_title, self.list.border_subtitle = "Solutions", None
        self._question, self._upper.styles.max_height = None, len(lines) + _BORDERS
        self._breaks = 0
        self._large.show(lambda size: "")
        for view in (self._how, self._tree, self._steps, self._rpn):
            view.update()

    def is_complete(self, found: Study) -> bool:
        return found.complete

    def show_progress(self, share: float) -> None:
        if self._question is None:
            super().show_progress(share)
        else:
            self.list.border_title = f"{self._title}; finding the rest, {share:.0%}"

    def interrupt(self) -> None:
        if self._question is None:
            super().interrupt()
        else:
            self.end_search()
            self.list.border_title = self._title

    def show_findings(self, question: Question, found: Study) -> None:
        is_the_rest, self._question = self._question is question, question
        self._lines = lines = found.solutions or [*filter(None, [found.closest])]

        def row(index: int) -> Text:
            number = f"{index + 1:>{len(str(len(lines)))}}" if found.solutions else ""
            yours = index in found.yours
            lead = (f"{number}{'★' if yours else ' '} ", GOOD if yours else MUTED)
            shown = show_infix(lines[index])
            if len(number) + len(shown) + 5 > self.list.size.width:
                shown = shown.replace(" ", "")
            return Text.assemble(lead, solution.coloured(shown), ("  yours" * yours, GOOD))

        values = (value_of(_expression(question, line)) for line in lines[:1])
        closest = "".join(f"; the closest is {show_number(value)}" for value in values)
        self.list.border_title = self._title = (
            f"{'' if found.complete else 'The first '}{counted(len(lines), 'solution')}"
            if found.solutions
            else in_decimals(f"No solution{closest}", question.puzzle.numbers)
        )
        # Each card but one takes a step, and so does each root or factorial.
        rows = max(len(lines), len(question.numbers) + 3 * bool(question.puzzle.rules.extras))
        self._upper.styles.max_height = rows + _BORDERS
        if is_the_rest:
            self.list.replace_rows(len(lines), row)
        else:
            self.list.show(len(lines), row, found.taught_place)
            self._how.update(Prose(explanation(found, question.target)))
            self._show_chosen()
        self._on_found(question, found)

    @on(LongList.Moved)
    def _show_chosen(self) -> None:
        if self._question is None or not self._lines:
            return
        infix = self._lines[self.list.index]
        chosen = _expression(self._question, infix)
        self.list.border_subtitle = technique_names(chosen, self._question.puzzle.rules)
        if value_of(chosen) == self._question.target:
            self._large.show(lambda size: solution.large_infix(infix, size.width))
        else:  # the closest way would be taken for the answer
            self._large.show(lambda size: "")
        self._steps.update(solution.worked_steps(chosen))
        drawn, stack = tree(chosen), solution.rpn_with_stack(chosen)
        # Of one height, which holds from one solution to the next so that nothing jumps.
        self._breaks = max(self._breaks, *(each.plain.count("\n") for each in (drawn, stack)))
        for view, text in ((self._tree, drawn), (self._rpn, stack)):
            view.update(Text.assemble(text, "\n" * (self._breaks - text.plain.count("\n"))))


def _expression(question: Question, infix: str) -> Expression:
    return as_written(check(question.numbers, infix, question.target, question.rules).rpn)
