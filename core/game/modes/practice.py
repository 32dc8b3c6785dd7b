"""Practice: a set number of timed rounds."""

from make24.core.game.mode import Mode
from make24.core.rules import TWENTY_FOUR


class Practice(Mode):
    name = "practice"
    title = "Practice"
    blurb = "Timed rounds at your own level."

    @property
    def heading(self) -> str:
        """Under other rules, practice is simply that game."""
        rules = self.settings.rules
        return super().heading if rules is TWENTY_FOUR else rules.title
