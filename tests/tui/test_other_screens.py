import re
import shlex
from contextlib import closing

import pytest
from piloting import playing
from playing import Desk, answer, dealt
from rich.cells import cell_len
from textual.events import Paste

from make24.core.history.file import lock
from make24.core.history.players import hands_played, rename
from make24.tui.places import MODES_BY_KEY, PLACES
from make24.tui.render.command import command_for
from make24.tui.render.text import short_name

NASTY = "[/b][@click=a]\x1b[2J"


async def test_every_item_on_home_is_one_key_away(desk):
    async with playing(desk) as player:
        await player.press("left")  # Countdown has every mode
        for key in (*MODES_BY_KEY, *PLACES):
            await player.press(key)
            assert (player.place in ("round", "duel")) == (key in MODES_BY_KEY)
            await player.press(*["escape", "l"][: 1 + (player.place == "round")])
            assert player.place == "home"


async def test_the_daily_is_shared_and_shows_on_home(desk):
    async with playing(desk) as player:
        await player.press("d")
        for _ in range(3):
            await player.type(answer(player.round.puzzle))
        assert player.app.clipboard.startswith("make24 daily 2027-03-10\n🟩")
        assert list(player.app.to_share.values()) == [player.app.clipboard]
        await player.press("escape")
        assert "✓ ✓ ✓" in player.sees
        assert "1 day in a row" in player.sees
        await player.press("d")
        assert player.place == "summary"


async def test_a_dailys_text_to_share_is_whole_below_a_full_board_and_a_miss(desk):
    for _ in range(10):
        desk.play_out(desk.game("daily"))
        desk.wait(86_400)
    async with playing(desk, desk.play_out(desk.game("daily"), "give_up")) as player:
        assert "another try" in player.sees and "Top scores" in player.sees
        assert player.app.clipboard.splitlines()[-1] in player.sees


async def test_your_daily_is_on_a_short_board_though_it_came_seventh(desk):
    for _ in range(6):
        desk.play_out(desk.game("daily"))
        desk.wait(86_400)
    desk.play(game := desk.game("daily"), "win", 55)
    async with playing(desk, desk.play_out(game, "give_up")) as player:
        assert "▸7" in player.sees
        assert player.app.clipboard.splitlines()[-1] in player.sees


async def test_a_score_from_an_earlier_year_says_so(desk):
    for now in ("2026-12-18T12:00+01:00", "2027-03-09T12:00+01:00"):
        desk.set_clock(now)
        game = desk.play_out(desk.game(rounds=1))
    async with playing(desk, game) as player:
        assert "Dec 2026" in player.sees and " 9 Mar" in player.sees
        await player.press("b")
        assert (player.sees.count("Dec 2026"), player.sees.count(" 9 Mar")) == (2, 2)
        desk.set_clock("2027-01-03T12:00+01:00")
        await player.press("escape", "b")
        assert player.sees.count("18 Dec") == 2


async def test_the_calendar_plays_past_days_and_stops_at_today(desk):
    async with playing(desk) as player:
        await player.press("y", "right", "down", "left", "enter")
        assert str(player.app.screen.game.setup.settings.day) == "2027-03-09"


async def test_the_calendar_marks_a_daily_that_was_left_on_its_first_hand(desk):
    async with playing(desk) as player:
        await player.press("d", "escape", "l", "y")
        assert "[10…]" in player.sees


async def test_a_summary_follows_a_rename_that_came_during_its_game(desk):
    desk.history.choose("Player")
    desk.play_out(desk.game(rounds=1), seconds=50)
    async with playing(desk, desk.game(rounds=1)) as player:
        rename(desk.history, "Player", "Rose")
        await player.type(answer(player.round.puzzle))
        assert all(text in player.sees for text in ("A new personal best", "Rating", "Rose"))


