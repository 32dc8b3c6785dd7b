import io
import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import Desk

from make24.core import InputError
from make24.core.history.lines import read_export
from make24.core.history.progress import progress_of


def records(data):
    return list(read_export(io.BufferedReader(io.BytesIO(data))))


def played(now):
    desk = Desk(now=now)
    desk.play_out(desk.game("daily"))
    desk.play_out(desk.game(rounds=3), "give_up")
    return desk


def exported(desk):
    return "".join(f"{line}\n" for line in desk.history.export())


def figures(desk):
    return progress_of(desk.profile, desk.now, 60)[1:]


EXPORT = exported(played("2027-03-09T12:00+01:00"))


def test_merging_is_a_union_in_either_order_and_twice_changes_nothing():
    one, other = played("2027-03-09T12:00+01:00"), played("2027-03-10T12:00+01:00")
    ones, others = (records(exported(desk).encode()) for desk in (one, other))
    assert len(one.history.merge(others)) == len(other.history.merge(ones)) == 8
    assert one.history.merge(others) == []
    one.now = other.now
    assert exported(one) == exported(other)
    assert figures(one) == figures(other)
    assert one.profile.streak(one.now) == 2


def test_replaying_the_log_gives_what_playing_it_gave():
    desk, fresh = played("2027-03-10T12:00+01:00"), Desk()
    fresh.history.merge(records(exported(desk).encode()))
    desk.wait(3600)
    fresh.now = desk.now
    assert figures(fresh) == figures(desk)


def test_a_name_in_another_case_is_the_same_player():
    desk = played("2027-03-10T12:00+01:00")
    desk.history.merge(records(EXPORT.replace('"Player"', '"player"').encode()))
    assert (desk.history.players(), desk.profile.streak(desk.now)) == (["Player"], 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_an_export_as_a_shell_may_save_it(encoding):
    saved = EXPORT.replace("\n", "\r\n\r\n").encode(encoding)
    assert records(saved) == records(EXPORT.encode())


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
        {"id": "x" * 30_000},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_bad_line_is_named(change):
    first = json.loads(EXPORT.splitlines()[0])
    with pytest.raises(InputError, match=r"^line 9 "):
        records((EXPORT + json.dumps(first | change)).encode())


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


@settings(max_examples=400)
@given(mangled() | st.binary() | st.just(b"[" * 5000))
def test_any_file_is_merged_or_refused(data):
    desk = Desk()
    with suppress(InputError):
        added = desk.history.merge(records(data))
        assert len(desk.history.export()) == len(added)
        assert all(name.isprintable() for name in desk.history.players())
        figures(desk)
    assert desk.troubles == []
