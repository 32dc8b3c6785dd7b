"""The fast keys and floats may let too much through, but can't lose or invent anything."""

from fractions import Fraction

import numpy as np
import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st

from make24.core.puzzle import make_puzzle
from make24.core.rule_sets import GAMES
from make24.core.solver import closest, solve, targets
from make24.core.solver.search import keys, meeting
from make24.core.solver.search.sieve import Sieve
from make24.core.solver.search.windows import tables_near

PARTS = st.integers(1, 10**16)
VALUES = st.builds(Fraction, PARTS, PARTS)
HANDS = [([2, 3, 5, 7, 11, 13], 24), ([9_994, 9_995, 9_996, 9_997, 9_998, 9_999], 9_993)]


@given(VALUES, VALUES, st.sampled_from([None, 10**3, 10**6, 10**7, 10**20]))
def test_the_sieve_passes_every_true_result(x, y, nearness):
    y = x + x / nearness if nearness else y
    group = np.array([7])
    for way, result in enumerate([x + y, x - y, y - x, x * y, x / y, y / x]):
        sieve = Sieve(np.array([abs(float(result))]), group)
        _, ways = sieve.passes(np.array([float(x)]), np.array([float(y)]), group)
        assert ways[way].tolist() == [True]


@pytest.mark.parametrize(("numbers", "target"), HANDS)
def test_the_sieve_changes_no_listing(numbers, target, monkeypatch):
    sieved = solve(numbers, target)
    monkeypatch.setattr(meeting, "WORTH_SIEVING", 10**9)
    assert solve(numbers, target) == sieved != []


@pytest.mark.parametrize(("numbers", "target"), HANDS)
def test_keys_that_collide_change_no_listing(numbers, target, monkeypatch):
    apart = solve(numbers, target)
    monkeypatch.setattr(keys, "STRIDE", 1)
    assert solve(numbers, target) == apart


@given(
    st.lists(st.sampled_from([0, 1, 2, 3, 7, 9_998, 9_999]), min_size=3, max_size=4),
    st.sampled_from(list(GAMES.values())),
    st.integers(0, 12) | st.sampled_from([9_997, 9_999]),
    st.sampled_from([0, 1, 20]),
)
def test_a_window_loses_no_value(hand, rules, target, radius):
    tables, complete = tables_near(make_puzzle(hand, target, rules), Fraction(radius), 10**6)
    assert complete
    held = set(map(Fraction, *(column.tolist() for column in tables.values.at(tables.usable()))))
    made = oracle.reachable(hand, rules)
    assert {value for value in made if abs(value - target) <= radius and value >= 0} <= held <= made


@pytest.mark.parametrize("rules", ["krypto", "countdown"])
@pytest.mark.parametrize("target", [8_191, 77_777])
def test_the_closest_of_seven_is_the_nearest_target_reached(target, rules):
    hand = [0, 2, 3, 7, 11, 13, 50]
    nearest = min(targets(hand, rules), key=lambda reached: abs(reached - target))
    assert closest(hand, target, rules).expression.value == nearest != target
