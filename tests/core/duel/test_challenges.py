"""A challenge from its sender to a friend, and the reply on its way back."""

import pytest
from duelling import HANDS, accept, code_of, sent
from playing import Desk, answer

from make24.core.duel.challenge import Challenge
from make24.core.duel.code import read_code
from make24.core.errors import InputError
from make24.core.game import moves
from make24.core.game.modes import MODES
from make24.core.game.recorder import Recorder
from make24.core.history.games import attempts_of
from make24.core.puzzle import spell
from make24.core.rule_sets import RULES
from make24.puzzles.duels import against_best, take_up
from make24.tui.render.results import outcome


@pytest.fixture
def red():
    return Desk(name="Red")


@pytest.fixture
def blue():
    return Desk(name="Blue")


def test_both_see_the_same_times_and_solutions(red, blue):
    game = blue.play_out(accept(blue, sent(red)), seconds=10)
    seen = game.view.contest.match
    match = take_up(read_code(code_of(game)), red.profile).match
    assert [spell(puzzle.numbers) for puzzle in match.puzzles] == HANDS
    assert (match.left.name, match.right.name, match.score) == ("Red", "Blue", (1, 2))
    assert (match.left.turns, match.right.turns) == (seen.right.turns, seen.left.turns)
    assert [turn.seconds for turn in match.left.turns] == [5, 20, 9]
    assert match.right.turns[2].answer == "6 / (1 - 3 / 4)"


@pytest.mark.parametrize(
    "settings",
    [
        *({"rules": rules} for rules in (*RULES, "24;target=1-100;allow=power")),
        *({"mode": mode} for mode in ("daily", "train", "sprint", "duel")),
        {"mode": "pack", "pack": "hardest-fifty"},
        {"mode": "checkpoint", "unit": "factor_pair"},
        {"finish": True, "level": "starter", "seconds": 15},
    ],
    ids=str,
)
def test_any_game_deals_a_friend_the_same_hands_on_the_same_clocks(red, blue, settings):
    first = red.play_out(red.game(**settings), seconds=8)
    second = blue.play_out(accept(blue, code_of(first)), seconds=8)  # every hand is a dead heat
    hands = [str(attempt.puzzle) for attempt in first.view.played[:10]]
    assert [str(attempt.puzzle) for attempt in second.view.played] == hands
    assert second.view.limits == first.view.limits[: len(hands)]
    assert second.setup.settings.rules is first.setup.settings.rules
    assert second.setup.settings.finish == first.setup.settings.finish
    assert second.view.contest.match.score == (0, 0)


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_gives_a_code_that_can_be_played(red, blue, mode):
    given = {"unit": "factor_pair"} if mode in ("guided", "steps", "checkpoint") else {}
    if MODES[mode].dealing.source == "list" and not given:
        given = {"hands": HANDS}
    if mode == "drill":
        given = {"technique": "factor_pair"}
    rules = "countdown" if mode == "television" else "24"
    first = red.game(mode, rules, **given)
    red.play(first, "give_up" if mode == "race" else "skip")
    second = blue.play_out(accept(blue, code_of(first)), "skip")
    assert [each.puzzle for each in second.view.played] == [first.view.played[0].puzzle]


def test_a_hunt_is_raced_as_a_hunt(red, blue):
    game = accept(blue, code_of(red.play_out(red.game("hunt"), "skip")))
    assert "ways" in game.view.round.goal


def test_hands_with_no_solution_are_sent_too(red, blue):
    def call_every_hand(desk, game, seconds):
        while game.view.round:
            game.play(moves.Resume())
            desk.wait(seconds)
            game.play(moves.NoSolution())
        return game

    first = call_every_hand(red, red.game(impossible=True, seed=3, level="mixed"), 9)
    second = call_every_hand(blue, accept(blue, code_of(first)), 4)
    assert second.view.contest.match.score == (first.result.solved, 0) != (0, 0)


def test_the_nearer_miss_takes_a_hand_of_countdown(red, blue):
    def declare(desk, game, entry):
        for move in (moves.Resume(), moves.Type(entry), moves.GiveUp()):
            game.play(move)
        return game

    first = declare(red, red.game("pack", "countdown", ["1 2 3 4 5 100 = 507"]), "100*5")
    second = declare(blue, accept(blue, code_of(first)), "100*5+4")
    match = second.view.contest.match
    assert (match.left.turns[0].away, match.right.turns[0].away, match.score) == (3, 7, (1, 0))
    assert outcome(second.view.played[0]).plain == "≈ near"


