"""The daily: three hands, one try, the same for everyone on a date."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from make24.core.coach.grade import Graded
from make24.core.errors import InputError
from make24.core.game.clock import Clock, Stopwatch
from make24.core.game.mode import Mode, Played
from make24.core.game.round import Round
from make24.core.game.settings import Settings
from make24.core.history.profile import Profile
from make24.core.records import Attempt


class Daily(Mode):
    name = "daily"
    title = "Daily"
    blurb = "Three hands, easy to hard, the same for everyone today."
    choices = ()
    any_rules = False

    def __init__(self, settings: Settings, pool: Sequence[Graded], profile: Profile, clock: Clock):
        super().__init__(settings, pool, profile, clock)
        now = clock.now()
        day = self.day = self.daily = settings.day or now.date()
        self._earlier = profile.daily_attempts(day)
        self._note = f"daily/{profile.name}/{day}"
        self._kept = profile.history.recall(self._note) or {}
        # A day that was begun stays open, even if travel has since put it in the future.
        if day > now.date() and not (self._earlier or self._kept):
            raise InputError(f"the daily for {day} isn't out yet: today is {now.date()}")
        if (now.date() - day).days > 1:  # too long ago to be a game that ran past midnight
            return
        if self._earlier:
            self.counts_since = self._earlier[0].counts_since
        elif self._kept.get("since"):
            self.counts_since = datetime.fromisoformat(self._kept["since"])
        elif day == now.date():
            self.counts_since = now

    @property
    def heading(self) -> str:
        return f"{self.title} · {self.daily}"

    @property
    def board(self) -> str:
        return self.title if self.counts_since else f"{self.title} · past days"

    @property
    def rounds(self) -> int:
        return len(self.pool)

    def deal(self) -> Iterator[Graded]:
        return iter(self.pool)

    def limit(self, hand: Graded, played: Played) -> None:
        return None

    def already_played(self) -> list[Attempt]:
        return self._earlier[: self.rounds]

    def standing(self, attempt: Attempt) -> Attempt:
        """The first: another window may have played this hand meanwhile."""
        tries = self.profile.daily_attempts(self.day)
        return next((first for first in tries if first.numbers == attempt.numbers), attempt)

    def open_round(self, hand: Graded, played: Played) -> Round:
        opened = super().open_round(hand, played)
        if self._kept.get("round") == len(played):
            opened.stopwatch = Stopwatch(self.clock, self._kept["seconds"])
            opened.told = set(self._kept["hints"])
        return opened

    def keep(self, current: Round, played: Played) -> None:
        since = self.counts_since and self.counts_since.isoformat()
        kept = {"round": len(played), "seconds": current.seconds, "hints": sorted(current.told)}
        self.profile.history.remember(self._note, {**kept, "since": since})
        self.profile.history.flush()
