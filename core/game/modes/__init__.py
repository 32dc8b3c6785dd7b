"""The modes, a file for each kind. Home, Help and `--mode` follow from this list, in its order."""

from make24.core.game.modes.course import CHECKPOINT, GUIDED, STEPS
from make24.core.game.modes.daily import DAILY
from make24.core.game.modes.drill import DRILL
from make24.core.game.modes.duel import BUZZERS, CHALLENGE, DUEL, REMATCH
from make24.core.game.modes.explore import EXPLORE
from make24.core.game.modes.hunt import HUNT
from make24.core.game.modes.learner import LEARNER
from make24.core.game.modes.pack import PACK
from make24.core.game.modes.practice import PRACTICE
from make24.core.game.modes.race import RACE
from make24.core.game.modes.retry import RETRY
from make24.core.game.modes.sprint import SPRINT
from make24.core.game.modes.streak import STREAK
from make24.core.game.modes.television import TELEVISION
from make24.core.game.modes.train import TRAIN
from make24.core.game.modes.tutorial import TUTORIAL

MODES = {
    mode.name: mode
    for mode in (
        DAILY,
        PRACTICE,
        TRAIN,
        SPRINT,
        STREAK,
        HUNT,
        DUEL,
        TELEVISION,
        LEARNER,
        PACK,
        DRILL,
        EXPLORE,
        RACE,
        RETRY,
        BUZZERS,
        CHALLENGE,
        REMATCH,
        TUTORIAL,
        GUIDED,
        STEPS,
        CHECKPOINT,
    )
}
