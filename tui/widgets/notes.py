"""The lines under the entry: hints, a hunt's finds, and how the last round went."""

from collections.abc import Callable

from rich.text import Text
from textual.geometry import Size

from make24.tui.render.prose import wrapped
from make24.tui.render.text import last_that_fit
from make24.tui.widgets.sized_text import SizedText


class Notes(SizedText):
    """Where its height is `auto`, it takes as many rows as its last note needs."""

    def __init__(self) -> None:
        super().__init__(id="notes", classes="line")
        self._notes: Callable[[int], list[Text]] = lambda width: []

    def tell(self, notes: Callable[[int], list[Text]]) -> None:
        """`notes` gives them for a width."""
        self._notes = notes
        self.show(lambda size: last_that_fit(notes(size.width), *size))
        if self.styles.is_auto_height and self._rows(self.size.width) != self.size.height:
            self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._rows(width)

    def _rows(self, width: int) -> int:
        notes = self._notes(width)
        return len(wrapped(notes[-1], width)) if notes else 1
