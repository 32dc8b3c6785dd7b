"""Sets a mode up with the hands that its settings call for."""

from collections.abc import Sequence

from make24.core.coach.grade import Graded
from make24.core.errors import InputError
from make24.core.game.clock import Clock
from make24.core.game.mode import Mode
from make24.core.game.modes import MODES
from make24.core.game.settings import Settings
from make24.core.history.profile import Profile
from make24.core.rules import TWENTY_FOUR
from make24.puzzles.bank import bank
from make24.puzzles.daily import daily_hands
from make24.puzzles.packs.builtin import BUILT_IN


def set_up(
    settings: Settings, profile: Profile, clock: Clock, hands: Sequence[Graded] | None = None
) -> Mode:
    """`hands` are for a puzzle list of the player's own. Other games find theirs here."""
    mode = MODES[settings.mode]
    if not mode.any_rules and settings.rules is not TWENTY_FOUR:
        raise InputError(f"{mode.title} is played by the rules of 24 only")
    if mode.name == "daily":
        settings = settings._replace(day=(day := settings.day or clock.now().date()))
        hands = daily_hands(day)
    elif hands is None and settings.pack:
        settings = settings._replace(title=BUILT_IN[settings.pack].title)
        hands = BUILT_IN[settings.pack].hands()
    elif hands is None:
        large = settings.large if settings.rules.large else None
        hands = [hand for hand in bank(settings.rules, large) if mode.admits(settings, hand)]
    if not hands:
        raise InputError(f"no hand fits these settings for {mode.title}: try another level")
    return mode(settings, hands, profile, clock)
