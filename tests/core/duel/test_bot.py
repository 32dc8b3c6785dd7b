"""Duels against a bot, and against one's own best game."""

import runpy
from pathlib import Path
from statistics import mean, median

import pytest
from playing import Desk
from recording import attempt

from make24.core.coach.grade import Grade
from make24.core.coach.skill import Skill
from make24.core.duel.rivals import Bot
from make24.core.duel.turns import Turn, turn_of
from make24.core.errors import InputError
from make24.core.game.clock import duration
from make24.core.game.moves import Hint, Leave, Pause, Resume, Tick
from make24.core.game.recorder import Recorder
from make24.core.history.games import best_games
from make24.core.records import Outcome
from make24.core.rule_sets import RULES, TWENTY_FOUR
from make24.puzzles.duels import against_best

BENCHMARK = Path(__file__).parents[3] / "benchmarks" / "duels.py"
WEAKEST_FIRST = [Turn(5, away=None), Turn(9, away=7), Turn(300, away=2), Turn(200), Turn(199)]


def test_an_even_bot_wins_half_of_a_thousand_duels():
    losses = runpy.run_path(BENCHMARK)["losses"]
    lost = [*losses("24", "keen", 500, 1, finishes=False), *losses("24", "new", 500, 1)]
    assert len(lost) == 1000
    assert 0.45 <= mean(lost) <= 0.55


def test_the_quicker_takes_a_hand_or_else_the_nearer():
    for place, turn in enumerate(WEAKEST_FIRST):
        assert [other for other in WEAKEST_FIRST if turn.beats(other)] == WEAKEST_FIRST[:place]
        assert not Turn(1, aided=True).beats(turn)


@pytest.mark.parametrize(("level", "pace"), [("beginner", 16), ("keen", 1), ("champion", 0.5)])
def test_a_chosen_bot_keeps_its_own_pace(level, pace):
    bot, grade = Bot(level, Skill(), 1), Grade(8.2, "medium", (), (), 1)
    times = [bot.turn(number, grade, 3600).seconds for number in range(999)]
    assert median(times) == pytest.approx(8.2 * pace, rel=0.1)
    assert "Bot" in bot.name


@pytest.mark.parametrize("rules", [*RULES, "24;target=36"])
def test_the_first_to_five_wins_under_every_rule_set(desk, rules):
    game = desk.play_out(desk.game("duel", rules, seed=1, rival="beginner"), seconds=0.5)
    assert game.view.contest.match.score == (5, 0)
    assert desk.profile.best(game.setup.board) == 5


def test_a_slow_rivals_time_is_in_minutes_as_everywhere_else(desk, monkeypatch):
    monkeypatch.setattr(Bot, "turn", lambda *_: Turn(1316, away=0))
    game = desk.game("duel", seed=1, seconds=0)
    desk.play(game)
    assert "got it in 2:12," in game.view.contest.last_hand


def test_the_bot_gives_nothing_away_before_its_time(desk):
    game = desk.game("duel", seed=1, rival="keen")
    game.play(Resume())
    while (bot := game.view.contest.sides[1]).doing == "thinking…":
        assert bot.hands == 0
        desk.wait(0.1)
    assert (bot.hands, bot.doing) == (1, f"got it in {desk.seconds - 0.1:.1f} s")
    assert game.play(Tick()) != [] and game.view.played == ()  # the player may still finish
    late = desk.play(game)
    assert (late.solved, late.points, game.view.contest.match.score) == (True, 0, (0, 1))


def test_moving_on_from_a_lost_hand_is_rated_as_running_out_of_time(desk):
    game = desk.game("duel", seed=1, rival="keen")
    assert desk.play(game, "skip", 0.5).outcome is Outcome.SKIPPED
    assert desk.play(game, "skip", 170).outcome is Outcome.TIMED_OUT


@pytest.mark.parametrize(("seconds", "score"), [(0.5, (0, 4)), (170, (0, 5))])
def test_leaving_after_the_rivals_fifth_hand_is_a_loss(desk, seconds, score):
    game = desk.game("duel", seed=1, rival="champion", level="easy")
    for _ in range(4):
        desk.play(game, "skip", 170)
    desk.wait(seconds)
    game.play(Leave())
    assert (game.view.round, game.view.contest.match.score) == (None, score)


def test_no_hint_is_given_and_a_paused_hand_is_not_taken(desk):
    game = desk.game("duel", seed=1, rival="beginner")
    for move in (Resume(), Hint(), Pause()):
        game.play(move)
    attempt = desk.play(game, seconds=0.5)
    assert (attempt.hints, attempt.solved, attempt.points) == (0, True, 0)
    assert game.view.contest.last_hand.endswith("that hand: you paused")


def test_best_games_are_the_players_own_with_the_board_played_last_first(desk):
    def played(level, seconds, at=desk):
        return at.play_out(at.game(level=level, rounds=1), seconds=seconds).result

    easy, hard, _ = played("easy", 2), played("hard", 2), played("easy", 50)
    played("hard", 1, Desk(desk.history.path, "Blue"))
    desk.play_out(desk.game(rules="make10", rounds=1))
    desk.play_out(desk.game(level="hard", rounds=1), "skip")
    assert best_games(desk.profile, TWENTY_FOUR) == [easy, hard]


def test_the_best_game_on_a_board_is_replayed(desk):
    games = [desk.play_out(desk.game(level="easy"), seconds=each) for each in (30, 4, 20)]
    best, board = games[1], games[1].setup.board
    assert best_games(desk.profile, TWENTY_FOUR) == [best.result]
    rating = desk.profile.skill(TWENTY_FOUR).rating
    rematch = Recorder(against_best(desk.profile, board), desk.profile, desk.clock)
    desk.play(rematch, seconds=3)
    match = desk.play_out(rematch, seconds=5).view.contest.match
    assert match.puzzles == tuple(attempt.puzzle for attempt in best.view.played[:6])
    assert (match.score, {turn.seconds for turn in match.right.turns}) == ((1, 5), {4})
    # Hands that were just seen change neither the rating nor any board.
    assert desk.profile.skill(TWENTY_FOUR).rating == rating
    assert list(desk.profile.bests()) == [board.key]


def test_an_empty_board_has_no_game_to_race(desk):
    with pytest.raises(InputError, match="no game on that board"):
        against_best(desk.profile, desk.setup().board)


@pytest.mark.parametrize("seconds", [10.65, 0.15, 2.45, 99.95, 100.52])
def test_a_round_shows_the_time_that_the_duel_judges(seconds):
    assert duration(seconds) == duration(turn_of(attempt(seconds=seconds)).seconds)
