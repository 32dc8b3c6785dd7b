"""When a missed or slow hand comes back: spaced repetition by FSRS."""

from datetime import UTC, timedelta
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from make24.core.coach.skill import unaided
from make24.core.records import Attempt, Outcome

_SLOW = 2.0  # times the player's usual time for such a hand
_SOON = (timedelta(minutes=10),)
_SCHEDULER = Scheduler(
    learning_steps=_SOON, relearning_steps=_SOON, maximum_interval=365, enable_fuzzing=False
)


class Review(NamedTuple):
    due: float
    card: str


def next_review(card: str | None, attempt: Attempt, usual: float) -> Review | None:
    """The hand's review after an attempt. None leaves things as they were."""
    if attempt.outcome is Outcome.TIMED_OUT and attempt.seconds < usual:
        return None  # the clock ran out before the player had a fair look
    rating = _rating(attempt, usual)
    if card is None and rating >= Rating.Good:
        return None
    when = attempt.at.astimezone(UTC)
    before = Card.from_json(card) if card else Card(card_id=0, due=when)
    after, _ = _SCHEDULER.review_card(before, rating, max(when, before.last_review or when))
    return Review(after.due.timestamp(), after.to_json())


def _rating(attempt: Attempt, usual: float) -> Rating:
    if not unaided(attempt):
        return Rating.Again
    if attempt.seconds > usual * _SLOW:
        return Rating.Hard
    quick = attempt.seconds < usual / _SLOW and not attempt.paused
    return Rating.Easy if quick else Rating.Good
