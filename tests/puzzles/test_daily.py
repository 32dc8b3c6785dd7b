import hashlib
from datetime import date, timedelta

import pytest

from make24.puzzles.daily import daily_hands


def hands_on(day):
    return [hand.puzzle.numbers for hand in daily_hands(day)]


def days_from(first, count):
    return [first + timedelta(days) for days in range(count)]


def test_the_schedule_is_frozen():
    assert hands_on(date(2027, 1, 2)) == [(1, 11, 12, 12), (2, 4, 8, 8), (3, 5, 5, 11)]
    assert hands_on(date(2028, 2, 29)) == [(1, 5, 9, 9), (4, 8, 8, 9), (2, 5, 9, 10)]
    years = repr([hands_on(day) for day in days_from(date(2027, 1, 1), 1_000)])
    assert hashlib.sha256(years.encode()).hexdigest()[:16] == "2b851da9093e1db4"


def test_no_hand_comes_again_within_366_days():
    last_seen = {}
    for day in days_from(date(2026, 1, 1), 1_500):
        for hand in hands_on(day):
            assert (day - last_seen.get(hand, date.min)).days > 366
            last_seen[hand] = day


def test_each_day_climbs():
    for day in days_from(date(2027, 1, 1), 400):
        easy, medium, hard = (hand.grade.par for hand in daily_hands(day))
        assert easy < medium < hard


@pytest.mark.parametrize("day", [date.min, date.max])
def test_every_date_has_three_hands(day):
    assert len(set(hands_on(day))) == 3
