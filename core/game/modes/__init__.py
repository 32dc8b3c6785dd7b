"""The modes, one to a file. A new one is a subclass of `Mode` and an entry here."""

from make24.core.game.mode import Mode
from make24.core.game.modes.daily import Daily
from make24.core.game.modes.drill import Drill
from make24.core.game.modes.explore import Explore
from make24.core.game.modes.hunt import Hunt
from make24.core.game.modes.learner import Learner
from make24.core.game.modes.pack import Pack
from make24.core.game.modes.practice import Practice
from make24.core.game.modes.sprint import Sprint
from make24.core.game.modes.streak import Streak
from make24.core.game.modes.train import Train

MODES: dict[str, type[Mode]] = {
    mode.name: mode
    for mode in (Practice, Learner, Train, Sprint, Streak, Hunt, Drill, Daily, Pack, Explore)
}
