"""The course's screen, and a checkpoint's summary."""

from itertools import product

import pytest
from piloting import playing
from playing import answer

from make24.core.course.units import PARTS, units
from make24.core.game.modes import MODES
from make24.core.rule_sets import EDITIONS, RULES


@pytest.mark.parametrize("size", [(50, 14), (80, 24), (160, 48)])
async def test_testing_out_of_a_unit_earns_stars_and_moves_the_highlight_on(desk, size):
    async with playing(desk, size=size) as player:
        await player.press("l")
        assert "☆☆☆ Two cards" in player.sees and "Join the two cards" in player.sees
        await player.press("c")
        for _ in range(5):
            await player.wait(2)
            await player.type(answer(player.round.puzzle))
        assert "Passed" in player.sees and "★★★" in player.sees
        await player.press("escape")
        assert "★ 3 of 42" in player.sees and "Unit 2, three cards" in player.sees


async def test_a_missed_step_is_revealed_and_can_be_tried_again(desk):
    async with playing(desk, desk.game("steps", unit="two_cards")) as player:
        missed = player.round.puzzle
        await player.press("ctrl+r")
        assert player.place == "reveal"
        await player.press("enter", "ctrl+s", "ctrl+s", "ctrl+s", "m")
        assert player.round.puzzle == missed


async def test_enter_learns_and_only_a_technique_has_a_drill(desk):
    async with playing(desk) as player:
        await player.press("l", "d")
        assert player.place == "course"
        await player.press("end", "d")
        assert "Drill · a fraction on the way" in player.sees
    async with playing(desk) as player:
        await player.press("l", "end", "enter")
        assert "Guided hands" in player.sees and "No solution" in player.sees


@pytest.mark.parametrize(
    ("rules", "title"), [*((name, name.title()) for name in EDITIONS), ("24;target=36", "24")]
)
async def test_an_edition_has_its_own_course_and_house_rules_their_bases(desk, rules, title):
    desk.profile.remember("rules", rules)
    async with playing(desk) as player:
        await player.press("l", "end")
        assert f"Course · {title}" in player.sees and "Example" in player.sees
        await player.press("enter")
        assert "Guided hands" in player.sees


async def look_at_each_stage(player):
    """A player reads each question, and the screen studies ahead meanwhile."""
    screen = player.app.screen
    while not screen.game.view.played:
        screen._tick()
        screen.action_move("hint")
        screen.action_move("no_solution" if "Can these" in player.round.goal else "skip")
    screen._tick()


@pytest.mark.parametrize("rules", RULES.values(), ids=list(RULES))
async def test_the_first_hand_of_each_part_of_each_unit_can_be_read_through(desk, rules):
    async with playing(desk) as player:
        await player.until(lambda: player.app.is_warm)
        for unit, part in product(units(rules), PARTS):
            game = desk.game(part, rules.name, unit=unit, seed=1)
            await player.app.switch_screen(player.app.screen_for(game))
            await look_at_each_stage(player)
            assert len(game.view.played) == 1


@pytest.mark.parametrize("part", PARTS)
async def test_a_click_starts_any_part_of_a_unit(desk, part):
    async with playing(desk) as player:
        await player.press("l", "down")
        unit = player.app.screen.unit.key
        await player.click(MODES[part].labels.blurb)
        settings = player.app.screen.game.setup.settings
        assert (settings.mode, settings.unit) == (part, unit)
