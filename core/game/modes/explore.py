"""A puzzle from the explorer. Its solutions were just on show, so it isn't rated or ranked."""

from make24.core.game.dealing import Dealing, as_listed
from make24.core.game.mode import Labels, Mode, Policy

EXPLORE = Mode(
    "explore",
    Labels("Explorer"),
    Dealing(as_listed, source="list", shareable=False),
    Policy(rated=False, ranked=False),
    options=(),
    presets={"rounds": 0, "seconds": 0},
)