async def test_the_explorer_solves_maps_and_plays(desk):
    async with playing(desk) as player:
        await player.press("e")
        await player.type("3 3 8 8\r")
        assert "8 ÷ (3 − 8 ÷ 3)" in player.sees
        await player.click(" 22 ")
        await player.press("enter")
        assert "8 + 8 + 3 + 3" in player.sees
        await player.press("ctrl+g")
        assert "Make 22" in player.sees


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("1 1 1 1", "the closest is 4"), ("1 2 x", "“x” is not"), ("1 " * 9, "2 to 8 numbers")],
)
async def test_the_explorer_says_why_there_is_no_solution(desk, typed, shown):
    async with playing(desk) as player:
        await player.press("e")
        await player.type(f"{typed}\r")
        assert shown in player.sees


async def test_a_long_search_can_be_stopped_and_taken_up_again(desk, stall_searches):
    let_searches_end = stall_searches(findings=0)
    async with playing(desk) as player:
        await player.press("e")
        await player.type("1 2 3 4 5 6 7 8\r")
        assert "Searching" in player.sees
        await player.press("escape")
        assert "Stopped" in player.sees
        let_searches_end()
        await player.type("\b\b\r")
        await player.until(lambda: not player.app.workers)
        await player.press("end")
        assert " solutions" in player.sees
        assert "100 can be made" in player.sees


async def test_one_key_drills_the_weakest_technique(desk):
    for technique, seconds in (("plain_sum", 3), ("fraction", 3000)):
        desk.play_out(desk.game("drill", technique=technique, rounds=16), seconds=seconds)
    async with playing(desk) as player:
        await player.press("g")
        assert re.search(r"a fraction on the way +[━─]+ +−\d+%", player.sees)
        assert re.search(r"a plain sum +[━─]+ +\+\d+%", player.sees)
        await player.press("d")
        assert "Drill · a fraction on the way" in player.sees


async def test_switching_player_is_remembered(desk):
    async with playing(desk) as player:
        await player.press("u")
        await player.type("Team B\r")
        assert player.place == "welcome"
        await player.press("escape")
        assert "Team B" in player.sees.splitlines()[0]
        await player.press("u", "up", "enter", "u", "down", "enter")
    assert desk.history.recall("player") == "Team B"


async def test_a_theme_is_previewed_and_kept_or_not(desk):
    async with playing(desk) as player:
        await player.press("ctrl+p", "ctrl+p", "down", "escape")
        assert (player.place, player.app.theme) == ("home", "make24-night")
        await player.press("ctrl+p", "up", "enter")
    assert desk.history.recall("theme") == "make24-day"


async def test_text_longer_than_its_field_stays_in_view(desk):
    async with playing(desk) as player:
        await player.press("e")
        await player.type("1000 2000 3000 4000 5000 6000 7000 8000 9000")
        assert "8000 9000" in player.sees
        await player.press("escape", "p")
        await player.type("(" * 80 + "777")
        assert "(((777" in player.sees


async def test_long_steps_are_not_broken_across_lines(desk):
    async with playing(desk) as player:
        await player.press("left", "e")
        await player.type("25 50 75 100 3 6\t952\r")
        await player.press("ctrl+o", "down")
        assert "23850 − 50 = 23800" in player.sees


async def test_names_titles_and_answers_stay_text():
    desk = Desk(name=NASTY)
    async with playing(desk, desk.game("pack", hands=["1 2 3 4"], title=NASTY)) as player:
        player.app.post_message(Paste(f"8[/3]{NASTY}"))
        await player.press("enter")
        for keys in ([], ["ctrl+n"], ["b"], ["escape", "escape"], ["g"], ["escape", "u"]):
            await player.press(*keys)
            assert "[/b][@c" in player.sees
            assert "\x1b" not in player.sees


