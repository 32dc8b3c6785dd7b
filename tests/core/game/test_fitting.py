"""Games that fit their player, under every rule set."""

import pytest
from playing import dealt

from make24.core.game.next_step import next_step
from make24.core.rule_sets import COUNTDOWN, GAMES, TWENTY_FOUR
from make24.puzzles.bank import grades


def levels(desk, game, move, seconds):
    seen = []
    while current := game.view.round:
        seen.append(current.level)
        desk.play(game, move, seconds)
    return seen


@pytest.mark.parametrize("mode", ["train", "practice"])
def test_after_ten_misses_the_hands_have_three_cards_and_the_rating_can_rise(desk, mode):
    desk.profile.remember("experience", "keen")
    desk.play_out(desk.game(mode, rounds=10), "give_up", seconds=60)
    low = desk.profile.skill(TWENTY_FOUR).rating
    game = desk.game(mode)
    assert (len(game.view.round.puzzle.numbers), low > 0) == (3, True)
    desk.play_out(game, seconds=8)
    assert desk.profile.skill(TWENTY_FOUR).rating > low


@pytest.mark.parametrize("mode", ["train", "practice"])
def test_a_quick_player_meets_hard_hands_within_ten(desk, mode):
    assert {"hard", "expert"} & set(levels(desk, desk.game(mode), "win", seconds=4))


@pytest.mark.parametrize("rules", GAMES)
def test_a_miss_comes_back_in_train_with_its_cards_in_another_order(desk, rules):
    desk.profile.remember("experience", "keen")
    missed = desk.play(desk.game(rules=rules, level="easy", seed=3), "give_up")
    desk.wait(3600)
    assert "1 to review" in next_step(desk.profile, GAMES[rules], desk.now).title
    again = desk.game("train", rules).view.round.puzzle
    assert (again.in_order, again.numbers != missed.numbers) == (missed.puzzle.in_order, True)


def test_each_rule_set_has_its_own_rating(desk):
    desk.play_out(desk.game("train", "krypto", rounds=3))
    assert {name: desk.profile.skill(GAMES[name]).hands for name in ("24", "krypto")} == {
        "24": 0,
        "krypto": 3,
    }


@pytest.mark.parametrize(
    "settings", [{"mode": "train"}, {"mode": "drill", "technique": "go_large"}]
)
def test_train_and_drills_take_the_card_range(desk, settings):
    assert max(max(hand.puzzle.numbers) for hand in dealt(desk.setup(**settings, cards=9), 40)) <= 9


def test_countdown_draws_afresh_unless_it_is_seeded(desk):
    def from_the_bank(**seed):
        hands = dealt(desk.setup(rules="countdown", level="mixed", large=None, **seed), 30)
        assert len({sum(n in COUNTDOWN.large for n in hand.puzzle.numbers) for hand in hands}) > 2
        return sum(hand.puzzle in grades(COUNTDOWN) for hand in hands)

    assert from_the_bank() < 15
    assert from_the_bank(seed=1) == 30


def test_countdown_has_a_daily_and_a_streak_of_its_own(desk):
    game = desk.play_out(desk.game("daily", "countdown"))
    assert game.view.score == 30
    assert [desk.profile.streak(rules, desk.now) for rules in (COUNTDOWN, TWENTY_FOUR)] == [1, 0]


@pytest.mark.parametrize("rules", GAMES)
def test_someone_we_know_nothing_of_starts_with_a_full_hand(desk, rules):
    assert len(desk.game(rules=rules).view.round.puzzle.numbers) == GAMES[rules].hand_size


def test_chosen_large_tiles_hold_even_for_a_newcomer(desk):
    desk.profile.remember("experience", "new")
    played = desk.play_out(desk.game(rules="countdown", large=4, rounds=5), "give_up").view.played
    assert all(set(COUNTDOWN.large) <= set(attempt.numbers) for attempt in played)
