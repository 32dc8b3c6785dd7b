import errno
import io
import json
import os
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st
from recording import NOON, SPRINT, Machine, attempt, daily, game

from make24.core.errors import InputError
from make24.core.history import derived, players
from make24.core.history.file import backup_path
from make24.core.history.profile import Profile, profile_of
from make24.core.history.transfer import merge
from make24.core.records import Board, RoundState
from make24.core.rule_sets import TWENTY_FOUR

PACK = Board("pack", "24", {"pack": "#ab12", "rounds": 3})
DERIVED = """player_skills rating_history review_cards daily_tallies deals scores day_tallies
             technique_tallies plays pack_games""".split()  # noqa: SIM905


def played(name):
    kinds = daily(player=name), game(points=[0, 5, 0], player=name), game(PACK, player=name)
    return [record for kind in (*kinds, game(SPRINT, [1, 1], player=name)[:-1]) for record in kind]


@pytest.fixture
def machine(path):
    machine = Machine(path, *played("Red"), *played("Blue"))
    for name in ("Red", "Blue"):
        Profile(machine.history, name).remember("rules", name)
        Profile(machine.history, name).keep("deal", 0, RoundState(len(name)))
    machine.history.maintain()
    return machine


def owners(machine):
    return {json.loads(line)["id"]: json.loads(line)["player"] for line in machine.export()}


def assert_follows_from_the_log(history):
    def tables():
        return [set(history.rows(f"SELECT * FROM {table}")) for table in DERIVED]

    kept_up = tables()
    history.database.write(derived.rebuild)
    assert kept_up == tables()


def test_a_renamed_player_keeps_everything(machine):
    history, red = machine.history, machine.red
    history.remember("player", "Red")
    before = red.skill(TWENTY_FOUR), red.bests(), red.streak(TWENTY_FOUR, NOON)
    players.rename(history, "red", '  Rosé  "R" \\1')
    rose = profile_of(history)
    assert history.players() == ["Blue", rose.name] == ["Blue", 'Rosé "R" \\1']
    assert (rose.skill(TWENTY_FOUR), rose.bests(), rose.streak(TWENTY_FOUR, NOON)) == before
    assert (rose.recall("rules"), rose.kept("deal", 0)) == ("Red", RoundState(3))
    assert (red.recall("rules"), red.kept("deal", 0), red.bests()) == (None, None, {})
    assert set(owners(machine).values()) == {"Blue", rose.name}


def test_a_name_can_change_its_case_but_not_take_another_players(machine):
    players.rename(machine.history, "Red", "RED")
    for old, new, cause in [
        ("RED", "blue", "already"),
        ("Green", "x", "no player"),
        ("RED", "", "1 to"),
    ]:
        with pytest.raises(InputError, match=cause):
            players.rename(machine.history, old, new)
    assert players.hands_played(machine.history) == {"Blue": 11, "RED": 11}


def test_a_name_that_ends_in_another_keeps_its_own_settings(machine):
    machine.history.save(attempt(player="7B/Red"))
    other = Profile(machine.history, "7B/Red")
    other.remember("rules", "krypto")
    players.remove(machine.history, "Red")
    assert other.recall("rules") == "krypto"


def test_a_merge_keeps_both_histories_and_the_targets_settings(machine):
    machine.red.remember("browser", "secret")
    before = machine.export()
    saved = players.merge(machine.history, "Red", "Blue")
    blue = Profile(machine.history, "Blue")
    assert players.hands_played(machine.history) == {"Blue": 22}
    assert (blue.recall("rules"), blue.recall("browser")) == ("Blue", None)
    assert blue.dailies(TWENTY_FOUR)[NOON.date()].played == 3
    assert saved.read_text().splitlines() == before


@given(st.lists(st.tuples(*[st.sampled_from(["Red", "Blue", "Green", "Grey"])] * 2), max_size=4))
def test_after_any_changes_the_derived_tables_are_what_the_log_gives(changes):
    machine = Machine(None, *played("Red"), *played("Blue"), *played("Green"))
    history, hands = machine.history, {"Red": 11, "Blue": 11, "Green": 11}
    for old, new in changes:
        if old not in hands:
            history.save(attempt(player=old))
            hands[old] = 1
        elif old == new:
            players.remove(history, old)
            del hands[old]
        else:
            (players.merge if new in hands else players.rename)(history, old, new)
            hands[new] = hands.get(new, 0) + hands.pop(old)
    assert players.hands_played(history) == hands
    assert_follows_from_the_log(history)


@given(st.permutations(range(4)))
def test_imports_in_any_order_give_what_the_log_gives(order):
    weeks = [played("Red") + played("Blue") for _ in order]
    machine = Machine()
    for week in order:
        merge(machine.history, weeks[week])
    assert_follows_from_the_log(machine.history)


def test_play_goes_on_after_the_file_has_been_compacted(machine):
    players.remove(machine.history, "Red")
    machine.history.save(*game(player="Blue"))
    assert players.hands_played(machine.history) == {"Blue": 14}
    assert_follows_from_the_log(machine.history)


@pytest.mark.parametrize("new", [None, "Rose", "Blue"], ids=["remove", "rename", "merge"])
def test_no_rescue_undoes_a_change(path, machine, new):
    with closing(sqlite3.connect(path)) as db:  # as SQLite leaves old copies about, on some systems
        db.executescript("""PRAGMA secure_delete = OFF;
                            CREATE TABLE old AS SELECT line FROM attempts; DROP TABLE old""")
    change = {None: players.remove, "Rose": players.rename, "Blue": players.merge}[new]
    change(machine.history, "Red", *filter(None, [new]))
    after = owners(machine)
    machine.history.close()
    assert b'"player": "Red"' not in path.read_bytes() + backup_path(path).read_bytes()
    with path.open("r+b") as damaged:
        damaged.write(b"\xff" * 100)
    later = Machine(path)
    later.history.rescue()
    assert owners(later) == after
    assert "Red" not in later.history.players()


