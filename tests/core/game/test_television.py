import pytest

from make24.core.game.moves import Submit, Tick, Type


@pytest.fixture
def game(desk):
    return desk.round("2 3 9 25 50 100 = 952", "countdown", mode="television")


def test_the_entry_is_no_calculator_while_the_player_thinks(game):
    assert game.play(Type("100*9+50+2")) == []
    game.play(Submit("100*9+50+2"))
    assert game.view.round.remark == "declare one number, within 10 of 952"


@pytest.mark.parametrize(
    ("declared", "shown", "points"),
    [("952", "100*9+50+2", 10), ("950", "100*9+50", 7), ("943", "100*9+50-3*2", 0)],
)
def test_only_the_declared_value_scores(desk, game, declared, shown, points):
    desk.wait(35)
    game.play(Tick())
    assert game.view.round.instruction == "Time is up: declare your number"
    game.play(Submit(declared))
    desk.wait(50)
    game.play(Type(shown))
    desk.wait(11)
    game.play(Tick())
    assert (game.view.round, game.view.score) == (None, points)


def test_with_no_declaration_the_round_is_lost(desk, game):
    for seconds in (30, 10):
        assert game.view.round
        desk.wait(seconds)
        game.play(Tick())
    assert (game.view.played[0].outcome, game.view.score) == ("timed_out", 0)


def test_showing_another_value_than_the_declared_one_is_explained(game):
    for text in ("950", "100*9+50+2"):
        game.play(Submit(text))
    assert game.view.round.remark == "That makes 952, but you declared 950."


@pytest.mark.parametrize(("typed", "goal"), [("950", "Show how you make 950"), ("95", None)])
def test_a_number_left_in_the_entry_is_declared_when_time_ends(desk, game, typed, goal):
    game.play(Type(typed))
    for seconds in (30, 10):
        assert game.view.round.goal == "Make 952"
        desk.wait(seconds)
        game.play(Tick())
    assert (game.view.round and game.view.round.goal) == goal
