"""When a missed or slow hand comes back: spaced repetition by FSRS."""

from datetime import UTC, timedelta
from functools import cache
from typing import TYPE_CHECKING

import lazy_loader
import msgspec

from make24.core.coach.evidence import unaided
from make24.core.records import Attempt, Outcome

if TYPE_CHECKING:
    import fsrs
else:
    fsrs = lazy_loader.load("fsrs")  # slow to import, and launch has no need of it

_SLOW = 2.0  # times the player's usual time for such a hand
_SOON = (timedelta(minutes=10),)


def to_review_card(stored: str) -> "fsrs.Card":
    return msgspec.json.decode(stored, type=fsrs.Card)


def next_review(card: "fsrs.Card | None", attempt: Attempt, usual: float) -> "fsrs.Card | None":
    """The hand's review card after an attempt. None leaves things as they were."""
    if attempt.outcome is Outcome.TIMED_OUT and attempt.seconds < usual:
        return None  # the clock ran out before the player had a fair look
    if card is None and unaided(attempt) and attempt.seconds <= usual * _SLOW:
        return None
    when = attempt.at.astimezone(UTC)
    before = card or fsrs.Card(card_id=0, due=when)
    when = max(when, before.last_review or when)
    after, _ = _scheduler().review_card(before, _recall(attempt, usual), when)
    return after


def _recall(attempt: Attempt, usual: float) -> "fsrs.Rating":
    if not unaided(attempt):
        return fsrs.Rating.Again
    if attempt.paused or attempt.seconds > usual * _SLOW:
        return fsrs.Rating.Hard
    return fsrs.Rating.Easy if attempt.seconds < usual / _SLOW else fsrs.Rating.Good


@cache
def _scheduler() -> "fsrs.Scheduler":
    return fsrs.Scheduler(
        learning_steps=_SOON, relearning_steps=_SOON, maximum_interval=365, enable_fuzzing=False
    )
