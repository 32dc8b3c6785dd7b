"""Text on screen. It is only ever built from spans, so nothing in it is read as markup."""

from collections.abc import Callable

from rich.text import Text
from textual.content import Content, Span
from textual.geometry import Size
from textual.widget import Widget

from make24.tui.render.roles import ROLES


def paint(text: Text | str) -> Content:
    """Text with its roles in the theme's colours."""
    text = Text.assemble(text)
    spans = [Span(start, end, ROLES[str(role)][1]) for start, end, role in text.spans if role]
    return Content(text.plain, spans)


def spread(left: Text, right: Text, width: int) -> Text:
    """One at each end of a line. The left gives way first if they don't both fit."""
    left, right = Text.assemble(left), Text.assemble(right)
    right.truncate(max(1, width - 10), overflow="ellipsis")
    left.truncate(max(0, width - right.cell_len - 2), overflow="ellipsis", pad=True)
    return Text.assemble(left, "  ", right)


class Label(Widget):
    """Shows text, or whatever a function draws for its size. Repaints only for a change."""

    def __init__(
        self,
        text: Text | str | Callable[[Size], Text] = "",
        *,
        id: str | None = None,
        classes: str | None = None,
        title: str = "",
    ) -> None:
        super().__init__(id=id, classes=classes)
        self.shrink = False  # or a panel that fits itself to this would squeeze it
        self._text = text
        self._shown: Text | str | None = None
        self.border_title = Content(title) if title else None

    def show(self, text: Text | str | Callable[[Size], Text], *, layout: bool = False) -> None:
        """Ask for `layout` if the label's size follows its text."""
        self._text = text
        if self._shown is None or self._drawn() != self._shown:
            self._shown = None
            self.refresh(layout=layout)

    def show_next_frame(self, text: Text | str) -> None:
        """For what follows from a key, so that the key itself is drawn first."""
        if text != self._text:
            self._text = text
            self.call_after_refresh(self.refresh)

    def show_ends(self, left: Text, right: Text) -> None:
        self.show(lambda size: spread(left, right, size.width))

    def _drawn(self) -> Text | str:
        return self._text(self.size) if callable(self._text) else self._text

    def render(self) -> Content:
        self._shown = self._drawn()
        return paint(self._shown)