@pytest.mark.parametrize("entry", ["100*5", "100*5+4+3"], ids=["missed", "solved after a pause"])
def test_a_skip_takes_no_hand_of_countdown(red, blue, entry):
    first = red.game("pack", "countdown", ["1 2 3 4 5 100 = 507"])
    for move in (moves.Resume(), moves.Pause(), moves.Resume(), moves.Type(entry), moves.GiveUp()):
        first.play(move)
    second = accept(blue, code_of(first))
    second.play(moves.Resume())
    blue.wait(5)
    second.play(moves.Type("100*5+4"))
    second.play(moves.Skip())
    seen, reply = second.view.contest.match, read_code(code_of(second)).match
    assert (seen.score, seen.left.turns) == ((0, 0), reply.right.turns)


def test_only_the_first_try_counts(red, blue):
    code = sent(red)
    reply = code_of(blue.play_out(accept(blue, code), seconds=30))
    again = accept(blue, code)
    assert (again.view.round, code_of(again)) == (None, reply)


def test_a_challenge_that_was_left_goes_on_and_its_open_hand_is_lost(red, blue):
    code = sent(red)
    game = accept(blue, code)
    blue.play(game, seconds=2)
    blue.wait(3)
    game.play(moves.Leave())
    turns = blue.play_out(accept(blue, code), seconds=1).view.contest.match.left.turns
    assert [(turn.seconds, turn.aided) for turn in turns] == [(2, False), (4, True), (1, False)]


def test_a_second_window_is_no_second_try(red, blue):
    code = sent(red)
    one, other = accept(blue, code), accept(blue, code)
    puzzle = other.view.round.puzzle
    blue.play_out(one, "give_up")
    other.play(moves.Resume())
    other.play(moves.Type(answer(puzzle)))
    assert code_of(other) == code_of(one)


@pytest.mark.parametrize("move", ["win", "wait"])
def test_a_hand_that_ended_in_one_window_does_not_time_out_in_another(red, blue, move):
    code = code_of(red.play_out(red.game("pack", hands=HANDS[:1], seconds=15)))
    one, other = accept(blue, code), accept(blue, code)
    other.play(moves.Resume())
    attempt = blue.play(one, move, seconds=2 if move == "win" else 15)
    blue.wait(15)
    other.play(moves.Tick())
    assert other.view.played == (attempt,)
    assert code_of(other) == code_of(one)


def test_a_daily_that_both_have_played_is_compared_at_once(red, blue):
    code = code_of(red.play_out(red.game("daily"), seconds=9))
    blue.play_out(blue.game("daily"), seconds=7)
    assert take_up(read_code(code), blue.profile).match.score == (0, 3)


def test_a_daily_that_was_begun_must_be_finished_first(red, blue):
    code = code_of(red.play_out(red.game("daily"), seconds=9))
    blue.play(blue.game("daily"), seconds=7)
    with pytest.raises(InputError, match="finish it"):
        accept(blue, code)


def test_a_shorter_game_of_the_same_hands_counts_and_the_rest_are_played(red, blue):
    code = code_of(red.play_out(red.game(seed=7, level="easy", rounds=4), seconds=9))
    own = blue.play_out(blue.game(seed=7, level="easy", rounds=1), seconds=7)
    blue.play(accept(blue, code), seconds=11)
    game = blue.play_out(accept(blue, code), seconds=12)
    match = read_code(code_of(game)).match
    assert ([turn.seconds for turn in match.right.turns], match.score) == ([7, 11, 12, 12], (3, 1))
    assert code_of(accept(blue, code)) == code_of(game)
    assert attempts_of(blue.profile, own.result.id) == list(own.view.played)


