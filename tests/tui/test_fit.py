"""Boxes are sized to what they hold, and what there is room for is shown whole."""

import re
from functools import partial
from pathlib import Path

import pytest
from piloting import playing
from racing import Meeting
from recording import game
from rich.text import Text
from textual.widgets import Button

from make24.core.course.units import units
from make24.core.race.presence import serving_at
from make24.core.rule_sets import RULES
from make24.tui import screens
from make24.tui.render.leaderboard import leaderboard
from make24.tui.render.prose import wrapped
from make24.tui.themes import ALL_THEMES

LARGE = (160, 48)


def width_of_box(player, title):
    return len(re.search(f"╭─ {title}[^╮]*╮", player.sees)[0])


def place_of(player, text):
    return next(
        (line.index(text), y) for y, line in enumerate(player.sees.split("\n")) if text in line
    )


@pytest.mark.parametrize(
    ("rules", "size"), [("24", LARGE), ("24", (120, 20)), ("24", (80, 36)), ("fractions", (80, 36))]
)
async def test_each_lesson_fills_its_box_and_leaves_room_for_its_parts(desk, rules, size):
    desk.profile.remember("rules", rules)
    async with playing(desk, size=size) as player:
        await player.press("l")
        course = player.app.screen
        for _ in course.progress.units:
            assert course.page.size.height == course.lesson.size.height
            assert "Five hands" in player.sees
            await player.press("down")


async def test_a_reveal_is_wider_for_more_cards(desk):
    hands = ["1 2 3 4", "2 3 5 7 11 13", "1 3 4 6"]
    async with playing(desk, desk.game("pack", hands=hands), size=LARGE) as player:
        widths = []
        for _ in hands:
            await player.press("ctrl+r")
            widths.append(width_of_box(player, "How to find it"))
            await player.press("enter")
        assert widths == [84, 108, 84]


async def test_the_explorer_is_as_wide_as_its_map_and_labels_each_field(desk):
    async with playing(desk, size=LARGE) as player:
        await player.press("e")
        await player.type("1 2 3 4\r")
        assert width_of_box(player, "Targets") < 110
        assert re.search("Numbers.*Target.*Game 24", player.sees)


async def test_a_large_window_shows_all_of_help_and_every_theme(desk):
    async with playing(desk, size=LARGE) as player:
        await player.press("f2")
        assert all(each.title in player.sees for each in RULES.values())
        assert "twice as fast" in player.sees
        assert player.app.screen.query_one("#topics").max_scroll_y == 0
        await player.press("escape", "f4")
        assert all(name in player.sees for name in ALL_THEMES)


@pytest.mark.parametrize(("weeks", "shows_last_summer"), [(1, False), (40, True)])
async def test_the_calendar_of_activity_is_long_for_a_long_history(desk, weeks, shows_last_summer):
    desk.wait(-weeks * 7 * 86_400)
    desk.play_out(desk.game(rounds=20))
    desk.wait(weeks * 7 * 86_400)
    async with playing(desk, size=LARGE) as player:
        await player.press("g")
        assert ("Jun" in player.sees) == shows_last_summer


async def test_a_short_board_has_a_short_box(desk):
    for rounds in (1, 1, 1, 1, 2):
        desk.play_out(desk.game(rounds=rounds))
    async with playing(desk, size=LARGE) as player:
        await player.press("b")
        assert player.app.screen.scores.size.height == 2
        await player.press("down")
        assert player.app.screen.scores.size.height == 5


@pytest.mark.parametrize(("size", "is_whole"), [((80, 24), False), (LARGE, True)])
async def test_a_long_name_in_recent_games_is_whole_or_marked_as_cut(desk, size, is_whole):
    desk.history.save(*game(player="Red Team Three"))
    async with playing(desk, size=size) as player:
        await player.press("b")
        recent = re.search(r"Red Te[^│]*Practice", player.sees)[0]
        assert ("Team Three" in recent, "…ree" in recent) == (is_whole, not is_whole)


@pytest.mark.parametrize("key", ["b", "k"])
async def test_long_names_that_differ_at_their_ends_are_told_apart(desk, key):
    for letter in "AB":
        desk.history.save(*game(player=f"Table by the window, {letter}"))
    async with playing(desk, size=(60, 24) if key == "k" else (80, 24)) as player:
        await player.press(key)
        assert re.findall(r"…\S* ?([AB]) ", player.sees).count("A") == 1 + (key == "b")


async def test_the_usual_title_of_a_best_game_is_whole(desk):
    desk.play_out(desk.game())
    async with playing(desk) as player:
        await player.press("x", "g")
        assert "your level · cards 1–13" in player.sees


async def test_the_classs_tabs_stay_in_place_and_its_key_breaks_no_name(desk):
    desk.history.save(*game(), *game(player="Blue"))
    async with playing(desk, size=LARGE) as player:
        await player.press("k")
        before = place_of(player, "Techniques")
        await player.press("right")
        assert place_of(player, "Techniques") == before
        await player.pilot.resize_terminal(80, 24)
        await player.until(lambda: "A a plain sum" in player.sees)
        assert "E product and adjust" in player.sees and "H factor out a repeated" in player.sees


