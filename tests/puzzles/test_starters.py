from itertools import combinations_with_replacement

import pytest
from oracle import reachable

from make24.core.coach.difficulty import grade
from make24.core.rule_sets import MAKE_TEN, RULES, TWENTY_FOUR
from make24.puzzles.bank import bank
from make24.puzzles.generate.starters import generate_starters
from make24.puzzles.starters import starters

each_rule_set = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
fixed_targets = pytest.mark.parametrize("rules", [TWENTY_FOUR, MAKE_TEN], ids=["24", "make10"])


@each_rule_set
def test_starters_are_solvable_smaller_and_easier_than_the_bank(rules):
    hands = starters(rules)
    pars = [hand.grade.par for hand in hands]
    assert pars == sorted(pars) and pars[-1] < bank(rules)[0].grade.par
    assert len(dict(hands)) == len(hands) >= 75
    for puzzle, found in hands:
        assert found.level == "starter" and 2 <= len(puzzle.numbers) < rules.hand_size
        assert (
            puzzle.target in reachable(puzzle.numbers, rules) if rules.is_plain else grade(puzzle)
        )


@fixed_targets
def test_every_solvable_hand_of_three_is_a_starter(rules):
    every = combinations_with_replacement(sorted(set(rules.deck)), 3)
    solvable = {hand for hand in every if rules.fixed_target in reachable(hand, rules)}
    assert {hand.puzzle.numbers for hand in starters(rules)} == solvable


@fixed_targets
def test_the_files_are_what_the_generator_writes(rules):
    assert starters(rules) == generate_starters(rules)


@each_rule_set
def test_the_tags_are_not_stale(rules):
    for puzzle, found in starters(rules)[::5]:
        assert found.techniques == grade(puzzle).techniques
