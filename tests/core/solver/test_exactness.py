"""The fast keys and floats may let too much through, but can't lose or invent anything."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from make24.core.solver import keys, search, solve
from make24.core.solver.sieve import Sieve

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
    monkeypatch.setattr(search, "WORTH_SIEVING", 10**9)
    assert solve(numbers, target) == sieved != []


@pytest.mark.parametrize(("numbers", "target"), HANDS)
def test_keys_that_collide_change_no_listing(numbers, target, monkeypatch):
    apart = solve(numbers, target)
    monkeypatch.setattr(keys, "STRIDE", 1)
    assert solve(numbers, target) == apart
