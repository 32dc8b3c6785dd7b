import sys
import time
from fractions import Fraction

import pytest

from make24.core.game import scoring
from make24.core.game.clock import Clock
from make24.core.game.events import EntryJudged, GameEnded, RoundEnded, TableChanged
from make24.core.game.moves import GiveUp, Hint, Pause, Resume, Submit, Tick, Type, Undo
from make24.core.records import Outcome

COUNTDOWN_HAND = "2 3 9 25 50 100 = 952"


def values(game):
    return [card.value for card in game.view.round.table.cards]


def play(game, *moves):
    return [event for move in moves for event in game.play(move)]


def key_by_key(text):
    return [Type(text[:length]) for length in range(1, len(text) + 1)]


def test_a_right_answer_is_taken_once_its_brackets_are_closed(desk):
    game = desk.round("1 3 4 6")
    desk.wait(7)
    play(game, Type("6/(1-3/4"))
    assert game.view.played == ()
    events = play(game, Type("6/(1-3/4)"))
    assert [type(event) for event in events] == [RoundEnded, GameEnded]
    assert (events[0].attempt.outcome, events[0].attempt.seconds) == (Outcome.SOLVED, 7)


def test_enter_closes_the_brackets(desk):
    game = desk.round("1 3 4 6")
    play(game, Submit("6/(1-3/4"))
    assert game.view.played[0].solved


def test_enter_merges_cards_and_undo_parts_them(desk):
    game = desk.round("1 3 4 6")
    assert play(game, Submit("3/4"), Submit("1-ans")) == [TableChanged()] * 2
    assert values(game) == [Fraction(1, 4), 6]
    play(game, Undo())
    assert values(game) == [1, Fraction(3, 4), 6]
    play(game, Type("6/(1-3/4)"))
    assert game.view.played[0].answers == ("6 / (1 - 3 / 4)",)


def test_an_attempt_keeps_what_was_typed_tried_and_merged(desk):
    game = desk.round("1 3 4 6")
    play(game, *key_by_key("6*4+1"), Type("6*4+"), Type(""), Submit("6*5"))
    play(game, Submit("6+1"), Submit("7*3+4"), Undo(), *key_by_key("6:[1-3/4]"))
    [attempt] = game.view.played
    assert attempt.typed == ("6:[1-3/4]",)
    assert attempt.tries == ("6*4+1", "6*5", "(6 + 1) * 3 + 4")
    assert attempt.merges == ("6 + 1",)


@pytest.mark.parametrize("entry", ["1+3+4+6", "6*5", "6+", "6", "-6", ""])
def test_a_wrong_entry_changes_nothing(desk, entry):
    game = desk.round("1 3 4 6")
    assert [type(event) for event in play(game, Submit(entry))] == [EntryJudged]
    assert values(game) == [1, 3, 4, 6]


def test_the_start_of_a_two_digit_card_is_no_fault(desk):
    [judged] = play(desk.round("2 3 5 12"), Type("5/2*1"))
    assert judged.judgement.value == Fraction(5, 2)


def test_a_pause_stops_the_clock_and_the_moves(desk):
    game = desk.round("1 3 4 6")
    desk.wait(3)
    play(game, Pause())
    desk.wait(1000)
    assert play(game, Type("6/(1-3/4)"), Hint(), GiveUp()) == []
    assert (game.view.round.seconds, game.view.round.hints) == (3, ())


@pytest.mark.parametrize(("seconds", "outcome"), [(59.75, "solved"), (60, "timed_out")])
def test_an_answer_that_lands_with_the_time_out_is_counted_once(desk, seconds, outcome):
    game = desk.game(rounds=2, seconds=60)
    desk.play(game, "win", seconds)
    desk.wait(1)
    play(game, Tick())
    assert [attempt.outcome for attempt in game.view.played] == [outcome]


def test_setting_the_system_clock_back_earns_nothing(desk):
    game = desk.round("1 3 4 6")
    desk.wait(30)
    desk.set_clock("2020-01-01T00:00+00:00")
    assert desk.play(game, seconds=0).seconds == 30


