import pytest
from attempts import attempt
from piloting import playing
from playing import answer
from textual.events import Paste

from make24.tui.render.round import trail

HANDS = ["1 3 4 6", "2 4 8 10", "1 2 3 4"]


def pack(desk, hands=HANDS, **settings):
    return desk.game("pack", hands=hands, **settings)


async def test_a_whole_game_from_home_to_scoreboard(desk):
    async with playing(desk) as player:
        await player.press("down", "down", "down", "o", "left", "left", "enter")
        assert "Round 1/3" in player.sees
        await player.wait(4)
        await player.type(answer(player.round.puzzle))
        assert "✓ solved 4.0 s" in player.sees
        await player.press("ctrl+r")
        assert player.place == "reveal"
        await player.press("enter")
        await player.type(answer(player.round.puzzle))
        assert "2 of 3 solved" in player.sees
        score = player.app.screen.game.view.score
        await player.press("up", "enter")
        assert "You found no. 1 of" in player.sees
        await player.press("escape", "b")
        assert player.place == "scoreboard"
        assert f"1 Player   {score}" in player.sees
        await player.press("escape", "escape")
        assert "3 rounds · your clock" in player.sees


async def test_the_entry_is_read_live_and_a_wrong_one_stays(desk):
    async with playing(desk, pack(desk)) as player:
        await player.type("6/")
        assert player.sees.count("╭╌") == 1
        await player.type("(1-3")
        assert "6 ÷ (1 − 3) = −3    still to use: 4" in player.sees
        assert player.sees.count("╭╌") == 3
        await player.type("+4")
        assert "✗" not in player.sees
        await player.type("\r")
        assert "✗ that makes 3, not 24" in player.sees
        await player.type("\b\b/4)")
        assert "Round 2/3" in player.sees


async def test_steps_typed_in_one_burst_keep_their_order(desk):
    async with playing(desk, pack(desk)) as player:
        await player.type("3/4\r1-ans\r")
        assert "1/4" in player.sees
        await player.press("ctrl+z")
        assert "1/4" not in player.sees
        await player.type("6/(1-3/4) = 24\r2+4+8+10\r2*3")
        assert (len(player.app.screen.game.view.played), player.app.screen.entry.value) == (
            2,
            "2*3",
        )


async def test_habit_does_not_dismiss_the_summary(desk):
    async with playing(desk, pack(desk, HANDS[:1])) as player:
        await player.type("6/(1-3/4)")
        await player.type(" = 24\r")
        assert player.place == "summary"


async def test_typing_into_a_time_out_does_not_dismiss_the_reveal(desk):
    async with playing(desk, pack(desk, seconds=10)) as player:
        await player.wait(10)
        await player.type("4) \r")
        assert "out of time" in player.sees
        for shown in (
            "6 ÷ (1 − 3 ÷ 4)",
            "Can 1, 3 and 4 make 1/4? Yes",
            "passes through a fraction",
        ):
            assert shown in player.sees
        await player.wait(2)
        await player.press("t")
        assert "RPN and stack" in player.sees
        await player.wait(500)
        await player.press("enter")
        assert "Round 2/3" in player.sees
        assert (player.app.screen.entry.value, player.round.seconds) == ("", 0)


async def test_pasted_steps_are_an_answer(desk):
    async with playing(desk, pack(desk)) as player:
        player.app.post_message(Paste("3/4\n1-ans\n6/ans\n"))
        await player.press()
        assert "Round 2/3" in player.sees


async def test_a_pasted_answer_may_have_spaces_of_any_kind(desk):
    async with playing(desk, pack(desk)) as player:
        player.app.post_message(Paste("6\xa0/\u3000(1 - 3/4)"))
        await player.press()
        assert "Round 2/3" in player.sees


async def test_a_huge_paste_is_refused(desk):
    async with playing(desk, pack(desk)) as player:
        player.app.post_message(Paste("1+" * 500_000))
        await player.press()
        assert "at most 500 characters" in player.sees


async def test_pause_and_help_hide_the_cards_and_stop_the_clock(desk):
    async with playing(desk, pack(desk, ["2 3 5 12"])) as player:
        await player.type("5")
        for key in ("escape", "f1", "f2", "ctrl+p", "f4"):
            await player.press(key)
            await player.wait(100)
            assert not player.app.screen_stack[1].game.view.round.face_up
            assert key in ("f1", "f2") or " 12 " not in player.sees
            await player.press("escape")
            assert " 12 " in player.sees
        assert player.round.seconds == 0


async def test_hunt_says_which_answer_is_repeated(desk):
    async with playing(desk, desk.game("hunt", hands=["1 2 3 4"])) as player:
        await player.type("1*2*3*4=24\r4*3*2*1")
        assert "same as your no. 1" in player.sees
        assert "found 1" in player.sees
        await player.press("ctrl+r")
        await player.until(lambda: "You found 1 of 3." in player.sees)


