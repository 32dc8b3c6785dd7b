"""Processes that end, files that are busy or damaged, and names that are taken."""

import sqlite3
from contextlib import closing
from unittest.mock import Mock

import pytest
from recording import sql

from make24.core.errors import InputError
from make24.core.game import moves
from make24.core.race.host import COUNTDOWN, GRACE, RECONNECT
from make24.core.race.link import has_seat
from make24.core.race.presence import hold, host_lock
from make24.core.race.race import Phase
from make24.core.race.racer import Status
from make24.core.race.room import room_path, save_leftovers
from make24.core.records import Attempt, Result
from make24.tui.render.race import racer_banner


def test_a_new_process_returns_to_the_same_hand_on_the_same_clock(meeting):
    meeting.open()
    red, blue = meeting.join("Red", "Blue")
    meeting.deal()
    meeting.drop(red)
    meeting.solve(blue)
    meeting.wait(40)
    assert meeting.race.phase is Phase.HAND
    assert has_seat(meeting.desk.profile)
    red = meeting.join("Red")
    assert (red.view.round.seconds, red.view.round.limit) == (40, 60)
    meeting.solve(red)
    assert (red.played[1].seconds, red.played[1].paused) == (40, False)


def test_a_new_process_gets_no_second_try(meeting):
    meeting.open()
    red, _ = meeting.join("Red", "Blue")
    meeting.deal()
    red.play(moves.GiveUp())
    meeting.drop(red)
    red = meeting.join("Red")
    red.play(moves.Submit("1*2*3*4"))
    meeting.wait()
    assert (red.view, [each.outcome for each in meeting.saved(Attempt)]) == (None, ["gave_up"])


def test_a_racer_who_is_long_gone_holds_up_one_hand_only(meeting):
    meeting.open()
    red, blue = meeting.join("Red", "Blue")
    meeting.deal()
    meeting.drop(red)
    meeting.solve(blue)
    meeting.wait(max(60 + GRACE, RECONNECT))
    meeting.deal()
    meeting.solve(blue)
    assert (meeting.race.phase, meeting.race.standing_of("Red").here) == (Phase.REVIEW, False)


def test_a_name_is_raced_by_one_process_at_a_time(meeting):
    meeting.open()
    first, second, third = meeting.join("Red", "Red", "Red")
    meeting.deal()
    assert (second.status, second.view) == (Status.NAME_IN_USE, None)
    meeting.leave(third)
    assert first.view.round.face_up
    meeting.drop(first)
    assert second.view.round.face_up


def test_a_waiting_racer_joins_each_room_that_opens(meeting):
    red = meeting.join("Red")
    assert red.status is Status.NO_ROOM
    for _ in range(2):
        meeting.open()
        meeting.deal()
        meeting.solve(red)
        meeting.host.close()
        meeting.wait()
        assert red.status is Status.CLOSED
        assert not has_seat(meeting.desk.profile)
    assert len(meeting.saved(Attempt)) == 2


def test_when_the_host_dies_racers_are_told_and_save_what_it_did_not(meeting):
    meeting.open()
    red, blue = meeting.join("Red", "Blue")
    meeting.deal()
    meeting.kill_host()
    meeting.solve(red)
    assert (red.status, blue.status, blue.view) == (Status.HOST_LOST, Status.HOST_LOST, None)
    assert [each.player for each in meeting.saved(Attempt)] == ["Red"]


@pytest.mark.parametrize("later", ["launch", "race"])
def test_when_everyone_dies_the_attempts_are_saved_later(meeting, later):
    meeting.open()
    red = meeting.join("Red")
    meeting.deal()
    red.play(moves.Submit("1*2*3*4"))
    meeting.kill_host()
    meeting.racers.clear()
    assert meeting.saved(Attempt) == []
    meeting.open() if later == "race" else save_leftovers(meeting.desk.history)
    assert len(meeting.saved(Attempt)) == 1


def test_a_busy_room_delays_an_answer_but_not_its_time(meeting):
    meeting.open()
    red = meeting.join("Red")
    meeting.deal()
    meeting.wait(2)
    with closing(sqlite3.connect(room_path(meeting.desk.history))) as other:
        other.execute("BEGIN IMMEDIATE")
        meeting.solve(red)
        assert (red.played[1].solved, meeting.saved(Attempt)) == (True, [])
    meeting.wait(3)
    assert [each.seconds for each in meeting.saved(Attempt)] == [2]