def test_hints_come_in_three_grades(desk):
    game = desk.round("1 3 4 6")
    play(game, *[Hint()] * 5)
    assert game.view.round.hints == (
        "Work backwards: 24 is 6 ÷ (1/4). Can 1, 3 and 4 make 1/4?",
        "Start with 3 ÷ 4.",
        "Then try 1 − 3 ÷ 4.",
    )
    assert desk.play(game).hints == 3


def test_a_hint_is_charged_once(desk):
    game = desk.round("11 11 12 12")
    play(game, *[Hint(), Submit("11+12"), Undo()] * 3)
    assert desk.play(game).hints == 1


def test_hints_respect_merged_cards(desk):
    game = desk.round("1 3 4 6")
    play(game, Submit("6*4"), Hint())
    assert game.view.round.hints == ("These cards can't make 24: undo a step.",)
    play(game, Undo(), Submit("3/4"), *[Hint()] * 3)
    assert game.view.round.hints[1] == "Start with 1 − 3/4."


@pytest.mark.parametrize(
    ("text", "rules"),
    [("1 1 5 8", "make10"), ("2 3 7 11 20 = 9", "krypto"), ("3 6 25 50 75 100 = 952", "countdown")],
)
def test_following_first_step_hints_wins_under_every_rule_set(desk, text, rules):
    game = desk.round(text, rules)
    for _ in range(5):
        play(game, *[Hint()] * 3)
        if game.view.round:
            [step] = [hint for hint in game.view.round.hints if hint.startswith("Start with")]
            left, sign, right = step.rstrip(".").split()[-3:]
            play(game, Submit(f"({left}){sign}({right})"))
    assert game.view.played[0].solved


def test_points_reward_speed_and_difficulty_and_charge_for_hints(desk):
    def points(text, seconds, hints=0):
        game = desk.round(text)
        play(game, *[Hint()] * hints)
        return desk.play(game, seconds=seconds).points

    easy, hard = "1 2 3 4", "1 3 4 6"
    assert points(hard, 5) > points(easy, 5) > points(easy, 30) > points(easy, 30, hints=1) > 0
    assert scoring.worth(5) * scoring.speed(5, 10) == 100
    assert scoring.worth(20) * scoring.speed(20, 0) == 300


def test_half_a_point_always_rounds_up():
    assert [scoring.after_hints(10, hints) for hints in range(4)] == [10, 8, 5, 3]
    assert [scoring.after_hints(points, 2) for points in (5, 7)] == [3, 4]


@pytest.mark.parametrize(
    ("entry", "points"),
    [("100*9+50+2", 10), ("100*9+50-3", 7), ("100*9+50-3*2", 7), ("100*9", 0)],
)
def test_in_countdown_the_nearest_value_stands_when_time_ends(desk, entry, points):
    game = desk.round(COUNTDOWN_HAND, "countdown", seconds=30)
    play(game, *key_by_key(entry), Type("2+3"))
    desk.wait(30)
    play(game, Tick())
    assert game.view.score == points


@pytest.mark.parametrize(("entry", "points"), [("947", 7), ("946", 5), ("962", 5), ("963", 0)])
def test_countdown_scores_by_distance(desk, entry, points):
    game = desk.round(f"{entry} 950 2 = 952", "countdown")
    play(game, Type(entry), GiveUp())
    assert game.view.score == points


@pytest.mark.skipif(sys.platform != "linux", reason="other systems name their clocks otherwise")
def test_rounds_are_timed_by_the_clock_that_runs_through_a_suspend(monkeypatch):
    clocks = {time.CLOCK_BOOTTIME: 500.0, time.CLOCK_MONOTONIC: 20.0}
    monkeypatch.setattr(time, "clock_gettime", clocks.get)
    assert Clock().seconds() == 500


@pytest.mark.parametrize(("finish", "solved"), [(True, [True]), (False, [])])
def test_the_last_step_can_be_done_unasked(desk, finish, solved):
    game = desk.game(hands=["1 3 4 6"], finish=finish)
    play(game, Resume(), Submit("1-3/4"))
    assert [attempt.solved for attempt in game.view.played] == solved