async def test_sprint_moves_on_at_once_and_restarts_on_one_key(desk):
    async with playing(desk, desk.game("sprint")) as player:
        await player.press("ctrl+n")
        assert "2:50" in player.sees
        await player.press("f5")
        assert "3:00" in player.sees
        await player.wait(180)
        assert "0 of 1 solved" in player.sees


async def test_countdown_shows_the_nearest_beside_the_best_possible(desk):
    mode = desk.game(rules="countdown", hands=["3 6 25 50 75 100 = 952"])
    async with playing(desk, mode) as player:
        await player.type("(6+3)*100+50\r")
        assert "nearest so far: 950 (2 away)" in player.sees
        assert "^R Declare" in player.sees
        await player.wait(30)
        assert "+7" in player.sees
        assert "= 950; the best possible is 952" in player.sees


async def test_leaving_a_sprint_shows_its_summary(desk):
    async with playing(desk, desk.game("sprint")) as player:
        await player.type(answer(player.round.puzzle))
        await player.press("escape", "l")
        assert "Score 1 · 1 of 1 solved" in player.sees


@pytest.mark.parametrize("key", ["f5", "ctrl+l"])
async def test_a_restart_knows_the_score_that_it_has_just_left(desk, key):
    desk.play(desk.game("sprint"))
    async with playing(desk, desk.game("sprint")) as player:
        for wins, keys in ((3, [key]), (2, ["escape", "l"])):
            for _ in range(wins):
                await player.type(answer(player.round.puzzle))
            await player.press(*keys)
        assert "Your best is 3" in player.sees


@pytest.mark.parametrize(("hint", "skip"), [("ctrl+t", "ctrl+n"), ("question_mark", "ctrl+s")])
async def test_hint_and_skip_have_keys_that_browsers_let_through(desk, hint, skip):
    async with playing(desk, pack(desk)) as player:
        await player.press(hint, skip)
        [attempt] = player.app.screen.game.view.played
        assert (attempt.hints, attempt.outcome) == (1, "skipped")


@pytest.mark.parametrize(("played_there", "place"), [(1, "home"), (3, "summary")])
async def test_leaving_a_daily_that_another_window_has_advanced(desk, played_there, place):
    async with playing(desk, desk.game("daily")) as player:
        await player.press("escape")
        other = desk.game("daily")
        for _ in range(played_there):
            desk.play(other)
        await player.press("l")
        assert player.place == place


async def test_a_pause_says_what_it_costs(desk):
    async with playing(desk, desk.game("sprint")) as player:
        await player.press("f2", "escape")
        assert "This hand was paused or seen before, so it scores nothing." in player.sees


async def test_a_quick_win_says_why_it_scored_little(desk):
    async with playing(desk, pack(desk)) as player:
        await player.press("escape", "escape")
        await player.type(answer(player.round.puzzle))
        assert "✓ solved" in player.sees and "· paused" in player.sees


async def test_a_pause_in_a_lesson_brings_no_warning(desk):
    async with playing(desk, desk.game("tutorial", hands=["1 3 8 2"])) as player:
        await player.press("escape")
        assert "slow" not in player.sees
        await player.press("escape")
        assert (player.place, "slow" in player.sees) == ("round", False)


@pytest.mark.parametrize(("count", "timed"), [(8, True), (9, False), (500, False)])
def test_the_trail_has_times_for_as_long_as_they_fit(count, timed):
    line = trail([attempt(100)] * count, None, 78)
    assert ("1:40" in line.plain) == timed and line.cell_len <= 78
    assert line.plain.endswith("●")


async def test_a_skip_that_is_held_down_costs_a_daily_one_hand(desk):
    async with playing(desk, desk.game("daily")) as player:
        for gap in (5, 0.5, *[0.25] * 10):
            desk.wait(gap)
            await player.press("ctrl+s")
        assert "Round 2/3" in player.sees
        desk.wait(0.8)
        await player.press("ctrl+s")
        assert "Round 3/3" in player.sees


@pytest.mark.parametrize(
    ("cards", "skip"), [("цзучк", "ctrl+ы"), ("ςπεχρ", "ctrl+σ"), ("ｗｐｅｘｒ", "ctrl+s")]
)
async def test_keys_work_by_their_place_under_another_layout(desk, cards, skip):
    async with playing(desk, pack(desk)) as player:
        await player.type(f"{cards}？")
        assert (player.app.screen.entry.value, len(player.round.hints)) == ("1+3x4", 1)
        await player.press(skip)
        assert "Round 2/3" in player.sees
