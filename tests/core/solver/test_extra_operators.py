"""Known answers, sameness, made cards and limits under the editions and house rules."""

from itertools import count

import pytest

from make24.core import check, solver
from make24.core.errors import InputError, TooManySolutions
from make24.core.expression import apply_unary, combine, leaves, to_infix, value_of
from make24.core.house import house_rules
from make24.core.puzzle import make_puzzle, read_numbers
from make24.core.solver.general import engine, graph, listing

ALL = house_rules(allow="power,root,factorial,join")


def listed(hand, target, rules, limit=None):
    return [each.infix for each in solver.solve(read_numbers(hand), target, rules, limit=limit)]


@pytest.mark.parametrize(
    ("hand", "target", "rules", "first"),
    [
        ("1 1 1 1", 24, ALL, "(1 + 1 + 1 + 1)!"),
        ("1 1 1 3", 10, house_rules(allow="power"), "3 ^ (1 + 1) + 1"),
        ("1 2 2", 24, house_rules(allow="join"), "12 * 2"),
        ("1/2 3", 8, house_rules("fractions", allow="power"), "(1/2) ^ (-3)"),
        ("1 5", 24, "exponents", "5^2 - 1"),
        ("-3 -8", 24, "integers", "(-3) * (-8)"),
        ("3 -8", -24, "integers", "3 * (-8)"),
        ("9 5 3", 7, house_rules(operators="-"), "9 - (5 - 3)"),
        ("0.5 48", 24, "fractions", "48 * 0.5"),
    ],
)
def test_the_first_solution(hand, target, rules, first):
    assert listed(hand, target, rules, 1) == [first]


def test_without_a_free_minus_no_sign_can_be_turned():
    assert listed("3 -8", 24, "integers") == []


def test_a_decimal_and_its_fraction_both_keep_their_spelling():
    hand = read_numbers("0.5 1/2 6 4")
    found = [*solver.solve(hand, 24, "fractions"), *solver.every(hand, 24, "fractions")]
    for solution in [*found, solver.closest(hand, 1_000, "fractions")]:
        assert sorted(map(str, leaves(solution.expression))) == ["0.5", "1/2", "4", "6"]
        assert "0.5" in solution.infix
        assert "(1/2)" in solution.infix


def test_an_idle_square_counts_but_comes_last():
    assert listed("1 23", 24, "exponents") == ["23 + 1^2"]
    assert listed("1 9 14", 24, "exponents") == ["(14 - 9)^2 - 1", "14 + 9 + 1^2"]


@pytest.mark.parametrize(
    ("hand", "target", "rules", "one", "other", "is_same"),
    [
        ("1 4 6", 24, ALL, "6 * 4 * 1", "6 ^ 1 * 4", True),
        ("2 12", 24, ALL, "12 * 2", "12 * 2!", True),
        ("1 5 7 23", 24, ALL, "23 + 1 ^ (5 + 7)", "23 + 1 ^ (5 * 7)", True),
        ("3 3 23", 24, ALL, "23 + (3 - 3)!", "23 + 3 / 3", True),
        ("2 4 6", 24, ALL, "sqrt(6 ^ 2) * 4", "sqrt(4) ^ 2 * 6", True),
        ("2 3 3", 24, ALL, "3 * 2 ^ 3", "3 / 2 ^ (-3)", True),
        ("2 2 6", 24, ALL, "2 ^ 2 * 6", "2 * 2 * 6", False),
        ("2 3 5 20", 24, ALL, "20 + (5 - 3) ^ 2", "20 + (3 - 5) ^ 2", True),
        ("-3 3 4 5", 56, "integers", "(5 + 3) * (4 - (-3))", "(5 - (-3)) * (4 + 3)", False),
    ],
)
def test_sameness(hand, target, rules, one, other, is_same):
    puzzle = make_puzzle(read_numbers(hand), target, rules)
    answers = [check(puzzle.numbers, text, target, rules).rpn for text in (one, other)]
    assert len({solver.position(rpn, puzzle) for rpn in answers}) == (1 if is_same else 2)


def test_a_square_is_the_same_as_a_power_of_a_two():
    square, power = apply_unary("squared", 5), combine("^", 5, 2)
    assert solver.canonical(square) == solver.canonical(power)


