"""Playing with the mouse alone, by a child who clicks twice."""

import re

import pytest
from piloting import playing
from textual.events import MouseDown, MouseUp

HANDS = ["1 3 4 6", "2 4 8 10", "1 2 3 4"]


def pack(desk, hands=HANDS, **settings):
    return desk.game("pack", hands=hands, **settings)


def lit(player):
    """The keys of the cards that are not dimmed."""
    return "".join(re.findall("─ ([a-z]) ─", player.sees))


async def test_a_round_can_be_won_by_mouse_alone(desk):
    async with playing(desk, pack(desk, HANDS[1:])) as player:
        for shown in (
            " 10 │",
            " + p ",
            " 8 │",
            " enter ",
            " 2 │",
            " + p ",
            " 4 │",
            " + p ",
            " 18 ║",
        ):
            await player.click(shown)
        assert "Round 2/2" in player.sees


@pytest.mark.parametrize(("gap", "left_on"), [(0.2, "Round 2/3"), (0.6, "Round 3/3")])
async def test_a_double_click_skips_one_hand(desk, gap, left_on):
    async with playing(desk, pack(desk)) as player:
        await player.until(lambda: "Skip" in player.sees)
        x = player.sees.splitlines()[23].index("Skip")
        await player.use_the_mouse(x, 23)
        await player.until(lambda: "Last hand" in player.sees)
        desk.wait(gap)
        await player.use_the_mouse(x, 23)
        assert left_on in player.sees


async def test_a_double_click_turns_the_projector_by_one_hand(desk):
    async with playing(desk) as player:
        await player.press("f", "enter")
        await player.until(lambda: "Next round" in player.sees)
        x = player.sees.splitlines()[23].index("Next round")
        for _ in range(2):
            await player.use_the_mouse(x, 23)
            await player.until(lambda: "Next round" in player.sees)
            desk.wait(0.2)
        assert "Round 2/12" in player.sees


async def test_two_quick_clicks_on_one_key_of_the_keypad_both_count(desk):
    async with playing(desk, pack(desk)) as player:
        lines = player.sees.splitlines()
        [(x, y)] = [(line.index("( ["), y) for y, line in enumerate(lines) if "( [" in line]
        for _ in range(2):
            await player.use_the_mouse(x, y)
        assert player.app.screen.entry.value == "(("


async def test_typing_goes_on_after_the_mouse_is_let_go_outside_the_window(desk):
    async with playing(desk, pack(desk)) as player:
        await player.use_the_mouse(70, 3, [MouseDown])
        await player.use_the_mouse(83, 3, [MouseUp])
        await player.type("6/")
        assert player.app.screen.entry.value == "6/"


async def test_a_triple_click_skips_one_hand(desk):
    async with playing(desk, pack(desk)) as player:
        await player.until(lambda: "Skip" in player.sees)
        x = player.sees.splitlines()[23].index("Skip")
        for _ in range(3):
            await player.use_the_mouse(x, 23)
            await player.until(lambda: "Last hand" in player.sees)
            desk.wait(0.15)
        assert "Round 2/3" in player.sees


async def test_a_double_click_answers_one_question_of_a_guided_hand(desk):
    async with playing(desk, desk.game("guided", unit="factor_pair", seed=1)) as player:
        await player.until(lambda: "No solution" in player.sees)
        x = player.sees.splitlines()[23].index("solution")
        await player.use_the_mouse(x, 23)
        await player.until(lambda: "Right, " in player.sees or "another look" in player.sees)
        after_one = player.round
        desk.wait(0.15)
        await player.use_the_mouse(x, 23)
        assert player.round._replace(seconds=0) == after_one._replace(seconds=0)


async def test_of_two_cards_alike_the_one_that_was_clicked_is_used(desk):
    async with playing(desk, pack(desk, ["2 6 6 12"])) as player:
        await player.click("─ r ─", below=-3)
        assert lit(player) == "wet"
        await player.click(" + p ")
        await player.click("─ e ─", below=-3)
        assert (player.app.screen.entry.value, lit(player)) == ("6+6", "wt")
        for shown in (" del ", " ) ] ", " del "):
            await player.click(shown)
        assert lit(player) == "wet"


@pytest.mark.parametrize("before", ["", "("])
async def test_a_fraction_card_is_not_taken_for_its_two_numbers(desk, before):
    async with playing(desk, pack(desk, ["1/3 1 3 8"], rules="fractions")) as player:
        await player.type(before)
        await player.click("─ w ─", below=-3)
        assert lit(player) == "ert"