def test_an_answer_read_left_to_right_is_offered_back(desk):
    [judged] = play(desk.round("1 1 2 6"), Type("1+1+2x6"))
    assert judged.meant == "(1 + 1 + 2) * 6"


def test_typing_only_the_target_asks_for_the_working(desk):
    game = desk.round("1 3 4 6")
    play(game, Submit("24"))
    assert game.view.round.remark.startswith("Show how")


def test_the_last_step_that_is_done_unasked_may_be_a_power(desk):
    game = desk.game("pack", "24;size=3;target=64;allow=power", ["2 4 5 = 64"], finish=True)
    for move in (Resume(), Submit("5-2")):
        game.play(move)
    assert game.view.played[0].answers == ("4 ^ (5 - 2)",)


def test_a_merge_that_is_too_long_when_written_out_does_not_spoil_its_attempt(desk):
    game = desk.round("1 3 4 6")
    play(game, Submit("1+" + "-(" * 240 + "3"), Submit("ans*4*6"), GiveUp())
    assert len(game.view.played) == 1 and desk.troubles == []


def test_the_same_root_can_be_taken_of_a_second_equal_card(desk):
    game = desk.round("4 4 5 5", "24;allow=root")
    play(game, Submit("sqrt(4)"), Submit("sqrt(4)"), Submit("2"))
    assert sorted(game.view.round.table.values) == [2, 2, 5, 5]


def test_merged_steps_win_if_they_are_right_by_any_reading(desk):
    game = desk.round("2 6 7 9", "exponents")
    play(game, Submit("9+6"), Undo(), Submit("9-7"), Submit("2^2"))
    assert sorted(values(game)) == [2, 4, 6]
    play(game, *key_by_key("4*6"))
    assert game.view.played[0].answers == ("(9 - 7) ^ 2 * 6",)


@pytest.mark.parametrize("last", [key_by_key("24*ans"), [*key_by_key("24*a"), Submit("24*a")]])
def test_the_a_of_ans_is_not_taken_at_once_for_an_ace(desk, last):
    game = desk.round("2 6 7 12")
    play(game, Submit("12*2"), Submit("7-6"), *last[:-1])
    assert not game.view.played
    play(game, last[-1])
    assert game.view.played[0].solved


@pytest.mark.parametrize("last", ["6*4*a", "ans*4*A"])
def test_an_ace_is_taken_at_once_where_ans_could_not_stand(desk, last):
    game = desk.round("1 2 3 4")
    play(game, Submit("2*3"), *key_by_key(last))
    assert game.view.played[0].solved


def test_a_step_is_allowed_if_an_earlier_one_could_have_used_a_card_for_its_power(desk):
    game = desk.round("2 6 9 9", "exponents")
    play(game, Submit("9^2"), Submit("sqrt(81)"))
    assert sorted(values(game)) == [6, 9, 9]
    play(game, Undo())
    assert sorted(values(game)) == [2, 6, 9, 81]
    play(game, Submit("sqrt(81)"), *key_by_key("9+9+6"))
    assert game.view.played[0].solved


@pytest.mark.parametrize(
    ("hand", "merges", "barred"),
    [("3 4 8 9", ["9*4", "-8"], "cbrt(ans)"), ("2 6 9 9", ["9^2=81"], "sqrt(6)")],
)
def test_a_barred_step_is_not_excused_by_misreading_the_merged_ones(desk, hand, merges, barred):
    game = desk.round(hand, "exponents")
    play(game, *map(Submit, merges))
    for move in (Type(barred), Submit(barred)):
        [judged] = game.play(move)
        assert "not exact" in judged.judgement.message


def test_so_is_a_square_of_it_that_is_typed_as_a_power(desk):
    game = desk.round("2 3 4 10", "exponents")
    play(game, *map(Submit, ["4*10", "2^3", "8^2", "64-40"]))
    assert game.view.played[0].solved


def test_such_a_step_leaves_the_other_made_cards_free(desk):
    game = desk.round("2 6 9 9", "exponents")
    play(game, Submit("9+6"), Submit("9^2"))
    [judged] = game.play(Type("√81+"))
    free = set(judged.judgement.table.cards) & set(game.view.round.table.cards)
    assert [card.value for card in free] == [15]
