import sys
import time
from fractions import Fraction

import pytest

from make24.core.game import scoring
from make24.core.game.clock import Clock
from make24.core.game.habit import ENTER, Habit
from make24.core.records import Outcome


def values(played):
    return [card.value for card in played.table.cards]


def test_a_right_answer_is_taken_once_its_brackets_are_closed(desk):
    played = desk.round("1 3 4 6")
    desk.wait(7)
    played.type("6/(1-3/4")
    assert played.outcome is None
    played.type("6/(1-3/4)")
    desk.wait(100)
    assert (played.outcome, played.seconds) == (Outcome.SOLVED, 7)


def test_enter_closes_the_brackets(desk):
    played = desk.round("1 3 4 6")
    played.submit("6/(1-3/4")
    assert played.outcome is Outcome.SOLVED


def test_enter_merges_cards_and_undo_parts_them(desk):
    played = desk.round("1 3 4 6")
    played.submit("3/4")
    played.submit("1-ans")
    assert values(played) == [Fraction(1, 4), 6]
    played.undo()
    assert values(played) == [1, Fraction(3, 4), 6]
    played.type("6/(1-3/4)")
    assert played.answers == [(6, 1, 3, 4, "/", "-", "/")]


@pytest.mark.parametrize("entry", ["1+3+4+6", "6*5", "6+", "6", "-6", ""])
def test_a_wrong_entry_changes_nothing(desk, entry):
    played = desk.round("1 3 4 6")
    played.submit(entry)
    assert (played.outcome, values(played)) == (None, [1, 3, 4, 6])


def test_the_start_of_a_two_digit_card_is_no_fault(desk):
    assert desk.round("2 3 5 12").type("5/2*1").value == Fraction(5, 2)


def test_a_pause_stops_the_clock_and_the_moves(desk):
    played = desk.round("1 3 4 6")
    desk.wait(3)
    played.pause()
    desk.wait(1000)
    played.type("6/(1-3/4)")
    played.hint()
    assert (played.outcome, played.seconds, played.hints) == (None, 3, 0)


def test_an_answer_that_lands_with_the_time_out_is_counted_once(desk):
    for seconds, outcome in ((59.75, Outcome.SOLVED), (60, Outcome.TIMED_OUT)):
        game = desk.game(rounds=2, seconds=60)
        ended = game.round
        assert desk.play(game, "win", seconds).outcome is outcome
        desk.wait(1)
        ended.tick()
        assert (ended.outcome, game.settle(), len(game.played)) == (outcome, None, 1)
    assert len(desk.history.export()) == 2


def test_setting_the_system_clock_back_earns_nothing(desk):
    played = desk.round("1 3 4 6")
    desk.wait(30)
    desk.set_clock("2020-01-01T00:00+00:00")
    played.type("6/(1-3/4)")
    assert played.seconds == 30


def test_hints_come_in_three_grades(desk):
    played = desk.round("1 3 4 6")
    for _ in range(5):
        played.hint()
    assert played.advice == (
        "try: a fraction on the way",
        "finish with 6 ÷ 1/4",
        "start with 3 ÷ 4",
    )
    assert played.hints == 3


def test_a_hint_is_charged_once_and_never_repeats_the_one_before(desk):
    played = desk.round("11 11 12 12")
    for _ in range(3):
        played.hint()
        played.submit("11+12")
        played.undo()
    assert played.hints == 1
    for _ in range(3):
        played.hint()
    assert len({hint.split(" with ")[-1] for hint in played.advice}) == len(played.advice)


def test_hints_respect_merged_cards(desk):
    played = desk.round("1 3 4 6")
    played.submit("6*4")
    played.hint()
    assert played.advice == ("these cards can't make 24: undo a step",)
    played.undo()
    played.submit("3/4")
    for _ in range(3):
        played.hint()
    assert played.advice[-1] == "start with 1 − 3/4"


@pytest.mark.parametrize(
    ("text", "rules"),
    [("1 1 5 8", "make10"), ("2 3 7 11 20 = 9", "krypto"), ("3 6 25 50 75 100 = 952", "countdown")],
)
def test_following_first_step_hints_wins_under_every_rule_set(desk, text, rules):
    played = desk.round(text, rules)
    for _ in played.puzzle.numbers:
        for _ in range(3):
            played.hint()
        if not played.outcome:
            left, sign, right = played.advice[-1].split()[-3:]
            played.submit(f"({left}){sign}({right})")
    assert played.outcome is Outcome.SOLVED


def test_points_reward_speed_and_difficulty_and_charge_for_hints(desk):
    def points(text, entry, seconds, hints=0):
        played = desk.round(text)
        desk.wait(seconds)
        for _ in range(hints):
            played.hint()
        played.type(entry)
        return scoring.points(played)

    easy, hard = ("1 2 3 4", "1*2*3*4"), ("1 3 4 6", "6/(1-3/4)")
    assert points(*hard, 5) > points(*easy, 5) > points(*easy, 30) > points(*easy, 30, hints=1) > 0
    assert scoring.worth(5) * scoring.speed(5, 10) == 100
    assert scoring.worth(20) * scoring.speed(20, 0) == 300


@pytest.mark.parametrize(
    ("entry", "points"),
    [
        ("100*9+50+2", 10),
        ("100*9+50-3", 7),
        ("100*9+50-3*2", 7),
        ("100*9+25*2-3*3", 7),
        ("100*9", 0),
    ],
)
def test_in_countdown_the_nearest_value_stands_when_time_ends(desk, entry, points):
    played = desk.round("2 3 9 25 50 100 = 952", "countdown", limit=30)
    for length in range(1, len(entry) + 1):
        played.type(entry[:length])
    played.type("2+3")
    desk.wait(30)
    played.tick()
    assert scoring.points(played) == points


@pytest.mark.parametrize(("entry", "points"), [("947", 7), ("946", 5), ("962", 5), ("963", 0)])
def test_countdown_scores_by_distance(desk, entry, points):
    played = desk.round(f"{entry} 950 2 = 952", "countdown")
    played.type(entry)
    played.concede(Outcome.GAVE_UP)
    assert scoring.points(played) == points


def passed_on(habit, keys):
    return "".join(key for key in keys if not habit.swallows(key))


@pytest.mark.parametrize(
    "closing", ["", ENTER, "=24", f" = 24{ENTER}", f")){ENTER}{ENTER}", "＝２４"]
)
def test_what_a_typist_adds_by_habit_is_kept_from_the_next_round(desk, closing):
    habit = Habit(desk.clock)
    habit.after_win(24)
    assert passed_on(habit, f"{closing}2*4{ENTER}") == f"2*4{ENTER}"


def test_typing_cut_off_by_the_clock_is_dropped_until_a_lull(desk):
    habit = Habit(desk.clock)
    habit.after_time_out()
    assert passed_on(habit, f"4) {ENTER}") == ""
    desk.wait(2)
    assert passed_on(habit, ENTER) == ENTER


@pytest.mark.skipif(sys.platform != "linux", reason="other systems name their clocks otherwise")
def test_rounds_are_timed_by_the_clock_that_runs_through_a_suspend(monkeypatch):
    clocks = {time.CLOCK_BOOTTIME: 500.0, time.CLOCK_MONOTONIC: 20.0}
    monkeypatch.setattr(time, "clock_gettime", clocks.get)
    assert Clock().seconds() == 500