async def test_a_button_stands_out_from_its_box_and_more_so_with_the_focus(desk):
    async with playing(desk, desk.game()) as player:
        await player.press("escape")
        focused, other, _ = player.app.screen.query(Button)
        assert len({each.styles.background for each in (focused, other, other.parent.parent)}) == 3


async def test_a_racers_clock_is_where_a_rounds_is_and_one_hand_has_no_trail(home):
    meeting = Meeting(home)
    meeting.open()
    async with playing(meeting.desk, size=LARGE) as player:
        await player.press("j")
        await player.until(lambda: meeting.wait() or meeting.race.standings)
        meeting.deal()
        await player.until(lambda: "Make 24" in player.sees)
        assert place_of(player, "1:00")[1] == 1
        assert "●" not in player.sees


def test_two_columns_of_standings_keep_well_apart(home):
    meeting = Meeting(home)
    meeting.open()
    racers = meeting.join("Red", "Blue", "Green", "Gold")
    meeting.deal()
    meeting.solve(*racers)
    first_line = leaderboard(meeting.race, "", (78, 3)).plain.split("\n")[0]
    assert re.search(r"✓ \+\d+ {8,}1 ", first_line)


async def test_a_long_hint_is_wrapped_and_then_gives_way_whole(desk):
    async with playing(desk, desk.game("pack", "exponents", ["7 9 10 25"])) as player:
        await player.press("question_mark")
        assert "You hold a 25" in player.sees and " root?" in player.sees
        await player.press("question_mark", "question_mark")
        assert "Start with" in player.sees and "Then try" in player.sees
        assert "You hold a 25" not in player.sees and " root?" not in player.sees


@pytest.mark.parametrize("size", [(80, 19), (50, 14)])
async def test_a_short_window_makes_room_for_a_long_hint_while_it_shows(desk, size):
    async with playing(desk, desk.game("pack", "exponents", ["7 9 10 25"]), size) as player:
        before = place_of(player, "your answer")
        await player.press("question_mark")
        await player.until(lambda: "You hold a 25" in player.sees and " root?" in player.sees)
        await player.press("question_mark")
        await player.until(lambda: place_of(player, "your answer") == before)


async def test_the_narrowest_cards_are_no_wider_at_the_foot(desk):
    async with playing(desk, desk.game("pack", hands=["1 2 3 4 5 6"]), (40, 10)) as player:
        assert "╰w╯╰e╯╰r╯╰t╯" in player.sees


async def test_the_largest_cards_are_as_wide_for_one_digit_as_for_two(desk):
    async with playing(desk, desk.game("pack", hands=["9 10 12 12"]), LARGE) as player:
        assert [*map(len, re.findall("╰─+ [wert] ─+╯", player.sees))] == [29] * 4


async def test_low_cards_are_wide_enough_to_tap_where_there_is_room(desk):
    async with playing(desk, desk.game("pack", hands=["1 2 3 4"]), (40, 10)) as player:
        assert "╰─ w ─╯ ╰─ e ─╯" in player.sees


@pytest.mark.parametrize(
    ("files", "size", "rows"), [(2, LARGE, 3), (40, LARGE, 24), (40, (80, 20), 8)]
)
async def test_the_list_of_files_fits_them_and_holds_still_for_typing(desk, files, size, rows):
    for number in range(files):
        Path(f"week {number}.txt").touch()
    async with playing(desk, size=size) as player:
        await player.press("a", "up", "enter")
        assert player.app.screen.list.size.height == rows
        await player.type("week 1")
        assert player.app.screen.list.size.height == rows


def is_centred(player):
    """Between the title line and the footer, give or take a few rows."""
    used = [bool(line.strip()) for line in player.sees.split("\n")[1:-1]]
    return abs(used.index(True) - used[::-1].index(True)) <= 8


async def test_a_small_class_is_in_the_middle_of_a_tall_window(desk):
    desk.history.save(*game(), *game(player="Blue"))
    async with playing(desk, size=LARGE) as player:
        await player.press("k")
        assert is_centred(player)


@pytest.mark.parametrize("hosts", [True, False])
async def test_a_small_race_is_in_the_middle_of_a_tall_window(home, hosts):
    meeting = Meeting(home)
    meeting.open()
    racers = meeting.join("Blue", "Green")
    first = partial(screens.RaceHostScreen, meeting.host) if hosts else screens.RaceScreen
    async with playing(meeting.desk, first, LARGE) as player:
        await player.until(lambda: meeting.wait() or "● Green" in player.sees)
        assert is_centred(player)
        meeting.deal()
        meeting.solve(*racers)
        await player.until(lambda: meeting.wait(5) or meeting.race.study)
        await player.until(lambda: "solved it" in player.sees and is_centred(player))
        meeting.host.finish()
        await player.until(lambda: meeting.wait() or "points" in player.sees)
        assert is_centred(player)