async def test_quick_clicks_on_undo_each_count_while_it_stays_in_place(desk):
    async with playing(desk, pack(desk, ["1 2 3 9 9"])) as player:
        await player.type("1+2\r+3\r+9\r")
        await player.until(lambda: "Undo" in player.sees)
        x = player.sees.splitlines()[23].index("Undo")
        for _ in range(3):
            desk.wait(0.35)
            await player.use_the_mouse(x, 23)
        assert lit(player) == "werty"


async def test_a_run_of_clicks_is_not_swallowed_for_ever(desk):
    async with playing(desk, desk.game(rounds=10)) as player:
        await player.until(lambda: "Skip" in player.sees)
        x = player.sees.splitlines()[23].index("Skip")
        for _ in range(6):
            await player.use_the_mouse(x, 23)
            await player.until(lambda: "Skip" in player.sees)
            desk.wait(0.4)
        assert "Round 4/10" in player.sees


@pytest.mark.parametrize(
    ("rules", "hand", "key"),
    [("24", "2 6 6 12", "t"), ("fractions", "3/4 2 4 8", "w"), ("integers", "-3 1 2 8", "w")],
)
async def test_del_takes_back_a_whole_card_or_one_sign(desk, rules, hand, key):
    async with playing(desk, pack(desk, [hand], rules=rules)) as player:
        await player.type(f"2x{key}")
        for left in ("2x", "2", ""):
            await player.click(" del ")
            assert player.app.screen.entry.value == left
        await player.type(f"2+x{key}")
        await player.click(" del ")
        assert player.app.screen.entry.value == "2+x"


async def test_del_takes_back_the_brackets_that_came_with_a_card(desk):
    async with playing(desk, pack(desk, ["2 4 1/2 24"], rules="fractions")) as player:
        await player.type("2/")
        await player.click(" 4 │")
        assert player.app.screen.entry.value == "2/(4)"
        await player.click(" del ")
        assert player.app.screen.entry.value == "2/"
        await player.type("24*(4)")
        await player.click(" del ")
        assert player.app.screen.entry.value == "2/24*(4"


@pytest.mark.parametrize(
    ("rules", "hand", "typed", "left"),
    [
        ("countdown", "100 10 1 25 5 75 = 575", "5/e", "5/"),
        ("24;allow=join", "1 2 12 6", "r", ""),
        ("24", "1 2 3 4", "we", "1"),
        ("fractions", "1 2 1/2 12", "w/(e)", "1/(2"),
    ],
)
async def test_del_takes_back_just_what_the_last_click_added(desk, rules, hand, typed, left):
    async with playing(desk, pack(desk, [hand], rules=rules)) as player:
        await player.type(typed)
        await player.click(" del ")
        assert player.app.screen.entry.value == left


async def test_del_takes_back_a_whole_card_after_an_edit_before_it(desk):
    async with playing(desk, pack(desk, ["1 2 12 13"])) as player:
        await player.type("r+t")
        await player.press("home", "(", "end")
        await player.click(" del ")
        assert player.app.screen.entry.value == "(12+"


async def test_del_takes_cards_back_in_the_order_that_they_came(desk):
    async with playing(desk, pack(desk, ["2 12 2 8"])) as player:
        await player.type("w+e+r")
        for left in ("2+12+", "2+12", "2+", "2", ""):
            await player.click(" del ")
            assert player.app.screen.entry.value == left


async def test_a_double_click_on_a_hunts_last_card_leaves_the_entry_empty(desk):
    async with playing(desk, desk.game("hunt", hands=["1 2 3 4"])) as player:
        await player.type("1*2*3*")
        lines = player.sees.splitlines()
        [(x, y)] = [(line.index(" 4 │"), y) for y, line in enumerate(lines) if " 4 │" in line]
        for _ in range(2):
            await player.use_the_mouse(x, y)
            await player.until(lambda: lit(player) == "wert")
        assert player.app.screen.entry.value == ""


async def test_a_number_can_be_declared_and_shown_by_mouse(desk):
    game = desk.game("television", "countdown", ["1 2 3 4 25 100 = 125"])
    async with playing(desk, game) as player:
        for shown in ("  1  ", "  2  ", "  6  ", " del ", "  5  ", " enter "):
            await player.click(shown)
        assert "You declared 125" in player.sees
        await player.click("─ u ─", below=-3)
        await player.click(" + p ")
        await player.click("─ y ─", below=-3)
        assert game.view.played[0].solved


async def test_the_calendar_goes_to_the_day_or_month_that_is_clicked(desk):
    desk.set_clock("2027-03-31T12:00+01:00")
    async with playing(desk) as player:
        await player.press("y")
        await player.click("‹")
        assert "February 2027" in player.sees and "[28 ]" in player.sees
        await player.click(" 12 ")
        await player.click("›")
        assert "March 2027" in player.sees and "[12 ]" in player.sees
