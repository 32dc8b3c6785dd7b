"""House rules and "no solution" decks: what is dealt, and how it is played and kept."""

from contextlib import suppress
from itertools import takewhile
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playing import answer, dealt

from make24.core import InputError, check, explain, house_rules, solve
from make24.core.cards import read_card
from make24.core.game import moves
from make24.core.game.events import GameEnded, RoundEnded
from make24.core.game.house_draws import solvable
from make24.core.game.modes import MODES
from make24.core.game.settings import Settings
from make24.core.history.games import last_attempts
from make24.core.house import as_flags, rules_named
from make24.core.rule_sets import RULES, TWENTY_FOUR
from make24.core.teaching.tagging import tags

HOUSE = [
    house_rules(target=36),
    house_rules(target="1-100", size=3),
    house_rules(target="5000-999999", size=4),
    house_rules(target="1-5000", size=5, allow="power"),
    house_rules(size=6),
    house_rules(size=2),
    house_rules(operators="+-"),
    house_rules(operators="*/", size=3),
    house_rules(allow="power,root,factorial,join"),
    house_rules("integers", target="-20 to -1"),
    house_rules("fractions", target=1, size=3),
    house_rules("krypto", size=4),
    house_rules("countdown", size=4, target="20-99", allow="power"),
]
each_house = pytest.mark.parametrize("rules", HOUSE, ids=lambda rules: rules.name)


@each_house
def test_the_name_and_the_flags_give_the_same_rules_back(rules):
    assert rules_named(rules.name) is rules
    assert house_rules(**as_flags(rules)) is rules


def test_equal_house_rules_are_one_and_no_change_is_the_rule_set():
    assert house_rules(operators="−, +", allow="root,power") is house_rules(
        house_rules(allow="power"), operators="+-", allow="root"
    )
    assert house_rules(target=24, size=4, operators="+-x÷") is TWENTY_FOUR


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"target": "9-1"}, "not a target"),
        ({"target": -1}, "from 0 to 999,999"),
        ({"size": 7}, "2 to 6 cards"),
        ({"size": 6, "allow": "root"}, "up to 5 cards"),
        ({"operators": "+^"}, "not a choice of"),
        ({"allow": "modulo"}, "choose from power"),
    ],
)
def test_bad_house_rules_are_refused_with_their_cause(changes, cause):
    with pytest.raises(InputError, match=cause):
        house_rules(**changes)


@each_house
def test_only_solvable_hands_are_dealt_and_a_seed_repeats_them(desk, rules):
    hands, again = (dealt(desk.setup(rules=rules, seed=3), 4) for _ in range(2))
    assert hands == again
    for (numbers, target, its_rules), _ in hands:
        assert its_rules is rules
        assert len(numbers) == rules.hand_size
        assert target in (rules.targets or rules.deck)
        assert check(numbers, solve(numbers, target, rules)[0].infix, target, rules).correct


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_a_chosen_level_is_kept_to(desk, level):
    hands = dealt(desk.setup(rules=house_rules(target=36), level=level, seed=1), 8)
    assert {hand.grade.level for hand in hands} == {level}
    assert len({hand.puzzle for hand in hands}) == 8


@pytest.mark.parametrize(
    ("rules", "technique"),
    [("24;size=5", "make_one"), ("24;size=6", "factor_pair"), ("24;target=36", "cancel_pair")],
)
def test_a_drill_is_dealt_where_hands_seldom_need_its_technique(desk, rules, technique):
    setup = desk.setup("drill", rules=rules_named(rules), technique=technique, seed=0)
    puzzles = {hand.puzzle for hand in dealt(setup, 3)}
    assert len(puzzles) == 3
    assert all(technique in tags(explain(each).solution, each.rules) for each in puzzles)


