"""A player's progress, gathered for the progress screen and for `stats`."""

from datetime import date, datetime
from typing import NamedTuple

from make24.core.coach.skill import Skill
from make24.core.history.profile import Profile, Stretch


class Progress(NamedTuple):
    profile: Profile
    today: date
    skill: Skill
    course: list[Stretch]
    activity: dict[date, tuple[int, int]]
    fastest: float | None
    streak: int
    reviews_due: int

    @property
    def attempts(self) -> int:
        return sum(attempts for attempts, _ in self.activity.values())

    @property
    def solved(self) -> int:
        return sum(solved for _, solved in self.activity.values())


def progress_of(profile: Profile, now: datetime, points: int) -> Progress:
    return Progress(
        profile,
        now.date(),
        profile.skill(),
        profile.course(points),
        profile.activity(),
        profile.fastest(),
        profile.streak(now),
        len(profile.reviews_due(now)),
    )
