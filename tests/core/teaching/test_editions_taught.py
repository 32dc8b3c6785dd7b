"""Teaching under the editions and under house rules."""

import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from make24.core import check, explain, grade, hints_for, house_rules, solver
from make24.core.checker import Table, judge
from make24.core.coach.ways import is_worth_dealing
from make24.core.expression import leaves, to_infix
from make24.core.game.draws import draw
from make24.core.house import rules_named
from make24.core.operators import BASIC, EXTRAS
from make24.core.puzzle import Puzzle, hand_to_json, make_puzzle, read_puzzle
from make24.core.rule_sets import EDITIONS, RULES
from make24.core.solver.general import engine
from make24.core.teaching.extras import extra_steps, rules_of_part
from make24.core.teaching.obstacles import why_hard
from make24.core.teaching.study import Question, study
from make24.core.teaching.syllabus import syllabus
from make24.puzzles.bank import bank


@st.composite
def house_puzzles(choose):
    """Mostly solvable: the target is then one that the cards make."""
    signs = choose(st.just(BASIC) | st.sets(st.sampled_from(BASIC), min_size=1))
    extras = choose(st.just(()) | st.sets(st.sampled_from(EXTRAS)))
    rules = house_rules(
        base := choose(st.sampled_from(list(RULES))),
        size=choose(st.integers(2, 4 if extras or base == "exponents" else 5)),
        operators="".join(each.symbol for each in signs),
        allow=",".join(each.name for each in extras),
    )
    puzzle = draw(rules, 1 if rules.large else 0, Random(choose(st.integers(0, 999))))
    within = range(max(rules.lowest_target, -30), 130)
    targets = solver.targets(puzzle.numbers, rules, within=within)
    return puzzle._replace(target=choose(st.sampled_from([*targets, 24, 7])))


def claims_hold(puzzle, tried=()):
    solution, technique, thoughts, replies = explain(puzzle, tried)
    assert 1 <= len(thoughts) <= 4
    for thought in (each for each in (*thoughts, *replies) if each.goal is not None):
        claim = Puzzle(thought.cards, thought.goal, rules_of_part(thought.way, puzzle.rules))
        if thought.works:
            assert judge(to_infix(thought.way), claim, Table.dealt(claim.numbers)).correct
        else:
            assert solver.finish(*claim) is None
    assert (solution is None) == (not solver.solve(*puzzle, limit=1)) == (grade(puzzle) is None)
    if solution is not None:
        assert check(puzzle.numbers, to_infix(solution), *puzzle[1:]).correct
        if puzzle.rules.use_all:  # 0.5 is not written as 1/2
            assert sorted(map(str, leaves(solution))) == sorted(map(str, puzzle.numbers))
        assert {technique, *grade(puzzle).techniques} <= set(syllabus(puzzle.rules))
        assert len(why_hard(puzzle)) < 76


def hints_lead_to_a_win(puzzle, table=None):
    """Takes the step that the hints name, again and again."""
    table = table or Table.dealt(puzzle.numbers)
    barred = [each.sign for each in BASIC if not puzzle.rules.allows(each)]
    for _ in range(5 * len(puzzle.numbers)):
        hints = " ".join(hints_for(puzzle, table))
        assert not any(f" {sign} " in hints for sign in barred)
        if "on the table already" in hints and puzzle.target in table.values:
            return
        step = re.search(r"(?:Start with|at once:) (.*?)\.( |$)", hints)[1].replace(" next to ", "")
        judgement = judge(step, puzzle, table)
        assert judgement.legal, (step, judgement.message)
        if judgement.correct:
            return
        table = judgement.table
    pytest.fail(f"the hints for {puzzle} never end")


@settings(max_examples=150)
@given(house_puzzles())
def test_any_house_puzzle_is_taught_truly(puzzle):
    first, second = (f"({card})" for card in puzzle.numbers[:2])
    claims_hold(puzzle, [f"{first}-{second}", f"{first}*{second}", f"{first}!", f"{second}^2"])
    if grade(puzzle):
        hints_lead_to_a_win(puzzle)
        answer = to_infix(solver.solve(*puzzle, limit=1)[0].expression)
        found = study(
            Question(hand_to_json(puzzle.numbers), puzzle.target, puzzle.rules.name, (answer,))
        )
        assert found.yours == [0] and found.solutions[found.taught_place] == found.taught


@pytest.mark.parametrize(
    "name",
    [
        "exponents;size=5",
        "integers;size=6",
        "integers;target=-30-30;size=5;allow=power",
        "fractions;size=6",
        "24;size=5;allow=power,root,factorial,join",
        "krypto;allow=root",
    ],
)
def test_a_large_hand_under_other_rules_is_taught_truly(name):
    rules, rng = rules_named(name), Random(1)
    for puzzle in (draw(rules, 0, rng) for _ in range(3)):
        first, second = (f"({card})" for card in puzzle.numbers[:2])
        claims_hold(puzzle, [f"{first}+{second}"])
        if grade(puzzle):
            hints_lead_to_a_win(puzzle)
            found = study(Question(hand_to_json(puzzle.numbers), puzzle.target, name), limit=25)
            assert found.solutions[found.taught_place] == found.taught


