import json
import os
import sys
from argparse import Namespace
from contextlib import closing

import pytest
from recording import Machine, attempt, game, sql

from make24.core.errors import InputError
from make24.core.history import players
from make24.core.history.carving import carve
from make24.core.history.changes import Changes
from make24.core.history.file import backup_path, connect, upgrade
from make24.core.history.held import hold
from make24.core.history.history import History
from make24.core.history.lines import to_line
from make24.core.history.names import Names
from make24.core.history.profile import profile_of
from make24.core.records import RoundState
from make24.core.rule_sets import TWENTY_FOUR
from make24.tui.commands import exchange

PAGE = 4096
RECORDS = [record for _ in range(15) for record in game(points=[50, 0, 70])]


def overwrite(path, start, new):
    data = bytearray(path.read_bytes())
    start = data.index(start) if isinstance(start, bytes) else start
    data[start : start + len(new)] = new
    path.write_bytes(data)


def zero_a_page_of_attempts(path):
    start = path.read_bytes().index(to_line(RECORDS[20]).encode())
    overwrite(path, start - start % PAGE, bytes(PAGE))


DAMAGE = {
    "header": lambda path: overwrite(path, 0, b"\xff" * 100),
    "write version": lambda path: overwrite(path, 18, b"\xff"),
    "count of free pages": lambda path: overwrite(path, 39, b"\xff"),
    "format number": lambda path: overwrite(path, 63, b"\xff"),
    "no format number": lambda path: sql(path, "PRAGMA user_version = 0"),
    "column name": lambda path: overwrite(path, b"moment REAL NOT NULL", b"n"),
    "cut tail": lambda path: os.truncate(path, path.stat().st_size - PAGE),
    "cut mid-page": lambda path: os.truncate(path, path.stat().st_size - 2 * PAGE - 999),
    "zeroed page": zero_a_page_of_attempts,
    "byte in a record": lambda path: overwrite(path, b'factor_pair"], "rated', b"\xff"),
    "derived value": lambda path: sql(path, "UPDATE player_skills SET skill = '{'"),
}


@pytest.fixture(autouse=True)
def filled(path):
    machine = Machine(path)
    machine.history.remember("theme", "day")
    machine.red.keep("deal", 0, RoundState(3))
    machine.history.save(*RECORDS)
    machine.history.close()


def whole_in(path):
    data = path.read_bytes()
    return {record.id for record in RECORDS if to_line(record).encode() in data}


def ids(lines):
    return {json.loads(line)["id"] for line in lines}


@pytest.mark.parametrize("spoil", DAMAGE.values(), ids=DAMAGE)
def test_the_game_carries_on_from_every_whole_record_and_keeps_the_file(path, spoil):
    spoil(path)
    damaged, whole, meanwhile = path.read_bytes(), whole_in(path), attempt()
    machine = Machine(path)
    machine.history.maintain()
    machine.history.save(meanwhile)
    [trouble] = machine.troubles
    assert f"{path} is damaged" in trouble
    assert (machine.history.damaged, machine.history.waiting) == (True, True)
    assert machine.red.skill(TWENTY_FOUR).hands == 1
    assert path.read_bytes() == damaged

    assert machine.history.rescue() == len(whole) + 1 > 45
    assert (machine.history.damaged, machine.history.waiting) == (False, False)
    assert path.with_name("history.damaged-1.sqlite3").read_bytes() == damaged
    later = Machine(path)
    later.history.maintain()
    assert ids(later.export()) == whole | {meanwhile.id}
    assert later.troubles == []


@pytest.mark.parametrize("name", DAMAGE)
def test_export_prints_every_whole_record(path, name, capsys):
    DAMAGE[name](path)
    damaged = path.read_bytes()
    with pytest.raises(InputError, match=f"damaged. The {len(whole_in(path))} records"):
        exchange.export(Namespace(player=None))
    assert ids(capsys.readouterr().out.splitlines()) == whole_in(path)
    assert path.read_bytes() == damaged


def test_records_of_any_length_are_found_across_overflow_pages(path):
    long = [attempt(tries=("é" * n,) * 20, typed=("x" * (n * 7 % 500),)) for n in range(20, 500, 9)]
    Machine(path, *long).history.close()
    DAMAGE["header"](path)
    found = {record.id: record for record in carve(path)}
    assert [found[record.id] for record in long] == long


