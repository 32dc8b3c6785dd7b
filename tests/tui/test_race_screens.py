"""The host's and the racers' screens, and real processes that are killed."""

import re
from itertools import count
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace
from piloting import playing
from playing import Desk
from racing import Meeting

from make24.core.errors import InputError
from make24.core.game import moves
from make24.core.game.hands import Hands
from make24.core.game.preferences import remember
from make24.core.game.settings import Settings
from make24.core.history.players import rename
from make24.core.history.profile import profile_of
from make24.core.house import rules_named
from make24.core.race.host import COUNTDOWN
from make24.core.race.presence import room_is_open, serving_at
from make24.core.race.race import Finish, Phase, Race, Standing
from make24.core.records import Outcome
from make24.tui.render.leaderboard import leaderboard, podium, winners
from make24.tui.render.numerals import numerals
from make24.tui.render.race import racer_banner
from make24.tui.screens.race import RaceScreen
from make24.tui.screens.race_host import RaceHostScreen
from make24.tui.widgets.huge_cards import HugeCards

CLASS = ["8[/3]", "[@click=app.quit]x", "青い", *(f"Grey {number}" for number in range(27))]


@pytest.fixture
def meeting(home):
    return Meeting(home)


async def shows(player, meeting, text):
    await player.until(lambda: meeting.wait() or text in player.sees)


async def test_a_visitor_notices_a_room_and_races_by_taps_alone(meeting):
    async with playing(meeting.desk, host_races=False, switch_players=False) as player:
        assert "A race is open" not in player.sees
        meeting.open(hands=["1 2 3 4", "1 3 4 6"])
        await shows(player, meeting, "A race is open")
        await player.click("tap here")
        await shows(player, meeting, "1 player")
        meeting.deal()
        await shows(player, meeting, "Make 24")
        for key, sign in zip("wert", "××× ", strict=True):
            await player.click(f"─ {key} ─", below=-3)
            if sign.strip():
                await player.click("× x")
        await shows(player, meeting, "1 of 1 solved it")
        await player.until(lambda: "Give up" not in player.sees)  # the footer follows the screen
        meeting.deal()
        await shows(player, meeting, "Give up")
        await player.click("Give up")
        await shows(player, meeting, "6 ÷ (1 − 3 ÷ 4) = 24")
        meeting.host.advance()
        await shows(player, meeting, "Red wins!   You came 1st.")
        await player.click("Leave")
        await player.until(lambda: player.place == "home")


async def test_a_visitor_cannot_host_and_waits_for_a_room(meeting):
    async with playing(meeting.desk, host_races=False) as player:
        await player.press("j")
        await shows(player, meeting, "No race is open yet")
        meeting.open()
        await shows(player, meeting, "You are in")
        meeting.host.remove("Red")
        await shows(player, meeting, "The host has removed you")


async def test_nothing_gives_the_cards_away_or_stops_the_clock(meeting):
    meeting.open(hands=["2 3 11 13"])
    async with playing(meeting.desk) as player:
        await player.press("j", "f2")
        await player.until(lambda: meeting.wait() or meeting.race.standings)
        meeting.host.advance()
        await shows(player, meeting, "Get ready: 3")
        await player.type("wert+")
        assert player.app.screen.entry.value == "wert+"
        meeting.wait(COUNTDOWN)
        await shows(player, meeting, "type your answer")
        await player.press("ctrl+t", "ctrl+s", "ctrl+o", "escape")
        assert player.place == "confirm"
        await player.wait(20)
        await player.press("escape")
        await shows(player, meeting, "0:40")
        assert player.app.screen.racer.view.round.hints == ()


async def test_a_second_terminal_takes_another_name_for_itself_alone(meeting):
    meeting.desk.history.remember("player", "Red")
    meeting.open()
    meeting.join("Red")
    async with playing(meeting.desk) as player:
        await shows(player, meeting, "Red is already racing in another window")
        await player.press("u")
        await player.type("Blue\r")
        await shows(player, meeting, "2 players")
        assert player.place == "race"
    assert meeting.board() == [(1, "Blue"), (1, "Red")]
    assert profile_of(meeting.desk.history).name == "Red"


async def test_help_lists_the_keys_of_a_race_and_not_those_of_a_round(meeting):
    meeting.open()
    for first, key in [
        (RaceScreen, "leave the race"),
        (lambda: RaceHostScreen(meeting.host), "finish, race again"),
    ]:
        async with playing(meeting.desk, first) as player:
            await player.press("f2")
            assert key in player.sees and "a hint" not in player.sees