def test_a_damaged_history_is_not_changed_and_keeps_its_backup(path, machine):
    path.write_bytes(path.read_bytes().replace(b'"rated": true', b'"rated": tru\xff', 1))
    before = path.read_bytes(), backup_path(path).read_bytes()
    with pytest.raises(InputError, match="can't be changed"):
        players.remove(machine.history, "Blue")
    assert (path.read_bytes(), backup_path(path).read_bytes()) == before
    assert machine.history.damaged


def test_a_window_that_is_open_follows_a_rename_but_a_newcomer_may_take_the_name(path, machine):
    window = Machine(path)
    profile_of(window.history, "Red")
    players.rename(machine.history, "Red", "Rose")
    players.merge(machine.history, "Rose", "Blue")
    window.history.save(attempt(player="Red"))
    assert players.hands_played(machine.history) == {"Blue": 23}
    profile_of(window.history, "Red")
    window.history.save(attempt(player="Red"))
    assert players.hands_played(machine.history) == {"Blue": 23, "Red": 1}


def test_removing_asks_first_and_its_backup_outlasts_launches(path, machine, run, monkeypatch):
    before = run("export").out
    for answer, status in [("", 2), ("\n", 1), ("no\n", 1), ("Y\n", 0)]:
        assert run("export").out == before
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        ran = run("players", "remove", "red")
        assert (ran.status, ran.err[:33]) == (status, "Remove Red, and their hands (11)?")
    assert run("players", "remove", "Blue", "--yes").out.endswith("removed-2.jsonl\n")
    os.utime(backup_path(path), (0, 0))
    Machine(path).history.maintain()
    assert run("players").out == ""
    assert not path.with_suffix(".earlier.sqlite3").exists()
    run("import", *path.parent.glob("removed-*.jsonl"))
    assert run("export").out == before


def test_the_commands_rename_merge_and_export_one_player(machine, run):
    assert run("players", "rename", "red", "Rose").out == "Red is now Rose.\n"
    assert {line["player"] for line in run("export", "--player", "rose").lines} == {"Rose"}
    assert len(run("export", "--player", "Rose").lines) * 2 == len(run("export").lines)
    assert run("players", "merge", "Rose", "Blue").status == 0
    assert run("players").out == "Blue\t22\n"
    for arguments in [("export", "--player", "Rose"), ("players", "merge", "Blue", "blue")]:
        assert run(*arguments)[:2] == (2, "")


@pytest.mark.parametrize("fails", ["os.fsync", "make24.core.history.derived.redo"])
def test_a_change_that_fails_keeps_the_backup_and_leaves_no_part_of_a_file(
    path, machine, monkeypatch, fails
):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left")

    before = machine.export()
    monkeypatch.setattr(fails, refuse)
    with pytest.raises(InputError, match="can't be changed just now: no space left"):
        players.merge(machine.history, "Red", "Blue")
    assert machine.export() == before == Machine(backup_path(path)).export()
    assert [*path.parent.glob("*.new"), *path.parent.glob("*earlier*")] == []
    assert all(each.read_text().splitlines() == before for each in path.parent.glob("*.jsonl"))


def test_someone_who_never_chose_a_name_is_still_the_player_once_renamed(path):
    history = Machine(path, attempt(player="Player")).history
    players.rename(history, "Player", "Rose")
    assert profile_of(history).name == "Rose"


@pytest.mark.parametrize("renamed", ["before closing", "after closing"])
def test_held_results_follow_a_rename(path, machine, renamed):
    window = Machine(path)
    profile_of(window.history, "Red")
    if renamed == "before closing":
        players.rename(machine.history, "Red", "Rose")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        window.red.keep("deal", 1, RoundState(7))
        window.history.save(attempt(player="Red"))
        window.history.close()
    if renamed == "after closing":
        players.rename(machine.history, "Red", "Rose")
    machine.history.save_held()
    assert players.hands_played(machine.history) == {"Blue": 11, "Rose": 12}
    assert Profile(machine.history, "Rose").kept("deal", 1) == RoundState(7)


def test_a_name_chosen_during_damage_follows_no_earlier_rename(path, machine):
    players.rename(machine.history, "Red", "Rose")
    machine.history.close()
    path.write_bytes(bytes(100) + path.read_bytes()[100:])
    window = Machine(path)
    profile_of(window.history, "Red")
    window.history.save(attempt(player="Red"))
    window.history.rescue()
    assert players.hands_played(window.history) == {"Blue": 11, "Red": 1, "Rose": 11}


def test_a_change_stands_though_the_disk_has_no_room_for_a_new_backup(path, machine, run):
    backup_path(path).with_suffix(".new").mkdir()
    assert run("players", "remove", "Blue", "--yes").status == 0
    assert backup_path(path).exists() and run("players").out == "Red\t11\n"


def test_a_rename_to_a_name_that_has_only_a_games_result_keeps_the_tables_right(machine):
    machine.history.save(game(PACK, player="Rose")[-1])
    players.rename(machine.history, "Red", "Rose")
    assert_follows_from_the_log(machine.history)
