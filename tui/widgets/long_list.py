"""A list that makes only the rows in view: `OptionList` would stall on 200,000 solutions."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.events import Click
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

from make24.tui.render.palette import KEY


class LongList(ScrollView, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", "Solution", key_display="↑↓"),
        Binding("pageup", "move(-10)", show=False),
        Binding("pagedown", "move(10)", show=False),
        Binding("home", "move(-1000000000)", show=False),
        Binding("end", "move(1000000000)", show=False),
    ]

    class Moved(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self.index = 0
        self.count = 0
        self.before_move: Callable[[], None] = lambda: None
        self._row: Callable[[int], Text] = lambda index: Text()

    def show(self, count: int, row: Callable[[int], Text], index: int = 0) -> None:
        self.replace_rows(count, row)
        self._highlight(index)

    def replace_rows(self, count: int, row: Callable[[int], Text]) -> None:
        """The highlight and the scrolling stay where they are."""
        self.count, self._row = count, row
        self.virtual_size = Size(0, count)
        self.refresh()

    def select(self, index: int) -> None:
        self._highlight(index)
        if self.count:
            self.post_message(self.Moved())

    def _highlight(self, index: int) -> None:
        self.index = max(0, min(index, self.count - 1))
        self.on_resize()
        self.refresh()

    def on_resize(self) -> None:
        if self.size.height:
            self.scroll_to_region(Region(0, self.index, 1, 1), animate=False, x_axis=False)

    def action_move(self, by: int) -> None:
        self.before_move()
        self.select(self.index + by)

    def on_click(self, click: Click) -> None:
        offset = click.get_content_offset(self)
        if offset is not None and (index := offset.y + self.scroll_offset.y) < self.count:
            self.select(index)

    def render_line(self, y: int) -> Strip:
        index, width = y + self.scroll_offset.y, self.scrollable_content_region.width
        if index >= self.count or width < 1:
            return Strip.blank(width, self.rich_style)
        chosen = index == self.index
        line = Content.from_text(Text.assemble(("▸ " if chosen else "  ", KEY), self._row(index)))
        line = line.truncate(width, ellipsis=True, pad=True)
        if chosen:
            line = line.stylize_before("on $primary 22%")
        return Visual.to_strips(self, line, width, 1, self.visual_style)[0]
