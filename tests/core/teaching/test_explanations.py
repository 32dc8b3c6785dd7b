from itertools import combinations
from random import Random

import oracle
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from make24.core import check, solver
from make24.core.checker import Table, judge
from make24.core.course.units import units
from make24.core.errors import TooManySolutions
from make24.core.expression import leaves, to_infix, to_rpn, value_of
from make24.core.puzzle import make_puzzle, read_puzzle
from make24.core.rule_sets import GAMES, RULES
from make24.core.teaching.effort import in_the_head
from make24.core.teaching.explanation import explain
from make24.core.teaching.hints import hints_for, still_missing
from make24.core.teaching.obstacles import why_hard
from make24.core.teaching.study import Question, study
from make24.core.teaching.syllabus import syllabus
from make24.core.teaching.tagging import tags
from make24.puzzles.bank import bank
from make24.puzzles.starters import starters

each_rule_set = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


def makes(cards, goal, rules):
    sizes = [len(cards)] if rules.use_all else range(1, len(cards) + 1)
    groups = (group for size in sizes for group in combinations(sorted(cards), size))
    return any(goal in oracle.values(group, rules) for group in groups)


def holds(puzzle, tried=()):
    solution, technique, thoughts, replies = explain(puzzle, tried)
    assert 1 <= len(thoughts) <= 5
    for thought in (*thoughts, *replies):
        if thought.goal is not None and len(thought.cards) <= 4:
            assert thought.works == makes(thought.cards, thought.goal, puzzle.rules)
        if thought.way is not None:
            assert value_of(thought.way) == thought.goal
            assert tuple(sorted(leaves(thought.way))) in {
                part for size in range(9) for part in combinations(sorted(thought.cards), size)
            }
    assert (solution is None) == (not solver.solve(*puzzle, limit=1))
    if solution is not None:
        assert check(puzzle.numbers, to_infix(solution), *puzzle[1:]).correct
        assert technique in syllabus(puzzle.rules)
        assert 1 <= len(hints_for(puzzle, Table.dealt(puzzle.numbers))) <= 3


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_every_claim_about_dealt_hands_is_true(rules):
    for hand in Random(1).sample(bank(rules) + starters(rules), 60):
        first, second = hand.puzzle.numbers[-2:]
        holds(hand.puzzle, [f"{second}-{first}", f"{second}*{first}"])


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from([0, 1, 1, 2, 3, 4, 6, 7, 8, 13, 25, 75, 100]), min_size=2, max_size=5),
    st.sampled_from([0, 1, 2, 10, 24, 100, 756]),
    st.sampled_from(list(GAMES)),
)
def test_any_puzzle_is_explained_truly(numbers, target, rules):
    holds(make_puzzle(numbers, target, rules), [f"{numbers[0]}/{numbers[1]}", "(", ""])


def test_the_search_shows_its_dead_ends_and_answers_a_try():
    found = explain(make_puzzle([2, 5, 8, 10]), ["8x5", "10-2"])
    assert [thought.text for thought in (*found.thoughts, *found.replies)] == [
        "Add them all: 25. Not that.",
        "You hold a 2. Can 5, 8 and 10 make 12? No.",
        "You hold an 8. Can 2, 5 and 10 make 3? Yes: 10 − 5 − 2.",
        "Your 10 − 2 = 8 was a good start: then (8 − 5) × 8 makes 24.",
        "Your 8 × 5 = 40 leads nowhere: 40, 2 and 10 can't make 24.",
    ]
    assert (to_infix(found.solution), found.technique) == ("(10 - 5 - 2) * 8", "factor_pair")


@pytest.mark.parametrize(
    ("hand", "taught"),
    [
        ("3 8 9 10 25 100 = 142", "100 + 25 + 9 + 8"),
        ("4 8 10 10 25 50 = 912", "(50 - 4) * (10 + 10) - 8"),
        ("1 1 2 7 8 100 = 756", "(100 + 8) * 7"),
    ],
)
def test_countdown_is_taught_as_it_is_worked_in_the_head(hand, taught):
    solution = explain(read_puzzle(hand, None, "countdown")).solution
    assert (to_infix(solution), in_the_head(solution)) == (taught, True)


@each_rule_set
def test_hints_explanation_and_highlight_follow_one_solution(rules):
    for puzzle, _ in Random(2).sample(bank(rules), 5 if rules.extras else 25):
        found = explain(puzzle)
        hint = hints_for(puzzle, Table.dealt(puzzle.numbers))[0]
        assert hint in [t.question for t in found.thoughts] or hint.startswith("How near")
        shown = study(Question(puzzle.numbers, puzzle.target, rules.name))
        listed = solver.solve(*puzzle)[shown.taught_place].expression
        assert solver.canonical(to_rpn(listed)) == solver.canonical(to_rpn(found.solution))


