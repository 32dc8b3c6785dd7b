"""Practice: a set number of timed rounds."""

from make24.core.game.mode import Labels, Mode
from make24.core.game.settings import AUTO

PRACTICE = Mode(
    "practice",
    Labels("Practice", "Timed rounds at your own level.", key="p"),
    presets={"level": AUTO, "large": None},
)