def test_a_taught_solution_too_far_down_the_list_is_shown_after_its_head(monkeypatch):
    monkeypatch.setattr(engine, "LAST_PLACE", 30)
    question = Question((3, 4, 6, 10, 25), 24, "exponents;size=5")
    found = study(question, limit=25)
    head = [each.infix for each in solver.solve(*question.puzzle, limit=25)]
    assert found.solutions == [*head, found.taught]
    assert (found.taught_place, found.complete) == (25, False)
    assert study(replace(question, answers=(found.taught,)), limit=25).yours == [25]


@pytest.mark.parametrize(
    ("hand", "rules", "taught"),
    [
        ("4 9 9 10 997", "exponents", "(9 - 4) * (10^3 - 997) + 9"),
        ("2 5 5 6 7", "exponents", "7 ^ 2 - (6 * 5 - 5)"),
        ("2 5 6 9 13 = 188", "24;allow=join", "(26 + 9) * 5 + 13"),
        ("0 2 9 11 13 = 0", "24", "(13 + 11 + 9 + 2) * 0"),
        ("0 2 9 11 13 = 0", "krypto;allow=power", "(13 + 11 + 9 + 2) * 0"),
    ],
)
def test_a_large_hand_is_taught_its_easy_way(hand, rules, taught):
    puzzle = read_puzzle(hand, None, rules)
    assert to_infix(explain(puzzle).solution) == taught
    hints_lead_to_a_win(puzzle)


@pytest.mark.parametrize("rules", ["24", "krypto", "integers", "exponents", "24;operators=+-"])
def test_a_card_0_for_a_target_of_0_is_taught_truly(rules):
    puzzle = read_puzzle("0 2 9 11 22 = 0", None, rules)
    claims_hold(puzzle)
    says_times = "times 0" in explain(puzzle).thoughts[-1].text
    assert says_times == (rules in ("24", "krypto", "integers"))


def test_a_large_hand_that_needs_an_extra_operator_is_still_explained():
    puzzle = read_puzzle("1 1 1 1 1", None, "24;allow=factorial")
    assert explain(puzzle).technique == "factorial"


@pytest.mark.parametrize("rules", EDITIONS.values(), ids=EDITIONS)
def test_an_editions_hands_are_taught_truly(rules):
    for puzzle, _ in Random(3).sample(bank(rules), 20):
        claims_hold(puzzle)
        hints_lead_to_a_win(puzzle)


@pytest.mark.parametrize(
    ("hand", "rules", "thought"),
    [
        (
            "1 1 1 1",
            "24;allow=factorial",
            "24 is 4!. Can 1, 1, 1 and 1 make 4? Yes: 1 + 1 + 1 + 1.",
        ),
        ("1/4 1 2 3", "fractions", "Dividing by 1/4 is multiplying by 4."),
        ("0.2 1 5 12", "fractions", "You hold a 12. Can 0.2, 1 and 5 make 2? Yes: 5 × 0.2 + 1."),
        ("-6 -3 -1 -1", "integers", "Two negatives multiply to a positive."),
        ("2 4 7 = 9", "primer", "7 + 4 is 11, 2 too many. Take away the 2."),
    ],
)
def test_what_is_said(hand, rules, thought):
    assert thought in [each.text for each in explain(read_puzzle(hand, None, rules)).thoughts]


def test_each_extra_operators_example_is_explained_by_it():
    for name in (each.name for each in EXTRAS):
        rules = house_rules(allow=name)
        assert explain(read_puzzle(syllabus(rules)[name].example, None, rules)).technique == name


def test_a_syllabus_has_only_what_the_rules_allow():
    assert list(syllabus(house_rules(operators="+-"))) == ["plain_sum", "cancel_pair"]
    assert "times" in syllabus(house_rules("primer", operators="+-*"))
    assert "times" not in syllabus(RULES["primer"])


def test_a_hand_that_needs_a_trick_is_harder_than_one_that_does_not():
    every = house_rules(allow="power,root,factorial,join")
    plain, tricky = (grade(read_puzzle(hand, None, every)) for hand in ("1 2 3 4", "7 7 7 7"))
    assert plain.level == "easy" and "factorial" not in plain.techniques
    assert tricky.par > plain.par and set(tricky.needs) & {each.name for each in EXTRAS}


def test_exponents_deals_no_hand_that_the_square_of_one_would_solve():
    assert not is_worth_dealing(read_puzzle("4 6 9 10", None, "exponents"))
    assert is_worth_dealing(read_puzzle("5 7 7 7", None, "exponents"))