@pytest.mark.parametrize("name", ["cut tail", "zeroed page", "format number"])
def test_settings_that_survive_are_rescued(path, name):
    DAMAGE[name](path)
    machine = Machine(path)
    machine.history.rescue()
    assert (machine.history.recall("theme"), machine.red.kept("deal", 0)) == ("day", RoundState(3))


@pytest.mark.parametrize("spoil", [DAMAGE["byte in a record"], lambda path: os.truncate(path, 0)])
def test_the_backup_outlasts_damage_and_makes_it_good(path, spoil):
    Machine(path).history.maintain()
    backup = backup_path(path).read_bytes()
    spoil(path)
    os.utime(backup_path(path), (0, 0))
    machine = Machine(path)
    machine.history.maintain()
    assert machine.history.damaged
    assert backup_path(path).read_bytes() == backup
    assert machine.history.rescue() == len(RECORDS)
    assert machine.history.recall("theme") == "day"


def test_the_backup_rolls_on_but_a_new_history_does_not_destroy_it(path):
    for extra in (1, 2):
        Machine(path, attempt()).history.maintain()
        os.utime(backup_path(path), (0, 0))
        assert len({record.id for record in carve(backup_path(path))}) == len(RECORDS) + extra
    backup = backup_path(path).read_bytes()
    path.unlink()
    Machine(path, attempt()).history.maintain()
    assert path.with_name("history.earlier.sqlite3").read_bytes() == backup


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_backups_do_not_pile_up_in_a_folder_whose_name_is_not_utf8(tmp_path):
    path = tmp_path / os.fsdecode(b"Zo\xeb") / "history.sqlite3"
    for _ in range(3):
        Machine(path, attempt()).history.maintain(urgent=True)
    assert {each.name for each in path.parent.glob("*.sqlite3")} == {
        path.name,
        backup_path(path).name,
    }


@pytest.mark.parametrize("moved_away", [False, True])
def test_every_copy_of_a_private_history_is_private(path, moved_away):
    path.chmod(0o600)
    history = Machine(path, attempt(player="Blue")).history
    players.remove(history, "Blue")
    hold(path.parent, Changes(game()), Names())
    assert {each.stat().st_mode & 0o777 for each in path.parent.glob("*.json*")} == {0o600}
    DAMAGE["header"](path)
    machine = Machine(path)
    if moved_away:
        path.unlink()
    assert machine.history.rescue() >= len(RECORDS)
    assert {each.stat().st_mode & 0o777 for each in path.parent.glob("*.sqlite3")} == {0o600}


def test_no_rescue_finds_deleted_records_however_sqlite_was_built(path):
    with closing(connect(path)) as db:
        db.execute("PRAGMA secure_delete = OFF")  # as it is on Windows
        upgrade(db)
        for table in ("attempts", "games", "scores"):
            db.execute(f"DELETE FROM {table}")
    assert not list(carve(path))


def test_two_windows_that_both_rescue_keep_what_each_played(path):
    DAMAGE["header"](path)
    windows = [Machine(path, attempt()), Machine(path, attempt())]
    assert [each.history.rescue() - len(RECORDS) for each in windows] == [1, 2]
    assert len(list(path.parent.glob("*damaged*"))) == 1


def test_a_rescue_that_the_disk_refuses_changes_nothing(path):
    DAMAGE["header"](path)
    damaged, machine = path.read_bytes(), Machine(path, attempt())
    path.with_suffix(".new").mkdir()
    assert (machine.history.rescue(), machine.history.damaged) == (0, True)
    assert "can't be used just now" in machine.troubles[-1]
    assert (path.read_bytes(), machine.red.skill(TWENTY_FOUR).hands) == (damaged, 1)
    assert list(path.parent.glob("*damaged*")) == []


def test_the_empty_file_of_a_first_launch_that_was_killed_is_no_damage(tmp_path):
    (path := tmp_path / "new.sqlite3").touch()
    machine = Machine(path)
    machine.history.maintain()
    machine.history.save(attempt())
    assert (machine.troubles, len(Machine(path).export())) == ([], 1)


