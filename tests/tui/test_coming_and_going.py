"""What is kept, and what is let go, as screens open and close."""

import gc
import subprocess
import sys

import pytest
from piloting import playing
from textual._styles_cache import StylesCache
from textual.events import Key

HANDS = ["2 4 8 10", "1 3 4 6", "3 3 8 8"]


def backgrounds(player):
    strips = player.app.screen._compositor.render_strips()
    return {part.style.bgcolor.triplet for strip in strips for part in strip if part.style}


def test_the_home_screen_loads_nothing_that_only_a_game_needs():
    script = """import sys
from make24.tui.commands import launch
from make24.tui.screens import HomeScreen
print(*sys.modules)"""
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "make24.tui.screens.home" in loaded
    game = ("core.game.rounds.round", "core.checker.tokens", "core.duel.duel", "puzzles.dealer")
    assert not loaded & {"numpy", *(f"make24.{name}" for name in game)}


async def test_a_reveal_shows_nothing_of_the_one_before(desk):
    async with playing(desk, desk.game("pack", hands=HANDS)) as player:
        await player.type("10-2\r")
        await player.press("ctrl+r", "end")
        assert "Your 10 − 2" in player.sees
        await player.press("enter", "ctrl+r")
        assert "▸ 1  6 ÷ (1 − 3 ÷ 4)" in player.sees
        assert "10" not in player.sees.replace("par 10", "")


@pytest.mark.parametrize("keys", [["t"], ["t", "tab", "end"], ["tab", "end"], ["end"]], ids=str)
async def test_a_reveal_opens_the_same_whatever_was_done_in_the_last(desk, keys):
    async with playing(desk, desk.game("pack", hands=["2 3 5 7 11 13", *HANDS])) as player:
        await player.press("ctrl+r")
        await player.until(lambda: not player.app.screen.solutions.searching)
        first, focused = player.sees, player.app.focused
        await player.press(*keys, "enter", "ctrl+o")
        await player.until(lambda: not player.app.screen.solutions.searching)
        assert (player.sees, player.app.focused) == (first, focused)


@pytest.mark.parametrize(
    ("before", "burst"),
    [([], ["enter", "ctrl+o"]), (["t", "end"], ["enter", "ctrl+o"]), (["enter"], ["ctrl+o"])],
    ids=str,
)
async def test_a_reveal_takes_an_arrow_that_came_with_the_key_that_opened_it(desk, before, burst):
    async with playing(desk, desk.game("pack", hands=HANDS)) as player:
        await player.press("ctrl+r", *before)
        for key in (*burst, "down"):
            player.app.post_message(Key(key, None))
        await player.until(lambda: "▸  2  10 × 2 + 8 − 4" in player.sees)
        assert "─ How to find it" in player.sees


async def test_help_over_a_reveal_leaves_its_highlight_where_it_was(desk):
    async with playing(desk, desk.game("pack", hands=HANDS)) as player:
        await player.press("ctrl+r", "end")
        before = player.sees.splitlines()[:-1]
        await player.press("f2", "escape")
        assert player.sees.splitlines()[:-1] == before


async def test_a_search_ends_when_its_reveal_is_left(desk, stall_searches):
    stall_searches(findings=0)
    async with playing(desk, desk.game("pack", hands=["1 2 3 4 5 6 7", *HANDS])) as player:
        await player.press("ctrl+r")
        solutions = player.app.screen.solutions
        assert solutions.searching
        await player.press("enter")
        assert not solutions.searching


async def test_a_reveal_follows_a_theme_and_a_size_that_were_chosen_while_it_was_closed(desk):
    async with playing(desk, desk.game("pack", hands=HANDS)) as player:
        await player.press("ctrl+r")
        dark = backgrounds(player)
        await player.press("enter")
        player.app.theme = "make24-day"
        await player.pilot.resize_terminal(160, 48)
        await player.press("ctrl+r")
        await player.until(lambda: "RPN and stack" in player.sees)
        assert not backgrounds(player) & dark


@pytest.mark.parametrize("keys", [[], ["p"], ["p", "ctrl+r"]], ids=["home", "round", "reveal"])
async def test_no_color_leaves_only_greys(desk, monkeypatch, keys):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(desk) as player:
        await player.press(*keys)
        assert {len(set(colour)) for colour in backgrounds(player)} == {1}


async def test_what_closed_screens_drew_is_let_go(desk):
    async def kept_after_visits():
        for _ in range(3):
            await player.press("g", "escape")
        gc.collect()
        return sum(type(each) is StylesCache for each in gc.get_objects())

    async with playing(desk) as player:
        before = await kept_after_visits()
        assert await kept_after_visits() <= before + 5


async def test_the_label_of_the_focused_setting_stands_out(desk):
    async with playing(desk) as player:
        await player.press("f")
        labels = player.app.screen.query(".setting > Static")
        for row in range(3):
            bold = [place for place, label in enumerate(labels) if label.rich_style.bold]
            assert bold == [row]
            await player.press("down")
