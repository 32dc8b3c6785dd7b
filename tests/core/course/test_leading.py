"""Stars, and where Continue leads."""

import subprocess
import sys

import pytest
from playing import Desk

from make24.core.course.progress import CourseProgress
from make24.core.course.units import CHECKPOINT, GUIDED, STEPS, units
from make24.core.game import moves
from make24.core.game.next_step import next_step
from make24.core.game.preferences import remember
from make24.core.history.scoreboard import boards, recent_games
from make24.core.history.transfer import merge
from make24.core.house import rules_named
from make24.core.rule_sets import GAMES, TWENTY_FOUR


def step(desk, rules="24"):
    settings = next_step(desk.profile, GAMES[rules], desk.now).settings
    return settings.mode, settings.unit


def follow(desk, move="win"):
    mode, unit = step(desk)
    desk.play_out(desk.game(mode, unit=unit), move)
    return mode, unit


def stars(desk, unit, rules="24"):
    return CourseProgress.of(desk.profile, GAMES[rules]).stars[unit]


@pytest.mark.parametrize("rules", ["24", "countdown"])
@pytest.mark.parametrize("unaided, earned", [(0, 0), (2, 0), (3, 1), (4, 2), (5, 3)])
def test_stars_count_unaided_wins_however_slow(desk, rules, unaided, earned):
    game = desk.game(CHECKPOINT, rules, unit="plain_sum")
    for number in range(5):
        game.play(moves.Resume())
        if number >= unaided:
            game.play(moves.Hint())
        assert desk.play(game, seconds=900).solved
    assert stars(desk, "plain_sum", rules) == earned


def test_a_worse_try_takes_no_star_away(desk):
    for move in ("win", "skip"):
        desk.play_out(desk.game(CHECKPOINT, unit="two_cards"), move)
    assert stars(desk, "two_cards") == 3


@pytest.mark.parametrize(
    "says, first",
    [
        ("new", (GUIDED, "two_cards")),
        ("some", (GUIDED, "three_to_24")),
        ("keen", ("train", "")),
        (None, ("train", "")),
    ],
)
def test_the_start_follows_what_the_player_said(desk, says, first):
    desk.profile.remember("experience", says)
    assert step(desk) == first


def test_play_outweighs_what_the_player_said(desk):
    desk.profile.remember("experience", "some")
    desk.play_out(desk.game("train"), seconds=3)
    assert step(desk) == ("train", "")
    desk.profile.remember("experience", "keen")
    for _ in range(2):
        desk.play_out(desk.game("train", "krypto"), "wait", seconds=200)
    assert step(desk, "krypto")[0] == GUIDED


@pytest.mark.parametrize("says, unit", [(None, "two_cards"), ("keen", "three_to_24")])
def test_a_slow_player_is_led_to_the_unit_that_the_course_opens_at(desk, says, unit):
    desk.profile.remember("experience", says)
    for _ in range(2):
        desk.play_out(desk.game("train"), "wait", seconds=200)
    assert step(desk) == (GUIDED, unit)


def test_a_keen_player_who_starts_a_unit_is_led_through_it_in_that_sitting(desk):
    desk.profile.remember("experience", "keen")
    desk.play_out(desk.game(GUIDED, unit="go_large"), "skip")
    assert step(desk) == (STEPS, "go_large")
    desk.wait(2 * 3600)
    assert step(desk) == ("train", "")


def test_a_pass_leads_on_and_a_failure_to_practice_but_never_to_a_wall(desk):
    desk.profile.remember("experience", "new")
    parts = [GUIDED, STEPS, CHECKPOINT]
    path = [follow(desk, move) for move in ["skip", "win", "win", *["skip"] * 6]]
    assert path == [(part, "two_cards") for part in parts] + [
        (part, "three_cards") for part in parts * 2
    ]
    assert step(desk) == (GUIDED, "times_tables")


def test_testing_out_of_every_unit_finishes_the_course(desk):
    desk.profile.remember("experience", "new")
    for unit in units(TWENTY_FOUR):
        assert step(desk) == (GUIDED, unit)
        desk.play_out(desk.game(CHECKPOINT, unit=unit), seconds=60)
    assert step(desk) == ("train", "")


def test_reviews_bring_one_game_of_train_between_units(desk):
    desk.profile.remember("experience", "new")
    desk.play_out(desk.game(CHECKPOINT, unit="factor_pair"), "give_up")
    desk.wait(3 * 24 * 3600)
    assert follow(desk, "skip") == ("train", "")
    desk.wait(3 * 24 * 3600)
    assert step(desk) == (GUIDED, "factor_pair")


def test_the_next_step_loads_neither_the_solver_nor_any_hands():
    code = """
import sys, datetime
from make24.core.game.next_step import next_step
from make24.core.history.history import History
from make24.core.history.profile import profile_of
from make24.core.house import rules_named
from make24.core.rule_sets import TWENTY_FOUR
profile = profile_of(History(None, print))
profile.remember("experience", "new")
step = next_step(profile, TWENTY_FOUR, datetime.datetime.now())
assert step.settings.unit and not {"numpy", "make24.puzzles"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_continue_trains_under_house_rules_and_teaches_an_edition(desk):
    desk.profile.remember("experience", "new")
    house, edition = (rules_named(name) for name in ("24;target=36", "primer"))
    assert next_step(desk.profile, house, desk.now).settings.mode == "train"
    assert next_step(desk.profile, edition, desk.now).settings.unit == "add_two"


@pytest.mark.parametrize(("rules", "unit"), [("countdown", "factors"), ("krypto", "make_one")])
def test_a_checkpoint_taken_again_deals_hands_not_met_lately(desk, rules, unit):
    games = [desk.play_out(desk.game("checkpoint", rules, unit=unit), "skip") for _ in range(4)]
    assert len({each.puzzle.in_order for game in games for each in game.view.played}) == 20


def test_the_course_stays_off_the_scoreboard(desk):
    desk.play_out(desk.game("practice", rounds=1))
    desk.play_out(desk.game("checkpoint", unit="plain_sum"))
    for shown in (boards(desk.history), recent_games(desk.history)):
        assert [each.board.mode for each in shown] == ["practice"]
    assert len(recent_games(desk.history, left_out=())) == 2


def test_continue_is_the_same_in_a_new_history(desk):
    desk.profile.remember("experience", "some")
    moved = Desk()
    merge(moved.history, desk.play_out(desk.game("daily"), seconds=40).view.played)
    assert step(moved) == step(desk) != ("train", "")
    assert moved.profile.skill(GAMES["krypto"]) == desk.profile.skill(GAMES["krypto"])


def test_continue_counts_only_the_reviews_that_train_would_deal(desk):
    desk.play_out(desk.game("pack", hands=["1 2 3 4", "3 3 4 12"]), "give_up", 60)
    desk.wait(86_400)
    assert next_step(desk.profile, TWENTY_FOUR, desk.now).title == "Train, with 2 to review"
    remember(desk.profile, desk.setup("train", cards=9).settings, "cards")
    assert next_step(desk.profile, TWENTY_FOUR, desk.now).title == "Train, with 1 to review"