@pytest.mark.parametrize(
    ("mode", "given", "cause"),
    [
        ("drill", {"technique": "fraction"}, "suit a drill of fraction: try it without"),
        ("practice", {"level": "expert"}, "suit this game: try another level"),
        ("hunt", {}, "suit this game: try it without"),
    ],
)
def test_a_game_that_no_hand_suits_is_refused_with_the_cause(desk, mode, given, cause):
    with pytest.raises(InputError, match=cause):
        desk.game(mode, rules=house_rules(size=6), seed=0, **given)


def test_rules_that_no_hand_can_meet_are_refused(desk):
    with pytest.raises(InputError, match="has a solution"):
        desk.game(rules=house_rules(target=100, operators="+", size=2))


@pytest.mark.parametrize("mode", ["practice", "train", "sprint", "streak", "hunt", "learner"])
def test_every_mode_plays_by_house_rules(desk, mode):
    rules = house_rules(target=36)
    assert MODES[mode].suits(rules)
    attempt = desk.play(desk.game(mode, rules), "skip")
    assert (attempt.rules, attempt.target) == (rules.name, 36)


def test_each_house_rule_has_its_own_board_and_rating(desk):
    played = [house_rules(target=36), house_rules(target=36, size=3)]
    games = [desk.play_out(desk.game(rules=rules, rounds=1)) for rules in played]
    assert len({game.setup.board.key for game in (*games, desk.game(rounds=1))}) == 3
    assert [desk.profile.skill(rules).hands for rules in (*played, TWENTY_FOUR)] == [1, 1, 0]


def test_a_missed_hand_comes_back_under_house_rules(desk):
    rules = house_rules(target=36)
    desk.profile.remember("experience", "keen")
    missed = desk.play(desk.game(rules=rules, level="easy"), "give_up")
    desk.wait(3600)
    assert desk.game("train", rules).view.round.puzzle.in_order == missed.puzzle.in_order


def test_steps_with_unary_operators_can_be_merged_one_at_a_time(desk):
    game = desk.round("1 1 1 1", house_rules(allow="factorial"))
    game.play(moves.Submit("1+1+1+1"))
    assert [card.value for card in game.view.round.table.cards] == [4]
    game.play(moves.Type("!"))
    assert game.view.played[0].answers == ("(1 + 1 + 1 + 1)!",)


def test_an_answer_with_negative_cards_is_kept_as_it_was_worked(desk):
    game = desk.round("-3 -8 1 1", "integers")
    game.play(moves.Type("-3*-8*1*1"))
    assert game.view.played[0].answers == ("(-3) * (-8) * 1 * 1",)


def call(game):
    game.play(moves.Resume())
    return next(each for each in game.play(moves.NoSolution()) if isinstance(each, RoundEnded))


def test_about_a_quarter_of_a_no_solution_deck_cannot_be_done(desk):
    hands = dealt(desk.setup(impossible=True, seed=1), 200)
    assert all(bool(solve(*puzzle)) == bool(grade.solutions) for puzzle, grade in hands)
    assert 35 <= sum(not grade.solutions for _, grade in hands) <= 65


def test_a_right_call_wins_and_a_wrong_one_shows_a_solution(desk):
    game = desk.game(impossible=True, seed=1, rounds=20)
    seen = set()
    while game.view.round:
        solvable = bool(solve(*game.view.round.puzzle))
        attempt, reveal = call(game)
        assert attempt.called
        assert (attempt.solved, attempt.points > 0, reveal) == (
            not solvable,
            not solvable,
            solvable,
        )
        assert solvable or not attempt.rated
        seen.add(solvable)
    assert seen == {True, False}
    assert game.setup.board != desk.setup(seed=1, rounds=20).board


def test_an_ordinary_deck_takes_no_call(desk):
    game = desk.round("1 2 3 4")
    game.play(moves.NoSolution())
    game.play(moves.Type(answer(game.view.round.puzzle)))
    assert not game.view.played[0].called


