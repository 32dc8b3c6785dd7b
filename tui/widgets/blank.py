"""Containers that only lay out their children, which Textual then doesn't draw line by line."""

from typing import TypeVar

from textual.widget import Widget

Container = TypeVar("Container", bound=Widget)


def blank(container: Container) -> Container:
    """It can have a background, but no border. Textual would leave its colour in under NO_COLOR."""
    container.BLANK = not container.app.no_color  # type: ignore[misc]
    return container