@pytest.mark.parametrize(
    ("games", "aided"),
    [
        ([(4, 0)], [1, 0, 0, 0]),
        ([(4, 1)], [0, 1, 0, 0]),
        ([(1, 1), (3, 3)], [0, 1, 1, 0]),
        ([(1, 1), (4, 2)], [0, 1, 1, 0]),
    ],
    ids=["only looked at", "left open", "met in a later game", "left open in a later game"],
)
def test_a_hand_that_was_seen_can_not_be_taken(red, blue, games, aided):
    code = code_of(red.play_out(red.game(seed=7, level="easy", rounds=4), seconds=9))
    for rounds, played in games:
        own = blue.game(seed=7, level="easy", rounds=rounds)
        own.play(moves.Resume())
        for _ in range(played):
            blue.play(own, seconds=7)
        own.play(moves.Leave())
    match = read_code(code_of(blue.play_out(accept(blue, code), seconds=2))).match
    assert [turn.aided for turn in match.right.turns] == aided


def score(desk, code, seconds=2):
    """The sender's hands, and then those of the desk, which plays whatever is left."""
    found = take_up(read_code(code), desk.profile)
    if isinstance(found, Challenge):
        return found.match.score
    return read_code(code_of(desk.play_out(accept(desk, code), seconds=seconds))).match.score


def look_at(game):
    game.play(moves.Resume())
    game.play(moves.Leave())
    return game


def test_a_look_at_the_daily_costs_that_hand_of_its_code(red, blue):
    code = code_of(red.play_out(red.game("daily"), seconds=9))
    look_at(blue.game("daily"))
    game = accept(blue, code)
    blue.play(game, seconds=2)
    assert game.view.contest.last_hand.endswith("you had seen it")
    assert blue.play_out(game, seconds=2).view.contest.match.score == (2, 1)


def test_a_look_at_the_code_costs_that_hand_of_the_daily(red, blue):
    code = code_of(red.play_out(red.game("daily"), seconds=9))
    look_at(accept(blue, code))
    daily = blue.play_out(blue.game("daily"), seconds=2)
    assert (score(blue, code), read_code(code_of(daily)).second_try) == ((1, 2), True)


def test_the_hand_after_a_game_that_ended_was_never_seen(red, blue):
    games = [desk.game("streak", seed=7) for desk in (red, blue)]
    for move in ("win", "win", "win", "give_up"):
        red.play(games[0], move, 9)
    for move in ("win", "give_up"):
        blue.play(games[1], move, 3)
    assert score(blue, code_of(games[0])) == (1, 3)


def test_an_earlier_try_is_held_to_the_senders_clock(red, blue):
    deal = {"seed": 7, "level": "easy", "rounds": 3}
    code = code_of(red.play_out(red.game(**deal, seconds=15), "wait", seconds=15))
    own = blue.game(**deal, seconds=0)
    for seconds in (200, 14, 16):
        blue.play(own, seconds=seconds)
    assert score(blue, code) == (0, 1)


def test_a_longer_code_of_the_same_hands_is_no_second_try(red, blue):
    four, five = (
        code_of(desk.play_out(desk.game(seed=7, level="easy", rounds=rounds), seconds=9))
        for desk, rounds in ((red, 4), (Desk(name="Green"), 5))
    )
    assert [score(blue, four, 30), score(blue, five), score(blue, four)] == [(4, 0), (4, 1), (4, 0)]
    assert read_code(code_of(blue.play_out(blue.game(seed=7, level="easy")))).second_try


def test_the_code_of_a_rematch_is_compared_with_the_first_try(red, blue):
    codes = []
    for desk, seconds in ((red, 9), (blue, 2)):
        board = desk.play_out(desk.game("daily"), seconds=50).setup.board
        rematch = Recorder(against_best(desk.profile, board), desk.profile, desk.clock)
        codes.append(code_of(desk.play_out(rematch, seconds=seconds)))
    assert score(blue, codes[0]) == (3, 0)


def test_hands_that_were_met_by_chance_or_in_last_years_daily_are_played(red, blue):
    score(blue, code_of(red.play_out(red.game("daily"), seconds=9)), 50)
    daily = blue.play_out(blue.game("daily"), seconds=50)
    hands = [spell(each.numbers) for each in daily.view.played]
    blue.play_out(blue.game("pack", hands=["1 2 3 4", *hands], fingerprint="#four"), seconds=50)
    red.wait(400 * 86_400)
    again = red.play_out(red.game("daily"), seconds=9)
    assert [spell(each.numbers) for each in again.view.played] == hands
    assert (score(blue, code_of(again)), read_code(code_of(again)).second_try) == ((0, 3), False)


