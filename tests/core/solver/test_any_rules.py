"""The editions and house rules, held against brute force."""

from itertools import islice

import any_rules as oracle
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from make24.core import check, solver
from make24.core.expression import leaves, show_infix, to_infix, value_of
from make24.core.house import house_rules
from make24.core.puzzle import make_puzzle, read_numbers
from make24.core.solver.listing.solution import cost_of

WHOLE = [range(5), range(1, 10), (1, 2, 4, 8, 9, 12, 27, 9_999)]
DECKS = {
    "integers": [range(-3, 4), range(-9, 10)],
    "fractions": [read_numbers("0 1 2 3 4 8 1/2 3/4 1/3 1/4 0.2 1.5")],
}
BASES = ["24", "integers", "exponents", "fractions", "primer", "krypto", "countdown"]
MOST_ANSWERS = 1_500


@st.composite
def hands(draw):
    """A hand and its rules. Brute force can take one card fewer with the extra operators."""
    base = draw(st.sampled_from(BASES))
    signs = draw(st.just(()) | st.sets(st.sampled_from("+-*/")))
    extras = draw(st.just(()) | st.sets(st.sampled_from(["power", "root", "factorial", "join"])))
    rules = house_rules(base, operators="".join(signs), allow=",".join(extras))
    deck = draw(st.sampled_from(DECKS.get(base, WHOLE)))
    most = 3 if rules.extras else 4
    size = draw(st.sampled_from([most, most, most - 1]))
    return draw(st.lists(st.sampled_from(deck), min_size=size, max_size=size)), rules


def whole(values, rules):
    allowed = range(rules.lowest_target, 10**6)
    return sorted(int(each) for each in values if each.denominator == 1 and int(each) in allowed)


@st.composite
def puzzles(draw):
    """Mostly solvable ones, with the awkward targets 0 and 1 among them."""
    hand, rules = draw(hands())
    reached = sorted(whole(oracle.reachable(hand, rules), rules), key=abs)[:60] or [24]
    return make_puzzle(hand, draw(st.sampled_from([0, 1, 2]) | st.sampled_from(reached)), rules)


def assert_accepted(solution, puzzle):
    assert to_infix(solution.expression) == solution.infix
    assert value_of(solution.expression) == puzzle.target
    for text in (solution.infix, show_infix(solution.infix), solution.rpn):
        judged = check(puzzle.numbers, text, puzzle.target, puzzle.rules)
        assert judged.verdict == "correct", text
        if not puzzle.rules.has_fraction_cards:  # There, 1 / 2 may be two cards or one.
            assert solver.canonical(judged.rpn) == solver.canonical(solution.expression), text


@given(puzzles())
@example(make_puzzle(read_numbers("1 1/4 3 2"), 4, "fractions"))
@example(make_puzzle([9, 1, 4], 1, house_rules("primer", operators="-", allow="power,root")))
@example(make_puzzle([1, 2, 2, 4], 24, house_rules(allow="power,join")))
@example(make_puzzle([-1, 0, 2, 3], 1, house_rules("integers", allow="power")))
def test_each_right_answer_is_exactly_one_listed_solution(puzzle):
    listed = solver.solve(*puzzle)
    keys = [solver.canonical(solution.expression) for solution in listed]
    assert len(set(keys)) == len({show_infix(each.infix) for each in listed}) == len(listed)
    answers = list(islice(oracle.answers(*puzzle), MOST_ANSWERS))
    expected = {solver.canonical(answer): answer for answer in answers}
    missed = [answer for key, answer in expected.items() if key not in keys]
    assert not missed, missed[0]
    if len(answers) < MOST_ANSWERS:
        assert len(expected) == len(keys)
    for key, answer in islice(expected.items(), 5):
        assert keys[solver.position(answer, puzzle)] == key


@settings(max_examples=30)
@given(puzzles(), st.integers(0, 5))
def test_the_list_is_in_order_and_can_be_typed_back_in(puzzle, limit):
    listed = solver.solve(*puzzle)
    assert solver.solve(puzzle.numbers[::-1], *puzzle[1:], limit=limit) == listed[:limit]
    if puzzle.rules.use_all and not puzzle.rules.is_plain:
        assert listed == sorted(listed, key=lambda each: (cost_of(each.expression), each.infix))
    for solution in listed[:: len(listed) // 15 + 1]:
        assert_accepted(solution, puzzle)


@settings(max_examples=25)
@given(puzzles())
def test_every_expression(puzzle):
    """A leading minus is written only on an exponent, so those with one are just checked."""
    found = list(islice(solver.every(*puzzle), MOST_ANSWERS))
    answers = list(islice(oracle.answers(*puzzle), 20 * MOST_ANSWERS))
    assert len(set(found)) == len(found)
    if len(found) < MOST_ANSWERS and len(answers) < 20 * MOST_ANSWERS:
        expected = {" ".join(map(str, answer)) for answer in answers}
        assert {rpn for rpn in expected if "neg" not in rpn} <= {e.rpn for e in found} <= expected


@settings(max_examples=30)
@given(hands(), st.integers(0, 50) | st.integers(0, 999_999))
def test_targets_and_closest(dealt, target):
    hand, rules = dealt
    values = oracle.reachable(hand, rules)
    assert solver.targets(hand, rules) == whole(values, rules)
    some = range(max(rules.lowest_target, -21), 99, 2)
    assert solver.targets(hand, rules, within=some) == [t for t in some if t in values]
    if values:
        values = set(map(abs, values)) if rules.has_free_minus else values
        nearest = min(values, key=lambda value: (abs(value - target), value))
        assert value_of(solver.closest(hand, target, rules).expression) == nearest


@settings(max_examples=30)
@given(hands(), st.fractions(-6, 6, max_denominator=4))
def test_finishing_for_any_goal(dealt, goal):
    hand, rules = dealt
    found = solver.finish(hand, goal, rules)
    assert (found is not None) == (goal in oracle.reachable(hand, rules))
    assert (found is not None) == solver.can_make(hand, goal, rules)
    if found is not None:
        assert value_of(found) == goal
        assert not rules.use_all or sorted(map(str, leaves(found))) == sorted(map(str, hand))


@given(puzzles())
def test_quick_ways_are_right_and_quick_finish_misses_nothing(puzzle):
    for way in solver.quick_ways(*puzzle, 20):
        assert check(puzzle.numbers, to_infix(way), *puzzle[1:]).correct, to_infix(way)
    assert (solver.quick_finish(*puzzle) is not None) == solver.can_make(*puzzle)


@pytest.mark.parametrize(
    ("hand", "rules", "way"),
    [
        ("-3 -8", "integers", "(-8) * (-3)"),
        ("-20 4", "integers", "4 - (-20)"),
        ("-20 -4", "integers", None),
        ("-20 -4 -1", "integers", "(-4) * (-1) - (-20)"),
        ("1 5", "exponents", "5^2 - 1"),
        ("3 8", "exponents", None),
        ("4 1", "24;allow=factorial", None),
    ],
)
def test_quick_ways_turn_signs_and_raise_one_card(hand, rules, way):
    ways = solver.quick_ways(*make_puzzle(read_numbers(hand), 24, rules), 10)
    assert next(map(to_infix, ways), None) == way
