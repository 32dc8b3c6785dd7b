"""The installed command, in a real pseudo-terminal."""

import re
import shlex
import signal
import time
from pathlib import Path

import pytest
from playing import Desk

from make24.core import solve
from make24.core.history.file import history_path
from make24.tui.commands import launch
from make24.tui.commands.arguments import COMMANDS

running = pytest.importorskip("terminal", reason="needs a Unix pseudo-terminal").running
PROMPT = "ype your answer"
OPENINGS = {
    "serve": "http://127.0.0.1:",
    "race": "To join",
    "join": "No race is open",
    "project": "Hint",
}


@pytest.mark.parametrize("key", ["\x11", "\x03"], ids=["ctrl+q", "ctrl+c"])
def test_it_launches_and_quits(key):
    with running() as terminal:
        terminal.wait_for("Welcome")
        terminal.press(key)
        assert terminal.ends_tidily() == 0


@pytest.mark.parametrize("mode", ["sprint", "streak"])
@pytest.mark.parametrize("end", ["SIGTERM", "SIGKILL", "closing the window"])
def test_a_score_survives(run, mode, end):
    hands = run("deal", "--mode", mode, "--seed", 1, "--count", 2, "--json").lines
    with running("play", "--mode", mode, "--seed", "1") as terminal:
        terminal.wait_for(PROMPT)
        for score, hand in enumerate(hands, 1):
            terminal.press(solve(hand["numbers"])[0].infix)
            terminal.wait_for(f"Score {score}")
        if end == "closing the window":
            terminal.close_window()
            assert terminal.exit_status() == 128 + signal.SIGHUP
        else:
            terminal.process.send_signal(signal.Signals[end])
        if end == "SIGTERM":
            assert terminal.ends_tidily() == 128 + signal.SIGTERM
    assert list(run("stats", "--json").lines[0]["bests"].values()) == [2]


def test_closing_the_window_in_the_middle_of_an_entry_ends_the_process():
    with running("play", "--seed", "1") as terminal:
        terminal.wait_for(PROMPT)
        terminal.press("1+2" * 5)
        terminal.close_window()
        for _ in range(3):  # from the kernel, the shell and the terminal
            terminal.process.send_signal(signal.SIGCONT)
        assert terminal.exit_status() == 128 + signal.SIGHUP


def test_the_sigcont_of_a_hang_up_does_not_revive_a_game_that_is_ending():
    with running("play") as terminal:
        terminal.wait_for(PROMPT)
        terminal.process.send_signal(signal.SIGHUP)
        for _ in range(30):
            time.sleep(0.01)
            terminal.process.send_signal(signal.SIGCONT)
        terminal.close_window()
        assert terminal.exit_status() == 128 + signal.SIGHUP


def test_shift_alone_in_a_kitty_terminal_does_not_end_the_guard(tmp_path):
    (pack := tmp_path / "pack").write_text("1 2 3 4\n" * 2)
    with running("play", "--pack", str(pack)) as terminal:
        terminal.wait_for(PROMPT)
        terminal.press("4*(1+2+3)\x1b[57441;2u)=24")
        terminal.wait_for("Round 2/2")
        terminal.press("1*2*3*4")
        terminal.wait_for("2 of 2 solved")


@pytest.mark.parametrize("command", COMMANDS)
def test_the_example_in_each_help_works(run, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if command == "players":
        Desk(history_path(), "Player (red)").history.close()
    Path("history.jsonl").write_text(run("export").out)
    [example] = re.findall(r"^  make24 ([^>\n]*)", run(command, "--help").out, re.MULTILINE)
    if command in ("play", "daily"):
        with running(*shlex.split(example)) as terminal:
            terminal.wait_for(PROMPT)
    elif command in OPENINGS:
        with running(*shlex.split(example)) as terminal:
            terminal.wait_for(OPENINGS[command])
    else:
        ran = run(*shlex.split(example))
        assert ran.status == 0 and (not ran.err or command == "players")


@pytest.mark.parametrize(
    ("sent", "typed"),
    [(b"\xd7", "\ufffd"), (b"\x1b[M#\xa0*", ""), (b"\x1b[48;24;80;0;0t\x1b[<35;40;9M", "")],
    ids=["times in Latin-1", "an old mouse far to the right", "a mouse with no size in pixels"],
)
def test_the_round_goes_on_after_what_some_terminals_send(sent, typed):
    with running("play") as terminal:
        terminal.wait_for(PROMPT)
        terminal.press("77777")
        terminal.wait_for("77777")
        terminal.send_alone(sent)
        terminal.press("99999")
        terminal.wait_for(f"77777{typed}99999")
        terminal.press("\x11")
        assert terminal.ends_tidily() == 0


@pytest.mark.parametrize("end", ["quitting", "closing the window"])
def test_results_that_the_folder_refuses_can_be_moved_there_later(run, home, monkeypatch, end):
    monkeypatch.setenv("TMPDIR", str(home.parent))
    home.write_text("a file, where the folder should be")
    with running("play", "--hands", "1 2 3 4") as terminal:
        terminal.wait_for(PROMPT)
        terminal.press("1*2*3*4")
        terminal.wait_for("1 of 1 solved")
        if end == "quitting":
            terminal.press("\x11")
            terminal.wait_for("To keep them, move it into")
        else:
            terminal.close_window()
        terminal.exit_status()
    home.unlink()
    [folder] = home.parent.glob("make24-*")
    folder.rename(home)
    assert [each["kind"] for each in run("export").lines] == ["attempt", "game"]


@pytest.mark.parametrize("without_kitty", ["0", "1"])
def test_a_lone_esc_pauses(monkeypatch, without_kitty):
    monkeypatch.setenv("TEXTUAL_DISABLE_KITTY_KEY", without_kitty)
    with running("play") as terminal:
        terminal.wait_for(PROMPT)
        terminal.press("\x1b")
        terminal.wait_for("Resume")


def test_an_arrow_that_comes_in_pieces_is_one_key_with_a_longer_delay_for_esc(monkeypatch):
    monkeypatch.setenv("ESCDELAY", "20000")
    with running("play") as terminal:
        terminal.wait_for(PROMPT)
        terminal.press("779")
        terminal.wait_for("779")
        for piece in (b"\x1b", b"[", b"D"):
            terminal.send_alone(piece)
        terminal.press("88")
        terminal.wait_for("77889")


def test_a_rename_says_that_it_is_at_work_before_it_starts():
    desk = Desk(history_path(), "Red")
    desk.play_out(desk.game(rounds=1))
    with running("--player", "Red") as terminal:
        for shown, keys in (
            ("Scoreboard", "u"),
            ("is playing", "\x12"),
            ("the new name", "Blue\r"),
        ):
            terminal.wait_for(shown)
            terminal.press(keys)
        terminal.wait_for("Working")


def test_a_command_says_when_its_first_hand_is_slow_to_find(monkeypatch, capsys):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")  # Rich then draws as on a terminal
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(launch, "UNNOTICED", -1)
    launch.find_first_hand(lambda: False)
    assert capsys.readouterr() == ("", "")
    draws = [False, True, True]
    launch.find_first_hand(draws.pop)
    printed, told = capsys.readouterr()
    assert "Looking for a hand" in told and not printed and not draws
