"""A small box over the screen beneath."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen

from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.key_footer import KeyFooter


class Dialog(Page, ModalScreen[None]):
    DEFAULT_CSS = stylesheet("dialog")
    SCOPED_CSS = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "app.quit", show=False)]
    verb = ""
    """The footer's word for Enter, whether the dialog takes that key or its list or field does."""

    def key_words(self) -> dict[str, str]:
        return {"enter": self.verb} if self.verb else {}

    def compose(self) -> ComposeResult:
        box = Vertical(*self.body(), id="box")
        box.border_title = Text(self.heading)
        yield box
        yield KeyFooter()

    def close(self) -> bool:
        """False if an earlier key has closed it already."""
        closing = self.on_top
        self.action_back()
        return closing
