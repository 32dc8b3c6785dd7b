import gc
from itertools import islice

import pytest

from make24.core import InputError, check
from make24.core.errors import TooManySolutions
from make24.core.expression import leaves, to_rpn
from make24.core.puzzle import make_puzzle
from make24.core.solver import canonical, closest, every, finish, position, solve
from make24.core.solver.listing import listing


def key(numbers, answer, target):
    judged = check(numbers, answer, target)
    assert judged.correct
    return canonical(judged.rpn)


@pytest.mark.parametrize(
    ("numbers", "target", "first", "second"),
    [
        ([1, 4, 7, 8], 24, "(1-7)*(4-8)", "(8-4)*(7-1)"),
        ([1, 25], 24, "-1+25", "25-1"),
        ([4, 5, 5, 6], 24, "4*6+5-5", "4*5/(5/6)"),
        ([1, 1, 5, 5], 24, "5*5-1*1", "(5*5-1)/1"),
        ([2, 3, 5, 25], 24, "25-(2+3)/5", "25-3/(5-2)"),
        ([2, 3, 4, 5, 6], 24, "4*6+3+2-5", "4*6*5/(2+3)"),
    ],
)
def test_the_same_solution(numbers, target, first, second):
    assert key(numbers, first, target) == key(numbers, second, target)


def test_a_numerator_of_one_is_known_by_its_cards():
    numbers = [2, 3, 5, 4, 7, 8]
    assert key(numbers, "(7-(2+3)/5/4)*8", 54) == key(numbers, "(7-3/(5-2)/4)*8", 54)


def test_equal_values_made_differently_are_different_solutions():
    assert key([2, 2, 2, 3], "(2+2)*2*3", 24) != key([2, 2, 2, 3], "2*2*2*3", 24)


def test_countdown_lists_the_fewest_tiles_first_and_no_padding():
    puzzle = make_puzzle([100, 9, 3, 2, 5, 1], 900, "countdown")
    listed = solve(*puzzle)
    sizes = [len(leaves(solution.expression)) for solution in listed]
    assert listed[0].infix == "100 * 9"
    assert sizes == sorted(sizes)
    assert position((100, 9, "*", 3, "+", 2, "+", 5, "-", 1, "*"), puzzle) == 0


@pytest.mark.parametrize(
    ("numbers", "infix"), [([1, 1, 5, 5], "5 * 5 - 1 * 1"), ([2, 2, 4, 6], "6 * 4 + 2 - 2")]
)
def test_leftover_cards_add_no_brackets(numbers, infix):
    assert solve(numbers)[0].infix == infix


def test_padding_that_could_stand_in_for_the_solution_is_kept_apart():
    keys = [canonical(solution.expression) for solution in solve([2, 3, 4, 6, 8, 12])]
    assert len(set(keys)) == len(keys)
    assert {canonical((a, b, "*")) for a, b in [(2, 12), (3, 8), (4, 6)]} <= set(keys)


@pytest.mark.parametrize(
    ("numbers", "target", "rules"),
    [
        ([1, 2, 3, 4, 5, 6], 24, "24"),
        ([1, 2, 3, 4, 5, 6], 0, "24"),
        ([2, 3, 3, 7, 8, 11, 13], 100, "24"),
        ([0, 1, 3, 3, 7, 8, 9], 17, "krypto"),
        ([1, 3, 7, 10, 25, 50], 150, "countdown"),
    ],
)
def test_a_limit_gives_the_head_of_the_list_in_any_order_of_cards(numbers, target, rules):
    listed = solve(numbers, target, rules)
    for limit in (0, 1, 5, 60, len(listed) + 1):
        assert solve(numbers[::-1], target, rules, limit=limit) == listed[:limit]


@pytest.mark.parametrize(
    ("numbers", "answer", "target"),
    [
        ([2, 3, 5, 7, 8, 11, 12, 13], "(13*12*11-7/(8-5))*3*2", 10_282),
        (range(9_992, 10_000), "9999*9998-9997*9996+9995*9994-9993*9992", 79_964),
    ],
)
def test_eight_numbers(numbers, answer, target):
    puzzle = make_puzzle(numbers, target)
    place = position(check(numbers, answer, target).rpn, puzzle)
    assert solve(*puzzle, limit=place + 1)[-1].expression.value == target


@pytest.mark.parametrize("answer", ["(7-(2+3)/5/4)*8", "(7-3/(5-2)/4)*8", "8*(7-5/4/(3+2))"])
def test_any_way_to_write_a_numerator_of_one_has_its_place(answer):
    puzzle = make_puzzle([2, 3, 4, 5, 7, 8], 54)
    rpn = check(puzzle.numbers, answer, 54).rpn
    assert canonical(solve(*puzzle)[position(rpn, puzzle)].expression) == canonical(rpn)


def test_too_long_a_list_is_refused_but_its_head_and_any_position_are_given(monkeypatch):
    puzzle = make_puzzle(range(1, 8))
    listed = solve(*puzzle)
    monkeypatch.setattr(listing, "MOST_STEPS", 10_000)
    with pytest.raises(TooManySolutions, match="--limit"):
        solve(*puzzle)
    assert solve(*puzzle, limit=5) == listed[:5]
    assert position(to_rpn(listed[-1].expression), puzzle) == len(listed) - 1


def test_an_endless_stream_names_the_limit(run, monkeypatch):
    monkeypatch.setattr("make24.tui.commands.solve.LONG_STREAM", 1_000)
    ran = run("solve", "1 2 3 4 6 = 25", "--every")
    assert (len(ran.out.splitlines()), ran.err.count("--limit")) == (1_364, 1)


def test_the_closest_of_eight_numbers():
    assert closest([1, 1, 1, 1, 2, 2, 2, 2], 999_999).expression.value == 81


def test_every_expression_is_streamed():
    assert len(list(islice(every(range(1, 9)), 100))) == 100


def test_progress_rises_to_the_end():
    shares = []
    solve(range(1, 8), progress=shares.append)
    assert len(shares) > 5
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)


def test_progress_can_end_a_search():
    def cancel(share):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve(range(1, 9), progress=cancel)
    assert gc.isenabled()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: solve(range(9)), "2 to 8 numbers"),
        (lambda: every([1, 10_000]), "9,999"),
        (lambda: closest([1, 2], 1_000_000), "999,999"),
        (lambda: solve([1, 2], limit=-1), "negative"),
        (lambda: finish([], 24, "24"), "1 to 8"),
        (lambda: position((1, 2, "+"), make_puzzle([4, 6])), "no solution"),
    ],
)
def test_bad_input_is_refused(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
