"""A widget that shows what a search found, and meanwhile how far it has got."""

import asyncio
from functools import partial
from typing import Generic

from rich.text import Text
from textual import work
from textual.widget import Widget

from make24.core.errors import InputError
from make24.core.progress import ignore_progress
from make24.core.puzzle import is_quick
from make24.core.teaching.study import Question
from make24.tui.render.palette import (
    FAINT,
    MUTED,
    PRIMARY,
)
from make24.tui.searching import Findings, Search, in_child_process

_BAR = 20
_DRAWING = 0.1  # seconds


class SearchView(Widget, Generic[Findings]):
    searching = False

    def __init__(self, search: Search[Findings]) -> None:
        super().__init__()
        self._search = search

    def ask(self, question: Question) -> None:
        self.stop()
        if is_quick(question.puzzle):
            found = next(self._search(question, ignore_progress))
            self.show_findings(question, found)
            if self.is_complete(found):
                return
        self.searching = True
        self.show_progress(0)
        self._search_in_child(question)

    def is_complete(self, found: Findings) -> bool:
        return True

    def stop(self, message: str = "") -> None:
        """End any search, and show a message in place of its findings."""
        self.end_search()
        self.show_note(Text(message, MUTED))

    def interrupt(self) -> None:
        """The player has ended the search."""
        self.stop("Stopped. Enter searches again.")

    def end_search(self) -> None:
        self.searching = False
        self.workers.cancel_node(self)

    @work
    async def _search_in_child(self, question: Question) -> None:
        if is_quick(question.puzzle):  # its first findings are waiting to be drawn
            await asyncio.sleep(_DRAWING)
        show = partial(self.show_findings, question)
        try:
            await in_child_process(self._search, question, self.show_progress, show)
        except InputError as error:
            self.show_note(Text(str(error), MUTED))
        self.searching = False

    def show_progress(self, share: float) -> None:
        done = round(share * _BAR)
        bar = (("━" * done, PRIMARY), ("─" * (_BAR - done), FAINT))
        self.show_note(Text.assemble("Searching ", *bar, f" {share:.0%}"))

    def show_note(self, note: Text) -> None:
        raise NotImplementedError

    def show_findings(self, question: Question, found: Findings) -> None:
        raise NotImplementedError
