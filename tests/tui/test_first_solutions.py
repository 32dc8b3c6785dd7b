"""A large hand's first solutions are shown at once, and nothing moves when the rest arrive."""

import pytest
from piloting import playing

from make24.core import solve
from make24.core.puzzle import is_quick
from make24.core.teaching.study import Question, studies

HAND = (2, 3, 5, 7, 8, 11, 13)


def test_the_first_study_is_the_head_of_the_whole_one():
    listed = solve(HAND)
    first, whole = studies(Question(HAND, 24, "24", (listed[3].infix, listed[900].infix)))
    assert (first.complete, whole.complete) == (False, True)
    assert first.solutions == whole.solutions[: len(first.solutions)]
    assert (first.taught_place, first.thoughts) == (whole.taught_place, whole.thoughts)
    assert (first.yours, whole.yours) == ([3], [3, 900])


def test_a_short_list_comes_whole():
    (only,) = studies(Question((101, 103, 3, 6, 40, 70, 85), 10_403, "24"))
    assert (only.complete, len(only.solutions)) == (True, 16)


async def test_the_highlight_stays_where_the_player_put_it(desk):
    question = Question(HAND, 24, "24")
    first, whole = studies(question)
    async with playing(desk) as player:
        await player.press("e")
        await player.type("1 2 3 4\r")
        view = player.app.screen.solutions
        view.show_findings(question, first)
        view.show_progress(0.25)
        await player.press("down", "down")
        assert "finding the rest, 25%" in player.sees
        view.show_findings(question, whole)
        await player.press()
        assert f"{len(whole.solutions):,} solutions" in player.sees
        assert view.list.index == first.taught_place + 2


async def test_stopping_the_search_keeps_the_first_solutions(desk, stall_searches):
    stall_searches(findings=1)
    async with playing(desk) as player:
        await player.press("e")
        await player.type("1 2 3 4 5 6 7 8\r")
        await player.until(lambda: "finding the rest" in player.sees)
        await player.press("escape")
        assert "The first 100 solutions ─" in player.sees
        assert not player.app.screen.solutions.searching


@pytest.mark.parametrize(
    ("rules", "most"),
    [("24", 5), ("countdown", 6), ("integers", 4), ("24;allow=root", 4), ("exponents", 4)],
)
def test_only_a_small_hand_is_studied_while_the_screen_waits(rules, most):
    assert is_quick(Question(HAND[:most], 24, rules).puzzle)
    assert not is_quick(Question(HAND[: most + 1], 24, rules).puzzle)