@pytest.mark.parametrize("seed", range(3))
def test_the_one_hand_that_makes_a_rare_target_is_found(desk, seed):
    [hand] = dealt(desk.setup(rules=house_rules(target=5000), seed=seed), 1)
    assert hand.puzzle.numbers == (5, 10, 10, 10)


WORDS = [
    *RULES,
    *";;==-,/.+*^ ½−",
    "target",
    "size",
    "operators",
    "allow",
    "root",
    "2",
    "10",
    "9" * 30,
]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=2), max_size=9).map("".join))
def test_any_name_or_card_is_read_or_refused(text):
    for name in (text, f"24;{text}", f"integers;target={text}"):
        with suppress(InputError):
            assert rules_named(rules_named(name).name) is rules_named(name)
    with suppress(InputError):
        assert read_card(str(read_card(text))) == read_card(text)


@pytest.mark.parametrize(
    "settings",
    [{"level": "easy"}, {"impossible": True}, {"mode": "drill", "technique": "make_one"}],
)
@pytest.mark.parametrize("draws", [1, 3, 10_000])
def test_a_seed_deals_the_same_however_far_the_search_runs_ahead(desk, settings, draws):
    game = desk.game(rules="24;target=36", seed=3, rounds=6, **settings)
    expected = dealt(game.setup, 6)
    while game.view.round:
        all(game.search_ahead() for _ in range(draws))
        desk.play(game, "skip")
    assert [each.puzzle for each in game.view.played] == [hand.puzzle for hand in expected]


@pytest.mark.parametrize("seed", [2, 7, 11])
def test_a_drill_of_a_rare_technique_has_different_hands_whatever_the_seed(desk, seed):
    hands = dealt(desk.setup("drill", "24;allow=power", technique="fraction", seed=seed), 3)
    assert len({hand.puzzle for hand in hands}) == 3
    assert all("fraction" in tags(explain(p).solution, p.rules) for p, _ in hands)


def test_a_hand_is_saved_before_the_next_is_found_and_no_clock_runs_between(desk):
    game = desk.impatient_game(level="hard", rounds=6)
    while game.view.round:
        attempt = desk.play(game, seconds=5)
        assert attempt in last_attempts(desk.profile)
        if game.view.is_dealing:
            desk.wait(100)
            assert game.play(moves.Skip()) == game.play(moves.Pause()) == []
            game.deal()
    played = game.view.played
    assert desk.seconds == 6 * 5 + 5 * 100 and not game.view.is_dealing
    assert [each.puzzle for each in played] == [hand.puzzle for hand in dealt(game.setup, 6)]
    assert {(each.seconds, each.paused) for each in played} == {(5, False)}


@pytest.mark.parametrize(("mode", "has_a_score"), [("streak", True), ("practice", False)])
def test_a_game_can_be_left_between_two_hands(desk, mode, has_a_score):
    game = desk.impatient_game(mode)
    desk.play(game)
    assert game.view.is_dealing
    assert game.play(moves.Leave()) == [GameEnded(game.result)] * has_a_score
    game.deal()
    assert not (game.view.round or game.view.is_dealing or game.play(moves.Leave()))


@pytest.mark.parametrize("seed", [100, 101, 102])
@pytest.mark.parametrize(
    "rare", [{"level": "expert"}, {"mode": "drill", "technique": "factor_out"}]
)
def test_rare_hands_are_neither_refused_nor_dealt_twice(desk, rare, seed):
    hands = dealt(desk.setup(rules="24;size=5", seed=seed, **rare), 5)
    assert len({hand.puzzle for hand in hands}) == 5


@pytest.mark.parametrize("seed", [265, 293, 393])
def test_five_cards_of_exponents_are_not_refused_for_a_run_of_bad_draws(seed):
    draws = solvable(Settings("practice", house_rules("exponents", size=5)), Random(seed))
    assert len(list(takewhile(lambda puzzle: puzzle is None, draws))) > 250
