import pytest
from playing import Desk, answer

from make24.core.game.moves import Leave, Pause, Resume, Type
from make24.core.history.progress import progress_of
from make24.core.history.scoreboard import top_scores
from make24.core.rule_sets import TWENTY_FOUR


def top(desk, game):
    return [result.points for result in top_scores(desk.history, game.setup.board)]


def win_after_a_pause(desk, game):
    for move in (Resume(), Pause()):
        game.play(move)
    desk.wait(100)
    return desk.play(game, seconds=0.5)


@pytest.mark.parametrize("hands", [{"seed": 1}, {"mode": "pack", "pack": "fractions"}], ids=str)
def test_only_the_first_try_at_set_hands_counts(desk, hands):
    first = desk.play_out(desk.game(**hands, rounds=3), seconds=30)
    again = desk.play_out(desk.game(**hands, rounds=3), seconds=1)
    assert again.view.score > first.view.score
    assert top(desk, again) == [first.view.score]
    assert not any(attempt.rated for attempt in again.view.played)


def test_in_a_replay_the_hands_that_were_never_seen_are_rated(desk):
    desk.play(desk.game(seed=1))
    again = desk.play_out(desk.game(seed=1, rounds=3))
    assert [attempt.rated for attempt in again.view.played] == [False, True, True]


def test_a_seed_has_a_board_of_its_own(desk):
    unseeded = desk.play_out(desk.game(rounds=2), seconds=30)
    seeded = desk.play_out(desk.game(rounds=2, seed=1), seconds=1)
    assert (top(desk, unseeded), top(desk, seeded)) == ([unseeded.view.score], [seeded.view.score])


def test_a_look_on_another_clock_or_by_the_summarys_seed_spends_the_first_try(desk):
    seen = desk.game(seconds=0, level="mixed")
    desk.play(seen, "give_up")
    replay = desk.play_out(desk.game(seed=seen.setup.seed, rounds=2, seconds=60))
    assert (replay.setup.first_try, top(desk, replay)) == (False, [])


def test_a_first_hand_that_was_seen_and_left_counts_as_paused(desk):
    peek = desk.game(seed=1)
    for move in (Resume(), Leave()):
        peek.play(move)
    game = desk.game(seed=1)
    assert [desk.play(game).paused for _ in range(2)] == [True, False]


def test_a_paused_hand_earns_no_time(desk):
    paused = win_after_a_pause(desk, desk.game("pack", hands=["1 3 4 6"]))
    slow = Desk()
    assert paused.points == slow.play(slow.game("pack", hands=["1 3 4 6"]), seconds=1e9).points
    progress = progress_of(desk.profile, TWENTY_FOUR, desk.now, 10)
    assert (progress.fastest, progress.skill.rating) == (None, type(progress.skill)().rating)


@pytest.mark.parametrize(
    ("settings", "points"),
    [
        ({"mode": "sprint"}, 0),
        ({"rules": "countdown", "seconds": 30}, 0),
        ({"rules": "countdown", "seconds": 0}, 10),
        ({"mode": "streak"}, 1),
    ],
    ids=str,
)
def test_where_only_the_clock_makes_it_hard_a_paused_hand_scores_nothing(desk, settings, points):
    assert win_after_a_pause(desk, desk.game(**settings)).points == points


def test_waiting_behind_a_reveal_is_no_pause(desk):
    game = desk.game()
    desk.play(game, "give_up")
    assert game.play(Type(answer(game.view.round.puzzle))) == []
    game.play(Pause())
    assert not desk.play(game).paused


def test_a_score_of_nothing_is_no_top_score(desk):
    assert top(desk, desk.play_out(desk.game(rounds=1), "give_up")) == []


@pytest.mark.parametrize("mode", ["sprint", "streak"])
def test_an_open_ended_score_needs_no_goodbye(tmp_path, mode):
    desk = Desk(tmp_path / "h")
    game = desk.game(mode)
    for _ in range(3):
        desk.play(game)
    assert Desk(tmp_path / "h").profile.best(game.setup.board) == 3


def test_starters_that_were_rated_long_enough_ago_are_rated_again(desk):
    games = [desk.play_out(desk.game(seed=seed, level="starter")) for seed in range(8)]
    assert all(each.rated for game in games for each in game.view.played)
