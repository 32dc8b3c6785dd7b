"""Practice: a set number of timed rounds."""

from make24.core.game.mode import Mode


class Practice(Mode):
    name = "practice"
    title = "Practice"
    blurb = "Timed rounds at your own level."