def test_codes_that_open_on_the_same_hand_by_chance_are_kept_apart(red, blue):
    one, other = red.game("streak", seed=3), red.game("streak", seed=4)
    assert one.view.round.puzzle == other.view.round.puzzle
    red.play(one, "give_up")
    for move in ("win", "win", "give_up"):
        red.play(other, move, 9)
    blue.play_out(accept(blue, code_of(one)), "give_up")
    assert (score(blue, code_of(other)), read_code(code_of(other)).second_try) == ((0, 3), False)


def test_a_seed_that_fits_each_player_costs_only_the_hands_that_it_showed(red, blue):
    blue.profile.remember("experience", "new")
    game = red.play_out(red.game("train", seed=7, rounds=2), seconds=9)
    own = blue.game("train", seed=7, rounds=2)
    assert own.view.round.puzzle != game.view.played[0].puzzle
    look_at(own)
    assert score(blue, code_of(game)) == (0, 2)


def test_a_look_at_a_shorter_code_of_the_deal_costs_that_hand(red, blue):
    three, four = (
        code_of(red.play_out(red.game(seed=7, level="easy", rounds=rounds), seconds=9))
        for rounds in (3, 4)
    )
    look_at(accept(blue, three))
    assert score(blue, four) == (1, 3)


def test_a_pause_is_called_a_pause(red, blue):
    game = accept(blue, sent(red))
    for move in (moves.Resume(), moves.Pause(), moves.Tick()):
        game.play(move)
    blue.play(game, seconds=1)
    assert game.view.contest.last_hand.endswith("you paused")


def test_a_friends_own_second_try_is_not_taken_for_a_first(red, blue):
    code = code_of(red.play_out(red.game("retry", hands=["1 2 3 4"]), seconds=9))
    blue.play_out(blue.game("retry", hands=["1 2 3 4"]), seconds=1)
    assert score(blue, code, 20) == (1, 0)


def test_two_without_names_who_both_ran_out_of_time_draw():
    games = [(desk, desk.game(seed=7, rounds=1, seconds=15)) for desk in (Desk(), Desk())]
    codes = [code_of(desk.play_out(game, "wait", seconds=15)) for desk, game in games]
    assert score(games[1][0], codes[0]) == (0, 0)


def test_a_code_that_was_left_gains_nothing_from_the_daily_itself(red, blue):
    code = code_of(red.play_out(red.game("daily"), seconds=9))
    blue.play(accept(blue, code), "give_up")
    blue.play_out(blue.game("daily"), "give_up")
    assert score(blue, code) == (3, 0)


def test_the_code_of_ones_own_second_game_is_known(red):
    red.play_out(red.game(seed=7, level="easy", rounds=1))
    with pytest.raises(InputError, match="your own code"):
        accept(red, code_of(red.play_out(red.game(seed=7, level="easy", rounds=4))))


def test_a_daily_that_is_played_after_its_code_is_a_second_try(red, blue):
    code = code_of(red.play_out(red.game("daily"), seconds=9))
    reply = code_of(blue.play_out(accept(blue, code), "give_up"))
    daily = blue.play_out(blue.game("daily"), seconds=2)
    assert read_code(code_of(daily)).rival.name == "Blue (second try)"
    assert code_of(accept(blue, code)) == reply


def test_a_sender_who_had_seen_the_hands_is_named_so(red):
    first, second = sent(red), sent(red)
    assert [read_code(each).rival.name for each in (first, second)] == ["Red", "Red (second try)"]


def test_two_people_without_names_are_told_apart():
    one, other = Desk(), Desk()
    match = read_code(code_of(other.play_out(accept(other, sent(one))))).match
    assert (match.left.name, match.right.name) == ("Challenger", "Friend")


def test_nothing_of_the_senders_play_enters_the_friends_history(red, blue):
    blue.play_out(accept(blue, sent(red)), seconds=10)
    rows = blue.history.read("SELECT player, line ->> 'seconds' FROM attempts", (), lambda *r: r)
    assert rows == [("Blue", 10)] * 3


def test_ones_own_code_is_known(red):
    with pytest.raises(InputError, match="your own code"):
        accept(red, sent(red))


def test_a_limit_on_cards_holds_for_codes(red, blue):
    with pytest.raises(InputError, match="over 3 cards"):
        take_up(read_code(sent(red)), blue.profile, most_numbers=3)
