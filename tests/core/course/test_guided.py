"""Guided hands and small steps, move by move."""

from fractions import Fraction

import pytest

from make24.core import solver
from make24.core.course.stages import in_sentences
from make24.core.course.units import GUIDED, STEPS, units
from make24.core.expression import to_infix
from make24.core.game import moves
from make24.core.rule_sets import RULES


def guided(desk, hand, unit="product_adjust", rules="24"):
    game = desk.game(GUIDED, rules, hands=[hand], unit=unit)
    game.play(moves.Resume())
    return game


def task(game):
    return game.view.round.puzzle[:2]


def test_each_claim_is_a_stage_and_the_whole_hand_is_the_last(desk):
    game = guided(desk, "2 7 9 13")
    assert task(game) == ((7, 9, 13), 12) and "2 7 9 13 → 24" in game.view.round.goal
    game.play(moves.Submit("7+9+13"))
    assert "Tab" in game.view.round.remark
    game.play(moves.NoSolution())
    assert task(game) == ((7, 13), 6)
    game.play(moves.Type("13-7"))
    assert task(game) == ((2, 7, 9, 13), 24) and moves.NoSolution not in game.view.allowed
    assert "9 × 2 is 18, 6 short. 13 − 7 is 6." in game.view.round.instruction
    game.play(moves.Type("9x2+13-7"))
    [attempt] = game.view.played
    assert attempt.solved and attempt.target == 24 and not attempt.rated and not attempt.tries


def test_a_wrong_call_gets_another_look_and_then_the_way(desk):
    game = guided(desk, "5 7 8 9")
    game.play(moves.Submit("no"))
    assert task(game) == ((5, 7, 9), 3) and "another look" in game.view.round.remark
    game.play(moves.NoSolution())
    assert "7 + 5 − 9 is 3" in game.view.round.remark
    assert desk.play(game).points == 10


@pytest.mark.parametrize("text", ["3", "yes"])
def test_a_bare_answer_is_asked_for_its_working(desk, text):
    game = guided(desk, "5 7 8 9")
    game.play(moves.Submit(text))
    assert "Show how" in game.view.round.remark


def test_a_goal_may_be_a_fraction_but_the_record_is_of_the_hand(desk):
    game = guided(desk, "1 3 4 6", "fraction")
    while game.view.round.puzzle.target != Fraction(1, 4):
        game.play(moves.NoSolution())
    game.play(moves.Hint())
    assert game.view.round.hints
    assert desk.play(game, "give_up").puzzle[:2] == ((1, 3, 4, 6), 24)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("part", [GUIDED, STEPS])
def test_every_unit_can_be_played_through_with_hints(desk, rules, part):
    for unit in units(RULES[rules]):
        game = desk.game(part, rules, unit=unit, seed=1)
        game.play(moves.Resume())
        while current := game.view.round:
            game.play(moves.Hint())
            assert game.view.round.hints and current.instruction.count("\n") <= 1
            way = solver.finish(*current.puzzle)
            game.play(moves.NoSolution() if way is None else moves.Submit(to_infix(way)))
            assert not game.view.round or game.view.round.puzzle != current.puzzle
        assert all(attempt.solved and not attempt.rated for attempt in game.view.played)


def test_a_hopeless_step_is_pointed_out_and_no_hint_repeats_the_question(desk):
    game = guided(desk, "4 5 9 = 8", "three_cards")
    game.play(moves.Hint())
    assert game.view.round.hints[0].startswith("Start with")
    game.play(moves.Submit("9x5"))
    assert "Ctrl+Z" in game.view.round.remark
    game.play(moves.Undo())
    game.play(moves.Submit("9+4"))
    assert not game.view.round.remark and "make 8" in game.view.round.prompt


def test_a_hint_goes_on_from_the_part_that_the_player_made(desk):
    game = guided(desk, "3 4 8 9 10 25 = 476", "multiply_adjust", "countdown")
    while game.view.round.puzzle.target != 48:
        game.play(moves.NoSolution())
    game.play(moves.Submit("(25-9)*3"))
    for _ in range(3):
        game.play(moves.Hint())
    hint = "After (25 − 9) × 3 you hold 48, 4, 8 and 10. How do they make 476?"
    assert game.view.round.hints == (hint,)


def test_a_hint_for_a_question_writes_decimals_as_the_cards_do(desk):
    game = guided(desk, "1.5 2 3 8", "make_whole", "fractions")
    while game.view.round.puzzle.target != 3:
        game.play(moves.NoSolution())
    game.play(moves.Hint())
    assert game.view.round.hints == ("3 ÷ 2 is 1.5, 1.5 short. Which card finishes it?",)


def test_no_hint_asks_what_the_screen_has_told(desk):
    game = guided(desk, "4 5 9 10 25 100 = 180", "split_multiplication", "countdown")
    while "25 × 9 is 225" not in game.view.round.instruction:
        game.play(moves.NoSolution())
    game.play(moves.Hint())
    assert game.view.round.hints and "How near" not in game.view.round.hints[0]


def test_a_question_about_spare_cards_names_the_one_goal_that_is_judged(desk):
    current = guided(desk, "3 4 6 8", "factor_pair").view.round
    assert current.puzzle.target == 1 and "make 1, to use them up?" in current.instruction


def test_a_count_is_tallied_before_the_whole_hand_is_asked_for(desk):
    game = guided(desk, "8 8 10 12", "factor_out")
    while game.view.round.puzzle.target != 24:
        game.play(moves.NoSolution())
    assert game.view.round.instruction.startswith("Counted in 8s: 2 × 8 + 1 × 8 is 3 × 8.")


@pytest.mark.parametrize("entries", [["2+7/7"], ["2^2-7/7"], ["2^2", "7/7", "4-1"]], ids=str)
def test_a_part_that_needs_no_power_may_have_one(desk, entries):
    game = guided(desk, "2 2 7 7", "cube", "exponents")
    assert game.view.round.goal.endswith("make 12 with a power or a root?")
    game.play(moves.NoSolution())
    assert "can't make 12 with a power or a root." in game.view.round.remark
    assert game.view.round.goal.endswith("make 3?")
    for entry in entries:
        game.play(moves.Hint())
        assert "nowhere" not in game.view.round.remark and "luck" not in game.view.round.remark
        game.play(moves.Submit(entry))
    assert game.view.round.remark.startswith("Yes!")
    game.play(moves.Submit(f"2^3*({entries[0] if not entries[1:] else '2^2-7/7'})"))
    assert game.view.played[0].solved


def test_the_prompt_asks_for_no_form_that_exponents_refuses(desk):
    game = guided(desk, "5 8 = 33", next(iter(units(RULES["exponents"]))), "exponents")
    while len(game.view.round.puzzle.numbers) < 2 or moves.NoSolution in game.view.allowed:
        game.play(moves.NoSolution())
    assert "a sign" not in game.view.round.prompt


def test_a_division_in_the_prompt_is_not_taken_for_a_decimal(desk):
    game = guided(desk, "2 2.5 12 12", "part_of", "fractions")
    while task(game)[1] != 6:
        game.play(moves.NoSolution())
    game.play(moves.Submit("12/2"))
    assert "start with 12/2 and" in game.view.round.prompt


def test_a_long_recap_breaks_between_its_sentences():
    first = "Dividing by 1/8 is multiplying by 8."
    second = "Keep the 1/8 to divide by: 24 is 3 ÷ (1/8). 4 − 11 ÷ 11 is 3."
    assert in_sentences(f"{first} {second}") == [first, second]
    assert in_sentences(second) == [second]