async def test_a_damaged_history_is_rescued_on_request(tmp_path):
    before = Desk(path := tmp_path / "history.sqlite3")
    before.play_out(before.game(rounds=3))
    before.history.close()
    path.write_bytes(damaged := b"\xff" + path.read_bytes()[1:])
    async with playing(Desk(path)) as player:
        await player.until(lambda: player.place == "rescue")
        await player.press("enter")
        assert "Rescued 4 records" in player.sees
        assert "rating" in player.sees
    assert damaged in [kept.read_bytes() for kept in tmp_path.iterdir() if kept.is_file()]


async def test_the_modes_apply_to_the_game_that_is_chosen(desk):
    async with playing(desk) as player:
        await player.press("left", "s")
        assert "Sprint · Countdown" in player.sees
        await player.press("escape", "l")
        await player.click("Krypto")
        await player.press("h")
        assert "Hunt · Krypto" in player.sees


async def test_limits_hold(desk):
    async with playing(desk, switch_players=False, most_numbers=5) as player:
        await player.press("u")
        assert (player.place, "Players" in player.sees) == ("home", False)
        await player.press("e")
        await player.type("1 2 3 4 5 6\r")
        assert "up to 5 numbers" in player.sees


@pytest.mark.parametrize(
    "settings",
    [
        {"level": "hard", "cards": 10, "rounds": 4},
        {"rules": "countdown", "large": 4},
        {"mode": "sprint", "rules": "make10"},
        {"mode": "hunt"},
        {"rules": "countdown", "large": None},
        {"mode": "drill", "technique": "go_large"},
        {"mode": "pack", "pack": "fractions"},
    ],
    ids=str,
)
def test_the_summarys_command_deals_a_friend_the_same_hands(desk, run, settings):
    setup = desk.setup(**{"level": "mixed", "seed": 42} | settings)
    flags = command_for(setup, ()).removeprefix("make24 play ").split()
    if "--seconds" in flags:
        del flags[(at := flags.index("--seconds")) : at + 2]
    theirs = [tuple(line["numbers"]) for line in run("deal", *flags, "--json").lines]
    assert len(theirs) == (setup.rounds or 10)
    assert theirs == [hand.puzzle.numbers for hand in dealt(setup, len(theirs))]


@pytest.mark.parametrize("mode", ["practice", "learner"])
@pytest.mark.parametrize("given", [{"impossible": True}, {"rules": "24;target=36"}], ids=str)
def test_the_command_repeats_the_draws_of_a_game_that_had_no_seed(desk, run, mode, given):
    setup = desk.setup(mode, level="mixed", **given)._replace(seed=7)
    flags = re.sub(r"--seconds \d+", "", command_for(setup, ())).split()[2:]
    theirs = [tuple(line["numbers"]) for line in run("deal", *flags, "--json").lines]
    assert theirs == [hand.puzzle.numbers for hand in dealt(setup, 10)]


@pytest.mark.parametrize("settings", [{}, {"mode": "train"}, {"rules": "countdown"}], ids=str)
def test_hands_that_no_seed_deals_are_listed_in_the_command(desk, run, settings):
    game = desk.play_out(desk.game(**settings))
    command = command_for(game.setup, game.view.played)
    assert '--hands "' in command  # Windows' cmd knows no single quotes
    flags = shlex.split(command)[2:]
    theirs = [
        (tuple(line["numbers"]), line["target"]) for line in run("deal", *flags, "--json").lines
    ]
    assert theirs == [(attempt.numbers, attempt.target) for attempt in game.view.played]


@pytest.mark.parametrize("keys", ["a", "y", "m", "u", "x", "f", "f4", "x f", "u ctrl+r"])
async def test_a_dialog_names_escape_and_then_enter(desk, keys):
    async with playing(desk) as player:
        await player.press(*keys.split())
        await player.until(lambda: player.sees.splitlines()[-1].split()[0:3:2] == ["Esc", "Enter"])


