"""The footer of keys."""

from functools import partial
from typing import Any

from textual.screen import Screen
from textual.widgets import Footer

_DELAY = 0.005  # seconds


class KeyFooter(Footer):
    """Rebuilding a Footer takes a frame. This one waits for the screen, and for a real change."""

    def __init__(self) -> None:
        super().__init__(compact=True)
        self._shown: object = None

    def bindings_changed(self, screen: Screen[Any]) -> None:
        shown = [each.binding for each in screen.active_bindings.values() if each.binding.show]
        if shown != self._shown and self.app.app_focus:
            self._shown = shown
            rebuild = partial(Footer.bindings_changed, self, screen)
            self.call_after_refresh(self.set_timer, _DELAY, rebuild)
