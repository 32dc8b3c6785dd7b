from datetime import date

import pytest
from playing import Desk

from make24.core import InputError
from make24.tui.render.results import share_text


def streak_after(*times, now=None):
    desk = Desk()
    for time in times:
        desk.set_clock(time)
        desk.play_out(desk.game("daily"))
    if now:
        desk.set_clock(now)
    return desk.profile.streak(desk.now)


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


def test_a_daily_counts_for_the_day_on_which_it_began(tmp_path):
    desk = Desk(tmp_path / "h", now="2027-05-01T23:59+02:00")
    game = desk.game("daily")
    game.round.resume()
    desk.wait(40)
    game.hint()
    game.leave()
    later = Desk(tmp_path / "h", now="2027-05-02T00:30+02:00")
    resumed = later.game("daily", day=date(2027, 5, 1))
    assert (resumed.round.seconds, resumed.round.hints) == (40, 1)
    later.play_out(resumed)
    assert [attempt.seconds for attempt in resumed.played] == [45, 5, 5]
    assert later.profile.streak(later.now) == 1


def test_opening_a_daily_does_not_hold_its_day_open_for_ever(desk):
    desk.game("daily").leave()
    desk.wait(2 * 86_400)
    for day in (10, 11, 12):
        desk.play_out(desk.game("daily", day=date(2027, 3, day)))
    assert desk.profile.dailies()[date(2027, 3, 10)].counts_since is None


def test_after_a_reveal_the_result_stands(desk):
    first = desk.game("daily")
    missed = desk.play(first, "give_up")
    again = desk.game("daily")
    assert again.played == [missed]
    assert again.round.puzzle == first.round.puzzle
    desk.play_out(again)
    assert desk.game("daily").round is None


def test_a_second_window_grants_no_second_try(desk):
    one, other = desk.game("daily"), desk.game("daily")
    desk.play(one, "give_up")
    desk.play_out(other)
    assert [attempt.solved for attempt in desk.game("daily").played] == [False, True, True]
    assert desk.profile.best("Daily") == desk.game("daily").score


def test_past_days_can_be_played_but_do_not_count(desk):
    game = desk.play_out(desk.game("daily", day=date(2027, 3, 9)))
    assert desk.profile.streak(desk.now) == 0
    assert share_text(game.played, 0).endswith("played later")


def test_future_days_cannot(desk):
    with pytest.raises(InputError, match="isn't out yet"):
        desk.game("daily", day=date(2027, 3, 11))


def test_the_share_text_spoils_nothing(desk):
    game = desk.game("daily")
    for move in ("win", "win", "give_up"):
        desk.play(game, move, seconds=4.25 if move == "win" else 9)
    expected = f"make24 daily 2027-03-10\n✓ 4.2 s  ✓ 4.2 s  ✗\n{game.score} points · streak 1"
    assert share_text(game.played, 1) == expected


def test_each_player_has_their_own(tmp_path):
    first, second = Desk(tmp_path / "h", "Red"), Desk(tmp_path / "h", "Blue")
    first.play_out(first.game("daily"))
    assert (first.profile.streak(first.now), second.profile.streak(second.now)) == (1, 0)
    assert second.game("daily").played == []
    assert Desk(tmp_path / "h", " rED").profile.name == "Red"
