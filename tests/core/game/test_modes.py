import pytest
from playing import dealt

from make24.core import InputError, grade, solve
from make24.core.coach.grade import LEVELS
from make24.core.coach.techniques import techniques_of
from make24.core.expression import steps
from make24.core.game.modes import MODES
from make24.core.game.moves import GiveUp, Hint, Leave, Submit, Type
from make24.core.game.preferences import remember, settings_for
from make24.core.history.scoreboard import boards, recent_games, top_scores
from make24.core.puzzle import make_puzzle
from make24.core.records import Outcome
from make24.core.rule_sets import COUNTDOWN, EDITIONS, GAMES
from make24.core.solver import every
from make24.core.teaching.counting import taught_tags
from make24.core.teaching.explanation import taught_solution
from make24.core.teaching.syllabus import syllabus
from make24.tui.places import PLACES


def test_a_seed_always_deals_these_hands(desk):
    hands = [hand.puzzle.numbers for hand in dealt(desk.setup(seed=1), 3)]
    assert hands == [(2, 2, 2, 12), (1, 10, 11, 12), (4, 4, 8, 10)]


@pytest.mark.parametrize("mode", ["practice", "sprint", "streak"])
def test_no_hand_comes_twice(desk, mode):
    hands = dealt(desk.setup(mode, seed=1))
    assert len(hands) == len(set(hands)) == 1362


@pytest.mark.parametrize("level", LEVELS)
def test_level_and_card_range_hold(desk, level):
    hands = dealt(desk.setup(level=level, cards=9))
    assert {hand.grade.level for hand in hands} == {level}
    assert max(max(hand.puzzle.numbers) for hand in hands) == 9


@pytest.mark.parametrize("large", range(5))
def test_countdown_deals_the_large_tiles_picked(desk, large):
    for hand in dealt(desk.setup(rules="countdown", large=large, level="mixed"), 20):
        assert sum(tile in COUNTDOWN.large for tile in hand.puzzle.numbers) == large


@pytest.mark.parametrize("rules", GAMES)
def test_a_game_under_each_rule_set_reaches_its_own_scoreboard(desk, rules):
    game = desk.play_out(desk.game(rules=rules, rounds=3))
    assert [result.points for result in top_scores(desk.history, game.setup.board)] == [
        game.view.score
    ]
    assert game.view.score > 0


@pytest.mark.parametrize("rules", EDITIONS)
@pytest.mark.parametrize("mode", ["practice", "train", "sprint", "streak", "hunt"])
def test_each_edition_has_hands_for_each_mode(desk, rules, mode):
    assert len(dealt(desk.setup(mode, rules), 3)) == 3


def test_only_like_settings_share_a_board(desk):
    for settings in ({}, {}, {"seconds": 30}, {"level": "easy"}, {"cards": 9}):
        desk.play_out(desk.game(**{"rounds": 1, "level": "mixed", "seconds": 60} | settings))
    desk.play(desk.game(rounds=2))  # left unfinished
    assert len(boards(desk.history)) == 4
    assert len(recent_games(desk.history)) == 5


def test_learners_never_need_a_fraction(desk):
    assert len(dealt(desk.setup("learner", seed=1))) == 1362 - 16


@pytest.mark.parametrize("rules", ["integers", "double", "make10"])
def test_nor_do_they_in_the_hardest_hands_of_other_games(desk, rules):
    for hand in desk.setup("learner", rules, level="expert").pool:
        ways = (steps(solution.expression) for solution in every(*hand.puzzle))
        assert any(all(step.value.denominator == 1 for step in way) for way in ways)


def test_nor_are_they_taught_one_to_avoid_a_large_product(desk):
    for hand in desk.setup("learner", "double", level="mixed").pool[-150:]:
        assert all(step.value.denominator == 1 for step in steps(taught_solution(hand.puzzle)))


def test_a_large_product_is_not_given_up_for_a_worse_fraction():
    taught = taught_solution(make_puzzle([8, 17, 18, 23, 24], 24, "double"))
    assert sorted(step.value for step in steps(taught)) == [24, 32, 40, 576]


def test_a_fraction_inside_a_power_is_needed_too():
    assert "fraction" in grade(make_puzzle([5, 8, 9, 10], 24, "24;allow=power")).needs


@pytest.mark.parametrize("technique", syllabus(GAMES["24"]))
def test_a_drill_deals_hands_that_need_its_technique(desk, technique):
    for hand in dealt(desk.setup("drill", technique=technique), 10):
        assert all(technique in techniques_of(way.expression) for way in solve(*hand.puzzle))


@pytest.mark.parametrize("rules", ["24", "make10", "double"])
def test_a_drill_of_factoring_out_deals_no_hand_whose_card_repeats_by_coincidence(desk, rules):
    for hand in desk.setup("drill", rules, technique="factor_out", seed=1).pool:
        assert "factor_out" in taught_tags(taught_solution(hand.puzzle), hand.puzzle.rules)


def test_nor_does_such_a_drill_by_house_rules(desk):
    for hand in dealt(desk.setup("drill", "24;size=5", technique="factor_out", seed=1), 5):
        assert "factor_out" in taught_tags(taught_solution(hand.puzzle), hand.puzzle.rules)


