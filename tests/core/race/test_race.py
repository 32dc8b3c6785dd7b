"""The course of a race, and what keeps it fair."""

import pytest
from playing import dealt

from make24.core.errors import InputError
from make24.core.game import moves
from make24.core.history.players import rename
from make24.core.history.scoreboard import top_scores
from make24.core.house import house_rules
from make24.core.race.host import COUNTDOWN, GRACE, LAST_CALL, REVIEW
from make24.core.race.race import Phase
from make24.core.race.racer import Status
from make24.core.records import Attempt, Outcome, Result
from make24.core.rule_sets import RULES


def test_a_race_runs_from_the_lobby_to_the_podium_and_onto_the_scoreboard(meeting):
    meeting.open()
    red, blue = meeting.join("Red", "Blue")
    assert (red.race.phase, red.view) == (Phase.LOBBY, None)
    for _ in range(3):
        meeting.deal()
        assert red.race.study is None
        meeting.wait(4)
        meeting.solve(blue)
        meeting.wait(5)
        meeting.solve(red)
        assert red.race.phase is Phase.REVIEW
        assert red.race.study.taught
    meeting.wait(REVIEW)
    assert (blue.race.phase, meeting.board()) == (Phase.PODIUM, [(1, "Blue"), (2, "Red")])
    attempts = meeting.saved(Attempt)
    assert sorted((a.player, a.seconds) for a in attempts) == [("Blue", 4)] * 3 + [("Red", 9)] * 3
    assert {each.game for each in attempts} == {each.id for each in meeting.saved(Result)}
    top = top_scores(meeting.desk.history, meeting.race.board, 5)
    assert [(r.player, r.points) for r in top] == [(s.name, s.points) for s in red.race.standings]


def test_the_cards_turn_at_one_moment_and_a_slow_process_gains_no_time(meeting):
    meeting.open()
    red, blue = meeting.join("Red", "Blue")
    meeting.host.advance()
    meeting.wait(COUNTDOWN - 0.25)
    red.play(moves.Submit("1*2*3*4"))
    assert not (red.view.round.face_up or red.played)
    meeting.desk.wait(0.25)
    red.poll()
    assert (red.view.round.face_up, red.view.round.seconds) == (True, 0)
    meeting.desk.wait(2)
    meeting.solve(red, blue)
    assert [(each.seconds, each.paused) for each in meeting.saved(Attempt)] == [(2, False)] * 2
    assert meeting.board() == [(1, "Blue"), (1, "Red")]


@pytest.mark.parametrize("move", [moves.Hint(), moves.Pause(), moves.Skip()])
def test_there_is_no_hint_pause_or_skip(meeting, move):
    meeting.open()
    red = meeting.join("Red")
    meeting.deal()
    before = red.view
    red.play(move)
    assert red.view == before


def test_a_hand_ends_when_its_time_is_up(meeting):
    meeting.open(seconds=20)
    red = meeting.join("Red")
    meeting.deal()
    meeting.desk.wait(20)
    red.play(moves.Submit("1*2*3*4"))
    meeting.wait()
    assert (red.played[1].outcome, meeting.race.phase) == (Outcome.TIMED_OUT, Phase.REVIEW)


@pytest.mark.parametrize("seconds", [0, 60])
def test_the_last_call_leaves_a_few_seconds(meeting, seconds):
    meeting.open(seconds=seconds)
    red, blue = meeting.join("Red", "Blue")
    meeting.deal()
    meeting.wait(10)
    meeting.host.last_call()
    meeting.wait(LAST_CALL - 1)
    meeting.host.last_call()
    meeting.solve(red)
    meeting.wait(1)
    assert (red.played[1].solved, blue.played[1].outcome) == (True, Outcome.TIMED_OUT)
    assert (blue.played[1].seconds, meeting.race.phase) == (10 + LAST_CALL, Phase.REVIEW)


def test_a_review_goes_on_by_itself_unless_it_is_held(meeting):
    meeting.open()
    red = meeting.join("Red")
    meeting.deal()
    meeting.solve(red)
    meeting.wait(REVIEW)
    meeting.wait(COUNTDOWN)
    meeting.solve(red)
    meeting.host.hold()
    meeting.wait(10 * REVIEW)
    assert (meeting.race.phase, meeting.race.number) == (Phase.REVIEW, 2)
    meeting.host.finish()
    assert (meeting.race.phase, meeting.saved(Result)) == (Phase.PODIUM, [])


def test_a_late_arrival_joins_at_the_next_hand(meeting):
    meeting.open()
    red = meeting.join("Red")
    meeting.deal()
    blue = meeting.join("Blue")
    assert blue.view is None
    meeting.solve(red)
    assert meeting.race.phase is Phase.REVIEW
    meeting.host.advance()
    green = meeting.join("Green")  # in the countdown, when no one has seen the cards
    meeting.wait(COUNTDOWN)
    meeting.solve(red, blue, green)
    assert [list(each.played) for each in (red, blue, green)] == [[1, 2], [2], [2]]


def test_leaving_gives_up_the_hand_and_coming_back_is_a_late_arrival(meeting):
    meeting.open()
    red, blue, green = meeting.join("Red", "Blue", "Green")
    meeting.deal()
    meeting.leave(red)
    assert [(each.player, each.outcome) for each in meeting.saved(Attempt)] == [("Red", "gave_up")]
    meeting.solve(blue, green)
    meeting.leave(green)
    meeting.deal()
    assert meeting.join("Green").view is None


