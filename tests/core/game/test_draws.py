from random import Random

import pytest

from make24.core.game.draws import draw
from make24.core.house import house_rules


@pytest.mark.parametrize("edition", ["fractions", "integers"])
@pytest.mark.parametrize(("size", "counts"), [(2, {1}), (4, {1, 2, 3}), (6, {1, 2, 3})])
def test_a_hand_has_one_to_three_special_cards_and_one_from_the_deck(edition, size, counts):
    rules, rng = house_rules(edition, size=size), Random(0)
    hands = [draw(rules, 0, rng).numbers for _ in range(100)]
    assert {len(hand) for hand in hands} == {size}
    assert {sum(card in rules.special for card in hand) for hand in hands} == counts
