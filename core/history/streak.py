"""The daily streak: calendar days in a row, whatever the clocks and time zones did."""

from collections.abc import Iterable
from datetime import datetime, timedelta

_SUMMER_TIME = timedelta(hours=1)


def streak(begun: Iterable[datetime], now: datetime) -> int:
    """The days in the run that is still alive. `begun` has one local time for each day won."""
    # After flying west, a day won can be one ahead of today. Any further ahead was a wrong clock.
    days = sorted((at for at in begun if _days(now, at) <= 1), key=datetime.date, reverse=True)
    run, later = 0, now
    for earlier in days:
        if not _follows(earlier, later):
            break
        run, later = run + 1, earlier
    return run


def _days(earlier: datetime, later: datetime) -> int:
    return (later.date() - earlier.date()).days


def _follows(earlier: datetime, later: datetime) -> bool:
    """Whether no day was missed between the two, by the calendar at either end of a journey."""
    if _days(earlier, later) <= 1:
        return True
    travelled = abs(later.replace(tzinfo=earlier.tzinfo) - later) > _SUMMER_TIME
    return travelled and (
        _days(earlier, later.astimezone(earlier.tzinfo)) <= 1
        or _days(earlier.astimezone(later.tzinfo), later) <= 1
    )
