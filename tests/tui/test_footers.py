"""The footer says what each key does just now, in the words that the screen uses."""

import pytest
from piloting import playing
from playing import Desk
from racing import Meeting

from make24.tui.screens.projector import ProjectorScreen
from make24.tui.screens.race_host import RaceHostScreen


async def footer_has(player, words, but_not="\0"):
    def footer():
        return player.sees.rpartition("\n")[2]

    await player.until(lambda: words in footer() and but_not not in footer())


@pytest.mark.parametrize(
    ("keys", "word"), [(["ctrl+d"], "Remove"), (["ctrl+g", "enter"], "Merge")], ids=str
)
async def test_a_change_of_player_is_confirmed_by_its_own_word(desk, keys, word):
    desk.history.remember("players", ["Player", "Blue"])
    async with playing(desk) as player:
        await player.press("u", *keys)
        await footer_has(player, f"Esc Cancel  y {word}")
        await player.press("y")
        await player.until(lambda: desk.history.players() == ["Blue"])


async def test_removing_a_player_is_offered_last(desk):
    async with playing(desk) as player:
        await player.press("u")
        await footer_has(player, "↑↓ Player  ^R Rename  ^G Merge  ^D Remove")


async def test_leaving_a_race_is_confirmed_by_its_own_word(home):
    meeting = Meeting(home)
    meeting.open()
    async with playing(meeting.desk) as player:
        await player.press("j")
        await player.until(lambda: meeting.wait() or meeting.race.standings)
        meeting.deal()
        await player.until(lambda: "Make 24" in player.sees)
        await player.press("escape")
        await footer_has(player, "Esc Cancel  y Leave")


async def test_the_host_is_not_offered_to_stop_a_clock_that_stands(home):
    meeting = Meeting(home)
    meeting.open()
    racer = meeting.join("Blue")
    meeting.deal()
    meeting.solve(racer)
    async with playing(meeting.desk, lambda: RaceHostScreen(meeting.host)) as player:
        await footer_has(player, "Space Stop the clock")
        await player.press("space")
        await footer_has(player, "Enter Continue", but_not="Space")


async def test_the_reveals_key_names_what_is_out_of_sight(desk):
    async with playing(desk, desk.game()) as player:
        await player.press("ctrl+r", "t")
        await footer_has(player, "t How to find it")
        await player.press("enter", "ctrl+r")
        await footer_has(player, "t Tree and RPN")


async def test_the_explorer_names_its_arrows_and_what_is_out_of_sight(desk):
    async with playing(desk) as player:
        await player.press("e")
        await player.type("1 2 3 4\r")
        await footer_has(player, "↑↓ Solution  Tab Field  ^O Tree and RPN")
        await player.press("ctrl+o")
        await footer_has(player, "^O How to find it")


async def test_the_projectors_keys_follow_its_explanation_and_its_clock(desk):
    async with playing(desk) as player:
        await player.press("f", "enter", "e")
        await footer_has(player, "e Hide it  Space Start the clock  F2 Help")
        await player.press("space")
        await footer_has(player, "Space Stop the clock")
        await player.press("enter")
        await footer_has(player, "e Explain")


async def test_the_projector_offers_no_next_round_after_the_last(desk):
    setup = desk.setup("pack", hands=["2 5 8 10", "1 3 4 6"])
    async with playing(desk, lambda: ProjectorScreen(setup, setup.deal_ahead())) as player:
        await footer_has(player, "Enter Next round")
        await player.press("enter")
        await footer_has(player, "e Explain", but_not="Next round")
        await player.press("left")
        await footer_has(player, "Enter Next round")


async def test_the_welcome_and_the_rescue_name_enter(tmp_path):
    async with playing(Desk(new=True)) as player:
        await footer_has(player, "Enter Continue")
    (path := tmp_path / "history.sqlite3").write_bytes(b"\xff" * 4096)
    async with playing(Desk(path)) as player:
        await footer_has(player, "Esc Not now  Enter Rescue and carry on")


async def test_the_footer_follows_the_size_of_the_window(desk):
    async with playing(desk, desk.game()) as player:
        await player.press("ctrl+r")
        await footer_has(player, "t Tree and RPN")
        await player.pilot.resize_terminal(160, 48)
        await footer_has(player, "Enter", but_not="t Tree and RPN")
        await player.pilot.resize_terminal(80, 24)
        await footer_has(player, "t Tree and RPN")


async def test_a_footer_that_would_be_cut_drops_its_spare_keys_which_still_work(desk):
    game = desk.game("streak", impossible=True, seed=1)
    async with playing(desk, game) as player:
        await player.press("ctrl+s")
        await player.type("{}+{}\r".format(*game.view.round.puzzle.numbers))
        await footer_has(player, "^Z Undo  ^O Last hand  F2 Help", but_not="Restart")
        await player.press("ctrl+l")
        assert player.app.screen.game is not game
