import subprocess
import sys

import pytest
from attempts import NOON, attempt

from make24.core.coach.review import next_review, to_review_card
from make24.core.history.learner_model import LearnerModel
from make24.core.history.lines import to_line
from make24.core.records import Outcome

USUAL = 10


@pytest.mark.parametrize(
    "played",
    [attempt(5, Outcome.GAVE_UP), attempt(55), attempt(5, hints=1), attempt(60, Outcome.TIMED_OUT)],
)
def test_a_missed_hinted_or_slow_hand_comes_back_within_the_hour(played):
    assert 0 < next_review(None, played, USUAL).due.timestamp() - NOON.timestamp() < 3600


@pytest.mark.parametrize("played", [attempt(), attempt(paused=True), attempt(3, Outcome.TIMED_OUT)])
def test_a_win_or_too_short_a_look_starts_no_review(played):
    assert next_review(None, played, USUAL) is None


def test_a_paused_win_puts_a_review_off_no_further_than_a_slow_one():
    card = next_review(None, attempt(5, Outcome.GAVE_UP), USUAL)
    log = (attempt(2, paused=True), attempt(55), attempt(2))
    paused, slow, quick = (next_review(card, each, USUAL).due for each in log)
    assert paused == slow < quick


def test_a_stored_card_reads_back_whether_we_or_fsrs_wrote_it():
    card = next_review(None, attempt(5, Outcome.GAVE_UP), USUAL)
    assert to_review_card(to_line(card)) == to_review_card(card.to_json()) == card


def test_the_coach_and_the_starters_load_without_fsrs_or_numpy():
    code = (
        "import sys, make24.core.coach.review, make24.puzzles.starters;"
        "assert not {'fsrs.scheduler', 'numpy'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(("experience", "reviews"), [("keen", 1), ("new", 0)])
def test_even_the_first_hand_is_judged_by_the_experience_given(experience, reviews):
    model = LearnerModel(("Red", "24"))
    model.take_in([attempt(60, Outcome.TIMED_OUT, experience=experience)])
    assert len(model.cards) == reviews