def test_a_removed_player_stays_out_until_let_back_in(meeting):
    meeting.open()
    red, blue = meeting.join("Red", "Blue")
    meeting.deal()
    meeting.solve(blue)
    meeting.host.remove("Red")
    meeting.wait()
    assert (red.status, red.view, meeting.race.phase) == (Status.REMOVED, None, Phase.REVIEW)
    meeting.leave(red)
    setup = meeting.desk.setup("pack", hands=["1 2 3 4"])
    meeting.host.new_race(setup, setup.deal_ahead())
    red = meeting.join("Red")
    assert (red.status, meeting.board()) == (Status.REMOVED, [(1, "Blue")])
    meeting.host.readmit("Red")
    meeting.deal()
    assert red.view.round.face_up


def test_near_misses_score_and_time_breaks_the_tie(meeting):
    meeting.open("pack", "countdown", ["3 6 25 50 75 100 = 601"], seconds=30)
    racers = meeting.join("Red", "Blue", "Green")
    meeting.deal()
    for racer in racers[:2]:
        racer.play(moves.Type("100*6"))
    meeting.wait(5)
    racers[0].play(moves.GiveUp())
    meeting.wait(25 + GRACE)
    assert meeting.board() == [(1, "Red"), (2, "Blue"), (3, "Green")]
    assert [each.points for each in meeting.race.standings] == [7, 7, 0]


def test_one_who_is_let_back_in_on_the_podium_is_on_the_scoreboard(meeting):
    meeting.open(hands=["1 2 3 4"])
    racers = meeting.join("Red", "Blue")
    meeting.deal()
    meeting.solve(*racers)
    meeting.host.remove("Red")
    meeting.wait(REVIEW)
    assert [each.player for each in meeting.saved(Result)] == ["Blue"]
    meeting.host.readmit("Red")
    assert sorted(each.player for each in meeting.saved(Result)) == ["Blue", "Red"]


@pytest.mark.parametrize(("hands", "players"), [(1, ["Blue", "Red"]), (2, [])])
def test_racers_save_the_results_of_a_host_lost_in_the_last_review(meeting, hands, players):
    meeting.open(hands=["1 2 3 4", "1 3 4 6"][:hands])
    racers = meeting.join("Red", "Blue")
    meeting.deal()
    meeting.solve(*racers)
    meeting.kill_host()
    meeting.wait()
    assert sorted(each.player for each in meeting.saved(Result)) == players


def test_a_racer_is_renamed_only_once_the_room_is_closed(meeting, run):
    meeting.open()
    red = meeting.join("Red")
    meeting.deal()
    meeting.solve(red)
    for _ in ("in the race", "removed from it"):
        with pytest.raises(InputError, match="close it first"):
            rename(meeting.desk.history, "Red", "Rose")
        assert "close it first" in run("players", "remove", "Red").err  # with no question first
        meeting.host.remove("Red")
    meeting.host.close()
    rename(meeting.desk.history, "Red", "Rose")
    meeting.wait()
    assert meeting.desk.history.players() == ["Rose"]


def test_the_scoreboard_breaks_a_tie_as_the_podium_does(meeting):
    meeting.open("pack", "countdown", ["3 6 25 50 75 100 = 601", "3 6 25 50 75 100 = 602"])
    red, blue = meeting.join("Red", "Blue")
    meeting.deal()
    for racer in (red, blue):
        meeting.wait(5)
        meeting.solve(racer)
    meeting.deal()
    blue.play(moves.GiveUp())
    meeting.wait(60 + GRACE)
    meeting.wait(REVIEW)
    assert meeting.board() == [(1, "Red"), (2, "Blue")]
    top = top_scores(meeting.desk.history, meeting.race.board)
    assert [(r.player, r.points, r.seconds) for r in top] == [("Red", 10, 5), ("Blue", 10, 10)]


@pytest.mark.parametrize("rules", [*RULES, "house"])
def test_every_rule_set_can_be_raced(meeting, rules):
    rules = house_rules("24", target="36").name if rules == "house" else rules
    meeting.open("race", rules, None, seed=1, rounds=1)
    red = meeting.join("Red")
    meeting.deal()
    assert red.view.round.puzzle == dealt(meeting.host.setup, 1)[0].puzzle
    meeting.solve(red)
    [attempt] = meeting.saved(Attempt)
    assert (attempt.solved, attempt.rated, attempt.board) == (True, True, meeting.race.board)
    assert red.race.study.taught


def test_a_hand_with_no_solution_is_won_by_calling_it(meeting):
    meeting.open("race", "24", None, seed=1, rounds=12, impossible=True)
    red = meeting.join("Red")
    for _ in range(12):
        meeting.deal()
        red.play(moves.NoSolution())
        meeting.wait()
        assert red.played[red.race.number].solved == (red.race.study.taught is None)
    assert 0 < meeting.race.standings[0].solved < 12


@pytest.mark.parametrize("rules", ["24", "countdown", "24;size=3"])
def test_each_hand_is_a_game_of_one_round(meeting, rules):
    meeting.open("practice", rules, None, rounds=2, level="mixed")
    red = meeting.join("Red")
    meeting.deal()
    assert red.setup.rounds == 1
