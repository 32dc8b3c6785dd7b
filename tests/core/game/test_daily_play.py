from datetime import date

import pytest
from duelling import accept, code_of
from playing import Desk

from make24.core import InputError
from make24.core.game.moves import Hint, Leave, Pause, Resume, Tick
from make24.core.rule_sets import TWENTY_FOUR
from make24.tui.render.share import share_text


def streak_after(*times, now=None):
    desk = Desk()
    for time in times:
        desk.set_clock(time)
        desk.play_out(desk.game("daily"))
    if now:
        desk.set_clock(now)
    return desk.profile.streak(TWENTY_FOUR, desk.now)


@pytest.mark.parametrize(
    ("times", "streak"),
    [
        (["2028-02-28T09:00Z", "2028-02-29T09:00Z", "2028-03-01T09:00Z"], 3),
        (["2028-02-28T09:00Z", "2028-03-01T09:00Z"], 1),
        (["2027-12-31T23:59:55Z", "2028-01-01T23:00Z"], 2),
        (["2027-03-27T00:10+01:00", "2027-03-28T23:50+02:00"], 2),  # the clocks go forward
        (["2027-03-13T12:00-05:00", "2027-03-15T00:30-04:00"], 1),
        (["2027-05-01T20:00-07:00", "2027-05-03T09:00+10:00"], 2),  # a date lost in the air
        (["2027-05-01T20:00-07:00", "2027-05-05T09:00+10:00"], 1),
        (["2027-05-02T09:00+10:00", "2027-05-03T07:00+10:00", "2027-05-02T20:00-07:00"], 2),
        (["2027-05-01T09:00Z", "2031-01-01T09:00Z", "2027-05-02T09:00Z"], 2),  # a wrong clock
    ],
)
def test_the_streak_survives_clocks_and_travel(times, streak):
    assert streak_after(*times) == streak


def test_a_streak_lives_through_the_next_day_and_no_longer():
    assert streak_after("2027-05-01T09:00Z", now="2027-05-02T23:59Z") == 1
    assert streak_after("2027-05-01T09:00Z", now="2027-05-03T00:01Z") == 0


def test_a_lost_daily_ends_the_streak_at_once_and_an_old_one_keeps_its_own(desk):
    days = []
    for how in ("solve", "solve", "give_up"):
        desk.wait(86_400)
        days.append(desk.now.date())
        last = desk.play_out(desk.game("daily"), how)
    assert desk.profile.streak(TWENTY_FOUR, desk.now) == 0
    assert [desk.profile.streak_on(TWENTY_FOUR, day) for day in days] == [1, 2, 0]
    assert share_text(last.view.played, 0).endswith("\n0 points")
    assert desk.game("daily", day=days[0]).setup.board == last.setup.board


def test_a_daily_counts_for_the_day_on_which_it_began(tmp_path):
    desk = Desk(tmp_path / "h", now="2027-05-01T23:59+02:00")
    game = desk.game("daily")
    game.play(Resume())
    desk.wait(40)
    game.play(Hint())
    game.play(Leave())
    later = Desk(tmp_path / "h", now="2027-05-02T00:30+02:00")
    resumed = later.game("daily", day=date(2027, 5, 1))
    assert (resumed.view.round.seconds, resumed.view.round.paused) == (40, True)
    later.play_out(resumed)
    assert [attempt.seconds for attempt in resumed.view.played] == [45, 5, 5]
    assert [attempt.hints for attempt in resumed.view.played] == [1, 0, 0]
    assert later.profile.streak(TWENTY_FOUR, later.now) == 1


def test_opening_a_daily_does_not_hold_its_day_open_for_ever(desk):
    desk.play(desk.game("daily"), "wait")
    desk.wait(2 * 86_400)
    for day in (10, 11, 12):
        desk.play_out(desk.game("daily", day=date(2027, 3, day)))
    assert desk.profile.dailies(TWENTY_FOUR)[date(2027, 3, 10)].counts_since is None


def test_after_a_reveal_the_result_stands(desk):
    first = desk.game("daily")
    missed = desk.play(first, "give_up")
    again = desk.game("daily")
    assert again.view.played == (missed,)
    assert again.view.round.puzzle == first.view.round.puzzle
    desk.play_out(again)
    assert desk.game("daily").view.round is None


