"""Several people at one keyboard."""

import pytest
from playing import answer

from make24.core.checker.tokens import WORDS
from make24.core.duel.buzzers import SEATS
from make24.core.game.moves import Buzz, NoSolution, Pause, Resume, Submit, Tick, Type
from make24.core.rule_sets import RULES, TWENTY_FOUR
from make24.tui.keys import CARD_KEYS, SIGN_KEYS

RED, BLUE, GREEN, _ = (Buzz(seat.key) for seat in SEATS)


def start(desk, **settings):
    game = desk.game("buzzers", **{"hands": ["1 2 3 4"]} | settings)
    play(desk, game, Resume())
    return game


def play(desk, game, *moves):
    for move in moves:
        desk.wait(1)
        game.play(move)


def states(game):
    return [
        "up" if each.is_up else "out" if each.is_out else "" for each in game.view.contest.sides
    ]


def test_no_part_of_an_answer_begins_with_a_buzzers_key():
    needed = "".join([*(word[0] for word in WORDS), CARD_KEYS, *SIGN_KEYS.values(), "ajqk"])
    assert not {seat.key for seat in SEATS} & set(needed)


def test_only_the_first_to_buzz_may_answer(desk):
    game = start(desk)
    play(desk, game, Type("1*2*3*4"), Submit("1*2*3*4"), GREEN)  # Green has no seat in this game
    assert (game.view.played, states(game)) == ((), ["", ""])
    play(desk, game, BLUE, RED)
    assert states(game) == ["", "up"]
    play(desk, game, Type("1*2*3*4"))
    assert [attempt.player for attempt in game.view.played] == ["Blue"]


def test_a_buzz_that_was_meant_for_the_last_hand_is_dropped(desk):
    game = start(desk)
    game.play(RED)
    assert states(game) == ["", ""]


@pytest.mark.parametrize("wrong", [[Submit("1+2+3+4")], [Tick()] * 10, [NoSolution()]])
def test_a_wrong_or_late_answer_locks_out_of_that_hand(desk, wrong):
    game = start(desk, hands=None, impossible=True, seed=1)
    first = game.view.round.puzzle
    play(desk, game, RED, *wrong, RED)
    assert states(game) == ["out", ""]
    play(desk, game, BLUE, *wrong)
    assert [(each.puzzle, each.solved) for each in game.view.played] == [(first, False)]
    assert states(game) == ["", ""]


def test_the_next_to_buzz_gets_the_cards_and_the_clock_as_they_were(desk):
    game = start(desk, seconds=30)
    play(desk, game, RED, Submit("1+2"), Submit("3++"))  # a step, and a slip that can be mended
    assert (states(game), len(game.view.round.table.cards)) == (["up", ""], 3)
    desk.wait(60)
    game.play(Tick())
    current = game.view.round
    assert (len(current.table.cards), current.limit - current.seconds) == (4, 29)


@pytest.mark.parametrize("rules", RULES)
def test_five_hands_end_it_and_each_is_worth_its_level(desk, rules):
    game, levels = start(desk, hands=None, rules=rules, players=3, seed=1), []
    while current := game.view.round:
        levels.append(current.level)
        play(desk, game, GREEN, Submit(answer(current.puzzle)))
    assert levels == ["easy", "easy", "medium", "medium", "hard"]
    assert [side.points for side in game.view.contest.sides] == [0, 0, 1 + 1 + 2 + 2 + 3]


def test_nothing_is_recorded_for_anyone(desk):
    game = start(desk)
    play(desk, game, RED, Type("1*2*3*4"))
    assert game.view.round is None
    for table in ("attempts", "games", "open_rounds"):
        assert desk.history.one(f"SELECT count(*) FROM {table}", (), int) == 0
    assert desk.profile.skill(TWENTY_FOUR).hands == 0


def test_a_pause_after_a_buzz_loses_it_and_one_before_does_not(desk):
    game = start(desk)
    play(desk, game, Pause(), Resume(), RED, Tick())
    assert states(game) == ["up", ""]
    play(desk, game, Pause(), Resume(), Type("1*2*3*4"))
    assert states(game) == ["out", ""] and not game.view.played
    play(desk, game, BLUE, Type("1*2*3*4"))
    assert game.view.played[0].player == "Blue"