async def test_the_explorer_shows_no_boxes_until_it_has_a_hand(desk):
    async with playing(desk) as player:
        await player.press("e")
        assert "Type 2 to 8 numbers" in player.sees and "╭" not in player.sees
        await player.type("3 3 8 z\r")
        assert "is not a number" in player.sees and "╭" not in player.sees


async def test_the_explorer_shows_a_target_that_is_typed_after_the_numbers(desk):
    async with playing(desk) as player:
        await player.press("e")
        await player.type("1 2 3 4 = 10\r")
        await player.until(lambda: player.app.screen.target.placeholder == "10")
        await player.press("ctrl+u", "enter")
        await player.until(lambda: player.app.screen.target.placeholder == "24")


async def test_home_names_the_player_again_after_a_rescue(tmp_path):
    before = Desk(path := tmp_path / "history.sqlite3", "Red")
    before.history.remember("player", "Red")
    before.play_out(before.game(rounds=3))
    before.history.maintain()
    before.history.close()
    path.write_bytes(bytes(100) + path.read_bytes()[100:])
    async with playing(Desk(path, None)) as player:
        await player.until(lambda: player.place == "rescue")
        await player.press("enter")
        await player.until(lambda: "Red · rating" in player.sees)


async def test_a_rescue_that_fails_says_why_each_time(tmp_path):
    (path := tmp_path / "history.sqlite3").write_text("spoilt " * 99)
    path.with_suffix(".new").mkdir()
    async with playing(Desk(path)) as player:
        await player.until(lambda: player.place == "rescue")
        for _ in range(2):
            player.app.clear_notifications()
            await player.until(lambda: "failed" not in player.sees)
            await player.until(lambda: not player.app.focused.has_class("-active"))  # still pressed
            await player.press("enter")
            await player.until(lambda: "The rescue failed: is a directory" in player.sees)
            assert player.place == "rescue"


async def test_results_that_were_held_are_saved_at_the_next_launch(tmp_path):
    earlier = Desk(path := tmp_path / "history.sqlite3")
    earlier.history.flush()
    with closing(lock(path, patience=0)):
        earlier.history.database.patience = 0
        earlier.play_out(earlier.game(rounds=2))
        earlier.history.close()
        desk = Desk(path)
    desk.history.database.patience = 0
    async with playing(desk) as player:
        with closing(lock(path, patience=5)):  # the launch's own try is in vain too
            await player.until(lambda: player.app.is_warm and not player.app.workers)
        await player.until(lambda: hands_played(desk.history) == {"Player": 2})
    assert list(tmp_path.glob("held-*")) == []


async def test_a_long_command_still_runs_when_its_lines_are_pasted(desk):
    game = desk.game("drill", "make10", technique="product_adjust", rounds=2, seed=123456)
    async with playing(desk, desk.play_out(game)) as player:
        lines = [line.strip() for line in player.sees.splitlines() if "--" in line]
        assert [line.endswith("\\") for line in lines] == [True, False]
        assert " ".join(lines).replace(" \\", "") == player.app.screen.to_copy


async def test_a_boards_whole_title_shows_at_any_width(desk):
    for seed in (123456, 654321):
        desk.play_out(
            desk.game("drill", "make10", technique="product_adjust", seed=seed, seconds=90)
        )
    async with playing(desk) as player:
        await player.press("b")
        for width in (50, 80, 120):
            await player.pilot.resize_terminal(width, 24)
            await player.until(lambda: "123456" in player.sees and "654321" in player.sees)
        assert "90 s · seed 123456" in player.sees


async def test_a_board_with_no_score_says_so(desk):
    desk.play_out(desk.game(rounds=1), "give_up")
    async with playing(desk) as player:
        await player.press("b")
        assert "No score here yet." in player.sees


async def test_a_page_of_help_turns_at_once(desk):
    async with playing(desk) as player:
        await player.press("f1")
        topics = player.app.screen.query_one("#topics")
        seen = []
        player.app.watch(topics, "scroll_y", lambda y: seen.append(y), init=False)
        await player.press("pagedown")
        assert seen == [topics.size.height]


