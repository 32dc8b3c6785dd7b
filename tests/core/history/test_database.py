import os
import sqlite3
import subprocess
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

import pytest
from playing import Desk
from recording import DAILY, NOON, Machine, attempt, daily, game, sql

from make24.core.coach.skill import Skill
from make24.core.errors import InputError
from make24.core.game import moves
from make24.core.history import damage, database, derived, file
from make24.core.history.players import hands_played
from make24.core.history.profile import profile_of
from make24.core.history.progress import progress_of
from make24.core.records import RoundState, deal_key
from make24.core.rule_sets import TWENTY_FOUR
from make24.tui.commands import exchange

PLAYER = """
import os, sys
from pathlib import Path
from playing import Desk
from recording import Machine, attempt
history = Machine(Path(sys.argv[1]), patience=30).history
for number in range(int(sys.argv[2])):
    history.save(attempt(id=f"{os.getpid()}-{number}"))
    print(f'"{os.getpid()}-{number}"', flush=True)
history.close()
"""


def start_playing(path, rounds):
    env = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[2] / "support")}
    command = [sys.executable, "-c", PLAYER, path, str(rounds)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env)


def saved(path):
    machine = Machine(path)
    machine.history.maintain()
    lines = machine.export()
    assert machine.troubles == []
    return lines


@pytest.mark.parametrize("rounds", [1, 20])
def test_a_killed_game_loses_no_finished_attempt(path, rounds):
    with start_playing(path, 10_000) as process:
        finished = [process.stdout.readline() for _ in range(rounds)]
        process.kill()
        finished += process.stdout.readlines()
    lines = "".join(saved(path))
    assert all(name.strip() and name.strip() in lines for name in finished)


def test_many_copies_on_one_new_history_all_save(path):
    for process in [start_playing(path, 10) for _ in range(8)]:
        process.communicate()
    assert len(saved(path)) == Machine(path).red.skill(TWENTY_FOUR).hands == 80


@pytest.mark.parametrize(
    ("fault", "words"),
    [("max_page_count = 1", "the disk is full"), ("query_only = 1", "read-only")],
)
def test_records_wait_for_the_disk_and_are_saved_once_they_can_be(path, fault, words):
    machine = Machine(path)
    for _ in range(3):
        machine.history.read(f"PRAGMA {fault}", (), int)
        machine.history.save(*game(points=[1] * 20))
    [trouble] = machine.troubles
    assert words in trouble
    assert str(path) in trouble
    assert machine.history.waiting
    machine.history.flush()
    assert not machine.history.waiting
    assert len(saved(path)) == 3 * 21


def test_play_goes_on_when_the_folder_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    machine = Machine(tmp_path / "file" / "history.sqlite3", *game())
    machine.history.maintain()
    assert machine.red.skill(TWENTY_FOUR).hands == 0
    [trouble] = machine.troubles
    assert "MAKE24_HOME" in trouble


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_a_lock_loses_nothing_and_grants_no_second_try(path, lock):
    saved(path)
    deal = deal_key(DAILY, None, NOON.date())
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute(f"BEGIN {lock}")
        machine = Machine(path, *daily())
        machine.red.keep(deal, 0, RoundState(3))
        machine.history.remember("theme", "day")
        assert len(machine.red.daily_attempts(TWENTY_FOUR, NOON.date())) == 3
        assert machine.red.has_played(deal)
        assert machine.red.kept(deal, 0) == RoundState(3)
    machine.history.close()
    [trouble] = machine.troubles
    assert "another program" in trouble
    assert len(saved(path)) == 3 + 1
    assert Machine(path).history.recall("theme") == "day"


def red_played_last(path):
    Machine(path, attempt()).history.close()
    sql(path, """INSERT INTO notes VALUES ('player', '"Red"')""")


def test_a_game_begun_under_a_lock_is_saved_for_the_player_last_chosen(path):
    red_played_last(path)
    with closing(file.lock(path, patience=0)):
        window = Machine(path)
        name = profile_of(window.history).name
    window.history.save(attempt(player=name))
    sql(path, """REPLACE INTO notes VALUES ('player', '"Blue"')""")  # as another window may
    window.history.save(attempt(player=name))
    assert hands_played(window.history) == {"Red": 3}


@pytest.mark.parametrize("window", ["this", "another"])
def test_a_switch_of_players_under_a_lock_takes_no_earlier_result(path, window):
    red_played_last(path)
    with closing(file.lock(path, patience=0)):
        history = Machine(path).history
        history.save(attempt(player=profile_of(history).name))
        other = history if window == "this" else Machine(path).history
        other.remember("player", profile_of(other, "Blue").name)
    other.flush()
    history.flush()
    assert hands_played(history) == ({"Red": 2} if window == "this" else {"Player": 1, "Red": 1})


def test_a_readers_lock_is_waited_for_only_once(path):
    machine, waits = Machine(path, attempt()), []
    profile_of(machine.history, "Red")
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT * FROM attempts")
        machine.history.save(attempt())
        machine.history.database.run(lambda db: db.set_trace_callback(waits.append))
        machine.history.flush()
    assert [each for each in waits if "busy_timeout" in each] == ["PRAGMA busy_timeout = 0"]


