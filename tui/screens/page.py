"""What every screen has: a title line, key hints, and a way back."""

from typing import TYPE_CHECKING, ClassVar, cast

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import Screen
from textual.widget import Widget

from make24.tui.styles import stylesheet
from make24.tui.widgets.key_bar import KeyBar
from make24.tui.widgets.label import Label

if TYPE_CHECKING:
    from make24.tui.app import Make24

_WIDTHS = [(0, "-tiny"), (58, "-narrow"), (80, "-usual"), (120, "-wide")]
_HEIGHTS = [(0, "-short"), (20, "-middling"), (36, "-tall")]


class Page(Screen[None]):
    DEFAULT_CSS = stylesheet("page")
    SCOPED_CSS = False
    HORIZONTAL_BREAKPOINTS = _WIDTHS
    VERTICAL_BREAKPOINTS = _HEIGHTS
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "leave", "Back")]
    heading = ""

    def __init__(self) -> None:
        super().__init__(name=type(self).__name__.removesuffix("Screen").lower())
        # Textual sets these after the first frame, and then styles and draws it all again.
        for length, steps in zip(self.app.size, (_WIDTHS, _HEIGHTS), strict=True):
            self.add_class(max(step for step in steps if step[0] <= length)[1], update=False)
        self._parts: list[Widget] = []
        self.top = Label(Text(self.heading, "heading"), id="top")

    @property
    def shell(self) -> "Make24":
        return cast("Make24", self.app)

    @property
    def on_top(self) -> bool:
        return self.app.screen_stack[-1:] == [self]

    def compose(self) -> ComposeResult:
        yield self.top
        yield Vertical(*self.body(), id="sheet")
        yield KeyBar()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def on_mount(self) -> None:
        self._parts = self.walk_children(Widget, with_self=True)

    def on_unmount(self) -> None:
        # Textual 8.2 keeps what its last thousand widgets drew, tens of megabytes, unless told
        # that it is stale.
        for part in self._parts:
            part.refresh()

    def show_top(self, heading: str, aside: Text | str = "") -> None:
        self.top.show_ends(Text(heading, "heading"), Text.assemble(aside))

    def action_leave(self) -> None:
        if self.on_top:
            self.shell.leave()
