import subprocess
import sys
from collections import Counter
from itertools import islice
from random import Random

import pytest

from make24.core.chance import shuffled
from make24.core.coach.difficulty import grade
from make24.core.coach.grade import LEVELS
from make24.core.rule_sets import (
    COUNTDOWN,
    DOUBLE,
    EDITIONS,
    FRACTIONS,
    INTEGERS,
    KRYPTO,
    MAKE_TEN,
    PRIMER,
    RULES,
    TWENTY_FOUR,
)
from make24.core.teaching.syllabus import syllabus
from make24.puzzles.bank import bank
from make24.puzzles.generate.bank import generate, sample

each_rule_set = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
STALE = "rebuild the banks: python -m make24.puzzles.generate"


@pytest.mark.parametrize(
    ("rules", "count"), [(TWENTY_FOUR, 1_362), (MAKE_TEN, 552), (PRIMER, 692)], ids=str
)
def test_a_whole_bank_is_what_the_generator_makes(rules, count):
    assert len(bank(rules)) == count
    assert bank(rules) == generate(rules), STALE


@pytest.mark.parametrize(
    ("rules", "large"),
    [(KRYPTO, 0), (DOUBLE, 0), (FRACTIONS, 0), (INTEGERS, 0), *((COUNTDOWN, n) for n in range(5))],
)
def test_a_sampled_bank_holds_the_first_draws(rules, large):
    assert set(islice(sample(rules, large), 12)) <= set(bank(rules)), STALE


@each_rule_set
def test_hands_come_from_the_deck_once_each_and_easiest_first(rules):
    puzzles, grades = zip(*bank(rules), strict=True)
    assert len(set(puzzles)) == len(puzzles)
    assert [grade.par for grade in grades] == sorted(grade.par for grade in grades)
    for numbers, target, _ in puzzles:
        drawn = numbers if rules.targets else (*numbers, target)
        assert len(numbers) == rules.hand_size
        assert Counter(drawn) <= Counter(rules.deck + rules.large + rules.special)
        assert target in (rules.targets or rules.deck)


@pytest.mark.parametrize(("highest", "count"), [(13, 1_362), (10, 566), (9, 404)])
def test_every_range_of_cards_has_every_level_and_technique(highest, count):
    grades = [grade for puzzle, grade in bank(TWENTY_FOUR) if max(puzzle.numbers) <= highest]
    levels = Counter(grade.level for grade in grades)
    assert len(grades) == count
    assert all(levels[level] >= 25 for level in LEVELS)
    assert {key for grade in grades for key in grade.needs} == set(syllabus(TWENTY_FOUR))


@each_rule_set
def test_every_count_of_large_tiles_has_every_level(rules):
    counts = Counter(
        (sum(number in rules.large for number in puzzle.numbers), grade.level)
        for puzzle, grade in bank(rules)
    )
    for large in range(len(rules.large) + 1):
        assert all(counts[large, level] >= 25 for level in LEVELS)


@pytest.mark.parametrize("rules", EDITIONS.values(), ids=EDITIONS)
def test_an_edition_has_a_fair_share_of_each_level_and_a_drill_for_each_technique(rules):
    grades = [hand.grade for hand in bank(rules)]
    levels = Counter(each.level for each in grades)
    needs = Counter(key for each in grades for key in each.needs)
    assert all(0.1 < levels[level] / len(grades) < 0.4 for level in LEVELS)
    assert all(needs[key] >= 10 for key in syllabus(rules))
    assert all(grade(puzzle) == found for puzzle, found in bank(rules)[::100]), STALE


def test_loading_a_bank_needs_no_solver():
    code = (
        "import sys, make24.puzzles.packs.builtin, make24.puzzles.daily;"
        "import make24.core.coach.techniques;"
        "make24.puzzles.packs.builtin.BUILT_IN['fractions'].hands();"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_seed_always_shuffles_alike():
    assert shuffled("abcde", Random(0)) == list("dceba")