def test_a_busy_history_holds_up_no_racer_and_loses_nothing(meeting):
    history = meeting.desk.history
    meeting.open()
    red, blue = meeting.join("Red", "Blue")
    history.database.patience = 0
    with closing(sqlite3.connect(history.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        meeting.deal()
        red.play(moves.Submit("1*2*3*4"))
        assert meeting.desk.troubles == []  # so no racer has touched it
        meeting.solve(blue)
    assert "can't be used just now" in meeting.desk.troubles.pop()
    meeting.host.close()
    assert len(meeting.saved(Attempt)) == 2


def test_there_is_one_host_at_a_time(meeting):
    meeting.open()
    with pytest.raises(InputError, match="already open"):
        meeting.open()
    assert meeting.join("Red").status is Status.IN_ROOM


def test_a_damaged_room_is_made_afresh(meeting):
    path = room_path(meeting.desk.history)
    path.parent.mkdir(parents=True)
    path.write_bytes(b"not a database" * 99)
    meeting.open()
    assert meeting.join("Red").status is Status.IN_ROOM


@pytest.mark.parametrize(
    ("old", "new"),
    [(b"saved INT", b"sxved INT"), (b"UNIQUE", b"UNI\xffUE"), (b"\x10\0\2\2", b"\x10\0\xff\2")],
    ids=["column", "schema", "header"],
)
def test_a_room_with_one_spoilt_byte_is_made_afresh_too(meeting, old, new):
    meeting.open()
    meeting.host.close()
    path = room_path(meeting.desk.history)
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new, 1))
    meeting.open()
    red = meeting.join("Red")
    meeting.deal()
    meeting.solve(red)
    assert len(meeting.saved(Attempt)) == 1


@pytest.mark.parametrize("line", ["'{'", "CAST(x'ff' AS TEXT)", "7"])
def test_a_spoilt_attempt_in_the_room_holds_up_no_other(meeting, line):
    meeting.open()
    red = meeting.join("Red")
    meeting.deal()
    meeting.hand_in(red)
    meeting.kill_host()
    sql(room_path(meeting.desk.history), f"INSERT INTO attempts (line) VALUES ({line})")
    save_leftovers(meeting.desk.history)
    assert len(meeting.saved(Attempt)) == 1


def test_a_folder_that_cannot_be_used_is_named(meeting):
    room_path(meeting.desk.history).parent.write_text("a file")
    with pytest.raises(InputError, match=r"no room can be opened in .*race"):
        meeting.open()


def test_a_race_stands_still_while_the_room_cannot_be_written_to(meeting):
    meeting.open()
    blue = meeting.join("Blue")
    meeting.jam()
    meeting.deal()
    assert meeting.race.phase is Phase.LOBBY and "read-only" in meeting.host.held_up
    meeting.jam(False)
    meeting.wait()
    meeting.wait(COUNTDOWN + 5)
    meeting.jam()
    meeting.solve(blue)
    meeting.wait(600)
    assert (meeting.race.phase, meeting.race.number) == (Phase.HAND, 1)
    assert blue.held_up == meeting.host.held_up != ""
    meeting.jam(False)
    meeting.wait()
    assert blue.race.phase is Phase.REVIEW and blue.held_up == meeting.host.held_up == ""
    assert meeting.race.standings[0].finish.seconds == 5


def test_a_race_that_is_held_up_after_its_last_answer_still_has_results(meeting):
    meeting.open(hands=["1 2 3 4"])
    blue = meeting.join("Blue")
    meeting.deal()
    meeting.hand_in(blue)
    meeting.jam()
    meeting.wait()
    meeting.host.close()
    assert [result.player for result in meeting.saved(Result)] == ["Blue"]


@pytest.mark.parametrize("step", ["link.hold", "room.Room.set_seat"])
def test_a_racer_who_can_take_no_seat_is_told_why_until_they_can(meeting, monkeypatch, step):
    meeting.open()
    with monkeypatch.context() as patch:
        patch.setattr(
            f"make24.core.race.{step}", Mock(side_effect=sqlite3.OperationalError("read-only"))
        )
        blue = meeting.join("Blue")
        assert (blue.status, meeting.board()) == (Status.SHUT_OUT, [])
        assert "You can't join: read-only." in racer_banner(blue, 0).plain
    meeting.wait()
    assert (blue.status, meeting.board()) == (Status.IN_ROOM, [(1, "Blue")])


def test_no_room_opens_on_a_lock_that_is_another_accounts(meeting, monkeypatch):
    (lock := host_lock(meeting.desk.history)).parent.mkdir(parents=True)
    lock.touch()
    read_only = sqlite3.connect(f"{lock.as_uri()}?mode=ro", uri=True, isolation_level=None)
    monkeypatch.setattr("make24.core.race.opening.hold", lambda *_: read_only)
    with pytest.raises(InputError, match=r"no room can be opened.*readonly"):
        meeting.open()


def test_the_room_is_as_private_as_the_history(meeting):
    history = meeting.desk.history
    history.remember("player", "Blue")
    history.path.chmod(0o600)
    meeting.open()
    files = room_path(history).parent.glob("room.*")
    assert {each.stat().st_mode & 0o777 for each in files} == {0o600}


def test_a_racer_waits_while_the_host_makes_the_room(meeting):
    with closing(hold(host_lock(meeting.desk.history))):
        assert meeting.join("Blue").status is Status.NO_ROOM
