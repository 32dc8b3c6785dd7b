"""The first hand: it teaches typing, merging and clicking, one step for each."""

from make24.core.game import rounds
from make24.core.game.dealing import Dealing, as_listed
from make24.core.game.mode import Labels, Mode, Policy
from make24.core.game.moves import GiveUp

TUTORIAL = Mode(
    "tutorial",
    Labels("Your first hand", subject=lambda settings: "", status=lambda game: ""),
    Dealing(as_listed, source="list", shareable=False),
    Policy(
        round_type=lambda: rounds.TutorialRound,
        forbids=lambda game: (GiveUp,),
        rated=False,
        ranked=False,
    ),
    options=(),
    presets={"rounds": 0, "seconds": 0},
)
