"""A player's progress, gathered for the progress screen and for `stats`."""

from datetime import date, datetime
from typing import NamedTuple

from make24.core.coach.skill import Skill
from make24.core.history.profile import Profile
from make24.core.rules import Rules


class Stretch(NamedTuple):
    """Some rated hands in a row: a point on the plots."""

    hands: int
    """How many rated hands had been played by its end."""
    rating: int
    solve_seconds: float | None


class Progress(NamedTuple):
    profile: Profile
    rules: Rules
    now: datetime
    skill: Skill
    rating_history: list[Stretch]
    activity: dict[date, tuple[int, int]]
    """Attempts and wins on each day, under all rule sets."""
    fastest: float | None
    streak: int
    reviews_due: int
    next_review: datetime | None

    @property
    def attempts(self) -> int:
        return sum(attempts for attempts, _ in self.activity.values())

    @property
    def solved(self) -> int:
        return sum(solved for _, solved in self.activity.values())


def progress_of(profile: Profile, rules: Rules, now: datetime, points: int) -> Progress:
    """The rating history has at most `points` stretches."""
    skill = profile.skill(rules)
    return Progress(
        profile,
        rules,
        now,
        skill,
        _stretches(profile, rules, length=max(1, -(-skill.hands // points))),
        _activity(profile),
        _fastest(profile, rules),
        profile.streak(rules, now),
        len(profile.reviews_due(rules, now)),
        profile.next_review(rules),
    )


def _stretches(profile: Profile, rules: Rules, length: int) -> list[Stretch]:
    sql = """SELECT max(hand), CAST(avg(rating) AS INTEGER), avg(solve_seconds) FROM rated_hands
             WHERE player = ? AND rules = ? GROUP BY (hand - 1) / ?"""
    return profile.history.read(sql, (profile.name, rules.name, length), Stretch)


def _activity(profile: Profile) -> dict[date, tuple[int, int]]:
    sql = "SELECT day, count(*), sum(solved) FROM attempts WHERE player = ? GROUP BY day"
    days = profile.history.read(sql, (profile.name,), lambda d, *n: (date.fromisoformat(d), n))
    return dict(days)


def _fastest(profile: Profile, rules: Rules) -> float | None:
    sql = "SELECT min(solve_seconds) FROM rated_hands WHERE player = ? AND rules = ?"
    return profile.history.one(sql, (profile.name, rules.name), lambda seconds: seconds)
