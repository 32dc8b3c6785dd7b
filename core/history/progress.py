"""A player's progress, gathered for the progress screen and for `stats`."""

import json
from datetime import date, datetime
from itertools import pairwise
from math import ceil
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
    attempts: int
    solved: int
    activity: dict[date, tuple[int, int]]
    """Attempts and wins on each day, under all rule sets."""
    fastest: float | None
    streak: int
    reviews_due: int
    next_review: datetime | None


def progress_of(profile: Profile, rules: Rules, now: datetime, points: int) -> Progress:
    """The rating history has at most `points` stretches."""
    skill = profile.skill(rules)
    length = max(1, ceil(skill.hands / points))
    return Progress(
        profile,
        rules,
        now,
        skill,
        stretches(profile, rules, [*range(0, skill.hands, length), skill.hands]),
        *_tally(profile, rules),
        _activity(profile),
        _fastest(profile, rules),
        profile.streak(rules, now),
        _count_due(profile, rules, now),
        profile.next_review(rules),
    )


def stretches(profile: Profile, rules: Rules, ends: list[int]) -> list[Stretch]:
    """Between each two of these counts of rated hands, from the running totals there."""
    sql = """SELECT hand, ratings, timed_wins, milliseconds FROM rating_history
             WHERE player = ? AND rules = ? AND hand IN (SELECT value FROM json_each(?))
             ORDER BY hand"""
    totals = profile.history.rows(sql, (profile.name, rules.name, json.dumps(ends)))
    found = []
    for start, end in pairwise([(0, 0, 0, 0), *totals] if 0 in ends else totals):
        played, ratings, wins, milliseconds = (b - a for a, b in zip(start, end, strict=True))
        seconds = milliseconds / wins / 1000 if wins else None
        found.append(Stretch(end[0], ratings // played, seconds))
    return found


def _tally(profile: Profile, rules: Rules) -> tuple[int, int]:
    sql = """SELECT sum(attempts), sum(solved) FROM day_tallies
             WHERE player = ? AND rules = ? GROUP BY player"""
    return profile.history.one(sql, (profile.name, rules.name), lambda *sums: sums) or (0, 0)


def _activity(profile: Profile) -> dict[date, tuple[int, int]]:
    sql = "SELECT day, sum(attempts), sum(solved) FROM day_tallies WHERE player = ? GROUP BY day"
    days = profile.history.rows(sql, (profile.name,))
    return {date.fromisoformat(day): (attempts, solved) for day, attempts, solved in days}


def _fastest(profile: Profile, rules: Rules) -> float | None:
    sql = """SELECT fastest FROM rating_history WHERE player = ? AND rules = ?
             ORDER BY hand DESC LIMIT 1"""
    return profile.history.one(sql, (profile.name, rules.name), lambda seconds: seconds)


def _count_due(profile: Profile, rules: Rules, now: datetime) -> int:
    sql = "SELECT count(*) FROM review_cards WHERE player = ? AND rules = ? AND due <= ?"
    return profile.history.one(sql, (profile.name, rules.name, now.timestamp()), int) or 0
