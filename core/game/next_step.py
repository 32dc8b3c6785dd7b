"""The one thing that a player should do next: what Continue starts, and a summary suggests."""

from datetime import datetime
from typing import NamedTuple

from make24.core.game.preferences import settings_for
from make24.core.game.settings import Settings
from make24.core.history.profile import Profile
from make24.core.rules import Rules


class NextStep(NamedTuple):
    title: str
    settings: Settings


def next_step(profile: Profile, rules: Rules, now: datetime) -> NextStep:
    due = len(profile.reviews_due(rules, now))
    title = f"Train, with {due:,} to review" if due else "Train at your own level"
    return NextStep(title, settings_for(profile, "train", rules))
