"""The bordered box that most widgets sit in."""

from rich.text import Text
from textual.widget import Widget


def panel(widget: Widget, title: str) -> Widget:
    widget.add_class("panel", update=False)
    widget.border_title = Text(title)
    return widget
