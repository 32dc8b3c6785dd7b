"""Another try at the hands that a game missed. They were just on show, so nothing is rated."""

from make24.core.game.dealing import Dealing, as_listed
from make24.core.game.mode import Labels, Mode, Policy
from make24.core.records import Outcome

RETRY = Mode(
    "retry",
    Labels("Second try"),
    Dealing(as_listed, source="list", shareable=False),
    Policy(points=lambda ended: int(ended.outcome is Outcome.SOLVED), rated=False, ranked=False),
    options=(),
    presets={"rounds": 0, "seconds": 0},
)