@pytest.mark.parametrize("noticed", [True, False])
def test_an_open_window_goes_on_with_the_history_that_another_has_rescued(path, noticed):
    window, before, after = Machine(path, attempt()), attempt(), attempt()
    DAMAGE["header"](path)
    if noticed:
        window.history.save(before)
    Machine(path).history.rescue()
    assert window.history.players() == ["Red"]
    window.history.save(before, after)
    assert (window.history.damaged, window.history.waiting) == (False, False)
    assert (len(window.troubles), len(Machine(path).export())) == (noticed, len(RECORDS) + 3)


def test_a_rescue_takes_in_what_was_played_in_windows_that_have_closed(path):
    DAMAGE["header"](path)
    for _ in range(2):
        Machine(path, *game()).history.close()
    Machine(path).history.save_held()  # too soon, so they stay held
    assert Machine(path).history.rescue() == len(RECORDS) + 8
    assert list(path.parent.glob("held-*")) == []


@pytest.mark.parametrize("change", [False, True], ids=["launch", "rename"])
def test_every_lost_history_keeps_its_backup_however_large_the_next_is(path, change):
    Machine(path).history.maintain()
    backups = set()
    for size in (100, 200):
        backups.add(backup_path(path).read_bytes())
        os.utime(backup_path(path), (0, 0))
        path.unlink()
        history = Machine(path, *game(points=[1] * size)).history
        players.rename(history, "Red", "Rose") if change else history.maintain()
    assert {each.read_bytes() for each in path.parent.glob("*earlier*")} == backups


@pytest.mark.parametrize("damaged", [False, True])
def test_an_export_has_the_results_that_are_held(path, run, damaged):
    hold(path.parent, Changes(game()), Names())
    if damaged:
        DAMAGE["header"](path)
    assert len(run("export").lines) == len(RECORDS) + 4


def test_a_damaged_file_that_was_moved_away_is_rescued_from_its_backup(path):
    Machine(path).history.maintain()
    DAMAGE["header"](path)
    machine = Machine(path, attempt())
    path.unlink()
    assert machine.history.rescue() == len(RECORDS) + 1


def test_held_results_go_to_the_name_as_it_is_spelt_here(path):
    DAMAGE["header"](path)
    Machine(path, attempt(player="red")).history.close()
    (machine := Machine(path)).history.rescue()
    assert machine.history.players() == ["Red"]


@pytest.mark.parametrize(("given", "then"), [(None, "Red"), ("red", "Red"), ("Player", "Player")])
@pytest.mark.parametrize("closed", [False, True], ids=["open", "closed"])
def test_play_during_damage_goes_to_the_player_who_was_meant(path, given, then, closed):
    sql(path, """INSERT INTO notes VALUES ('player', '"Red"')""")
    DAMAGE["format number"](path)
    window, played = Machine(path), attempt(player=given or "Player")
    assert profile_of(window.history, given).name == played.player
    window.history.save(played)
    if closed:
        window.history.close()
        window = Machine(path)
    window.history.rescue()
    assert json.loads(window.export()[-1]).items() >= {"id": played.id, "player": then}.items()


def test_settings_made_during_damage_add_to_those_that_are_rescued(path):
    before = Machine(path)
    before.red.remember("settings", {"rounds": 3, "level": "easy"})
    before.history.remember("players", ["Blue"])
    before.history.close()
    DAMAGE["format number"](path)
    window = Machine(path)
    window.red.remember("settings", {"rounds": 5})
    window.history.remember("players", ["Green"])
    window.history.rescue()
    assert window.red.recall("settings") == {"rounds": 5, "level": "easy"}
    assert window.history.players() == ["Blue", "Green", "Red"]


def test_results_that_stay_held_are_exported_and_said_to_be_left_out(path, run, monkeypatch):
    hold(path.parent, Changes(game()), Names())
    monkeypatch.setattr(History, "save_held", lambda history: None)
    assert len(run("export").lines) == len(RECORDS) + 4
    for command in ("stats", "report", "players"):
        assert "left out" in run(command).err


def test_the_backup_of_a_lost_history_can_be_imported(path, run):
    Machine(path).history.maintain()
    os.utime(backup_path(path), (0, 0))
    path.unlink()
    Machine(path, attempt()).history.maintain()
    earlier = path.with_suffix(".earlier.sqlite3")
    assert run("import", earlier).status == 0
    assert len(run("export").lines) == len(RECORDS) + 1
    DAMAGE["zeroed page"](earlier)
    refused = run("import", earlier)
    assert refused.status == 2 and "earlier.sqlite3: it is a damaged history" in refused.err
