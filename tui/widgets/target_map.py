"""Which of a hundred targets a hand reaches. A dot stands for one that it can't make."""

from rich.text import Text

from make24.core.teaching.study import Question, reach
from make24.tui.render.palette import FAINT, GOOD, KEY
from make24.tui.render.text import link, stacked
from make24.tui.widgets.search_view import SearchView

_PER_ROW = 25


class TargetMap(SearchView[list[int]]):
    DEFAULT_CLASSES = "panel drawn"

    def __init__(self) -> None:
        super().__init__(reach)
        self.auto_links = False
        self._note = Text()
        self._mapped: Question | None = None
        self._reachable: list[int] = []

    def ask(self, question: Question) -> None:
        old = self._mapped
        if old and (old.numbers, old.rules, old.window) == (
            question.numbers,
            question.rules,
            question.window,
        ):
            self.show_findings(question, self._reachable)
        else:
            super().ask(question)

    def show_note(self, note: Text) -> None:
        self._note, self._mapped = note, None
        self.border_title, self.border_subtitle = "Targets", None
        self.refresh()

    def show_findings(self, question: Question, found: list[int]) -> None:
        self._mapped, self._reachable, window = question, found, question.window
        self.border_title = f"Targets {window[0]:,}–{window[-1]:,}: {len(found)} can be made"
        self.border_subtitle = "click one"
        self.refresh()

    def render(self) -> Text:
        if self._mapped is None:
            return self._note
        cells = [self._cell(target, self._mapped.target) for target in self._mapped.window]
        rows = (cells[start : start + _PER_ROW] for start in range(0, len(cells), _PER_ROW))
        return stacked(Text.assemble(*row) for row in rows)

    def _cell(self, target: int, chosen: int) -> Text:
        """Short of room, a number loses its hundreds: the title has them."""
        width, reached = max(3, self.size.width // _PER_ROW), target in self._reachable
        digits = str(target) if len(str(target)) < width else str(target)[-2:]
        label = f"{'▸' if target == chosen else ''}{digits if reached else '·'}"
        style = KEY if target == chosen else GOOD if reached else FAINT
        return link(Text(label.rjust(width), style), f"screen.aim_at({target})")
