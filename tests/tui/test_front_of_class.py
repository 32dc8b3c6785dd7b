"""The projector, and the packs and worksheets that the app opens and saves."""

import asyncio
import re
from pathlib import Path
from threading import Event

import pytest
from piloting import playing
from playing import Desk
from terminal import running

from make24.core import explain
from make24.core.house import rules_named
from make24.tui.screens.projector import ProjectorScreen


async def open_pack(player, name):
    await player.press("a", "up", "enter")
    await player.type(f"{name}\r")
    await player.until(lambda: not player.app.workers)


async def save(player, name=None):
    await player.press("w")
    if name:
        await player.press("ctrl+u")
        await player.type(name)
    await player.press("enter")
    await player.until(lambda: not player.app.workers)


async def test_the_projector_hints_explains_moves_on_and_records_nothing(desk):
    Path("week.txt").write_text("Week 3\n2 5 8 10\n# impossible\n1 1 1 1")
    async with playing(desk) as player:
        await open_pack(player, "week.txt")
        await player.press("f")
        assert "Week 3" in player.sees and "Round 1/2" in player.sees
        await player.press("h")
        assert "make 3?" in player.sees and "Yes" not in player.sees
        await player.press("e")
        assert explain(player.app.screen.puzzle).thoughts[-1].text in player.sees
        await player.press("enter", "e")
        assert "Nothing makes 24" in player.sees
        await player.press("pagedown")
        assert "That was the last round" in player.sees
        await player.press("left")
        assert "Round 1/2" in player.sees and "Yes" not in player.sees
    assert desk.history.rows("SELECT * FROM attempts", ()) == []


async def test_the_clock_counts_down_and_can_be_stopped(desk):
    async with playing(desk, size=(80, 18)) as player:
        await player.press("f", "up", "right", "enter")
        await player.wait(4)
        assert "0:11" in player.sees
        await player.press("space")
        await player.wait(60)
        assert "0:11" in player.sees
        await player.press("space")
        await player.wait(60)
        assert "0:00" in player.sees


@pytest.mark.parametrize(
    "rules",
    [
        "24",
        "countdown",
        "primer",
        "fractions",
        "integers",
        "exponents",
        "24;target=1-99;allow=power",
    ],
)
async def test_the_hand_fills_the_window_under_any_rules(desk, rules, monkeypatch):
    monkeypatch.setattr("make24.tui.screens.for_a_class.new_seed", lambda: 1)
    desk.profile.remember("rules", rules)
    desk.profile.remember("edition", rules)
    async with playing(desk, size=(160, 48)) as player:
        await player.press("f", "enter")
        assert player.app.screen.puzzle.rules is rules_named(rules)
        tops = next(line for line in player.sees.splitlines() if "╭" in line)
        assert len(tops.strip()) > 140
        await player.press("h", "e")


async def test_a_saved_sheet_has_the_projectors_hands_and_replaces_nothing_unasked(desk, run):
    Path("old.html").write_text("mine")
    async with playing(desk) as player:
        await player.press("f", "right", "right")
        await save(player, "old")
        assert player.place == "confirm" and Path("old.html").read_text() == "mine"
        await player.press("y")
        await player.until(lambda: player.place == "projectoroptions")
        await save(player, "week.txt")
        await save(player, "nowhere/week.txt")
        assert "No such file" in player.sees
        await player.press("escape", "enter")
        shown = player.app.screen.puzzle
    seed = re.search(r"seed (\d+)", Path("old.html").read_text())[1]
    flags = ("deal", "--level", "easy", "--count", 12, "--seed", seed)
    assert Path("old.html").read_text() == run(*flags, "--html").out
    assert Path("week.txt").read_text() == run(*flags).out
    assert tuple(run(*flags, "--json").lines[0]["numbers"]) == shown.numbers


@pytest.mark.parametrize("name", ["class", "class/", "new/", ".."])
async def test_a_folders_name_is_not_taken_for_a_worksheets(desk, name):
    Path("class").mkdir()
    async with playing(desk) as player:
        await player.press("f")
        await save(player, name)
        assert "That is a folder" in player.sees
    assert not [*Path().rglob("*.html")]


async def test_a_pack_from_a_folder_is_played_by_its_own_rules(desk):
    Path("class 7").mkdir()
    Path("class 7/[b]halves.csv").write_text("# rules: fractions\n1/2 12")
    Path("class 7/bad.txt").write_text("1 1 1 1")
    async with playing(desk) as player:
        await open_pack(player, "cl")
        await player.press("down", "enter")
        await player.until(lambda: "line 1: 1 1 1 1 → 24 has no solution" in player.sees)
        await player.press("up", "enter")
        await player.until(lambda: player.place == "packs")
        await player.press("enter")
        assert str(player.round.puzzle) == "1/2 12 → 24" and "[b]halves.csv" in player.sees


@pytest.mark.parametrize(
    "dropped",
    [
        r"/Red\'s\ week\ \(1\).txt ",
        r"'/Red'\''s week (1).txt'",
        """'/Red'"'"'s week (1).txt'""",
        "/Red's week (1).txt",
        r"Red\'s\ week\ \(1\).txt",
    ],
)
async def test_a_file_that_is_dropped_opens_however_the_terminal_quotes_it(desk, dropped):
    Path("Red's week (1).txt").write_text("1 2 3 4")
    async with playing(desk) as player:
        await open_pack(player, dropped)  # `own_folder` makes the working folder the root
        await player.until(lambda: player.place == "packs")
        assert "Red's week (1).txt" in player.sees


