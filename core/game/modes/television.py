"""The round as on television: think for 30 seconds, declare a value, and then show how."""

from make24.core.game import rounds
from make24.core.game.mode import Labels, Mode, Policy
from make24.core.game.moves import Hint

TELEVISION = Mode(
    "television",
    Labels("TV round", "30 seconds to think, then declare your number and show how.", key="v"),
    policy=Policy(
        limit=lambda game, hand: hand.puzzle.rules.seconds,
        forbids=lambda game: (Hint,),
        round_type=lambda: rounds.TelevisionRound,
        rated=False,
    ),
    options=("rounds", "level", "large"),
    presets={"rounds": 4, "large": None},
    suits=lambda rules: bool(rules.near_miss),
)