@pytest.mark.parametrize("mode", ["sprint", "streak"])
def test_hands_get_harder(desk, mode):
    pars = [hand.grade.par for hand in dealt(desk.setup(mode), 30)]
    assert pars == sorted(pars)


def test_sprint_runs_add_time(desk):
    game, gains = desk.game("sprint"), {}
    for run in range(1, 36):
        before = game.view.round.limit
        desk.play(game, seconds=2)
        gains[run] = game.view.round.limit - (before - 2)
    assert {run: gain for run, gain in gains.items() if gain} == {5: 3, 12: 5, 20: 7, 30: 10}


def test_a_sprint_skip_costs_ten_seconds_and_the_run(desk):
    game = desk.game("sprint")
    for move in ["win"] * 4 + ["skip", "win"]:
        desk.play(game, move, seconds=1)
    assert game.view.round.limit == 180 - 6 - 10
    desk.play(game, "wait", seconds=200)
    assert (game.view.round, game.view.score, desk.profile.best(game.setup.board)) == (None, 5, 5)


def test_a_skip_that_empties_the_clock_ends_the_sprint(desk):
    game = desk.game("sprint")
    desk.play(game, "skip", seconds=171)
    assert game.view.round is None


def test_streak_allows_one_skip_and_ends_on_giving_up(desk):
    game = desk.game("streak")
    assert desk.play(game, "win", seconds=10_000).solved
    assert desk.play(game, "skip").outcome is Outcome.SKIPPED
    assert desk.play(game, "skip") is None
    desk.play(game, "give_up")
    assert (game.view.round, game.view.score) == (None, 1)


def test_leaving_a_streak_keeps_its_score(desk):
    game = desk.game("streak")
    desk.play(game)
    game.play(Leave())
    assert desk.profile.best(game.setup.board) == 1


def test_hunt_knows_a_rearrangement(desk):
    game = desk.round("1 2 3 4", mode="hunt")
    for text in ("1*2*3*4", "(1+3)*(2+4)", "4*3*2/1"):
        game.play(Type(text))
    assert game.view.round.remark == "same as your no. 1"
    for move in (Hint(), Hint()):
        game.play(move)
    assert game.view.round.hints[0] == "You hold a 4, and 24 is 4 × 6. Can 1, 2 and 3 make 6?"
    for move in (Submit("1+2+3"), Type("*4")):
        game.play(move)
    [attempt] = game.view.played
    assert (attempt.solved, len(attempt.answers), attempt.points) == (True, 3, 100)


def test_a_hunts_hints_lead_away_from_what_was_found(desk):
    game = desk.round("1 2 3 9 75 100 = 639", "countdown", mode="hunt")
    for move in (Type("(75-3-1)*9"), Hint(), Hint(), Hint()):
        game.play(move)
    current = game.view.round
    assert len(current.answers) == 1 and current.nearest is None
    assert "71" not in current.hints[0]


def test_a_hunts_hints_keep_to_a_missing_solution_step_after_step(desk):
    game = desk.round("5 5 12 12", mode="hunt")
    game.play(Type("12+12+5-5"))
    for _ in range(3):
        for move in (Hint(), Hint(), Hint()):
            game.play(move)
        [step] = (hint for hint in game.view.round.hints if hint.startswith("Start with"))
        game.play(Submit(step.removeprefix("Start with").rstrip(".")))
    assert game.view.round.remark == "a new way: that is your no. 2"


def test_in_a_hunt_a_value_is_the_card_that_helps(desk):
    game = desk.round("1 4 7 8", mode="hunt")
    for move in (Type("8*4-7-1"), Submit("7+1"), Submit("8*4"), Type("32-8")):
        game.play(move)
    assert game.view.round.remark == "a new way: that is your no. 2"


@pytest.mark.parametrize("move", [GiveUp(), Hint()])
def test_the_game_itself_refuses_what_a_sprint_forbids(desk, move):
    game = desk.game("sprint")
    desk.play(game)
    before = game.view
    assert (game.play(move), game.view) == ([], before)


def test_no_two_entries_on_home_share_a_key():
    keys = [mode.labels.key for mode in MODES.values() if mode.labels.key] + [*PLACES, "o", "q"]
    assert len(keys) == len(set(keys))


def test_a_mode_that_does_not_suit_the_rules_says_so(desk):
    with pytest.raises(InputError, match="no Daily by the rules of Krypto"):
        desk.setup("daily", "krypto")


def test_settings_are_remembered_but_a_seed_deals_the_same_for_all(desk):
    remember(desk.profile, desk.setup(level="hard", seconds=15).settings, "level", "seconds")
    plain, seeded = (settings_for(desk.profile, "practice", **given) for given in ({}, {"seed": 1}))
    assert (plain.level, plain.seconds, seeded.level, seeded.seconds) == ("hard", 15, "mixed", 15)
    assert settings_for(desk.profile, "practice", COUNTDOWN, level="easy").seconds == 30


def test_a_drill_with_too_few_hands_is_titled_by_those_that_it_has(desk):
    setup = desk.setup("drill", "make10", technique="difference_of_products", seed=1)
    assert "· 1 round ·" in setup.title


def test_a_drill_of_another_game_than_24_names_it(desk):
    assert desk.setup("drill", "make10", technique="go_large").title.startswith("Drill · Make 10 ·")
