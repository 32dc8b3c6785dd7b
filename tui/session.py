"""The one value that the app is built from."""

from typing import NamedTuple

from make24.core.game.clock import Clock
from make24.core.history.profile import Profile
from make24.core.puzzle import MOST_NUMBERS


class Limits(NamedTuple):
    """What this player may do. The defaults suit someone at their own machine."""

    switch_players: bool = True
    rescue_history: bool = True
    use_files: bool = True
    see_class: bool = True
    host_races: bool = True
    most_numbers: int = MOST_NUMBERS


class Session(NamedTuple):
    profile: Profile
    """Who is playing, and on which history."""
    troubles: list[str]
    """What the history reports is added to this."""
    clock: Clock = Clock()
    limits: Limits = Limits()
