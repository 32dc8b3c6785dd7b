"""Time, as rounds and calendars see it. Tests put their own in its place."""

import sys
import time
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple


def steady() -> float:
    """Seconds that ignore changes to the system clock, and run on while the machine sleeps."""
    if sys.platform == "win32":
        return time.monotonic()
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))


def local_now() -> datetime:
    return datetime.now().astimezone()


class Clock(NamedTuple):
    seconds: Callable[[], float] = steady
    now: Callable[[], datetime] = local_now


class Stopwatch:
    """Starts stopped."""

    def __init__(self, clock: Clock) -> None:
        self._seconds = clock.seconds
        self._banked = 0.0
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed(self) -> float:
        return self._banked + (0.0 if self._since is None else self._seconds() - self._since)

    def start(self) -> None:
        if self._since is None:
            self._since = self._seconds()

    def advance_to(self, seconds: float) -> None:
        self._banked += max(0.0, seconds - self.elapsed)

    def stop(self) -> None:
        self._banked, self._since = self.elapsed, None


def in_tenths(seconds: float) -> int:
    """A time as it is shown, and as a duel judges it."""
    return round(seconds * 10)


def duration(seconds: float) -> str:
    tenths = in_tenths(seconds)
    return f"{tenths / 10:.1f} s" if tenths < 1000 else minutes(round(tenths / 10))


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
