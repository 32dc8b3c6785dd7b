"""The fixtures never change: every later release must open them whole."""

import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from recording import DAILY, NOON, PRACTICE, SPRINT, Machine, attempt, game, sql

from make24.core.history.damage import FORMAT
from make24.core.history.format1 import board_titled
from make24.core.history.lines import to_line, to_record
from make24.core.history.missed import most_missed
from make24.core.history.profile import profile_of
from make24.core.history.scope import Scope
from make24.core.history.scoreboard import recent_games, top_scores
from make24.core.history.transfer import merge
from make24.core.records import Board, RoundState, deal_key
from make24.core.rule_sets import TWENTY_FOUR

FIXTURES = Path(__file__).parents[2] / "fixtures"
TODAY = deal_key(DAILY, None, NOON.date())


def load(path, number):
    """Makes the history, and returns the lines that its release exported."""
    sql(path, (FIXTURES / f"history-format-{number}.sql").read_text(encoding="utf-8"))
    return (FIXTURES / f"history-format-{number}.jsonl").read_text().splitlines()


def assert_holds_format_1(machine, lines):
    for old, new in zip(lines, machine.export(), strict=True):
        assert json.loads(old).items() <= json.loads(new).items()
    history, player = machine.history, profile_of(machine.history)
    assert history.players() == ["Player", "Équipe 2"]
    assert (player.streak(TWENTY_FOUR, NOON), player.skill(TWENTY_FOUR).hands) == (1, 6)
    assert (player.best(DAILY), player.best(PRACTICE)) == (548, 125)
    assert [result.player for result in top_scores(history, SPRINT)] == ["Équipe 2"]
    assert len(recent_games(history)) == 4
    assert machine.troubles == []


def test_a_history_in_format_1_opens_whole(path):
    lines, machine = load(path, 1), Machine(path)
    assert_holds_format_1(machine, lines)
    assert machine.history.recall("settings/practice/krypto/Player") == {"seconds": 45}
    begun = NOON.replace(hour=13, minute=3, second=25)
    assert profile_of(machine.history, "Équipe 2").kept(TODAY, 0) == RoundState(9, (), True, begun)


def test_an_export_in_format_1_imports_whole(path):
    lines, machine = load(path, 1), Machine()
    merge(machine.history, map(to_record, lines))
    assert_holds_format_1(machine, lines)


def test_a_history_in_format_2_opens_whole(path):
    lines, machine = load(path, 2), Machine(path)
    assert list(map(to_record, machine.export())) == list(map(to_record, lines))
    assert sorted(machine.red.bests().values()) == [2, 10, 100, 300]
    assert machine.red.streak(TWENTY_FOUR, NOON) == 1
    assert machine.red.kept(TODAY, 1) == RoundState(4, ("a hint",), True, NOON)
    assert (machine.history.recall("theme"), machine.troubles) == ("day", [])


def test_a_history_in_format_3_opens_whole(path):
    lines, machine = load(path, 3), Machine(path)
    machine.history.maintain()
    assert list(map(to_record, machine.export())) == list(map(to_record, lines))
    [missed] = most_missed(machine.history, Scope())
    assert (str(missed.puzzle), missed.puzzle.rules.name) == ("0.2 3/4 5 8 → 7", "fractions")
    assert sorted(machine.red.bests().values()) == [122, 175, 205]
    assert sorted(profile_of(machine.history).bests().values()) == [5, 125]
    assert profile_of(machine.history).kept("deal", 1) == RoundState(4, ("a hint",))
    assert (machine.history.recall("theme"), machine.troubles) == ("day", [])


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_history_gives_the_report_that_its_export_does(path, run, monkeypatch, number):
    lines = load(path, number)
    opened = run("report", "--json").lines
    assert Machine(path).history.one("PRAGMA user_version", (), int) == FORMAT
    monkeypatch.setenv("MAKE24_HOME", str(path.parent / "new"))
    run("import", FIXTURES / f"history-format-{number}.jsonl")
    assert run("report", "--json").lines == opened
    attempts = sum(player["attempts"] for player in opened[0]["players"])
    assert attempts == sum('"kind": "attempt"' in line for line in lines)
    assert [line["id"] for line in run("export").lines] == [to_record(each).id for each in lines]


def test_a_migration_that_is_killed_half_way_is_done_again(path):
    lines = load(path, 1)
    script = """
import os, pathlib, sys
from make24.core.history import history, scores
def die(db, *_):
    db.execute("PRAGMA cache_size = 1")  # so that some of the work reaches the file
    db.execute("PRAGMA cache_spill = 1")
    db.execute("CREATE TABLE filler AS SELECT zeroblob(1000000)")
    os._exit(9)
scores.follow_result = die
history.History(pathlib.Path(sys.argv[1]), print).players()"""
    before = path.read_bytes()
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == 9
    assert path.read_bytes() != before
    assert_holds_format_1(Machine(path), lines)


