"""Good input, a little spoilt, is followed from its parser to what is played, printed or saved."""

import csv
import errno
import io
import json
import shutil
import socket
from argparse import ArgumentTypeError
from contextlib import closing
from functools import cache, partial
from pathlib import Path

import msgspec
import pytest
from duelling import accept, code_of
from fuzzing import RULE_NAMES, altered, spliced
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from packs import read
from playing import Desk, answer, dealt
from racing import Meeting
from recording import Machine, game

from make24.core.duel.challenge import Challenge
from make24.core.duel.code import pack, read_code, write_code
from make24.core.errors import InputError
from make24.core.game.recorder import Recorder
from make24.core.history.changes import Changes
from make24.core.history.held import hold
from make24.core.history.lines import to_record
from make24.core.history.names import Names
from make24.core.puzzle import hand_to_json, spell
from make24.core.records import Attempt
from make24.puzzles.duels import challenge_from, take_up
from make24.tui.commands import values
from make24.tui.render.duel import side_by_side, verdict
from make24.tui.web.address import listen

with_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@cache
def puzzles_of(rules):
    return [hand.puzzle for hand in dealt(Desk().setup("practice", rules, seed=1), 2)]


@cache
def contents_of(mode, rules):
    """What is inside a game's code, and inside the reply to it."""
    red, blue = Desk(name="Red"), Desk(name="Blue")
    sent = red.game(mode, rules, seed=1, rounds=2)
    for move in ("win", "give_up"):
        red.play(sent, move)
    code = code_of(sent)
    reply = code_of(blue.play_out(accept(blue, code), "wait", 600))
    return [json.loads(msgspec.json.encode(read_code(each))) for each in (code, reply)]


GAMES = [*(("practice", rules) for rules in RULE_NAMES), ("television", "countdown")]
CONTENTS = st.sampled_from(GAMES).flatmap(lambda each: st.sampled_from(contents_of(*each)))


@settings(max_examples=250)
@given(altered(CONTENTS, "hunt", "television", "2^3", "9!^9!"))
def test_any_code_is_refused_or_ends_in_a_reply_that_can_be_shown(content):
    desk = Desk(name="Green")
    try:
        opened = take_up(read_code(pack(json.dumps(content).encode())), desk.profile)
    except InputError as error:
        assert str(error).isprintable()
        return
    if not isinstance(opened, Challenge):
        duel = Recorder(opened, desk.profile, desk.clock)
        opened = challenge_from(desk.play_out(duel, "give_up"))
    match = read_code(write_code(opened)).match
    assert match == opened.match
    shown = [verdict(match), *(cell for row in side_by_side(match, tall=False) for cell in row)]
    assert all(each.plain.isprintable() for each in shown)


def as_objects(rules):
    return [{"nums": list(hand_to_json(p.numbers)), "target": p.target} for p in puzzles_of(rules)]


LAYOUTS = [
    lambda rows, rules: [row | {"rules": rules} for row in rows],
    lambda rows, rules: {"rules": rules, "title": "Monday", "puzzles": rows},
    lambda rows, rules: {"rules": rules, "easy": rows[:1], "hard": rows[1:]},
    lambda rows, rules: {"rules": rules, "weeks": [{"puzzles": [row]} for row in rows]},
    lambda rows, rules: [{"rules": rules, "puzzle": row, "solutions": ["a+b"]} for row in rows],
]
RULES, LAYOUT = st.sampled_from(RULE_NAMES), st.sampled_from(LAYOUTS)
PACKS = st.builds(lambda layout, rules: layout(as_objects(rules), rules), LAYOUT, RULES)
WORDS = ["nums", "target", "rules", "answer", "verdict", "1 2 3 4", "4!", "9!^9!"]
PIECES = st.sampled_from([*'\n,;\t"#=[]{}:^!√ -/.0\x1b\ufeff', "", "99999", "\\ud800", "NaN"])


def spoilt(documents):
    return altered(documents, *WORDS).map(json.dumps) | spliced(documents.map(json.dumps), PIECES)


@given(LAYOUT, RULES, st.sampled_from([None, 0, 2, "\t"]))
def test_a_json_pack_reads_back_in_any_layout_under_any_rules(layout, rules, indent):
    text = json.dumps(layout(as_objects(rules), rules), indent=indent)
    assert [row.puzzle for row in read(text).rows] == puzzles_of(rules)


@pytest.fixture
def run_on(run, tmp_path):
    """Runs a command on a file of this text. None if it is refused, with one harmless line."""

    def run_on(text, *command):
        (tmp_path / "given").write_text(text, encoding="utf-8", newline="")
        ran = run(*command, tmp_path / "given")
        assert ran.status in (0, 2), ran.err
        assert ran.status == 0 or (not ran.out and ran.err.removesuffix("\n").isprintable())
        return None if ran.status else ran

    return run_on


@settings(with_fixtures, max_examples=150)
@given(spoilt(PACKS))
def test_any_json_pack_is_refused_or_dealt_as_a_pack_of_the_same_puzzles(run_on, text):
    if ran := run_on(text, "deal", "--pack"):
        assert [row.puzzle for row in read(ran.out).rows] == [row.puzzle for row in read(text).rows]


def answered(rules):
    return [
        {"name": "Red", "hand": spell(p.numbers), "target": p.target, "rules": rules}
        | {"answer": answer(p)}
        for p in puzzles_of(rules)
    ]