@pytest.mark.parametrize("folder", ["3年\u30001組", "tab\tbed", "back\\slash", "'90s", "~"])
async def test_any_folder_that_is_listed_can_be_entered(desk, folder):
    Path(folder).mkdir()
    Path(folder, "week.txt").write_text("1 2 3 4")
    async with playing(desk) as player:
        await open_pack(player, "\r")
        await player.until(lambda: player.place == "packs")
        assert "week.txt" in player.sees


async def test_a_file_may_be_dropped_from_a_folder_that_was_entered(desk):
    Path("Docs").mkdir()
    Path("Docs/Week 1.txt").write_text("1 2 3 4")
    async with playing(desk) as player:
        await open_pack(player, "Docs")
        await player.type("Week\\ 1.txt\r")
        await player.until(lambda: player.place == "packs")
        assert "Week 1.txt" in player.sees


async def test_a_visitor_can_touch_no_file(desk):
    async with playing(desk, use_files=False) as player:
        await player.press("a", "w")
        assert player.place == "packs" and "Open a file" not in player.sees
        await player.press("escape", "f", "w")
        assert player.place == "projectoroptions"


async def test_the_most_missed_hands_by_command_and_from_the_class_screen(home, run):
    assert "nobody has missed a hand of 24 yet" in run("deal", "--missed").err
    for name, hands in (("Red", ["3 3 8 8", "1 3 4 6"]), ("Blue", ["1 3 4 6"])):
        desk = Desk(home / "history.sqlite3", name)
        desk.play_out(desk.game("pack", hands=hands), "give_up")
    dealt = run("deal", "--missed", "--json").lines
    assert [line["numbers"] for line in dealt] == [[1, 3, 4, 6], [3, 3, 8, 8]]
    assert "on those days" in run("deal", "--missed", "--since", "2027-03-11").err
    async with playing(desk) as player:
        await player.press("k", "right", "right")
        await save(player)
    assert Path("most-missed-hands.html").read_text() == run("deal", "--missed", "--html").out


def test_the_command_opens_the_projector():
    with running("project", "--hands", "1 3 4 6; 3 3 8 8") as terminal:
        terminal.wait_for("Round 1/2")
        terminal.press("e")
        terminal.wait_for("Yes")


async def test_a_hundred_does_not_shrink_the_projected_tiles(desk):
    setup = desk.game("pack", "countdown", ["2 3 4 5 50 100 = 620"]).setup
    async with playing(
        desk, lambda: ProjectorScreen(setup, setup.deal_ahead()), size=(160, 48)
    ) as player:
        assert player.app.screen.cards.fitted()[0] >= 2


async def test_word_of_a_saved_worksheet_is_not_projected(desk):
    async with playing(desk) as player:
        await player.press("f")
        await save(player, "sheet")
        assert "Saved" in player.sees
        await player.press("enter")
        assert "Round 1" in player.sees and "Saved" not in player.sees


async def test_the_class_screen_says_which_games_misses_a_worksheet_takes(desk):
    desk.play(desk.round("1 3 4 6"), "give_up")
    desk.play(desk.round("1 2 3 4", "make10"), "give_up")
    desk.history.remember("players", [desk.profile.name, "Blue"])
    async with playing(desk) as player:
        await player.press("k", "right", "right")
        assert "worksheet take those of 24" in " ".join(player.sees.split())


async def test_closing_the_dialog_ends_the_work_on_a_worksheet(desk, monkeypatch):
    begun, closed, answered = Event(), Event(), []

    def answer(place, puzzle):
        answered.append(place)
        begun.set()
        closed.wait(20)
        return ""

    monkeypatch.setattr("make24.tui.render.worksheet._answer", answer)
    async with playing(desk) as player:
        await player.press("f", "w", "enter")
        dialog = player.app.screen
        await player.until(begun.is_set)
        await player.press("escape")
        await player.until(lambda: not dialog.is_running)
        closed.set()
    await asyncio.get_running_loop().shutdown_default_executor()
    assert answered == [1] and not [*Path().glob("*.html")]


@pytest.mark.parametrize(
    ("text", "advice", "mended"),
    [
        ("1 1 1 1", "# impossible", "# impossible\n1 1 1 1"),
        ("[\n[1, 1, 1, 1]\n]", "# impossible", "# impossible\n[\n[1, 1, 1, 1]\n]"),
        ("Hand,Total\n1 3 4 6,25", "column Target", "Hand,Target\n1 3 4 6,25"),
    ],
)
async def test_a_refused_pack_can_be_mended_without_a_command(desk, text, advice, mended):
    Path("week.txt").write_text(text)
    async with playing(desk) as player:
        await open_pack(player, "week.txt")
        assert advice in player.app.screen.remark.content.plain
        Path("week.txt").write_text(mended)
        await player.press("enter")
        await player.until(lambda: player.place == "packs")


async def test_the_worksheet_dialog_names_the_folder_that_it_saves_in(desk):
    Path("spring").mkdir()
    async with playing(desk) as player:
        await player.press("f", "w", "ctrl+u")
        await player.type("spring/")
        await player.until(lambda: "/spring " in player.sees)
        await player.type("\b" * 7 + "\r")
        await player.until(lambda: "✗ Type a name" in player.sees)


@pytest.mark.parametrize("keys", ["f w", "a up enter"])
async def test_the_file_dialogs_open_in_a_folder_that_has_been_deleted(desk, monkeypatch, keys):
    Path("gone").mkdir()
    monkeypatch.chdir("gone")
    Path.cwd().rmdir()
    async with playing(desk) as player:
        await player.press(*keys.split())
        assert "In ." in player.sees
