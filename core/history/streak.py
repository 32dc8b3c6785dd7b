"""The daily streak: calendar days in a row, whatever the clocks and time zones did."""

from collections.abc import Callable, Iterable
from datetime import date, datetime, timedelta

_SUMMER_TIME = timedelta(hours=1)


def streak(begun: Iterable[datetime], now: datetime, was_played: Callable[[date], bool]) -> int:
    """The days in the run that is still alive. `begun` has one local time for each day won.
    A day that `was_played` on time, and not won, was not lost to a journey."""
    # After flying west, a day won can be one ahead of today. Any further ahead was a wrong clock.
    days = sorted((at for at in begun if _days(now, at) <= 1), key=datetime.date, reverse=True)
    run, later = 0, now
    for earlier in days:
        between = (earlier.date() + timedelta(n) for n in range(1, _days(earlier, later)))
        if not _follows(earlier, later) or any(map(was_played, between)):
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
