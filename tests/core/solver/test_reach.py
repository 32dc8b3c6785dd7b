import pytest

from make24.core import InputError
from make24.core.solver import best_hand, targets, unbroken_run
from make24.core.solver.search import reach


@pytest.mark.parametrize("rules", ["24", "krypto", "countdown"])
@pytest.mark.parametrize("hand", [(3, 7, 50, 75, 811, 9_999), (0, 2, 2, 97, 101, 640)])
def test_searching_for_targets_agrees_with_working_forwards(hand, rules, monkeypatch):
    forwards = targets(hand, rules, within=range(300))
    monkeypatch.setattr(reach, "WORTH_SEARCHING", -1)
    monkeypatch.setattr(reach, "QUICK_PASS_CAP", 200)
    assert targets(hand, rules, within=range(300)) == forwards


def test_a_map_of_eight_numbers():
    shares = []
    reached = targets([2, 3, 5, 7, 8, 11, 12, 13], within=range(101), progress=shares.append)
    assert reached == list(range(101))
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_a_run_needs_a_one():
    assert unbroken_run([0, 2, 3]) == 0


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: targets([2, 3, 5, 7, 8, 11, 12, 13]), "1,000 targets"),
        (lambda: targets([1, 2], within=range(10**9)), "999,999"),
        (lambda: best_hand(4, range(1, 9_999)), "the limit"),
        (lambda: best_hand(4, range(1, 3)), "too few"),
        (lambda: best_hand(9, range(1, 13)), "2 to 8"),
        (lambda: best_hand(2, range(10**30)), "9,999"),
    ],
)
def test_too_much_is_refused(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_too_many_searches_give_way_to_working_forwards(monkeypatch):
    hand = (3, 7, 50, 75, 811, 9_999)
    forwards = targets(hand, within=range(300))
    monkeypatch.setattr(reach, "WORTH_SEARCHING", -1)
    monkeypatch.setattr(reach, "MOST_PAIRS_SEARCHED", 0)
    assert targets(hand, within=range(300)) == forwards
