"""A widget that shows what a search found, and meanwhile how far it has got."""

from collections.abc import Callable
from typing import Generic

from rich.text import Text
from textual import work
from textual.widget import Widget

from make24.core.errors import InputError
from make24.core.progress import OnProgress, ignore_progress
from make24.core.teaching.study import Question
from make24.tui.render.palette import (
    FAINT,
    MUTED,
    PRIMARY,
)
from make24.tui.searching import Findings, in_child_process, is_quick

_BAR = 20


class SearchView(Widget, Generic[Findings]):
    searching = False

    def __init__(self, search: Callable[[Question, OnProgress], Findings]) -> None:
        super().__init__()
        self._search = search

    def ask(self, question: Question) -> None:
        self.stop()
        if is_quick(question):
            self.show_findings(question, self._search(question, ignore_progress))
        else:
            self.searching = True
            self._show_progress(0)
            self._search_in_child(question)

    def stop(self, message: str = "") -> None:
        """End any search, and show a message in place of its findings."""
        self.searching = False
        self.workers.cancel_node(self)
        self.show_note(Text(message, MUTED))

    @work
    async def _search_in_child(self, question: Question) -> None:
        try:
            self.show_findings(
                question, await in_child_process(self._search, question, self._show_progress)
            )
        except InputError as error:
            self.show_note(Text(str(error), MUTED))
        self.searching = False

    def _show_progress(self, share: float) -> None:
        done = round(share * _BAR)
        bar = (("━" * done, PRIMARY), ("─" * (_BAR - done), FAINT))
        self.show_note(Text.assemble("Searching ", *bar, f" {share:.0%}"))

    def show_note(self, note: Text) -> None:
        raise NotImplementedError

    def show_findings(self, question: Question, found: Findings) -> None:
        raise NotImplementedError
