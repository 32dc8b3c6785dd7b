"""The one thing that a player should do next: what Continue starts, and a summary suggests."""

from datetime import datetime, timedelta
from typing import NamedTuple

from make24.core.coach.skill import Skill
from make24.core.course.progress import CourseProgress, Place
from make24.core.course.units import CHECKPOINT, title_of
from make24.core.game.modes import MODES
from make24.core.game.preferences import settings_for
from make24.core.game.settings import Settings
from make24.core.history.profile import Profile
from make24.core.puzzle import Puzzle
from make24.core.rules import Rules

_QUICK, _SLOW = 2, 6  # paces: the ratings 1200 and 725
_ENOUGH_HANDS = 10
_SITTING = timedelta(hours=1)


class NextStep(NamedTuple):
    title: str
    settings: Settings


def next_step(profile: Profile, rules: Rules, now: datetime) -> NextStep:
    train, progress = settings_for(profile, "train", rules), CourseProgress.of(profile, rules)
    due = sum(_is_dealt(puzzle, train) for puzzle in profile.reviews_due(rules, now))
    place = None if rules.changed_from else _place_in_course(profile, rules, progress, now)
    if place and not (due and _is_trains_turn(profile, rules, progress)):
        title = f"{title_of(place.unit, rules)}: {MODES[place.part].labels.title.lower()}"
        return NextStep(title, settings_for(profile, place.part, rules, unit=place.unit))
    title = f"Train, with {due:,} to review" if due else "Train at your own level"
    return NextStep(title, train)


def _is_dealt(review: Puzzle, train: Settings) -> bool:
    """A review waits while Train's options leave out its highest card."""
    is_limited = train.rules.top_cards and not train.rules.changed_from
    return not is_limited or max(review.numbers) <= train.cards


def _place_in_course(
    profile: Profile, rules: Rules, progress: CourseProgress, now: datetime
) -> Place | None:
    """None for a player who doesn't need the course, unless they are in the middle of a unit."""
    experience = profile.experience()
    place = progress.next_place(experience)
    if place and progress.latest:
        last, result = progress.latest
        if last.unit == place.unit and now - result.at < _SITTING:
            return place
    is_learner = experience in ("new", "some") or (experience is None and bool(progress.latest))
    return place if _needs_the_course(is_learner, profile.skill(rules)) else None


def _needs_the_course(is_learner: bool, skill: Skill) -> bool:
    """A player's word stands until their play is clearly against it."""
    if skill.hands < _ENOUGH_HANDS:
        return is_learner
    return skill.pace > (_QUICK if is_learner else _SLOW)


def _is_trains_turn(profile: Profile, rules: Rules, progress: CourseProgress) -> bool:
    """Once before the course and once after each checkpoint, so reviews never hold it up."""
    if progress.latest and progress.latest[0].part != CHECKPOINT:
        return False
    trained = profile.results("train", rules)
    return not trained or bool(progress.latest and trained[-1].at < progress.latest[1].at)