def test_several_copies_may_migrate_at_once(path):
    lines = load(path, 1)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: assert_holds_format_1(Machine(path, patience=30), lines), range(4)))


def in_format_1(record, title):
    line = json.loads(to_line(record))
    for key in ("board", "board_key", "seed", "paused", "typed", "tries", "merges"):
        line.pop(key, None)
    return json.dumps(line | {"board": title} if line["kind"] == "game" else line)


def test_what_a_running_copy_of_format_1_writes_afterwards_is_taken_in(path):
    load(path, 1)
    won, result = (in_format_1(each, "Sprint · 24 · cards 1–13") for each in game(SPRINT, [1]))
    note = '{"round": 1, "seconds": 2.0, "hints": ["a"], "since": null}'
    with closing(sqlite3.connect(path, isolation_level=None)) as old:
        old.execute("SELECT * FROM skills").fetchall()
        machine = Machine(path, attempt())
        old.execute("INSERT INTO attempts VALUES ('a', 'Red', 0, '2027-03-10', 1, NULL, ?)", (won,))
        old.execute("INSERT INTO games VALUES ('g', 'Red', 0, '', 1, 5, ?)", (result,))
        old.executescript("""REPLACE INTO skills VALUES ('Red', '{}');
                             REPLACE INTO ratings VALUES ('Red', 1, 1500, 5);
                             REPLACE INTO reviews VALUES ('Red', '1 2 3 4', 0, '{}');
                             REPLACE INTO dailies VALUES ('Red', '2027-03-10', 1, 1, NULL)""")
        old.execute("REPLACE INTO notes VALUES ('daily/Red/2027-03-10', ?)", (note,))
    red = Machine(path).red
    assert (red.skill(TWENTY_FOUR).hands, red.best(SPRINT)) == (2, 1)
    assert red.kept(TODAY, 1) == RoundState(2, ("a",), True)
    machine.history.save(attempt())
    assert red.skill(TWENTY_FOUR).hands == 3


def test_an_old_pack_takes_its_rules_from_its_attempts_and_keeps_every_score():
    board = Board("pack", "krypto", {"pack": "#ab12", "rounds": 1, "seconds": 0})
    title, machine = "Pack · Week 3 · no clock · 1 hands #ab12", Machine()
    records = [*game(board, [10]), *game(board, [99])]
    merge(machine.history, (to_record(in_format_1(record, title)) for record in records))
    machine.history.save(*game(board, [500]))  # a new replay does not count
    assert machine.red.bests() == {board.key: 99}


@pytest.mark.parametrize(
    ("title", "mode", "rules", "settings"),
    [
        (
            "Practice · 24 · 3 rounds · 60 s · mixed · cards 1–13",
            "practice",
            "24",
            PRACTICE.settings,
        ),
        (
            "Countdown · 1 round · 30 s · hard · 2 large",
            "practice",
            "countdown",
            {"rounds": 1, "seconds": 30, "level": "hard", "large": 2},
        ),
        (
            "No fractions · Make 10 · 9 rounds · no clock · easy",
            "learner",
            "make10",
            {"rounds": 9, "seconds": 0, "level": "easy"},
        ),
        ("Streak · Krypto", "streak", "krypto", {}),
        ("Train · 24 · 10 rounds", "train", "24", {"rounds": 10, "cards": 13}),
        (
            "Drill · make a one · 5 rounds · no clock",
            "drill",
            "24",
            {"technique": "make_one", "rounds": 5, "seconds": 0, "cards": 13},
        ),
        (
            "Pack · First steps · no clock · 20 hands",
            "pack",
            "24",
            {"pack": "first-steps", "rounds": 20, "seconds": 0},
        ),
        (
            "Pack · First steps · 9 s · #1 · 30 s · 2 hands #0f3a",
            "pack",
            "24",
            {"pack": "#0f3a", "rounds": 2, "seconds": 30},
        ),
        ("Daily · past days", "daily", "24", {"rounds": 3, "late": 1}),
        ("Explorer · 1 3 4 6 → 10 · Make 10", "explore", "make10", {"puzzle": "1 3 4 6 → 10"}),
        ("Sprint · Chess", "unknown", "24", {"title": "Sprint · Chess"}),
        ("", "unknown", "24", {"title": ""}),
    ],
)
def test_a_title_of_format_1_is_read_as_its_board(title, mode, rules, settings):
    assert board_titled(title) == Board(mode, rules, settings)