async def test_the_host_runs_a_race_of_thirty_from_home(meeting):
    async with playing(meeting.desk) as player:
        await player.press("j", "enter")
        meeting.host = player.app.screen.host
        assert meeting.race.phase is Phase.LOBBY
        await player.press("o", "left", "left", "left", "enter")
        racers = meeting.join(*CLASS)
        await shows(player, meeting, "1 round · 60 s")
        await player.press("enter")
        meeting.wait(COUNTDOWN)
        meeting.solve(*racers[1:])
        await shows(player, meeting, "Make 24")
        assert [name for name in CLASS if name not in player.sees] == ["[@click=app.quit]x"]
        assert re.search(r"\[@click=.*….*\]x", player.sees)
        await player.press("x", "enter")
        await shows(player, meeting, "29 of 29 solved it")
        await player.press("enter")
        await shows(player, meeting, "A tie!")
        await player.press("r")
        await shows(player, meeting, "To join")
        await player.press("a", "enter")
        await shows(player, meeting, "Race · First steps")
        await player.press("o", "right", "enter")
        await shows(player, meeting, "· 90 s")
        assert meeting.race.from_pack
        await player.press("escape", "y")
        assert (player.place, meeting.race.closed) == ("home", True)


@given(
    count=st.integers(1, 70),
    size=st.tuples(st.integers(0, 200), st.integers(0, 40)),
    phase=st.sampled_from(Phase),
)
def test_the_leaderboard_fits_and_shows_or_counts_everyone(count, size, phase):
    finish = Finish(Outcome.SOLVED, 123.4, 1234)
    names = [f"{number:02}青い{'x' * (number % 21)}" for number in range(count)]
    rows = [Standing(n, i + 1, 9999 - i, 1, 1, True, finish) for i, n in enumerate(names)]
    race = replace(RACE, phase=phase, number=1, standings=tuple(rows))
    board, steps = (draw(race, names[-1], size) for draw in (leaderboard, podium))
    if size[0] >= 20 and size[1] >= 2:
        for drawing in (board, steps):
            lines = drawing.split(allow_blank=True)
            assert len(lines) <= size[1]
            assert max(line.cell_len for line in lines) <= size[0]
        missing = [name for name in names if name[:3] not in board.plain]
        assert names[-1] not in missing
        assert not missing or f"and {len(missing)} more" in board.plain


RACE = Race.of(Desk().setup("race"))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--level auto", "same for all"), ("--mode sprint", "leave out --mode"), ("", "terminal")],
)
def test_the_command_refuses_what_cannot_be_raced(run, flags, cause):
    ran = run("race", *flags.split())
    assert (ran.status, cause in ran.err) == (2, True)


@pytest.mark.parametrize("height", [22, 23, 24])
async def test_the_hosts_cards_are_drawn_whole_at_any_height(meeting, height):
    meeting.open(hands=["8 8 8 3"])
    meeting.join(*CLASS)
    meeting.deal()
    async with playing(meeting.desk, lambda: RaceHostScreen(meeting.host), (80, height)) as player:
        await shows(player, meeting, "Make 24")
        scale, _ = player.app.screen.query_one(HugeCards).fitted()
        drawn = [line for line in player.sees.splitlines() if set(line) & set("█▀▄")]
        assert len(drawn) == (len(numerals("8", scale)) if scale else 0)


async def test_the_lobby_shows_the_link_large_and_its_dialogs_only_choose(meeting):
    meeting.open()
    with serving_at(meeting.desk.history, "http://192.168.100.123:8024/mw5s2z"):
        async with playing(meeting.desk, lambda: RaceHostScreen(meeting.host)) as player:
            lines = (*numerals("192.168.100.123:8024/", 1), *numerals("MW5S2Z", 2))
            assert all(line.strip() in player.sees for line in lines)
            for key in "oa":
                await player.press(key)
                await player.until(lambda: "Enter Choose" in player.sees)
                await player.press("enter")
                assert meeting.host.race.phase is Phase.LOBBY


async def test_a_racer_in_a_short_window_sees_the_cards_and_the_entry(meeting):
    meeting.open(hands=["1 3 4 6"])
    async with playing(meeting.desk, size=(60, 12)) as player:
        await player.press("j")
        await shows(player, meeting, "1 player")
        meeting.deal()
        await shows(player, meeting, "Make 24")
        assert "─ w ─" in player.sees and numerals("6", 1)[1] in player.sees
        assert "ype your answer" in player.sees


async def test_a_poll_that_was_due_as_a_racer_left_does_not_bring_them_back(meeting):
    meeting.join("Blue")
    meeting.open(hands=["1 2 3 4", "1 3 4 6"])
    async with playing(meeting.desk) as player:
        await player.press("j")
        await shows(player, meeting, "2 players")
        screen = player.app.screen
        screen.action_leave()
        for _ in range(3):
            screen._poll()
            meeting.wait()
        assert [each.name for each in meeting.host.race.standings] == ["Blue"]


def test_a_right_call_of_no_solution_is_not_said_to_solve_the_hand(meeting):
    meeting.open("race", "24", None, seed=1, rounds=12, impossible=True)
    red, said = meeting.join("Red"), set()
    for _ in range(12):
        meeting.deal()
        red.play(moves.NoSolution())
        meeting.wait()
        said.add(racer_banner(red, 0).plain.split(".")[0])
    assert said == {"No one solved it", "1 of 1 saw that it can't be done"}


