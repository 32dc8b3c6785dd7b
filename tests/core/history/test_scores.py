from datetime import timedelta

import pytest
from msgspec.structs import replace
from recording import DAILY, NOON, PRACTICE, SPRINT, Machine, attempt, daily, game

from make24.core.history.lines import to_record
from make24.core.history.progress import progress_of
from make24.core.history.scoreboard import boards, recent_games, top_scores
from make24.core.history.transfer import merge
from make24.core.records import Board, RoundState, deal_key
from make24.core.rule_sets import KRYPTO, TWENTY_FOUR

SEEDED = replace(PRACTICE, seed=1)
PACK = Board("pack", "24", {"pack": "#abcd", "rounds": 3, "seconds": 0})
TOMORROW = NOON + timedelta(days=1)


@pytest.fixture(params=["played", "imported backwards"])
def holding(request):
    """Every rule must hold both as records are saved, and after they come in any order."""

    def holding(*records):
        machine = Machine()
        if request.param == "played":
            for record in records:
                machine.history.save(record)
        else:
            merge(machine.history, reversed(records))
        return machine

    return holding


def top(machine, board):
    return [(result.player, result.points) for result in top_scores(machine.history, board)]


@pytest.mark.parametrize("board", [SEEDED, PACK])
def test_only_a_players_first_game_of_a_deal_counts(holding, board):
    replay = {"seed": 99} if board is PACK else {}
    machine = holding(
        *game(board, [10]), *game(board, [500], **replay), *game(board, [20], player="Blue")
    )
    assert top(machine, board) == [("Blue", 20), ("Red", 10)]
    assert (machine.red.best(board), machine.red.bests()) == (10, {board.key: 10})
    assert [each.points for each in machine.red.results(board.mode, TWENTY_FOUR)] == [10, 500]


@pytest.mark.parametrize(
    "first",
    [
        lambda: game(SEEDED)[:1],
        lambda: game(PRACTICE, seed=1),
        lambda: game(replace(SEEDED, settings=PRACTICE.settings | {"rounds": 5, "seconds": 0})),
    ],
    ids=["unfinished", "unseeded", "another length and clock"],
)
def test_any_earlier_sight_of_a_deal_makes_a_replay(holding, first):
    machine = holding(*first(), *game(SEEDED))
    assert top(machine, SEEDED) == []
    assert machine.red.has_played(deal_key(SEEDED, 1, None))
    assert not machine.red.has_played(deal_key(SEEDED, 2, None))


def test_zero_is_no_top_score_and_ties_go_to_the_unpaused_then_the_quicker(holding):
    machine = holding(
        *game(points=[0]),
        *game(points=[9], player="Paused", seconds=1.0, paused=True),
        *game(points=[9], player="Slow", seconds=8.0),
        *game(points=[9], player="Quick", seconds=4.0),
    )
    assert top(machine, PRACTICE) == [("Quick", 9), ("Slow", 9), ("Paused", 9)]
    assert (machine.red.best(PRACTICE), machine.red.bests()) == (None, {})
    assert len(recent_games(machine.history)) == 4


def test_a_daily_stands_once_and_is_scored_from_first_tries(holding):
    begun_here, finished_there, again = daily([1, 2, 4])[:1], daily([10, 20, 40]), daily()
    machine = holding(*begun_here, *finished_there, *again)
    assert top(machine, DAILY) == [("Red", 61)]
    assert len(recent_games(machine.history)) == 1
    assert [a.points for a in machine.red.daily_attempts(TWENTY_FOUR, NOON.date())] == [1, 20, 40]


@pytest.mark.parametrize("saved", [3, 4], ids=["killed", "finished"])
def test_an_open_ended_score_follows_from_its_attempts(holding, saved):
    records = game(SPRINT, [1, 0, 1])
    machine = holding(*records[:saved])
    assert top_scores(machine.history, SPRINT) == boards(machine.history) == records[-1:]
    assert [to_record(line) for line in machine.export()] == records


def test_a_sprint_exported_half_way_takes_its_final_score_later():
    records, here, there = game(SPRINT, [1, 1, 1]), Machine(), Machine()
    for part in (records[:2], records[2:]):
        here.history.save(*part)
        merge(there.history, map(to_record, here.export()))
    assert top(there, SPRINT) == [("Red", 3)]
    assert there.export() == here.export()


def test_a_paused_attempt_gives_no_time(holding):
    machine = holding(attempt(seconds=0.5, paused=True), attempt(seconds=7.0))
    progress = progress_of(machine.red, TWENTY_FOUR, NOON, 1)
    assert (progress.fastest, progress.rating_history[0].solve_seconds) == (7.0, 7.0)


def test_each_rule_set_has_its_own_skill_reviews_and_dailies(holding):
    krypto, cards = Board("practice", "krypto", {"rounds": 1}), (5, 4, 3, 2, 1)
    misses = [attempt(krypto, 0, numbers=cards, target=target) for target in (7, 9)]
    machine = holding(*misses, *daily())
    red = machine.red
    assert (red.skill(KRYPTO).hands, red.skill(TWENTY_FOUR).hands) == (2, 3)
    assert red.reviews_due(KRYPTO, TOMORROW) == [miss.puzzle.in_order for miss in misses]
    assert red.next_review(KRYPTO) == misses[0].at + timedelta(minutes=10)
    assert (red.reviews_due(TWENTY_FOUR, TOMORROW), red.next_review(TWENTY_FOUR)) == ([], None)
    assert (red.streak(TWENTY_FOUR, NOON), red.streak(KRYPTO, NOON)) == (1, 0)
    assert (red.dailies(KRYPTO), red.daily_attempts(KRYPTO, NOON.date())) == ({}, [])
    progress = progress_of(red, KRYPTO, NOON, 60)
    assert (progress.attempts, progress.solved, progress.activity) == (2, 0, {NOON.date(): (5, 3)})


def test_what_two_windows_keep_of_a_hand_is_merged(tmp_path):
    one, other = (Machine(tmp_path / "history.sqlite3").red for _ in range(2))
    deal = deal_key(DAILY, None, NOON.date())
    assert one.kept(deal, 0) is None
    one.keep(deal, 0, RoundState(9, ("a",), False, TOMORROW))
    other.keep(deal, 0, RoundState(4, ("a", "b"), True, NOON))
    assert one.kept(deal, 0) == RoundState(9, ("a", "b"), True, NOON)
    assert one.kept(deal, 1) is None
