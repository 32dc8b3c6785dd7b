"""Each kind of game, and each change to a history, is killed at every one of its writes."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
from duelling import HANDS, accept, code_of, sent
from killing import kills
from packs import read
from playing import Desk
from racing import Meeting
from recording import Machine, daily, game, sql

from make24.core.game.modes.pack import PACK_SETTINGS
from make24.core.game.recorder import Recorder
from make24.core.history.changes import Changes
from make24.core.history.file import history_path
from make24.core.history.held import hold
from make24.core.history.lines import to_line, to_record
from make24.core.history.names import Names
from make24.core.history.players import hands_played
from make24.core.race.room import save_leftovers
from make24.core.records import Attempt, Result
from make24.puzzles.packs import set_up_pack
from make24.tui.commands import main

CODE = sent(Desk(name="Blue"))
PACK = '{"rules": "24;size=3;allow=factorial,join", "puzzles": [[1, 1, 2], [1, 2, 2]]}'
GAMES = {
    "daily": lambda desk: desk.game("daily"),
    "challenge": lambda desk: accept(desk, CODE),
    "bot": lambda desk: desk.game("duel", seed=1),
    "course": lambda desk: desk.game("checkpoint", unit="two_cards", seed=1),
    "json pack with extra operators": lambda desk: Recorder(
        set_up_pack(read(PACK), PACK_SETTINGS), desk.profile, desk.clock
    ),
}


@contextmanager
def reopened():
    """The history as the next launch finds it, which must be sound."""
    machine = Machine(history_path())
    with closing(machine.history) as history:
        history.players()
        history.maintain()
        save_leftovers(history)
        yield machine
    assert machine.troubles == []


def saved(kind):
    with reopened() as machine:
        records = list(map(to_record, machine.export()))
        counted = sum(hands_played(machine.history).values())
    assert counted == sum(isinstance(each, Attempt) for each in records)
    return [each for each in records if isinstance(each, kind)]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_keeps_every_finished_hand_and_ends_with_its_result(home, name):
    def play(done):
        desk = Desk(history_path(), "Red")
        playing = GAMES[name](desk)
        while playing.view.round:
            desk.play(playing, seconds=1)
            done()

    alone = Desk()
    whole = alone.play_out(GAMES[name](alone), seconds=1)
    hands, ranked = len(whole.view.played), whole.setup.mode.policy.ranked
    for finished in kills(home, play):
        assert len(saved(Attempt)) == finished
        results = [each.rounds for each in saved(Result)]
        assert results in ([], [finished])  # a game with no set length has a score so far
        assert finished < hands or len(results) == ranked
    assert finished == hands


@pytest.mark.parametrize("name", ["daily", "challenge"])
def test_a_game_with_one_try_goes_on_from_the_hand_that_was_in_play(home, name):
    def play(done):
        desk = Desk(history_path(), "Red")
        playing = GAMES[name](desk)
        for move in ("win", "give_up"):
            desk.play(playing, move)
            done()

    for finished in kills(home, play):
        desk = Desk(history_path(), "Red")
        desk.wait(600)
        with closing(desk.history):
            desk.play_out(GAMES[name](desk))
        assert [each.solved for each in saved(Attempt)] == [True, finished < 2, True]


def test_a_challenge_goes_on_from_a_shorter_game_and_counts_each_hand_once(home):
    sender, deal = Desk(name="Blue"), {"seed": 7, "level": "easy"}
    code = code_of(sender.play_out(sender.game(**deal, rounds=3), seconds=9))

    def play(done):
        desk = Desk(history_path(), "Red")
        desk.play_out(desk.game(**deal, rounds=1), seconds=1)
        desk.play_out(accept(desk, code), seconds=1)

    for _ in kills(home, play):
        desk = Desk(history_path(), "Red")
        desk.wait(600)
        with closing(desk.history):
            match = desk.play_out(accept(desk, code), seconds=1).view.contest.match
        assert tuple(each.puzzle for each in saved(Attempt)) == match.puzzles
        assert match.score in ((3, 0), (2, 1))  # the hand that was open is lost


def test_a_race_keeps_every_answer_that_was_handed_in_and_can_be_held_again(home):
    def race(done):
        meeting = Meeting(home)
        meeting.open(hands=HANDS[:1])
        racers = meeting.join("Red", "Blue")
        meeting.deal()
        for racer in racers:
            meeting.hand_in(racer)
            done()
        meeting.wait()
        meeting.host.close()

    for handed_in in kills(home, race):
        assert [each.player for each in saved(Attempt)] == ["Red", "Blue"][:handed_in]
        meeting = Meeting(home)
        with closing(meeting.desk.history):
            meeting.open()
            meeting.host.close()
        assert len(saved(Attempt)) == handed_in
    assert len(saved(Result)) == 2


@pytest.fixture
def records():
    """Those of Red and Blue, in a history that has a backup."""
    records = [*daily(), *game(points=[0, 5]), *game(player="Blue")]
    with reopened() as machine:
        machine.history.save(*records)
        machine.history.maintain()
    return records


def everything():
    with reopened(), closing(sqlite3.connect(history_path())) as db:
        return sorted(db.iterdump())


@pytest.mark.parametrize(
    "command",
    ["players rename Red Rose", "players merge Red Blue", "players remove Red --yes", "import new"],
)
def test_a_change_is_made_whole_or_not_at_all_and_can_be_made_again(
    home, tmp_path, run, records, command
):
    new = [*records[:2], *game(), *game(player="Green")]
    (tmp_path / "new").write_text("".join(f"{to_line(each)}\n" for each in new))
    before, afterwards = everything(), []
    for _ in kills(home, lambda done: main(command.split())):
        if everything() == before:
            assert run(*command.split()).status == 0
        afterwards.append(everything())
        copies = "".join(each.read_text() for each in home.glob("*.jsonl")) + run("export").out
        assert all(f'"{each.id}"' in copies for each in records)
    assert afterwards == [afterwards[-1]] * len(afterwards) and afterwards[-1] != before


def rescue(done=None):
    with closing(Machine(history_path()).history) as history:
        history.maintain()
        if history.damaged:
            history.rescue()


def test_a_rescue_can_be_done_again_and_keeps_the_damaged_file(home, records):
    history_path().write_bytes(damaged := b"\xff" * 100 + history_path().read_bytes()[100:])
    for _ in kills(home, rescue):
        rescue()
        assert {each.id for each in saved(Attempt | Result)} == {each.id for each in records}
        assert damaged in [each.read_bytes() for each in home.glob("*.damaged-*")]


def test_a_backup_is_always_there_to_rescue_from(home, records):
    sql(history_path(), "INSERT INTO notes VALUES ('theme', '\"day\"')")
    for _ in kills(home, lambda done: Machine(history_path()).history.maintain()):
        history_path().write_bytes(b"")
        rescue()
        assert {each.id for each in saved(Attempt | Result)} == {each.id for each in records}


def test_held_results_are_taken_in_once(home, records):
    late = game()
    hold(home, Changes(late), Names())
    for _ in kills(home, lambda done: Machine(history_path()).history.save_held()):
        with reopened() as machine:
            machine.history.save_held()
        assert sorted(each.id for each in saved(Attempt | Result)) == sorted(
            each.id for each in [*records, *late]
        )