def test_a_daily_goes_on_from_results_that_are_still_held(path):
    red_played_last(path)
    with closing(file.lock(path, patience=0)):
        first = profile_of(Machine(path).history)
        first.history.save(daily(player=first.name)[0])
        first.keep("deal", 1, RoundState(7))
        first.history.close()
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        (second := Machine(path)).history.save_held()
        assert len(second.red.daily_attempts(TWENTY_FOUR, NOON.date())) == 1
        assert second.red.kept("deal", 1) == RoundState(7)
    second.history.save_held()
    assert second.red.unsaved_attempts() == [] and hands_played(second.history) == {"Red": 2}


def test_closing_waits_no_longer_than_usual_for_a_setting(path):
    machine = Machine(path, attempt())
    with closing(file.lock(path, patience=0)):
        machine.history.remember("theme", "day")
        machine.history.save(attempt())
        machine.history.close()
    assert machine.history.held_at and machine.history.database.patience < file.LONG_PATIENCE


def test_a_newer_history_is_left_as_it_is(path):
    Machine(path, *game()).history.close()
    sql(path, f"PRAGMA user_version = {damage.FORMAT + 1}")
    before = path.read_bytes()
    machine = Machine(path)
    machine.history.maintain()
    machine.history.save(*game())
    machine.history.close()
    with pytest.raises(InputError, match="newer make24"):
        exchange.export(Namespace(player=None))
    [trouble] = machine.troubles
    assert "newer make24" in trouble
    assert machine.history.held_at and not machine.history.damaged
    assert path.read_bytes() == before


def test_a_fault_in_our_code_is_raised_and_not_called_damage(path, monkeypatch):
    machine = Machine(path, *game())
    with pytest.raises(sqlite3.OperationalError, match="no such column"):
        machine.history.read("SELECT lien FROM attempts", (), str)
    with pytest.raises(ValueError, match="invalid literal"):
        machine.history.read("SELECT player FROM attempts", (), int)
    with pytest.raises(ValueError, match="typed"):
        machine.history.save(attempt(typed=("1" * 501,)))
    monkeypatch.setattr(Skill, "learn", lambda *_: int("fault"))
    with pytest.raises(ValueError, match="fault"):
        machine.history.save(attempt())
    assert (machine.troubles, machine.history.damaged) == ([], False)


def test_a_new_derived_version_rebuilds_everything_from_the_log(path, monkeypatch):
    first = Machine(path, *daily(), *game(points=[0, 5, 0]))
    before = progress_of(first.red, TWENTY_FOUR, NOON, 60)[1:], first.red.bests()
    sql(path, "UPDATE player_skills SET skill = 'an older model'; DROP TABLE review_cards")
    monkeypatch.setattr(derived, "DERIVED_VERSION", derived.DERIVED_VERSION + 1)
    later = Machine(path)
    assert (progress_of(later.red, TWENTY_FOUR, NOON, 60)[1:], later.red.bests()) == before
    assert later.troubles == []


def test_opening_and_reading_a_history_loads_nothing_heavy(path):
    Machine(path, *game(points=[0])).history.close()
    script = f"""
import pathlib, sys
from make24.core.game import moves
from make24.core.history import history, profile, progress, scoreboard
assert history.History(pathlib.Path({str(path)!r}), print).players() == ["Red"]
assert not {{"fsrs.scheduler", "numpy"}} & sys.modules.keys()"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_on_macos_a_history_from_before_xdg_was_heeded_is_still_found(tmp_path, monkeypatch):
    monkeypatch.delenv("MAKE24_HOME", raising=False)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(file, "user_data_path", lambda *_, **__: tmp_path / "xdg")
    xdg = tmp_path / "xdg/history.sqlite3"
    assert file.history_path() == xdg
    for history in (tmp_path / "Library/Application Support/make24/history.sqlite3", xdg):
        history.parent.mkdir(parents=True)
        history.touch()
        assert file.history_path() == history


def test_a_read_waits_for_locks_again_once_one_has_gone_through(path):
    machine = Machine(path, attempt())
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert machine.history.players() == []
    waits = [machine.history.one("PRAGMA busy_timeout", (), int) for _ in range(2)]
    assert waits == [0, 50]


def test_a_hand_is_shown_before_a_long_history_is_checked_and_kept_after(path, monkeypatch):
    Machine(path, attempt()).history.close()
    monkeypatch.setattr(database, "_QUICKLY_CHECKED", 1)
    machine, before = Machine(path), path.read_bytes()
    machine.red.keep("deal", 0, RoundState(0))
    assert (machine.red.kept("deal", 0), path.read_bytes()) == (RoundState(0), before)
    machine.history.maintain()
    machine.red.keep("deal", 0, RoundState(1))
    assert Machine(path).red.kept("deal", 0) == RoundState(1)


def test_a_daily_reads_its_attempts_only_when_something_was_saved(path):
    desk, statements = Desk(path), []
    today = desk.game("daily")
    for move in (moves.Resume(), moves.Tick()):
        today.play(move)
    desk.history.database.run(lambda db: db.set_trace_callback(statements.append))
    today.play(moves.Type("1"))
    assert not any("attempts" in each for each in statements)
    other = Desk(path)
    other.play(other.game("daily"))
    today.play(moves.Tick())
    assert len(today.view.played) == 1


def test_a_file_in_place_of_the_folder_is_named_as_that(tmp_path):
    (tmp_path / "home").touch()
    [trouble] = Machine(tmp_path / "home" / "history.sqlite3", attempt()).troubles
    assert "a file stands where its folder should be" in trouble
