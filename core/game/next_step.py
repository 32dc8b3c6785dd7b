"""The one thing that a player should do next: what Continue starts, and a summary suggests."""

from datetime import datetime
from typing import NamedTuple

from make24.core.coach.skill import Skill
from make24.core.course.standing import Standing
from make24.core.course.units import CHECKPOINT, title_of
from make24.core.game.modes import MODES
from make24.core.game.preferences import settings_for
from make24.core.game.settings import Settings
from make24.core.history.profile import Profile
from make24.core.rules import Rules

_SLOW = 6  # a pace: between the start of those who have played a little and that of newcomers
_ENOUGH_HANDS = 10  # before play outweighs a player's word that they are keen


class NextStep(NamedTuple):
    title: str
    settings: Settings


def next_step(profile: Profile, rules: Rules, now: datetime) -> NextStep:
    due, experience = len(profile.reviews_due(rules, now)), profile.note("experience")
    if _needs_the_course(experience, profile.skill(rules)):
        standing = Standing.of(profile, rules)
        place = standing.next_place(experience)
        if place and not (due and _is_trains_turn(profile, rules, standing)):
            title = f"{title_of(place.unit, rules)}: {MODES[place.part].labels.title.lower()}"
            return NextStep(title, settings_for(profile, place.part, rules, unit=place.unit))
    title = f"Train, with {due:,} to review" if due else "Train at your own level"
    return NextStep(title, settings_for(profile, "train", rules))


def _needs_the_course(experience: str | None, skill: Skill) -> bool:
    if experience == "keen" and skill.hands < _ENOUGH_HANDS:
        return False
    return experience in ("new", "some") or skill.pace > _SLOW


def _is_trains_turn(profile: Profile, rules: Rules, standing: Standing) -> bool:
    """Once before the course and once after each checkpoint, so reviews never hold it up."""
    if standing.latest and standing.latest[0].part != CHECKPOINT:
        return False
    trained = profile.results("train", rules)
    return not trained or bool(standing.latest and trained[-1].at < standing.latest[1].at)
