"""One puzzle from the explorer. It isn't rated: its solutions were just on show."""

from make24.core.game.modes.pack import Pack


class Explore(Pack):
    name = "explore"
    title = "Explorer"
    rated = False
    shareable = False

    @property
    def board(self) -> str:
        return f"{self.heading} · {self.settings.rules.title}"