async def test_a_racer_who_picks_a_name_can_change_nobodys_records(meeting):
    meeting.open()
    async with playing(meeting.desk, RaceScreen) as player:
        await player.until(lambda: "Race as someone else" in player.sees)
        await player.press("u", "ctrl+r", "ctrl+g", "ctrl+d")
        assert player.place == "racername" and "Remove" not in player.sees


async def test_the_host_and_a_racer_are_told_what_holds_the_race_up(meeting):
    meeting.open()
    blue = meeting.join("Blue")
    meeting.deal()
    meeting.jam()
    meeting.solve(blue)
    meeting.wait(90)
    assert "The race is held up: the file or its" in racer_banner(blue, 0).plain
    async with playing(meeting.desk, lambda: RaceHostScreen(meeting.host)) as player:
        await shows(player, meeting, "The race is held up")
        meeting.jam(False)
        await shows(player, meeting, "1 of 1 solved it")
        assert "held up" not in player.sees


async def test_a_remembered_level_that_has_no_hands_does_not_bar_the_lobby(meeting):
    rules = rules_named("24;size=2")
    meeting.desk.profile.remember("rules", rules.name)
    remember(meeting.desk.profile, Settings("race", rules, level="expert"), "level")
    with pytest.raises(InputError, match="too few hands"):
        next(meeting.desk.setup("race", rules.name).deal_ahead())
    async with playing(meeting.desk) as player:
        await player.press("j")
        assert player.app.screen.host.setup.settings.level == "mixed"


async def test_a_slow_search_before_a_lobby_shows_and_can_be_cancelled(meeting):
    desk, is_slow = meeting.desk, True
    desk.clock = desk.clock._replace(seconds=count().__next__)
    with patch.object(Hands, "search_ahead", lambda hands: is_slow):
        async with playing(desk) as player:
            await player.press("j")
            assert player.place == "dealing" and not room_is_open(desk.history)
            is_slow = False
            await player.until(lambda: player.place == "racehost")
            host, is_slow = player.app.screen.host, True
            first = host.race.id
            with patch("make24.tui.screens.race_host.work_a_spell"):
                await player.press("o", "enter")
                assert player.place == "dealing"
                await player.press("escape")
                assert player.place == "racehost" and host.race.id == first
                await player.press("o", "enter")
                is_slow = False
                await player.until(lambda: player.place == "racehost" and host.race.id != first)


async def test_a_win_takes_away_what_was_said_of_the_entry_before(meeting):
    meeting.open(hands=["1 1 2 6", "1 2 3 4"])
    meeting.join("Blue")
    async with playing(meeting.desk, RaceScreen) as player:
        await shows(player, meeting, "2 players")
        meeting.deal()
        await shows(player, meeting, "type your answer")
        await player.type("1+1+2x6")
        await shows(player, meeting, "Did you mean")
        await player.press("tab")
        await shows(player, meeting, "✓ solved")
        assert "(1 + 1 + 2) × 6" in player.sees
        assert not any(stale in player.sees for stale in ("not 24", "Did you mean", "Score 0"))


async def test_a_double_click_on_continue_stays_on_the_podium(meeting):
    meeting.open(hands=["1 2 3 4"])
    blue = meeting.join("Blue")
    meeting.deal()
    meeting.solve(blue)
    async with playing(meeting.desk, lambda: RaceHostScreen(meeting.host)) as player:
        for words in ("Enter Continue", "r Again"):
            await player.until(lambda words=words: words in player.sees)
            meeting.desk.wait(0.2)
            await player.use_the_mouse(len(" Esc Close  En"), 23)
        assert meeting.race.phase is Phase.PODIUM


async def test_a_racer_who_waits_for_a_room_follows_a_rename(meeting):
    meeting.desk.play(meeting.desk.game(seed=1))
    meeting.desk.history.choose("Red")
    async with playing(meeting.desk, RaceScreen) as player:
        await shows(player, meeting, "No race is open yet")
        rename(meeting.desk.history, "Red", "Rose")
        await shows(player, meeting, "Rose")
        meeting.open()
        await shows(player, meeting, "You are in")
        assert meeting.board() == [(1, "Rose")]


@pytest.mark.parametrize(("seconds", "steps"), [("1234", 3), ("1233", 2), ("1111", 0)])
def test_the_podium_never_splits_a_tie(meeting, seconds, steps):
    meeting.open(hands=["1 2 3 4"])
    racers = meeting.join("A", "B", "C", "D")
    meeting.deal()
    for second in "1234":
        meeting.wait(1)
        meeting.solve(*(racer for racer, own in zip(racers, seconds, strict=True) if own == second))
    assert len(winners(meeting.race)) == steps


def test_a_racer_who_dropped_out_is_counted_among_those_who_did_not_solve_it(meeting):
    meeting.open(seconds=10)
    red, blue = meeting.join("Red", "Blue")
    meeting.deal()
    meeting.drop(blue)
    meeting.solve(red)
    meeting.wait(11)
    assert "1 of 2 solved it." in racer_banner(red, 0).plain
