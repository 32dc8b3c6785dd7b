"""Keys that arrive together, as they do over a slow link, act in the order in which they came."""

from pathlib import Path

import pytest
from piloting import playing
from textual.events import Key

from make24.core.rule_sets import RULES


async def burst(player, keys):
    for key in keys.split():
        player.app.post_message(Key(key, key if len(key) == 1 else None))
    await player.pilot.pause()
    await player.pilot.pause()


async def test_enter_starts_the_unit_that_the_arrows_lead_to(desk):
    async with playing(desk) as player:
        await player.press("l")
        await burst(player, "end up up up enter")
        assert "Unit 11" in player.sees and player.place == "round"


@pytest.mark.parametrize("steps", [3, 6, len(RULES) + 1])
async def test_enter_chooses_the_game_that_the_arrows_lead_to(desk, steps):
    async with playing(desk) as player:
        await player.press("m")
        await burst(player, "right " * steps + "enter")
        assert player.app.rules is list(RULES.values())[steps % len(RULES)]


@pytest.mark.parametrize("keys", ["right left right", "right right left", "left right right"])
async def test_a_row_of_values_shows_the_one_that_the_arrows_lead_to(desk, keys):
    async with playing(desk) as player:
        await player.press("m")
        row = player.app.screen.game
        await burst(player, keys)
        await player.until(lambda: row.pressed_index == 1)
        assert row.value is RULES["make10"]
        assert [chip.value for chip in row.children].count(True) == 1
        assert row.children[1].value


async def test_a_target_is_typed_into_the_field_that_the_arrow_leads_to(desk):
    async with playing(desk) as player:
        await player.press("m")
        await burst(player, "down 3 6 enter")
        assert player.app.rules.fixed_target == 36


async def test_a_worksheet_is_saved_under_its_whole_name(desk):
    async with playing(desk) as player:
        await player.press("f", "w", "ctrl+u")
        await player.type("week three.txt\r")
        await player.until(lambda: Path("week three.txt").exists())


async def test_enter_reviews_the_hand_that_the_arrows_lead_to(desk):
    game = desk.play_out(desk.game("pack", hands=["2 5 8 10", "1 3 4 6", "3 3 8 8"]), "skip")
    async with playing(desk, game) as player:
        await burst(player, "home down down enter")
        assert player.app.screen.attempt.numbers == (3, 3, 8, 8)


@pytest.mark.parametrize("keys", [["m", "down"], ["u"], ["p"], ["f1"]])
async def test_ctrl_q_quits_from_a_field_or_a_dialog(desk, keys):
    async with playing(desk) as player:
        await player.press(*keys)
        await player.pilot.press("ctrl+q")
        assert player.app.return_code == 0


async def test_the_keys_behind_one_that_opens_a_dialog_go_to_that_dialog(desk):
    async with playing(desk) as player:
        await player.press("u")
        await burst(player, "ctrl+d escape")
        await player.until(lambda: player.place == "players")
        await burst(player, "ctrl+r r e d enter")
        await player.until(lambda: desk.history.players() == ["red"])