@pytest.mark.parametrize(("typed", "at_once"), [("1 3 4 8", True), ("3 8", False)])
async def test_the_explorer_waits_for_more_cards_only_until_it_has_a_hand(
    desk, monkeypatch, typed, at_once
):
    monkeypatch.setattr("make24.tui.screens.explorer._TYPING_PAUSE", 600)
    async with playing(desk) as player:
        await player.press("e")
        await player.type(typed)
        await player.pilot.pause(0.1)
        await player.until(lambda: (" solution" in player.sees) == at_once)


async def test_caps_lock_changes_no_key(desk):
    async with playing(desk) as player:
        await player.press("B")
        assert player.place == "scoreboard"
    async with playing(desk, desk.game("pack", hands=["1 3 4 6", "2 5 8 10"])) as player:
        await player.type("WPEXRP")
        assert player.app.screen.entry.value == "1+3x4+"
        await player.type("\b" * 6 + "SQRT")
        assert player.app.screen.entry.value == "SQRT"


async def test_a_capital_stays_one_in_a_name(desk):
    async with playing(desk) as player:
        await player.press("U")
        await player.type("QUINCE\r")
        assert player.app.profile.name == "QUINCE"


@pytest.mark.parametrize(
    ("keys", "title", "listed"),
    [
        ("f enter", "Keys here", "the round before"),
        ("e", "Keys here", "its tree and RPN"),
        ("x k enter", "Keys here", "buzz, then answer"),
        ("p", "Keys here", "explain the last hand"),
        ("s", "Keys here", "restart"),
        ("b", "Keys in a round", "undo a merge"),
    ],
)
async def test_help_lists_the_keys_of_the_screen_that_it_covers(desk, keys, title, listed):
    async with playing(desk) as player:
        await player.press(*keys.split(), "f2")
        assert f"{title} (^ is Ctrl)" in player.sees and listed in player.sees
        assert ("give up" in player.sees) == (keys in ("p", "b", "x k enter"))


@pytest.mark.parametrize("name", ["Table by the window 2", "赤いチーム二", "Red"])
@pytest.mark.parametrize("width", [1, 2, 3, 6, 7, 12, 21])
def test_a_name_is_cut_to_fit_and_keeps_its_end(name, width):
    short = short_name(name, width)
    assert cell_len(short) <= width and (short == name) == (cell_len(name) <= width)
    assert width < 6 or (short[0], short[-1]) == (name[0], name[-1])


async def test_a_summary_says_why_a_round_has_no_answer(desk):
    async with playing(desk, desk.play_out(desk.game(rounds=2), "skip")) as player:
        assert player.sees.count("skipped") == 2


async def test_recent_games_name_the_game_however_little_room_there_is(desk):
    desk.play_out(desk.game("practice", "24;target=36;size=3", rounds=1, seed=1))
    async with playing(desk) as player:
        await player.press("b")
        assert "Practice · 24 (m" in player.sees.partition("Recent games")[2]


async def test_help_lists_a_rounds_keys_for_a_hand_played_from_the_explorer(desk):
    async with playing(desk) as player:
        await player.press("e")
        await player.type("1 3 4 6\r")
        await player.until(lambda: "Play it" in player.sees)
        await player.press("ctrl+l", "f2")
        assert "its tree and RPN" not in player.sees and "undo a merge" in player.sees


@pytest.mark.parametrize(("size", "has_dates"), [((80, 24), False), ((160, 48), True)])
async def test_top_scores_give_up_their_dates_before_they_cut_a_name(size, has_dates):
    desk = Desk(name="Purple team 2")
    async with playing(desk, desk.play_out(desk.game(rounds=2)), size) as player:
        assert re.search(r"▸1 Purple team 2 ", player.sees)
        assert ("10 Mar" in player.sees) == has_dates