def as_table(rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([rows[0], *(row.values() for row in rows)])
    return text.getvalue()


def as_lines(rows):
    return "\n".join(map(json.dumps, rows))


ROWS = RULES.map(answered)
SHEETS = st.builds(as_table, ROWS, st.sampled_from(",;\t")) | ROWS.map(as_lines)


@settings(with_fixtures, max_examples=25)
@given(SHEETS | ROWS.map(json.dumps))
def test_a_sheet_of_right_answers_is_right_in_any_format_under_any_rules(run_on, text):
    marked = run_on(text, "check", "--json", "--file")
    assert [line["verdict"] for line in marked.lines] == ["correct"] * 2


@settings(with_fixtures, max_examples=150)
@given(spliced(SHEETS, PIECES) | altered(ROWS, *WORDS).map(as_lines))
def test_any_sheet_is_refused_or_gets_the_same_marks_as_json_and_as_a_table(run_on, text):
    if marked := run_on(text, "check", "--json", "--file"):
        table = run_on(text, "check", "--csv", "--file").out.removeprefix("\ufeff")
        rows = list(csv.reader(io.StringIO(table, newline="")))[-len(marked.lines) :]
        assert [row[-3] for row in rows] == [line["verdict"] for line in marked.lines]


FIXTURES = sorted(Path(__file__).parents[1].glob("fixtures/history-format-*.jsonl"))
EXPORTS = st.sampled_from(
    [list(map(json.loads, each.read_text().splitlines())) for each in FIXTURES]
)


@settings(with_fixtures, max_examples=50)
@given(altered(EXPORTS, "daily", "pack", "Daily", "2027-03-10", "0001-01-01T00:00:00+14:00"))
def test_an_export_of_any_format_is_refused_whole_or_can_be_reported_on(home, run, run_on, lines):
    shutil.rmtree(home, ignore_errors=True)
    imported = run_on(as_lines(lines), "import")
    assert bool(run("export").out) == bool(imported)
    for command in ("stats", "report"):
        assert not imported or run(command, "--json").status == 0


def overwrite(path, damage):
    data = bytearray(path.read_bytes())
    for share, new in damage:
        start = int(share * (len(data) - len(new)))
        data[start : start + len(new)] = new
    path.write_bytes(data)


BYTES = st.binary(min_size=1, max_size=8) | st.sampled_from([bytes(4096), b"\xff" * 4096])
DAMAGE = st.lists(st.tuples(st.floats(0, 1), BYTES), min_size=1, max_size=4)


@settings(with_fixtures, max_examples=25)
@given(DAMAGE)
def test_any_damage_to_a_history_with_a_backup_loses_no_record(home, damage):
    shutil.rmtree(home, ignore_errors=True)
    path, records = home / "history.sqlite3", [*game(), *game(player="Blue")]
    with closing(Machine(path, *records).history) as history:
        history.maintain()
    overwrite(path, damage)
    machine = Machine(path)
    with closing(machine.history) as history:
        history.maintain()
        if history.damaged:
            history.rescue()
        assert {to_record(line).id for line in machine.export()} >= {each.id for each in records}


@settings(with_fixtures, max_examples=25)
@given(DAMAGE)
def test_a_spoilt_file_of_held_results_is_taken_in_whole_or_left_alone(home, run, damage):
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    hold(home, Changes(game(points=[5] * 12)), Names(chosen={"Red": 0}))
    overwrite(held := next(home.glob("held-*")), damage)
    exported = run("export")
    assert (exported.status, len(exported.lines)) == (0, 0 if held.exists() else 13)


@settings(with_fixtures, max_examples=25)
@given(DAMAGE)
def test_a_spoilt_history_is_imported_whole_or_refused(home, run, damage):
    shutil.rmtree(home, ignore_errors=True)
    Machine(other := home / "other/history.sqlite3", *game(points=[5] * 12)).history.close()
    overwrite(other, damage)
    imported = run("import", other)
    assert (imported.status, len(run("export").lines)) in [(0, 13), (2, 0)]


def hold_a_race(home):
    """Returns how many attempts the history then has."""
    meeting = Meeting(home)
    with closing(meeting.desk.history):
        meeting.open()
        racer = meeting.join("Blue")
        meeting.deal()
        meeting.solve(racer)
        meeting.leave(racer)
        meeting.host.close()
        return len(meeting.saved(Attempt))


@settings(with_fixtures, max_examples=25)
@given(DAMAGE)
def test_a_race_can_be_held_whatever_has_become_of_the_last_room(home, damage):
    shutil.rmtree(home, ignore_errors=True)
    hold_a_race(home)
    overwrite(home / "race/room.sqlite3", damage)
    assert hold_a_race(home) == 2


ADDRESSES = st.sampled_from(["https://maths.example.org/", "http://[::1]:80", "HTTP://a.test:8024"])


@given(spliced(ADDRESSES, st.sampled_from([*":/[]@?\n\x1bé8", "", ":443", ":80"])))
def test_any_address_is_refused_or_read_as_an_origin_that_reads_the_same_again(text):
    try:
        origin = values.origin(text)
    except ArgumentTypeError as error:
        assert str(error).isprintable()
    else:
        assert values.origin(origin) == origin and origin.count("/") == 2


@settings(with_fixtures)
@given(
    spliced(st.sampled_from(["127.0.0.1", "::1"]), st.sampled_from([*":.%/ \x1bé\udcff", "x" * 64]))
)
def test_any_host_is_read_or_refused_in_plain_words(monkeypatch, host):
    def taken(*_, **__):
        raise OSError(errno.EADDRINUSE, "")

    # No name is looked up, and no socket is opened.
    monkeypatch.setattr(
        socket, "getaddrinfo", partial(socket.getaddrinfo, flags=socket.AI_NUMERICHOST)
    )
    monkeypatch.setattr(socket, "create_server", taken)
    with pytest.raises(InputError) as refusal:
        listen(host, 8024)
    assert str(refusal.value).isprintable()
