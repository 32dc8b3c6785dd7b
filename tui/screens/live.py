"""A screen that keeps up by itself as other players' results arrive."""

from make24.tui.screens.page import Page

_LOOK_AGAIN = 2  # seconds


class LivePage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.history = self.app.profile.history
        self._version = self.history.version

    def on_mount(self) -> None:
        self.set_interval(_LOOK_AGAIN, self.keep_up)

    def keep_up(self) -> None:
        if not self.on_top:
            return
        version = self.history.version
        if version != self._version and not self.history.database.unreadable:
            self._version = version
            self.read_again()

    def read_again(self) -> None:
        raise NotImplementedError