@pytest.mark.parametrize(
    ("hand", "rules", "step", "advised"),
    [("2 5 8 10", "24", "5-10", True), ("-3 1 2 7", "integers", "1-2", False)],
)
def test_signs_are_set_aside_only_where_they_do_not_matter(hand, rules, step, advised):
    puzzle = read_puzzle(hand, None, rules)
    hints = hints_for(puzzle, judge(step, puzzle, Table.dealt(puzzle.numbers)).table)
    assert ("minus signs aside" in hints[0]) == advised


@pytest.mark.parametrize(
    ("hand", "typed", "hint"),
    [
        ("2 2 5 11", "5-11; 2+2", "Start with (−(−6)) × 4."),
        ("2 2 5 11", "5-11; -6*(2+2)", "Start with −(−24)."),
        ("3 5 11 10", "5-11; 3*10", "Start with 30 + (−6)."),
        ("2 3 5 11", "2-5", "Start with 11 − 3."),
    ],
)
def test_a_hint_names_a_negative_card_as_it_lies(hand, typed, hint):
    puzzle = read_puzzle(hand, None, "24")
    assert hint in hints_for(puzzle, judge(typed, puzzle, Table.dealt(puzzle.numbers)).table)


@settings(max_examples=150)
@given(house_puzzles())
def test_hints_lead_to_a_win_after_a_negative_step(puzzle):
    step = f"({min(puzzle.numbers)})-({max(puzzle.numbers)})"
    made = judge(step, puzzle, Table.dealt(puzzle.numbers))
    if made.legal and "can't make" not in hints_for(puzzle, made.table)[0]:
        hints_lead_to_a_win(puzzle, made.table)


def test_only_the_last_hint_tells_whether_a_hand_in_doubt_can_be_done():
    can, cannot = (read_puzzle(hand, None, "24") for hand in ("3 4 7 11", "3 4 9 10"))
    yes, no = (hints_for(each, Table.dealt(each.numbers), in_doubt=True) for each in (can, cannot))
    assert yes[:2] == (
        "You hold a 3, and 24 is 3 × 8. Can 4, 7 and 11 make 8?",
        "You hold a 4, and 24 is 4 × 6. Can 3, 7 and 11 make 6?",
    )
    assert no[:2] == (
        "You hold a 3, and 24 is 3 × 8. Can 4, 9 and 10 make 8?",
        "You hold a 4, and 24 is 4 × 6. Can 3, 9 and 10 make 6?",
    )
    assert yes[2].startswith("It can be done. Start with") and no[2] == "These cards can't make 24."


def test_the_command_writes_fraction_cards_as_text(run):
    [found] = run("explain", "0.2 3/4 5 12", "--rules", "fractions", "--json").lines
    assert found["numbers"] == ["0.2", "3/4", 5, 12]


@pytest.mark.parametrize("hand", ["2 4 27 = 106", "3 9 10 = 93", "2 3 = 3", "3 8 8 = 100"])
def test_hints_hold_where_a_typed_step_could_take_the_wrong_card(hand):
    hints_lead_to_a_win(read_puzzle(hand, None, "exponents"))


def test_a_half_and_its_decimal_twin_keep_their_own_spellings():
    thoughts = explain(read_puzzle("0.5 1/2 5 7", None, "fractions")).thoughts
    assert thoughts[-1].text == "7 ÷ 0.5 is 14, 10 short. Can 1/2 and 5 make 10? Yes: 5 ÷ (1/2)."


@pytest.mark.parametrize("hand", ["2 9 9 16", "5 8 10 16", "3 10 16 27", "6 6 7 27"])
def test_exponents_teaches_no_pile_of_powers_where_one_on_a_card_will_do(hand):
    (power,) = extra_steps(explain(read_puzzle(hand, None, "exponents")).solution)
    assert leaves(power) == [power.left]


def test_a_negative_card_is_bracketed_alike_in_every_hint():
    for hand in Random(3).sample(bank(RULES["integers"]), 40):
        hints = " ".join(hints_for(hand.puzzle, Table.dealt(hand.puzzle.numbers)))
        assert not re.search(r"−\d+ [+−×÷] ", hints)


@pytest.mark.parametrize("numbers", [(-7, -2, 3, 5), (-3, 3, 3, 5)])
def test_a_product_is_no_dead_end_if_a_negative_can_be_taken_from_it(numbers):
    found = explain(make_puzzle(numbers, 24, "integers"), ["5*3"])
    assert "good start" in found.replies[0].text
    assert not any(each.text.startswith("5 × 3") and each.is_dead_end for each in found.thoughts)


def test_a_made_card_that_cannot_be_joined_is_named_as_the_cause():
    puzzle = make_puzzle((1, 6, 8, 9), 88, "24;allow=join")
    assert explain(puzzle, ["6*1"]).replies[0].text == (
        "Your 6 × 1 = 6 leads nowhere: a dealt 6 would do, but not one that you made."
    )
