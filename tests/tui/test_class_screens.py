from random import Random

import pytest
from piloting import playing
from playing import Desk
from recording import Machine, attempt, game
from textual.events import Key

from make24.core.records import Board

PACK = Board("pack", "24", {"pack": "#ab12", "rounds": 3})
ODD = "[/b] 8[@click=x]"


@pytest.fixture
def desk(tmp_path):
    desk = Desk(tmp_path / "history.sqlite3", "Red")
    desk.history.save(
        *game(points=[5, 0, 5], tries=("1+3+4+6",)),
        *game(PACK, player=ODD, title=f"Pack · {ODD}"),
        *game(Board("practice", "make10", {"rounds": 1}), [0], player="Blue", target=10),
    )
    return desk


def row(player, name):
    return next(line for line in player.sees.splitlines()[1:] if name in line).strip("│ ").split()


async def test_the_class_screen_shows_each_table_and_narrows(desk):
    async with playing(desk) as player:
        await player.press("k")
        assert row(player, "Red")[:3] == ["Red", "3", "67%"]
        await player.press("right")
        assert "83%" in row(player, "Whole class")
        await player.press("right")
        assert "1 + 3 + 4 + 6 = 14" in player.sees
        await player.press("p")
        assert f"Pack · {ODD}" in player.sees
        assert "Finished by 1 of 3" in player.sees
        await player.press("right", "g", "g")
        assert "Make 10 · all time" in player.sees
        assert (row(player, "Red")[1], row(player, "Blue")[1]) == ("0", "1")
        await player.press("d")
        await player.type("Monday\r")
        assert "is not one date" in player.sees
        await player.type("\b" * 6 + "2027-03-01 to 2027-03-09\r")
        assert row(player, "Blue")[1] == "0"
        await player.press("d", "down", "enter")
        assert row(player, "Blue")[1] == "1"


@pytest.mark.parametrize("key", ["k", "b"])
async def test_the_class_and_the_scoreboard_keep_up_with_other_processes(desk, key):
    async with playing(desk) as player:
        await player.press(key)
        Machine(desk.history.path, *game(player="Green")).history.close()
        await player.until(lambda: "Green" in player.sees)


async def test_a_visitor_reaches_neither_the_class_nor_the_players(desk):
    async with playing(desk, see_class=False, switch_players=False) as player:
        await player.press("k", "u")
        assert player.place == "home"


async def test_removing_a_player_with_no_hands_promises_no_backup(desk):
    desk.history.remember("players", ["Yellow"])
    async with playing(desk) as player:
        await player.press("u", "down", "ctrl+d")
        assert "Remove Yellow?" in player.sees
        assert "played no hands" in player.sees and "backup" not in player.sees


async def test_players_are_renamed_merged_and_removed(desk):
    async with playing(desk) as player:
        await player.press("u", "ctrl+r")
        await player.type("blue\r")
        assert "already a player" in player.sees
        await player.type("\b\b\b\bRose\r")
        assert (player.place, player.app.profile.name) == ("players", "Rose")
        assert "Red is now Rose" in player.sees and "already a player" not in player.sees
        await player.press("ctrl+g", "down", "enter", "right", "enter")
        assert (desk.history.players(), player.app.profile.name) == ([ODD, "Blue"], "Blue")
        await player.press("ctrl+d", "enter")
        assert desk.history.players() == [ODD, "Blue"]  # Cancel comes first
        await player.press("ctrl+d", "right", "enter")
        assert (desk.history.players(), player.app.profile.name) == ([ODD], ODD)
    assert sorted(file.name for file in desk.history.path.parent.glob("*.jsonl")) == [
        "merged-1.jsonl",
        "removed-1.jsonl",
    ]


async def test_progress_suggests_no_drill_without_evidence(desk):
    async with playing(desk) as player:
        await player.press("g", "d")
        assert (player.place, "drill" in player.sees.lower()) == ("progress", False)


KEYS = ["enter", "enter", "escape", "up", "down", "left", "right", "right", "end", "tab"]
KEYS += ["ctrl+r", "ctrl+g", "ctrl+d", "d", "g", "p", "1"]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("place", ["k", "u"])
async def test_no_burst_of_keys_crashes_them(desk, place, seed):
    rng = Random(seed)
    async with playing(desk, size=rng.choice([(80, 24), (30, 10)])) as player:
        for _ in range(30):
            if player.place == "home":
                desk.history.save(attempt(player="Green"), attempt(player="Grey"))
                await player.press(place)
            for key in rng.choices(KEYS, k=rng.randint(1, 3)):
                player.app.post_message(Key(key, key if len(key) == 1 else None))
            await player.pilot.pause()
    assert desk.troubles == []


async def test_long_house_rules_leave_room_for_the_wrong_answers(desk):
    rules = "24;target=36;size=5;allow=power,root,factorial,join"
    board = Board("practice", rules, {"rounds": 1})
    desk.history.save(*game(board, [0], numbers=(1, 2, 3, 4, 5), target=36))
    async with playing(desk) as player:
        await player.press("k", "right", "right")
        assert "1 + 3 + 4 + 6 = 14" in player.sees and "factorial" in player.sees


async def test_a_wrong_answer_too_long_for_its_line_keeps_its_reason(desk):
    desk.history.save(*game(points=[0], player="Green", tries=("(1+3)*(4+2)*(1+1+1+1)*(4-3)",)))
    async with playing(desk) as player:
        await player.press("k", "right", "right")
        shown = " ".join(player.sees.replace("│", "").split())
        assert "*(4-3) (there is only one 1)" in shown


async def test_a_wrong_answer_to_a_hand_of_decimals_is_valued_in_decimals(desk):
    board, cards = Board("practice", "fractions", {"rounds": 1}), (1, 2, "2.5", 8)
    desk.history.save(*game(board, [0], numbers=cards, tries=("8+2.5+2-1",)))
    async with playing(desk) as player:
        await player.press("k", "right", "right")
        assert "8 + 2.5 + 2 − 1 = 11.5" in player.sees