def test_hints_stay_with_the_taught_solution_after_a_merge_on_its_path():
    puzzle = make_puzzle([2, 5, 8, 10])
    table = judge("10-5", puzzle, Table.dealt(puzzle.numbers)).table
    assert hints_for(puzzle, table)[0] == "You hold an 8, and 24 is 8 × 3. Can 2 and 5 make 3?"


@each_rule_set
def test_each_lessons_example_is_explained_by_its_technique(rules):
    for key, technique in syllabus(rules).items():
        found = explain(read_puzzle(technique.example, None, rules.name))
        if rules in GAMES.values() or key in units(rules):
            assert found.technique == key
        elif rules.syllabus == rules.name:
            assert key in tags(found.solution, rules)


def test_a_list_that_is_too_long_is_cut_short(monkeypatch):
    solve = solver.solve

    def refusing(*puzzle, limit=None, progress=None):
        if limit is None:
            raise TooManySolutions
        return solve(*puzzle, limit=limit)

    monkeypatch.setattr(solver, "solve", refusing)
    found = study(Question((2, 3, 4, 5, 6, 8, 10), 2, "24"))
    assert (found.complete, len(found.solutions)) == (False, 1000)


def test_the_command(run):
    [found] = run("explain", "2 5 8 10", "--json", "--tried=10-2").lines
    assert found["solution"] == {"infix": "(10 - 5 - 2) * 8", "rpn": "10 5 - 2 - 8 *"}
    assert [set(thought) for thought in found["thoughts"][:2]] == [
        {"text"},
        {"text", "cards", "goal", "works"},
    ]
    assert run("explain", "1 1 1 1").status == 1


def test_a_hint_to_take_from_the_large_tile_does_not_start_by_adding_to_it():
    puzzle = read_puzzle("2 5 7 9 50 100 = 651", None, "countdown")
    assert hints_for(puzzle, Table.dealt(puzzle.numbers))[-1] == "Start with 9 − 2."


@pytest.mark.parametrize(
    ("hand", "tally"),
    [
        ("8 8 10 12", "Counted in 8s: 2 × 8 + 1 × 8 is 3 × 8."),
        ("1 2 2 13", "Counted in 2s: 13 × 2 − 1 × 2 is 12 × 2."),
        ("2 2 5 7", "Counted in 2s: 7 × 2 + 5 × 2 is 12 × 2."),
    ],
)
def test_a_count_in_a_repeated_card_is_carried_through(hand, tally):
    *_, opening, _, last = explain(read_puzzle(hand, None, "24")).thoughts
    assert "count in" in opening.text and last.text == tally


@pytest.mark.parametrize(
    ("hand", "tally"),
    [
        ("2 3 3 3", "Counted in 3s: 3 × 3 + 1 × 3 is 4 × 3."),
        ("2 2 5 12", None),
        ("3 4 8 8 12", None),
    ],
)
def test_the_target_is_not_counted_unless_the_solution_counts_it(hand, tally):
    _, technique, thoughts, _ = explain(read_puzzle(hand, None, "24"))
    assert not any("count in" in each.text for each in thoughts)
    assert (technique == "factor_out") == (thoughts[-1].text == tally) == bool(tally)


def test_a_count_on_the_way_to_a_large_number_is_shown_too():
    _, technique, thoughts, _ = explain(read_puzzle("7 7 7 9", None, "make10"))
    assert (technique, thoughts[-1].text) == ("go_large", "Counted in 7s: 9 × 7 + 1 × 7 is 10 × 7.")


def hints_of(hand, rules="countdown"):
    puzzle = read_puzzle(hand, None, rules)
    return hints_for(puzzle, Table.dealt(puzzle.numbers))


def test_a_hint_asks_for_a_near_multiple_only_if_it_means_the_nearest():
    assert hints_of("2 3 7 8 9 100 = 507")[0] == "Which multiple of 100 is near 507?"
    assert hints_of("3 6 7 7 25 50 = 582")[0].endswith("How could you make 525?")
    assert hints_of("4 5 6 7 9 10 = 119")[0].endswith("How could you make 110?")


def test_a_split_multiplication_is_aimed_at_what_it_makes():
    thoughts = explain(read_puzzle("2 2 3 8 50 75 = 457", None, "countdown")).thoughts
    assert [thought.text for thought in thoughts[-3:]] == [
        "75 − 2 is 73: keep that to add last. Now aim for 384.",
        "50 × 8 is 400, 16 too many.",
        "2 × 8 is 16. Take 2 from the 50 first: (50 − 2) × 8 is 384.",
    ]


def test_no_target_is_said_to_have_factors_to_spot_if_it_is_prime():
    tagged = [hand for hand in bank(RULES["countdown"]) if "factors" in hand.grade.techniques]
    targets = {hand.puzzle.target for hand in tagged}
    assert all(any(target % n == 0 for n in range(2, target)) for target in targets)
    assert explain(read_puzzle("1 2 8 9 50 100 = 229", None, "countdown")).technique != "factors"


