import pytest
from textual.events import Key

from make24.core.puzzle import Puzzle
from make24.core.rule_sets import COUNTDOWN, TWENTY_FOUR
from make24.tui.typeahead import TypeAheadGuard

EVERY_CARD = Puzzle((1, 2, 3, 4), 24, TWENTY_FOUR)
SOME_TILES = Puzzle((100, 5, 5, 1, 2, 3), 500, COUNTDOWN)
NAMED = {"\r": "enter", "⇧": "left_shift", "⇪": "caps_lock", "⎇": "iso_level3_shift"}


def passed_on(guard, text):
    keys = {char: Key(NAMED.get(char, char), None if char in NAMED else char) for char in text}
    return "".join(char for char in text if not guard.swallows(keys[char]))


@pytest.mark.parametrize(
    "ending",
    ["", "\r", "=24", " = 24\r", "))\r\r", "＝２４", "=4*6=24", "=(3+1)*6\r", "⇧)=24", "⇪⎇]⇧=⇧2⇧4"],
)
def test_what_a_typist_adds_by_habit_is_kept_from_the_next_round(desk, ending):
    guard = TypeAheadGuard(desk.clock)
    guard.after_win(EVERY_CARD)
    assert passed_on(guard, f"{ending}2*4\r") == "2*4\r"


def test_typing_cut_off_by_the_clock_is_dropped_until_a_lull(desk):
    guard = TypeAheadGuard(desk.clock)
    guard.after_time_out()
    assert passed_on(guard, "4⇧) \r") == ""
    desk.wait(2)
    assert passed_on(guard, "\r") == "\r"


@pytest.mark.parametrize("tail", ["*1", "x1", "÷1", "+5-5", "p5-5", "-5+5", "−5+5"])
@pytest.mark.parametrize("then", ["-1+5*5", " 1*2"])
def test_the_rest_of_an_answer_that_won_early_is_kept_from_the_next_round(desk, tail, then):
    guard = TypeAheadGuard(desk.clock)
    guard.after_win(SOME_TILES)
    assert passed_on(guard, tail) == ""
    desk.wait(2)
    assert passed_on(guard, then) == then


def test_a_stray_sign_hides_nothing_where_a_win_takes_every_card(desk):
    guard = TypeAheadGuard(desk.clock)
    guard.after_win(EVERY_CARD)
    assert passed_on(guard, "x1*2") == "x1*2"
