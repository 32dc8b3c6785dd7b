"""A live race: everyone plays the same hand on the host's clock, with no help and no pause."""

from make24.core.game.mode import Labels, Mode, Policy
from make24.core.game.moves import Hint, Pause, Skip
from make24.core.game.setup import Setup

RACE = Mode(
    "race",
    Labels("Race", "Everyone gets the same hand at the same moment."),
    policy=Policy(forbids=lambda game: (Hint, Pause, Skip), reveals=False),
    personal=False,
)


def as_race(setup: Setup) -> Setup:
    """The hands of a practice, a drill or a pack, to be raced on a board of their own."""
    labels = RACE.labels._replace(subject=setup.mode.labels.subject)
    mode = setup.mode._replace(name=RACE.name, labels=labels, policy=RACE.policy)
    return setup._replace(mode=mode, settings=setup.settings._replace(mode=RACE.name))