def test_a_tile_is_covered_only_to_aim_at_a_multiple_of_25():
    assert "Keep the 25" in hints_of("1 2 5 8 25 100 = 973")[0]
    thoughts = explain(read_puzzle("2 3 7 8 9 100 = 507", None, "countdown")).thoughts
    assert any("Cover the 7" in thought.text for thought in thoughts)


@pytest.mark.parametrize(
    ("hand", "rules", "hint"),
    [
        ("2 4 5 9", "24", "You hold a 4, and 24 is 4 × 6. Can 2, 5 and 9 make 6?"),
        ("2 7 12 12", "24", "You hold a 12, and 24 is 12 × 2. Can 2, 7 and 12 together make 2?"),
        ("5 8 10 11", "24", "Half of 10 is 5. Which could you take away instead of adding?"),
        ("8 8 9 12", "24", "You hold more than one 8, so count in 8s: 24 is 3 of them."),
        ("-4 1 3 7", "integers", "7 × 3 is 21, 3 short, so take away −3. Can −4 and 1 make −3?"),
        (
            "-5 1 8 12",
            "integers",
            "Half of 8 is 4, so look for −4. "
            "Which cards together could you take away instead of adding?",
        ),
        ("1 3 11 13", "24;allow=join", "Start with 111."),
    ],
)
def test_a_hint_leaves_out_nothing_that_it_takes_to_follow_it(hand, rules, hint):
    assert hint in hints_of(hand, rules)


@pytest.mark.parametrize(
    ("hand", "tried", "reply"),
    [
        ("3 6 10 = 13", "3-10+6", "Your 3 − 10 = −7, turned round to 7, was a good start"),
        ("1 4 7 8 9 9", "(1-7)*(4-8)", "Your (1 − 7) × (4 − 8) = 24 was a good start"),
    ],
)
def test_a_reply_quotes_a_subtraction_the_way_round_that_it_was_typed(hand, tried, reply):
    assert explain(read_puzzle(hand, None, "24"), [tried]).replies[0].text.startswith(reply)


@pytest.mark.parametrize(("rules", "replies"), [("countdown", 0), ("24", 1)])
def test_times_one_is_a_start_only_where_the_one_must_be_used(rules, replies):
    assert len(explain(read_puzzle("1 2 9 50 = 350", None, rules), ["1*50"]).replies) == replies


@pytest.mark.parametrize(
    ("hand", "step"), [("1/2 5 7 10", "12 ÷ (1/2)"), ("0.5 5 7 10", "12 ÷ 0.5")]
)
def test_a_fraction_that_divides_is_bracketed(hand, step):
    assert step in explain(read_puzzle(hand, None, "fractions")).thoughts[-1].text


def test_a_fact_about_a_made_number_comes_once_that_is_made():
    thoughts = explain(read_puzzle("1/4 2/3 2/3 8", None, "fractions")).thoughts
    assert thoughts[-1].text == "Dividing by 4/3 is multiplying by 3/4."


@pytest.mark.parametrize(
    ("hand", "rules", "reason"),
    [
        ("4 9 9 10 22 = 8", "krypto", "uses up its spare cards by making 0."),
        ("1 4 5 6", "make10", "hinges on spotting 2 × 5."),
        ("2 4 13 13 = 67", "24;target=1-100", "hinges on spotting 52 + 15."),
    ],
)
def test_the_reason_why_a_hand_is_hard_names_a_step_that_matters(hand, rules, reason):
    assert why_hard(read_puzzle(hand, None, rules)).endswith(reason)


def test_the_last_hint_on_a_hand_with_no_solution_blames_no_step():
    puzzle = read_puzzle("0 0 6 7", None, "make10")
    table = judge("6+7", puzzle, Table.dealt(puzzle.numbers)).table
    assert hints_for(puzzle, table, True)[-1] == "The hand can't make 10, however you start."


def test_a_hunts_reveal_explains_the_missing_solution_that_its_hints_aim_at():
    puzzle = make_puzzle((4, 8, 10, 10))
    found = study(Question(puzzle.numbers, 24, "24", ("10+10+8-4",), unfinished=True))
    assert found.taught == to_infix(next(still_missing(puzzle, found.yours)))
    assert found.taught_place not in found.yours and found.yours == [0]


@pytest.mark.parametrize("hand", ["4 5 5 9", "5 5 5 7"])
def test_a_hard_hand_is_put_down_to_the_technique_that_explains_it(hand):
    puzzle = read_puzzle(hand, None, "make10")
    assert explain(puzzle).technique == "factor_out" and "factors out" in why_hard(puzzle)


def test_a_hint_says_when_its_multiplier_has_to_be_made():
    puzzle = make_puzzle([2, 4, 8, 9, 75, 100], 510, "countdown")
    hint = hints_for(puzzle, Table.dealt(puzzle.numbers))[0]
    assert hint == "How near does 100 × 5 get you? Other tiles make the 5."