def test_how_a_card_was_made_decides_what_can_follow():
    joining = house_rules(operators="+", allow="join")
    assert to_infix(solver.finish([2, 4], 24, joining)) == "24"
    assert solver.finish([combine("+", 1, 1), 4], 24, joining) is None
    assert solver.can_make([combine("join", 1, 2), 4], 124, joining)
    assert not solver.can_make([combine("join", 1, 2), 4], 412, joining)

    assert to_infix(solver.finish([apply_unary("sqrt", 16)], 24, ALL)) == "4!"
    assert solver.finish([apply_unary("sqrt", apply_unary("sqrt", 256))], 24, ALL) is None

    assert to_infix(solver.finish([apply_unary("squared", 2), 20], 24, "exponents")) == "20 + 4"
    assert solver.finish([combine("+", 2, 2), 20], 24, "exponents") is None


def test_a_free_minus_turns_a_made_card_or_the_goal():
    assert value_of(solver.finish([combine("-", 1, 7), 4], 24, "24")) == 24
    assert to_infix(solver.finish([6, 4], -24, "24")) == "-(6 * 4)"


def test_a_hand_that_makes_nothing_has_no_closest():
    with pytest.raises(InputError, match="nothing at all"):
        solver.closest([12, 17], 24, house_rules("krypto", operators="/"))


def test_a_list_too_long_still_gives_its_head(monkeypatch):
    puzzle = make_puzzle([2, 3, 4, 9], 24, house_rules(allow="power"))
    full = solver.solve(*puzzle)
    monkeypatch.setattr(engine, "kept_listing", listing.Listing)
    monkeypatch.setattr(listing, "MOST_EDGES", 10)
    monkeypatch.setattr(engine, "LAST_PLACE", 3)
    with pytest.raises(TooManySolutions):
        solver.solve(*puzzle)
    assert solver.solve(*puzzle, limit=5) == full[:5]
    early, late = (check(puzzle.numbers, full[n].infix, *puzzle[1:]).rpn for n in (2, 3))
    assert solver.position(early, puzzle) == 2
    with pytest.raises(TooManySolutions):
        solver.position(late, puzzle)


def test_five_cards_with_extras_take_a_thousand_targets_at_a_time():
    assert solver.targets([1, 2, 3, 4, 5], ALL, within=range(30)) == list(range(30))
    with pytest.raises(InputError, match="1,000 targets"):
        solver.targets([1, 2, 3, 4, 5], ALL)


def test_the_best_hand_for_adding_and_subtracting():
    assert solver.best_hand(2, range(1, 6), "primer") == ((1, 2), 1)
    assert solver.best_hand(3, range(1, 10), house_rules("countdown", operators="+-")) == (
        (1, 3, 9),
        13,
    )


def test_the_first_solutions_draw_only_a_little_of_the_graph(monkeypatch):
    drawn, draw = [], graph.Graph.draw
    monkeypatch.setattr(engine, "kept_listing", listing.Listing)
    monkeypatch.setattr(
        graph.Graph, "draw", lambda self: (drawn.append(edge) or edge for edge in draw(self))
    )
    first = listed("4 6 8 16", 24, "exponents", limit=25)
    for_the_first = len(drawn)
    assert listed("4 6 8 16", 24, "exponents", limit=400)[:25] == first
    assert 0 < 3 * for_the_first < len(drawn) - for_the_first


@pytest.mark.parametrize("calls", [0, 10, 100, 400])
def test_a_listing_that_was_interrupted_is_right_when_asked_for_again(monkeypatch, calls):
    expected = listed("2 3 4 9", 24, ALL, limit=60)
    engine.kept_listing.cache_clear()
    counter, own_cost = count(), graph.own_cost

    def interrupted(*args):
        if next(counter) == calls:
            raise KeyboardInterrupt
        return own_cost(*args)

    monkeypatch.setattr(graph, "own_cost", interrupted)
    with pytest.raises(KeyboardInterrupt):
        listed("2 3 4 9", 24, ALL, limit=60)
    assert listed("2 3 4 9", 24, ALL, limit=60) == expected
