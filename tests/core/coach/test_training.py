"""Simulated players, who differ from the coach's own model: in noise, and by sheer blanks."""

from math import log2
from random import Random
from statistics import mean

import pytest
from playing import Desk


def train(slowness, hands, seed, noise=0.6, weakness=None):
    """Each round's attempt, and the skill after it."""
    desk, rng, rounds = Desk(), Random(seed), []
    game = desk.game("train", rounds=hands, seed=seed)
    while game.round:
        grade = game.round.grade
        seconds = grade.par * slowness * rng.lognormvariate(0, noise)
        seconds *= 2.5 if weakness in grade.techniques else 1
        seconds *= 10 if rng.random() < 0.03 else 1
        rounds.append((desk.play(game, "win", seconds), desk.profile.skill()))
    return rounds


@pytest.mark.parametrize("noise", [0.4, 0.9])
@pytest.mark.parametrize("slowness", [0.4, 1, 2.5, 6])
def test_players_settle_within_30_hands_and_then_solve_about_four_in_five(slowness, noise):
    players = [train(slowness, hands=90, seed=seed, noise=noise) for seed in range(3)]
    settled = [rounds[29][1] for rounds in players]
    assert all(skill.uncertainty < 100 for skill in settled)
    assert mean(abs(skill.rating - (1500 - 300 * log2(slowness))) for skill in settled) < 100
    for rounds in players:
        assert 0.7 <= mean(attempt.solved for attempt, _ in rounds[30:]) <= 0.9


@pytest.mark.parametrize("weakness", ["make_one", "product_adjust", "factor_out"])
def test_a_planted_weakness_is_found_and_dealt_more(weakness):
    def share(rounds):
        return mean(weakness in attempt.techniques for attempt, _ in rounds[40:])

    planted = train(1.5, hands=120, seed=3, weakness=weakness)
    assert planted[-1][1].weakest == weakness
    assert share(planted) > share(train(1.5, hands=120, seed=3))


@pytest.mark.parametrize(("move", "seconds"), [("give_up", 5), ("win", 55)])
def test_a_missed_or_slow_hand_comes_back_shuffled(desk, move, seconds):
    desk.play(desk.game(hands=["1 2 3 4"]), move, seconds)
    assert desk.profile.reviews_due(desk.now) == []
    desk.wait(3600)
    game = desk.game("train")
    numbers = game.round.puzzle.numbers
    assert sorted(numbers) == [1, 2, 3, 4] != list(numbers)
    desk.play(game)
    desk.wait(3600)
    assert desk.profile.reviews_due(desk.now) == []


def test_a_quick_win_needs_no_review(desk):
    desk.play(desk.game(hands=["1 2 3 4"]))
    desk.wait(10**8)
    assert desk.profile.reviews_due(desk.now) == []


def test_the_rating_moves_by_result_time_and_difficulty():
    def rating(text, move, seconds):
        desk = Desk()
        desk.play(desk.game(hands=[text]), move, seconds)
        return desk.profile.skill().rating

    hard, quick = rating("1 3 4 6", "win", 8), rating("1 2 3 4", "win", 8)
    assert hard > quick > rating("1 2 3 4", "win", 20) > rating("1 2 3 4", "wait", 60)


def test_replaying_a_known_hand_does_not_raise_the_rating(desk):
    ratings = set()
    for _ in range(3):
        desk.play(desk.game(hands=["1 3 4 6"]), seconds=2)
        ratings.add(desk.profile.skill().rating)
    assert len(ratings) == 1


def test_other_rules_are_not_rated(desk):
    desk.play_out(desk.game(rules="krypto", rounds=2))
    assert desk.profile.skill().hands == 0
