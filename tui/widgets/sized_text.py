"""A `Static` for what is drawn to fit, such as a plot or the clock's bar."""

from collections.abc import Callable

from rich.console import RenderableType
from textual.geometry import Size
from textual.widgets import Static

Draw = Callable[[Size], RenderableType]


class SizedText(Static):
    def __init__(self, draw: Draw = lambda size: "", *, id: str, classes: str = "") -> None:
        super().__init__(id=id, classes=classes, markup=False)
        self._draw = draw
        self._drawn: RenderableType | None = None

    def show(self, draw: Draw) -> None:
        """It is repainted only if that changes what it shows."""
        self._draw = draw
        if self._drawn is not None and draw(self.size) != self._drawn:
            self._drawn = None
            self.refresh()

    def render(self) -> RenderableType:
        self._drawn = self._draw(self.size)
        return self._drawn
