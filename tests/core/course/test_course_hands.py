"""The units and the hands that they deal."""

import pytest
from playing import dealt

from make24.core import solver
from make24.core.course.stages import COLUMNS, stages
from make24.core.course.units import CHECKPOINT, GUIDED, PARTS, STEPS, units
from make24.core.expression import to_infix
from make24.core.game.modes import MODES
from make24.core.puzzle import read_puzzle
from make24.core.rule_sets import EDITIONS, RULES
from make24.core.teaching.explanation import explain
from make24.core.teaching.syllabus import syllabus
from make24.puzzles.course import course_hands
from make24.puzzles.generate.course import fits_the_lesson

every_game = pytest.mark.parametrize("rules", RULES.values(), ids=RULES)


def example_of(lesson, rules):
    return read_puzzle(lesson.example, None, rules.name).in_order


@every_game
def test_a_foot_leads_to_the_syllabus_in_its_order(rules):
    techniques = [unit.technique for unit in units(rules).values()]
    foot = techniques.count("")
    assert foot >= 2 and techniques[foot:] == [key for key in syllabus(rules) if key in techniques]
    assert rules in EDITIONS.values() or len(techniques[foot:]) == len(syllabus(rules))
    for unit in units(rules).values():
        assert len(unit.tip) <= COLUMNS
        assert explain(example_of(unit, rules)).solution is not None


@every_game
def test_every_part_has_hands_to_spare_and_none_is_the_example(rules):
    for key, unit in units(rules).items():
        pools = {part: {hand.puzzle for hand in course_hands(rules, key, part)} for part in PARTS}
        for part, pool in pools.items():
            assert len(pool) >= 2 * MODES[part].presets["rounds"], (key, part)
            assert example_of(unit, rules) not in pool
        assert not pools[GUIDED] & pools[CHECKPOINT]


@every_game
def test_the_hands_show_their_technique(rules):
    """If this fails after a change to the explanations, run make24.puzzles.generate."""
    for key in syllabus(rules):
        for hand in course_hands(rules, key, GUIDED) + course_hands(rules, key, CHECKPOINT)[::6]:
            solution, technique, *_ = explain(hand.puzzle)
            assert technique == key and fits_the_lesson(solution, key), hand.puzzle


@every_game
def test_each_guided_question_is_true_and_fits_the_screen(rules):
    for key in units(rules):
        for hand in course_hands(rules, key, GUIDED):
            for stage in stages(hand.puzzle):
                assert len(stage.lines) <= 2
                assert (stage.way is None) == (solver.finish(*stage.task) is None)


def test_a_long_question_breaks_between_its_sentences():
    lead, question = (
        "You hold a 3, and 24 is 3 × 8.",
        "Can 2, 4 and 5 make 8 with a power or a root?",
    )
    stage = stages(read_puzzle("2 3 4 5", None, "exponents"))[0]
    asked = stage._replace(told="", question=f"Keep it for last. {lead} {question}")
    assert asked.lines == [f"Keep it for last. {lead}", question]


def test_hands_vary_from_try_to_try(desk):
    games = (desk.game(CHECKPOINT, unit="factor_pair", seed=seed) for seed in range(5))
    deals = {tuple(each.numbers for each in desk.play_out(game).view.played) for game in games}
    assert len(deals) == 5


@pytest.mark.parametrize("rules", ["24", "make10"])
def test_a_drill_never_opens_on_the_example(desk, rules, monkeypatch):
    for key in ("go_large", "difference_of_products", "fraction"):
        for seed in range(25):
            monkeypatch.setattr("make24.puzzles.dealer.new_seed", lambda seed=seed: seed)
            setup = desk.setup("drill", rules, technique=key)
            [first] = dealt(setup, 1)
            assert first.puzzle != example_of(syllabus(RULES[rules])[key], RULES[rules])
            shared = desk.setup("drill", rules, technique=key, seed=setup.seed)
            assert not setup.shareable or dealt(shared, 1) == [first]


@pytest.mark.parametrize("rules", ["24", "make10", "double"])
def test_a_small_step_to_a_large_number_is_a_product_and_an_adjustment(rules):
    for puzzle, _ in course_hands(RULES[rules], "go_large", STEPS):
        way = explain(puzzle).solution
        assert puzzle.target / puzzle.rules.fixed_target in range(2, 10)
        assert way.operation.is_sum and "*" in to_infix(way)


@pytest.mark.parametrize(
    ("rules", "unit"),
    [("countdown", "four_large"), ("integers", "add_negative"), ("exponents", "cube")],
)
def test_a_small_step_is_explained_as_its_tip_says(rules, unit):
    steps = course_hands(RULES[rules], unit, STEPS)
    assert {explain(hand.puzzle).technique for hand in steps} == {unit}


def test_countdown_deals_no_more_of_a_tile_than_the_game_has():
    rules = RULES["countdown"]
    hands = (hand for key in units(rules) for p in PARTS for hand in course_hands(rules, key, p))
    for (numbers, *_), _ in hands:
        assert all(numbers.count(tile) <= (2 if tile <= 10 else 1) for tile in numbers)
