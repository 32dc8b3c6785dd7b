"""Containers that only lay out their children, which Textual then doesn't draw line by line."""

from typing import TypeVar

from textual.widget import Widget

Container = TypeVar("Container", bound=Widget)


def blank(container: Container) -> Container:
    """It can then have a background, but no border. Under NO_COLOR it is drawn as usual, since
    its background would keep its colour."""
    container.BLANK = not container.app.no_color  # type: ignore[misc]
    return container