async def test_a_small_lobby_says_all_of_how_to_join(home):
    meeting, link = Meeting(home), "http://192.168.1.20:8024/k7m2xq"
    meeting.open()
    with serving_at(meeting.desk.history, link):
        first = partial(screens.RaceHostScreen, meeting.host)
        async with playing(meeting.desk, first, (60, 18)) as player:
            assert link in player.sees and "terminal" in player.sees


async def test_a_message_stands_under_the_middle_of_a_large_window(desk):
    async with playing(desk, size=LARGE) as player:
        await player.press("u", "ctrl+g")
        await player.until(lambda: "nobody else" in player.sees)
        assert place_of(player, "nobody else")[0] > 60


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("", "No fractions"),
        ("down down down o", "expert"),
        ("m", "Exponents"),
        ("m down", "1-100"),
        ("x", "one you choose"),
        ("l", "A fraction on the way"),
        ("g", "Activity"),
    ],
)
async def test_a_phone_shows_what_a_terminal_does(desk, keys, shown):
    desk.play_out(desk.game(rounds=20))
    async with playing(desk, size=(62, 46)) as player:
        await player.press(*keys.split())
        assert shown in player.sees and "…" not in player.sees


@pytest.mark.parametrize("width", [36, 44, 58, 70, 80])
@pytest.mark.parametrize("rules", ["24", "exponents", "24;allow=power,root,factorial,join"])
async def test_the_whole_keypad_fits_and_can_be_clicked(desk, rules, width):
    game = desk.game("pack", rules, hands=["2 3 4 6"])
    async with playing(desk, game, size=(width, 30)) as player:
        [row] = [line for line in player.sees.splitlines() if " del " in line]
        assert {*game.setup.settings.rules.signs.split(), "(", ")", "enter"} <= {*row.split()}
        await player.click("(")
        assert player.app.screen.entry.value == "("


async def test_a_summarys_footer_is_whole_on_a_phone(desk):
    async with playing(desk, desk.play_out(desk.game(rounds=2, seed=1)), size=(60, 40)) as player:
        await player.until(lambda: "f Challenge  F2 Help" in player.sees)


SMALL = (60, 20)


@pytest.mark.parametrize(
    ("width", "lines"),
    [
        (18, ["Know 20 + 4,", "27 − 3 and", "6 ÷ (1 − 3 ÷ 4)."]),
        (12, ["Know 20 + 4,", "27 − 3 and 6", "÷ (1 − 3 ÷", "4)."]),
    ],
)
def test_a_sum_is_broken_only_if_no_line_could_hold_it(width, lines):
    text = Text("Know 20 + 4, 27 − 3 and 6 ÷ (1 − 3 ÷ 4).")
    assert [line.plain.strip() for line in wrapped(text, width)] == lines


@pytest.mark.parametrize("rules", RULES)
def test_each_opening_lesson_fits_under_its_guided_hand(desk, rules):
    for unit in units(RULES[rules]):
        remark = desk.game("guided", rules, unit=unit).view.round.remark
        assert len(wrapped(Text(remark), 78)) <= 3


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ([], ["Past dailies", "allowed."]),
        (["m"], ["Exponents", "join"]),
        (["down", "down", "down", "o"], ["expert", "180", "with Tab"]),
        (["l", "end", "enter"], ["8 ÷ (1/3)", "other three."]),
    ],
)
async def test_a_small_window_hides_no_choice_and_no_lesson(desk, keys, shown):
    async with playing(desk, size=SMALL) as player:
        await player.press(*keys)
        assert all(text in player.sees for text in shown)
        assert not player.app.screen.show_vertical_scrollbar


async def test_the_first_hand_keeps_its_instruction_in_a_small_window(desk):
    async with playing(desk, desk.game("tutorial", hands=["1 3 8 2"]), size=SMALL) as player:
        assert "Type 1+3 and press Enter." in player.sees


async def test_a_summary_is_laid_out_again_for_a_new_width(desk):
    async with playing(desk, desk.game("pack", hands=["1 2 3 4", "1 3 4 6"]), (50, 20)) as player:
        await player.type("1*2*3*4")
        desk.wait(2)
        await player.type("6/(1-3/4)")
        await player.press("down")
        assert "6 ÷" not in player.sees
        await player.pilot.resize_terminal(*LARGE)
        await player.until(lambda: "6 ÷ (1 − 3 ÷ 4)" in player.sees)
        assert player.app.screen.rounds.cursor_row == 1
        for size in ((80, 24), (81, 24), (82, 24)):
            await player.pilot.resize_terminal(*size)
            await player.pilot.pause(0.1)
            assert "1 3 4 6" in player.sees


async def test_the_highlight_stays_in_sight_when_a_list_shrinks(desk):
    async with playing(desk) as player:
        await player.press("l", *["down"] * 7)
        await player.pilot.resize_terminal(*SMALL)
        await player.until(lambda: "☆ Make a one" in player.sees and "Two cards" not in player.sees)
        assert player.app.screen.ladder.highlighted == 7


def test_a_list_of_signs_is_not_taken_for_a_sum():
    lines = wrapped(Text("Try each in turn: + adds, − takes away"), 27)
    assert [line.plain.strip() for line in lines] == ["Try each in turn: + adds, −", "takes away"]
