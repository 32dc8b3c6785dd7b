from itertools import groupby

from make24.core.rule_sets import TWENTY_FOUR
from make24.core.teaching.syllabus import syllabus
from make24.puzzles.bank import bank
from make24.puzzles.packs.builtin import BUILT_IN


def test_first_steps_are_easy_and_show_the_first_five_techniques_in_turn():
    hands = BUILT_IN["first-steps"].hands()
    assert len(set(hands)) == 20
    assert {hand.grade.level for hand in hands} == {"easy"}
    taught = [key for key, _ in groupby(hand.grade.techniques[0] for hand in hands)]
    assert sorted(taught) == sorted(list(syllabus(TWENTY_FOUR))[:5])


def test_sixteen_hands_need_a_fraction():
    hands = [hand.puzzle.numbers for hand in BUILT_IN["fractions"].hands()]
    assert len(hands) == 16
    assert {(1, 3, 4, 6), (1, 5, 5, 5), (3, 3, 7, 7), (3, 3, 8, 8)} <= set(hands)


def test_no_hand_outside_the_hardest_fifty_is_harder():
    hardest = set(BUILT_IN["hardest-fifty"].hands())
    others = set(bank(TWENTY_FOUR)) - hardest
    assert len(hardest) == 50
    assert min(hand.grade.par for hand in hardest) >= max(hand.grade.par for hand in others)
