import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from playing import Desk

from make24.core.history.database import FORMAT
from make24.core.history.scoreboard import recent_games

TESTS = Path(__file__).parents[2]
PLAYER = """
import sys
from pathlib import Path
from playing import Desk
desk = Desk(Path(sys.argv[1]))
game = desk.game(rounds=int(sys.argv[2]))
while game.round:
    print(desk.play(game, "skip").id, flush=True)
desk.history.close()
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "history.sqlite3"


def start_playing(path, rounds):
    env = {**os.environ, "PYTHONPATH": str(TESTS / "support")}
    command = [sys.executable, "-c", PLAYER, path, str(rounds)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env)


def saved(path):
    desk = Desk(path)
    desk.history.check()
    lines = desk.history.export()
    assert desk.troubles == []
    return lines


@pytest.mark.parametrize("rounds", [1, 7, 40])
def test_a_killed_game_loses_no_finished_attempt(path, rounds):
    with start_playing(path, 1000) as process:
        finished = [process.stdout.readline() for _ in range(rounds)]
        process.kill()
        finished += process.stdout.readlines()
    lines = "".join(saved(path))
    assert all(attempt.strip() in lines for attempt in finished)
    assert len(finished) >= rounds


def test_two_copies_on_one_new_history_both_save(path):
    for process in [start_playing(path, 60), start_playing(path, 60)]:
        process.communicate()
    assert len(saved(path)) == 2 * (60 + 1)
    assert Desk(path).profile.skill().hands == 120


@pytest.mark.parametrize(
    ("fault", "cure", "words"),
    [
        ("max_page_count = 1", "max_page_count = 100000", "the disk is full"),
        ("query_only = 1", "query_only = 0", "read-only"),
    ],
)
def test_play_goes_on_without_the_disk_and_is_saved_once_it_can_be(path, fault, cure, words):
    desk = Desk(path)
    desk.history.one(f"PRAGMA {fault}")
    game = desk.game(rounds=31)
    for _ in range(30):
        desk.play(game)
    [trouble] = desk.troubles
    assert words in trouble
    assert str(path) in trouble
    desk.history.one(f"PRAGMA {cure}")
    desk.play(game)
    assert len(saved(path)) == 31 + 1


def test_play_goes_on_when_the_folder_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    desk = Desk(tmp_path / "file" / "history.sqlite3")
    assert desk.play_out(desk.game(rounds=2)).score > 0
    assert "MAKE24_HOME" in desk.troubles[0]


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_a_lock_at_launch_loses_nothing_and_grants_no_second_try(path, lock):
    saved(path)
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute(f"BEGIN {lock}")
        desk = Desk(path)
        desk.play_out(desk.game("daily"), "give_up")
        assert desk.game("daily").round is None
    desk.history.close()
    assert "another program" in desk.troubles[0]
    assert len(saved(path)) == 3 + 1


def sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def scribble(path, start, length):
    data = bytearray(path.read_bytes())
    data[start : start + length] = b"\xa5" * length
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda path: path.write_text("not a database"), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "is damaged"),
        (lambda path: scribble(path, path.stat().st_size - 4096, 200), "is damaged"),
        (lambda path: sql(path, "UPDATE skills SET skill = '{'"), "is damaged"),
        (lambda path: sql(path, "PRAGMA user_version = 0"), "is damaged"),
        (lambda path: sql(path, f"PRAGMA user_version = {FORMAT + 1}"), "newer make24"),
    ],
)
def test_a_damaged_or_newer_history_is_left_as_it_is(path, spoil, words):
    first = Desk(path)
    first.play_out(first.game(rounds=30))
    first.history.close()
    spoil(path)
    before = path.read_bytes()
    desk = Desk(path)
    assert desk.play_out(desk.game(rounds=2)).score > 0
    desk.history.close()
    [trouble] = desk.troubles
    assert words in trouble
    assert str(path) in trouble
    assert path.read_bytes() == before


def test_a_history_in_format_1_opens_whole(path):
    """The fixture never changes: a later format must come with a migration that passes this."""
    sql(path, (TESTS / "fixtures/history-format-1.sql").read_text(encoding="utf-8"))
    desk = Desk(path)
    assert saved(path) == (TESTS / "fixtures/history-format-1.jsonl").read_text().splitlines()
    assert desk.history.players() == ["Player", "Équipe 2"]
    assert (desk.profile.streak(desk.now), desk.profile.skill().hands) == (1, 6)
    assert len(recent_games(desk.history)) == 4
    assert desk.mode(rules="krypto").settings.seconds == 45
    desk.play_out(desk.game("train", rounds=2))
    assert (desk.troubles, desk.profile.skill().hands) == ([], 8)
