"""Visitors, while the host's history is damaged or can't be written to."""

import resource
from contextlib import closing

import pytest
from serving import Visitor, games, serving

from make24.core.history.file import history_path
from make24.core.history.history import History
from make24.core.history.players import hands_played
from make24.tui.web import roster


def damage():
    with history_path().open("r+b") as file:
        file.write(bytes(100))


def rescue():
    with closing(History(history_path(), print)) as history:
        history.rescue()


def hands():
    with closing(History(history_path(), print)) as history:
        return hands_played(history)


async def give_up(visitor):
    await visitor.type("\x12")  # Ctrl+R
    await visitor.sees("How to find it")


async def farewell_on_quitting(visitor):
    await visitor.type("\x11")
    return (await visitor.is_told())[1]


@pytest.mark.parametrize("rescued", ["during the visit", "afterwards"])
async def test_a_visitors_results_outlast_damage(rescued):
    async with serving() as link, Visitor(link) as red:
        await red.join("Red")
        await red.type("p")
        await red.sees("Give up")
        damage()
        await give_up(red)
        if rescued == "during the visit":
            rescue()
        await farewell_on_quitting(red)
    if rescued == "afterwards":
        rescue()
    assert hands()["Red"] == 1


async def test_a_visitor_is_told_when_results_are_lost():
    async with serving() as link, Visitor(link) as red:
        await red.join("Red")
        await red.type("p")
        await red.sees("Give up")
        games()[0].rlimit(resource.RLIMIT_FSIZE, (0, 0))
        await give_up(red)
        assert "could not be saved" in await farewell_on_quitting(red)


def test_a_rescue_undoes_neither_a_new_code_nor_a_removal():
    roster.join_code()
    roster.claim("Red", "a browser")
    code = roster.join_code(renew=True)
    roster.remove("Red")
    damage()
    rescue()
    assert (roster.join_code(), roster.seats()) == (code, [roster.Seat("Red", "a browser", True)])
