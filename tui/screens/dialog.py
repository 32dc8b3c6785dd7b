"""A small box over the screen beneath."""

from textual.app import ComposeResult
from textual.containers import Vertical

from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.key_bar import KeyBar


class Dialog(Page):
    DEFAULT_CSS = stylesheet("dialog")
    SCOPED_CSS = False

    def compose(self) -> ComposeResult:
        box = Vertical(*self.body(), id="box")
        box.border_title = self.heading
        yield box
        yield KeyBar()

    def close(self) -> bool:
        """Says whether it did: a second key may have been on its way."""
        closing = self.on_top
        self.action_leave()
        return closing
