"""Dealing, tried on the simulated players of benchmarks/players.py and on some unlike them."""

import runpy
from itertools import islice
from math import log
from pathlib import Path
from random import Random
from statistics import mean
from types import SimpleNamespace

import pytest
from attempts import after, misses, wins

from make24.core.coach.population import KEEN, NEWCOMERS, Group
from make24.core.coach.skill import Skill
from make24.core.coach.training import choose, practice_clock, time_for, wants_review
from make24.core.rule_sets import COUNTDOWN, RULES, TWENTY_FOUR
from make24.puzzles.bank import bank
from make24.puzzles.starters import starters

sim = SimpleNamespace(**runpy.run_path(Path(__file__).parents[3] / "benchmarks" / "players.py"))
each_rule_set = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


class Uneven(sim.Player):
    """Unlike the coach's model, this player draws sheer blanks, and may have a weakness."""

    weakness = None

    def seconds_for(self, hand):
        blank = 10 if self.rng.random() < 0.03 else 1
        weak = 2.5 if self.weakness in hand.grade.techniques else 1
        return super().seconds_for(hand) * blank * weak


def trained(pace, hands, seed, noise=0.6, weakness=None, rules=TWENTY_FOUR):
    player = Uneven(Group(pace, 0, noise, 1), None, Random(seed))
    player.weakness = weakness
    return list(islice(sim.train(player, rules), hands)), player.skill


def crowd(group, says):
    rng = Random(1)
    return [sim.Player(group, says, rng) for _ in range(40)]


@pytest.mark.parametrize("mode", [sim.default_path, sim.train, sim.practice])
@pytest.mark.parametrize("says", ["new", None])
def test_newcomers_solve_seven_in_ten_of_their_first_20_hands(mode, says):
    figures = sim.measure(mode, crowd(NEWCOMERS, says))
    assert figures.solved >= 0.7 and figures.solve_enough >= 0.7


@pytest.mark.parametrize("mode", [sim.train, sim.practice])
@pytest.mark.parametrize("says", ["keen", None, "new"])
def test_keen_players_meet_hard_hands_within_ten(mode, says):
    assert sim.measure(mode, crowd(KEEN, says)).meet_hard >= 0.9


@pytest.mark.parametrize("noise", [0.4, 0.9])
@pytest.mark.parametrize("pace", [0.6, 1, 2.5, 6, 15])
def test_players_settle_and_then_solve_about_four_in_five(pace, noise):
    players = [trained(pace, 90, seed, noise) for seed in range(3)]
    assert mean(abs(log(skill.pace / pace)) / skill.doubt for _, skill in players) < 1.5
    for attempts, skill in players:
        assert skill.uncertainty < 110
        assert 0.7 <= mean(attempt.solved for attempt in attempts[30:]) <= 0.9


@each_rule_set
@pytest.mark.parametrize("pace", [1, 8])
def test_each_rule_sets_scale_is_found_from_the_players_own_times(rules, pace):
    found = [trained(pace, 30, seed, rules=rules)[1].pace for seed in range(3)]
    assert mean(found) == pytest.approx(pace, rel=0.3)


@pytest.mark.parametrize("weakness", ["plain_sum", "product_adjust", "factor_out"])
def test_a_planted_weakness_is_found_and_dealt_more(weakness):
    def share(attempts):
        return mean(weakness in attempt.techniques for attempt in attempts[40:])

    attempts, skill = trained(1.5, 200, seed=3, weakness=weakness)
    assert skill.weakest == weakness
    assert share(attempts) > share(trained(1.5, 200, seed=3)[0])


@each_rule_set
@pytest.mark.parametrize("wins_before", [0, 200])
def test_ten_misses_in_a_row_bring_three_cards_and_no_reviews(rules, wins_before):
    skill, rng = after(*wins(wins_before, 3), *misses(10, 15)), Random(1)
    dealt = [choose(bank(rules) + starters(rules), skill, rng) for _ in range(30)]
    assert {len(hand.puzzle.numbers) for hand in dealt} == {min(3, rules.hand_size - 1)}
    assert not wants_review(skill, dealt[0].grade)


def test_wins_after_a_bad_run_bring_the_usual_hands_back():
    skill = after(*wins(200, 6), *misses(10, 15), *wins(4, 6))
    assert (
        choose(bank(TWENTY_FOUR) + starters(TWENTY_FOUR), skill, Random(1)).grade.level != "starter"
    )
    assert wants_review(skill, bank(TWENTY_FOUR)[0].grade)


def test_a_review_waits_until_the_hand_is_within_reach():
    expert = bank(TWENTY_FOUR)[-100].grade
    assert wants_review(Skill.starting("keen"), expert) and not wants_review(Skill(), expert)
    assert wants_review(Skill(), starters(TWENTY_FOUR)[-1].grade)


@pytest.mark.parametrize("index", [0, -1])
@pytest.mark.parametrize("seconds", [0.1, 1e6])
def test_the_last_hand_left_is_dealt_with_a_sane_clock_however_badly_it_suits(index, seconds):
    hand, skill = bank(TWENTY_FOUR)[index], after(*wins(50, seconds))
    assert choose([hand], skill, SimpleNamespace(random=lambda: 0.5)) == hand
    assert 5 <= time_for(hand.grade, skill) <= 180


def test_practice_allows_less_time_as_the_player_gets_quicker():
    easy = bank(TWENTY_FOUR)[100].grade
    clocks = [practice_clock(easy, after(*wins(50, 6 * pace)), TWENTY_FOUR) for pace in (30, 6, 1)]
    assert clocks == [0, 120, 60]


def test_a_keen_countdown_player_starts_on_the_usual_clock():
    hard = bank(COUNTDOWN)[-1].grade
    assert practice_clock(hard, Skill.starting("keen", COUNTDOWN), COUNTDOWN) == 30
