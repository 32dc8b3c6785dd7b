"""Which of a hundred targets a hand reaches. A dot stands for one that it can't make."""

from dataclasses import dataclass

from rich.text import Text
from textual.content import Content
from textual.events import Click
from textual.message import Message

from make24.core.coach.study import Question, reach
from make24.tui.render.roles import stacked
from make24.tui.widgets.label import paint
from make24.tui.widgets.search_view import SearchView

_PER_ROW = 25


class TargetMap(SearchView[list[int]]):
    DEFAULT_CLASSES = "panel drawn"

    @dataclass
    class Clicked(Message):
        target: int

    def __init__(self) -> None:
        super().__init__(reach)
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

    @property
    def _cell_width(self) -> int:
        return max(3, self.size.width // _PER_ROW)

    def render(self) -> Content:
        if self._mapped is None:
            return paint(self._note)
        cells = [self._cell(target, self._mapped.target) for target in self._mapped.window]
        rows = (cells[start : start + _PER_ROW] for start in range(0, len(cells), _PER_ROW))
        return paint(stacked(Text.assemble(*row) for row in rows))

    def _cell(self, target: int, chosen: int) -> tuple[str, str]:
        """Short of room, a number loses its hundreds: the title has them."""
        width, reached = self._cell_width, target in self._reachable
        digits = str(target) if len(str(target)) < width else str(target)[-2:]
        label = f"{'▸' if target == chosen else ''}{digits if reached else '·'}"
        return label.rjust(width), "key" if target == chosen else "good" if reached else "faint"

    def on_click(self, click: Click) -> None:
        at = click.get_content_offset(self)
        if self._mapped and at is not None and (column := at.x // self._cell_width) < _PER_ROW:
            self.post_message(self.Clicked(self._mapped.window.start + at.y * _PER_ROW + column))
