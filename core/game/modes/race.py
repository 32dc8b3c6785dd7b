"""A live race: everyone plays the same hand on the host's clock, with no help and no pause."""

from make24.core.game.mode import Labels, Mode, Policy
from make24.core.game.moves import Hint, Pause, Skip

RACE = Mode(
    "race",
    Labels("Race"),
    policy=Policy(forbids=lambda game: (Hint, Pause, Skip), reveals=False),
    personal=False,
)