def test_a_second_window_grants_no_second_try(desk):
    one, other = desk.game("daily"), desk.game("daily")
    desk.play(one, "give_up")
    desk.play_out(other)
    assert [attempt.solved for attempt in desk.game("daily").view.played] == [False, True, True]
    assert desk.profile.best(one.setup.board) == desk.game("daily").view.score


def test_past_days_can_be_played_but_do_not_count(desk):
    game = desk.play_out(desk.game("daily", day=date(2027, 3, 9)))
    assert desk.profile.streak(TWENTY_FOUR, desk.now) == 0
    assert share_text(game.view.played, 0).endswith("played later")


def test_future_days_cannot(desk):
    with pytest.raises(InputError, match="isn't out yet"):
        desk.game("daily", day=date(2027, 3, 11))


def test_the_share_text_spoils_nothing(desk):
    game = desk.game("daily")
    for move in ("win", "win", "give_up"):
        desk.play(game, move, seconds=4.25 if move == "win" else 9)
    grid = "🟩🟩🟩 4.2 s\n🟩🟩🟩 4.2 s\n⬜⬜⬜"
    expected = f"make24 daily 2027-03-10\n{grid}\n{game.view.score} points · 1 day in a row"
    assert share_text(game.view.played, 1) == expected


def test_each_player_has_their_own(tmp_path):
    first, second = Desk(tmp_path / "h", "Red"), Desk(tmp_path / "h", "Blue")
    first.play_out(first.game("daily"))
    assert (
        first.profile.streak(TWENTY_FOUR, first.now),
        second.profile.streak(TWENTY_FOUR, second.now),
    ) == (1, 0)
    assert second.game("daily").view.played == ()
    assert Desk(tmp_path / "h", " rED").profile.name == "Red"


def test_hints_taken_in_a_second_window_are_counted(tmp_path):
    one, other = Desk(tmp_path / "h"), Desk(tmp_path / "h")
    here, there = one.game("daily"), other.game("daily")
    here.play(Resume())
    for move in (Resume(), Hint(), Hint()):
        there.play(move)
    attempt = one.play(here)
    assert (attempt.hints, attempt.paused) == (2, False)


def test_a_hand_seen_in_one_window_is_not_timed_afresh_in_another(tmp_path):
    one, other = Desk(tmp_path / "h"), Desk(tmp_path / "h")
    here, there = one.game("daily"), other.game("daily")
    one.play(here, "wait", seconds=90)
    attempt = other.play(there, seconds=1)
    assert (attempt.seconds, attempt.paused) == (91, True)


def test_a_window_follows_what_another_has_played(tmp_path):
    one, other = Desk(tmp_path / "h"), Desk(tmp_path / "h")
    here, there = one.game("daily"), other.game("daily")
    here.play(Resume())
    missed = other.play(there, "give_up")
    here.play(Tick())
    assert (here.view.played, here.view.round.face_up) == ((missed,), False)


def test_a_lost_daily_is_not_forgiven_after_a_journey(desk):
    for time, how in (("10T20:00+01:00", "win"), ("11T12:00+01:00", "give_up")):
        desk.set_clock(f"2027-03-{time}")
        desk.play_out(desk.game("daily"), how)
    desk.set_clock("2027-03-12T09:00+09:00")
    assert desk.profile.streak(TWENTY_FOUR, desk.now) == 0
    desk.play_out(desk.game("daily"))
    assert desk.profile.streak_on(TWENTY_FOUR, desk.now.date()) == 1


@pytest.mark.parametrize(("days", "counts"), [(1, True), (2, False)])
def test_a_daily_that_stands_open_counts_only_through_the_next_day(desk, days, counts):
    game, day = desk.game("daily"), desk.now.date()
    game.play(Resume())
    game.play(Pause())
    assert desk.profile.has_opened_daily(TWENTY_FOUR, day)
    desk.wait(days * 86_400)
    desk.play_out(game)
    assert desk.profile.streak_on(TWENTY_FOUR, day) == counts
    assert game.result.board == game.setup.board
    assert ("late" in game.result.board.settings) != counts


def test_a_daily_whose_answers_a_challenge_has_shown_is_not_rated(desk):
    friend = Desk(name="Blue")
    code = code_of(friend.play_out(friend.game("daily", "countdown")))
    desk.play_out(accept(desk, code), "give_up")
    assert all(each.rated for each in friend.game("daily", "countdown").view.played)
    own = desk.play_out(desk.game("daily", "countdown"))
    assert [each.rated for each in own.view.played] == [False] * 3
