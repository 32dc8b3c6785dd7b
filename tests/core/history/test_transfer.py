import io
import json
import sqlite3
from argparse import Namespace
from contextlib import closing, suppress
from datetime import timedelta
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from recording import NOON, SPRINT, Machine, attempt, daily, game

from make24.core.errors import InputError
from make24.core.history import scores
from make24.core.history.lines import read_lines, read_record, to_line
from make24.core.history.progress import progress_of
from make24.core.history.transfer import merge
from make24.core.records import Board
from make24.core.rule_sets import TWENTY_FOUR
from make24.tui.commands import exchange

TOMORROW = NOON + timedelta(days=1)


def records(data):
    return [read_record(*line) for line in read_lines(io.BufferedReader(io.BytesIO(data)))]


def played(day):
    return Machine(None, *daily(begun=day), *game(points=[0, 0, 9]))


def exported(machine):
    return "".join(f"{line}\n" for line in machine.export())


def figures(machine):
    return progress_of(machine.red, TWENTY_FOUR, TOMORROW, 60)[1:], machine.red.bests()


EXPORT = exported(played(NOON))


def test_merging_is_a_union_in_either_order_and_twice_changes_nothing():
    one, other = played(NOON), played(TOMORROW)
    ones, others = (records(exported(machine).encode()) for machine in (one, other))
    assert merge(one.history, others) == merge(other.history, ones) == (6, 2, 0, ())
    assert merge(one.history, others) == (0, 0, 8, ())
    assert (exported(one), figures(one)) == (exported(other), figures(other))
    assert one.red.streak(TWENTY_FOUR, TOMORROW) == 2


def test_importing_the_log_gives_what_playing_it_gave():
    machine, fresh = Machine(), Machine()
    for record in [*daily(), *game(points=[0, 5, 0]), *game(SPRINT, [1, 0, 1])[:-1]]:
        machine.history.save(record)
    lines = records(exported(machine).encode())
    assert merge(machine.history, lines) == (0, 0, 12, ())
    merge(fresh.history, lines)
    assert figures(fresh) == figures(machine)


def test_a_name_in_another_case_is_the_same_player():
    machine = played(TOMORROW)
    merge(machine.history, records(EXPORT.replace('"Red"', '"red"').encode()))
    assert (machine.history.players(), machine.red.streak(TWENTY_FOUR, TOMORROW)) == (["Red"], 2)


def test_the_longest_record_that_can_be_saved_is_imported():
    text = "🂡" * 500
    lists = dict.fromkeys(["answers", "techniques", "typed", "tries", "merges"], (text,) * 50)
    board = Board(text, text, {text[n:]: text for n in range(20)})
    record = attempt(board, rules="24", title=text, **lists)
    assert records(exported(Machine(None, record)).encode())[0] == record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("ending", ["\r\n\r\n", ""])
def test_exports_as_a_shell_may_save_and_join_them(encoding, ending):
    saved = ("\ufeff" + EXPORT.strip().replace("\n", "\r\n") + ending).encode(encoding)
    assert records(saved * 2) == records(EXPORT.encode()) * 2


@pytest.mark.parametrize(("first", "second"), [("utf-8-sig", "utf-16"), ("utf-16", "utf-8")])
def test_exports_joined_in_two_encodings_are_refused_with_the_cause(first, second):
    with pytest.raises(InputError, match=r"^line 9 .*UTF-8"):
        records(EXPORT.encode(first) + EXPORT.encode(second))


@pytest.mark.parametrize(
    "change",
    [
        {"seconds": -1},
        {"seconds": "quick"},
        {"numbers": [1]},
        {"rules": "chess"},
        {"at": "2027-01-01T10:00:00"},
        {"at": "9999-12-31T23:59:59-12:00"},
        {"kind": "other"},
        {"player": " "},
        {"par": 0},
        {"id": "x" * 3_000_000},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_bad_line_is_named(change):
    first = json.loads(EXPORT.splitlines()[0])
    with pytest.raises(InputError, match=r"^line 9 "):
        records((EXPORT + json.dumps(first | change)).encode())


def test_many_files_are_imported_all_or_nothing(path, capsys):
    one, two, bad = (path.with_name(name) for name in ("one", "two", "bad"))
    one.write_text(EXPORT)
    two.write_text(EXPORT + to_line(attempt()))
    bad.write_text("{}")
    with pytest.raises(InputError, match=r"bad: line 1 .* Nothing was imported"):
        exchange.merge(Namespace(player=None, files=[one, bad]))
    exchange.merge(Namespace(player=None, files=[one, two]))
    assert capsys.readouterr().out == "Attempts added: 7. Games added: 2. Already here: 8.\n"
    exchange.export(Namespace(player=None))
    assert capsys.readouterr().out == two.read_text() + "\n"


def test_others_may_write_while_a_slow_file_is_read(path):
    def slowly():
        for record in game(points=[1, 2]):
            with closing(sqlite3.connect(path, timeout=0)) as other:
                other.executescript("BEGIN EXCLUSIVE; REPLACE INTO notes VALUES ('a', 1); COMMIT")
            yield record

    assert merge(Machine(path).history, slowly()) == (2, 1, 0, ())


@pytest.mark.parametrize("stage", ["reading", "adding"])
def test_an_import_that_is_interrupted_adds_nothing_and_can_be_repeated(path, monkeypatch, stage):
    def interrupt(*_):
        raise KeyboardInterrupt

    machine, lines = Machine(path), records(EXPORT.encode())
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(scores, "follow_result", interrupt)
        merge(machine.history, chain(lines, map(interrupt, [1] if stage == "reading" else [])))
    assert machine.export() == []
    assert merge(machine.history, lines) == (6, 2, 0, ())


@given(st.text() | st.text('\\xUu0é·–🂡\x7f"'))
def test_a_line_is_ascii_and_reads_back_whatever_its_text(text):
    line = to_line({"typed": [text]})
    assert (line.isascii(), json.loads(line)) == (True, {"typed": [text]})


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.dates().map(str),
    st.lists,
    max_leaves=5,
)
LINES = [json.loads(line) for line in EXPORT.splitlines()]


@st.composite
def mangled(draw):
    line = dict(draw(st.sampled_from(LINES)))
    line[draw(st.sampled_from(sorted(line)))] = draw(VALUES)
    return json.dumps(line).encode()


@settings(max_examples=200, deadline=None)
@given(mangled() | st.binary() | st.just(b"[" * 5000))
def test_any_file_is_merged_or_refused(data):
    machine = Machine()
    with suppress(InputError):
        added = merge(machine.history, records(data))
        assert len(records(exported(machine).encode())) == added.attempts + added.games
        assert all(name.isprintable() for name in machine.history.players())
        figures(machine)
    assert machine.troubles == []


def test_an_export_beside_an_empty_one_is_not_taken_for_your_own(path, run):
    path.with_name("empty").touch()
    path.with_name("red").write_text(EXPORT.replace('"Red"', '"Player"'))
    run("import", path.with_name("empty"), path.with_name("red"))
    assert Machine(path).history.players() == ["Player (red)"]
