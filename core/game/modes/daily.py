"""The daily: three hands and one try, the same for everyone on a date."""

from datetime import date, datetime

from make24.core.errors import InputError
from make24.core.game.dealing import Dealing, as_listed
from make24.core.game.mode import Labels, Mode
from make24.core.game.moves import CatchUp
from make24.core.records import DAILY_HANDS
from make24.core.rule_sets import TWENTY_FOUR

DAILY = Mode(
    "daily",
    Labels(
        "Daily",
        "Three hands, easy to hard, the same for everyone today.",
        key="d",
        subject=lambda settings: "" if settings.rules is TWENTY_FOUR else settings.rules.title,
    ),
    Dealing(as_listed, source="daily"),
    options=(),
    presets={"seconds": 0},
    suits=lambda rules: rules.has_daily,
)


def is_too_late(day: date, now: datetime) -> bool:
    """Whether that day's daily is too long ago to be a game that ran past midnight."""
    return (now.date() - day).days > 1


def counts_since(day: date, now: datetime, so_far: CatchUp) -> datetime | None:
    """When a day's daily was begun, if it counts toward the streak."""
    begun = so_far.played[0] if so_far.played else so_far.state
    # A daily that was begun stays open, even if travel has since put its day in the future.
    if day > now.date() and not begun:
        raise InputError(f"the daily for {day} isn't out yet: today is {now.date()}")
    if len(so_far.played) == DAILY_HANDS:  # it is only being looked at again
        return so_far.played[-1].counts_since
    if is_too_late(day, now):
        return None
    if begun:
        return begun.counts_since
    return now if day == now.date() else None
