"""For learners: only hands that can be solved in whole numbers."""

from make24.core.game.dealing import Dealing
from make24.core.game.mode import Labels, Mode
from make24.core.game.settings import AUTO
from make24.core.operators import DIVIDE

LEARNER = Mode(
    "learner",
    Labels(
        "No fractions",
        "Practice in which every hand works out in whole numbers.",
        key="n",
        offered=lambda rules: rules.least_step is None and rules.allows(DIVIDE),
    ),
    Dealing(admits=lambda hand, settings: "fraction" not in hand.grade.needs),
    suits=lambda rules: not rules.has_fraction_cards,
    presets={"seconds": 0, "level": AUTO, "large": None},
)
