"""Duels on screen and from the command line."""

from textwrap import fill

import pytest
from duelling import accept, code_of, sent
from piloting import playing
from playing import Desk, answer
from textual.events import Paste

from make24.core.duel.code import read_code

MARKUP = "[/b][@click=app.quit]x"


async def paste(player, text):
    player.app.post_message(Paste(text))
    await player.press()


async def solve(player, seconds):
    player.desk.wait(seconds)
    await player.type(answer(player.round.puzzle))


async def test_a_bot_is_raced_to_five_hands(desk):
    async with playing(desk) as player:
        await player.press("x", "enter", "left", "enter")
        assert "You ○○○○○    Bot (champion) ○○○○○ thinking…" in player.sees
        await player.wait(170)
        assert "Bot (champion) ●○○○○ got it in" in player.sees
        while player.place == "round":
            await solve(player, 0.5)
        assert "You win 5–1" in player.sees
        await player.press("r")
        assert "Bot (champion) ○○○○○" in player.sees


async def test_a_challenge_goes_to_a_friend_and_its_reply_comes_back():
    red, blue = Desk(name=MARKUP), Desk(name="Blue")
    game = red.play_out(red.game("pack", hands=["1 2 3 4"], fingerprint="#one"), seconds=9)
    async with playing(red, game) as player:
        await player.press("f")
        code = player.app.clipboard
        assert code[:60] in player.sees
        assert [text.split()[-1] for text in player.app.to_share.values()] == [code]
    async with playing(blue) as player:
        await player.press("x")
        await paste(player, f"Try this:\n{fill(code, 50)}.")
        assert f"{MARKUP} sends you 1 hand" in player.sees
        await player.press("enter")
        assert f"{MARKUP} ○ thinking…" in player.sees  # one hand, so one dot
        blue.wait(4)
        await player.type("(1+3)*(2+4)")
        blue.wait(2)
        there = player.sees
        await player.press("f")
        reply = player.app.clipboard
    async with playing(red) as player:
        await player.press("x", "f")
        await paste(player, reply)
        await player.press("enter")
        assert ("Blue wins 1–0" in player.sees, "You win 1–0" in there) == (True, True)
        for seen in (player.sees, there):
            assert all(text in seen for text in ("9.0 s", "4.0 s", "(1 + 3) × (2 + 4)", MARKUP))


async def test_the_paste_dialog_says_how_much_of_a_code_is_left():
    red, blue, deal = Desk(name="Red"), Desk(name="Blue"), {"seed": 7, "level": "easy"}
    code = code_of(red.play_out(red.game(**deal, rounds=2), seconds=9))
    blue.play_out(blue.game(**deal, rounds=1), seconds=7)
    async with playing(blue) as player:
        await player.press("x")
        await paste(player, code)
        assert "goes on from there" in " ".join(player.sees.replace("│", "").split())
        await player.press("enter")
        assert "You ●○    Red ○○ thinking…" in player.sees
        await solve(player, 2)
        assert "You win 2–0" in player.sees
    async with playing(blue) as player:
        await player.press("x")
        await paste(player, code)
        assert "shows the result" in " ".join(player.sees.replace("│", "").split())


async def test_a_cut_code_is_refused_and_can_be_pasted_again(desk):
    code = sent(Desk(name="Red"))
    async with playing(desk) as player:
        await player.press("x", "f")
        await paste(player, code[:90])
        await player.press("enter")
        assert f"cut short: 90 of its {len(code)}" in player.sees
        await paste(player, code)
        await player.press("enter")
        assert player.place == "round"


async def test_long_solutions_are_shown_whole_in_a_small_window():
    red, blue = Desk(name="Red"), Desk(name="Blue")
    first = red.play_out(red.game("pack", "countdown", ["3 6 25 50 75 100 = 952"]))
    reply = read_code(code_of(blue.play_out(accept(blue, code_of(first)))))
    async with playing(red, reply) as player:
        assert player.sees.count("(100+3)×75×6÷50+25") == 2


async def test_the_best_game_is_raced_from_home_and_from_a_summary(desk):
    desk.play_out(desk.game("pack", pack="first-steps", rounds=2), seconds=4)
    async with playing(
        desk, desk.play_out(desk.game("pack", pack="first-steps", rounds=2))
    ) as player:
        for keys in (["g"], ["escape", "x", "g", "enter"]):
            await player.press(*keys)
            await solve(player, 3)
            await solve(player, 3)
            assert "Your best" in player.sees
            assert ("You win 2–0" in player.sees, player.sees.count("4.0 s")) == (True, 2)
            desk.wait(2)


async def test_buzzers_pass_the_keyboard_round(desk):
    async with playing(desk, desk.game("buzzers", hands=["1 2 3 4"], players=3)) as player:
        desk.wait(2)
        await player.type("12z1+2m+3+4\r")  # keys before a buzz, and a buzz that comes too late
        assert "Red is out of this hand: that makes 10, not 24." in player.sees
        await player.click("Green ○")
        await player.type("1*2")
        await player.wait(11)
        assert "Green is out of this hand: too slow." in player.sees
        await player.type("M1*2*3*4")
        assert "Points: Blue 1 · Red 0" in player.sees
        assert "Ended before anyone had five hands" in player.sees
        desk.wait(2)
        await player.press("f")
        assert read_code(player.app.clipboard).sender.name == "The group"


async def test_five_hands_win_with_buzzers(desk):
    async with playing(desk, desk.game("buzzers", seed=1, players=2)) as player:
        for _ in range(5):
            desk.wait(2)
            await player.type(f"m{answer(player.round.puzzle)}")
        assert "★ Blue wins" in player.sees


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--mode", "duel"], "needs a terminal"),
        (["--rival", "keen", "--rules", "krypto"], "needs a terminal"),
        (["--mode", "duel", "--players", "4"], "needs a terminal"),
        (["--mode", "duel", "--player", "Blue", "--code", "try:", "CODE"], "needs a terminal"),
        (["--code", "m24v1abc"], "cut short"),
        (["--code", "CODE", "--level", "easy"], "holds its own settings"),
        (["--code", "CODE", "--mode", "sprint"], "holds its own settings"),
        (["--mode", "sprint", "--rival", "keen"], "--rival has no meaning in Sprint"),
        (["--mode", "sprint", "--rival", "best"], "no game on that board"),
        (["--players", "2", "--rival", "keen"], "--rival has no meaning in Buzzers"),
        (["--players", "5"], "choose from 2, 3, 4"),
    ],
    ids=str,
)
def test_the_flags_get_as_far_as_the_terminal_or_name_their_fault(run, flags, cause):
    code = sent(Desk(name="Red"))
    ran = run("play", *(code if flag == "CODE" else flag for flag in flags))
    assert (ran.status, cause in ran.err) == (2, True), ran.err


async def test_the_pause_dialog_says_who_has_lost_a_buzz(desk):
    async with playing(desk, desk.game("buzzers")) as player:
        await player.wait(1)
        await player.press("m", "escape")
        assert "Blue had buzzed" in player.sees
        await player.press("escape")
        assert "Blue is out of this hand: paused after buzzing" in player.sees


async def test_a_long_board_is_wrapped_in_the_list_of_best_games(desk):
    desk.play_out(desk.game(rounds=1, level="easy", seconds=90, finish=True, seed=12345))
    async with playing(desk) as player:
        await player.press("x", "g")
        assert "12345" in player.sees and "…" not in player.sees
