"""What visitors may use of the host's machine, and that none of it is left behind."""

import json
import resource
import signal
import socket
import sys
from contextlib import closing

import pytest
from serving import Visitor, games, has_ended, serve_command, serving, until

from make24.core.history.file import history_path
from make24.core.history.history import History
from make24.tui.web.caps import TALLEST, WIDEST


async def test_visitors_are_capped_and_a_place_comes_free_when_one_leaves():
    async with (
        serving(visitors=1) as link,
        Visitor(link) as red,
        Visitor(link) as blue,
        Visitor(link) as green,
    ):
        await blue.give_name("Blue")
        await red.join("Red")
        await blue.connect()
        assert "the game is full" in (await blue.is_told())[1]
        assert "the game is full" in (await green.give_name("Green"))[1]
        (game,) = games()
        await red.type("q")
        await until(lambda: has_ended(game))
        while (await green.give_name("Green"))[0] != 200:
            pass
        await green.join("Green")


async def test_new_names_are_capped():
    async with serving(names=1) as link, Visitor(link) as red, Visitor(link) as blue:
        await red.give_name("Red")
        assert "no more new names" in (await blue.give_name("Blue"))[1]


async def test_a_long_message_is_refused_and_nonsense_is_passed_over():
    async with serving() as link, Visitor(link) as red:
        await red.join("Red")
        nonsense = [[], {}, 1, ["stdin"], ["stdin", 5], ["stdin", "\ud800"], ["resize", None]]
        nonsense += [["resize", {"width": "x", "height": 1.5}], ["quit"], ["blur"]]
        for text in (*map(json.dumps, nonsense), "", "[" * 3000):
            await red.socket.send_str(text)
        await red.socket.send_bytes(b"M\x00\x00\x00\x02{}")
        await red.type("p")
        await red.sees("Give up")
        await red.type("1" * 5000)
        assert (await red.is_told())[0] == 1009  # which the page puts into words
        await red.connect()
        await red.sees("Give up")
        assert (await red.give_name("R" * 5000))[0] == 413


@pytest.mark.parametrize("way", ["address", "message", "escape sequence"])
async def test_a_huge_window_is_drawn_only_in_part(way):
    async with serving() as link, Visitor(link) as red:
        await red.give_name("Red")
        await red.connect(*[9999 if way == "address" else 90] * 2)
        await red.sees("Continue")
        red.display.screen.resize(100, 300)
        if way == "message":
            await red.socket.send_json(["resize", {"width": 10**9, "height": 10**9}])
        elif way == "escape sequence":
            await red.type("\x1b[48;9999;9999;0;0t")
        await until(lambda: red.display.screen.display[0].rstrip()[WIDEST - 4 :] == "Red")
        await until(lambda: "Quit" in red.display.screen.display[TALLEST - 1])


async def test_searches_are_capped():
    async with serving() as link, Visitor(link) as red:
        await red.join("Red")
        await red.type("e")
        await red.sees("Numbers")
        await red.type("\x1b[200~1 2 3 4 5 6 7\x1b[201~\r")
        await red.sees("up to 6 numbers here")
        assert games()[0].children() == []


async def test_an_idle_visitors_game_is_closed():
    async with serving(idle_seconds=0.5) as link, Visitor(link) as red:
        await red.give_name("Red")
        await red.connect()
        assert "away for a while" in (await red.is_told())[1]
        await until(lambda: games() == [])


@pytest.mark.parametrize("how", ["closed", "dropped"])
async def test_no_process_outlives_its_visitor(how):
    wait = {"reload_seconds" if how == "closed" else "reconnect_seconds": 0.1}
    async with (
        serving(**{"reload_seconds": 999, "reconnect_seconds": 999} | wait) as link,
        Visitor(link) as red,
    ):
        await red.join("Red")
        (game,) = games()
        if how == "closed":
            await red.socket.close(code=1001)
        else:
            red.socket.get_extra_info("socket").shutdown(socket.SHUT_RDWR)
        await until(lambda: has_ended(game))


async def test_a_visitor_whose_game_dies_is_told():
    async with serving() as link, Visitor(link) as red:
        await red.join("Red")
        games()[0].kill()
        assert "tell the host" in (await red.is_told())[1]


async def test_a_game_that_hangs_is_killed(monkeypatch):
    monkeypatch.setattr("make24.tui.web.visit.SAVING_SECONDS", 0.1)
    async with serving() as link, Visitor(link) as red:
        await red.join("Red")
        (game,) = games()
        game.suspend()
    assert has_ended(game)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=lambda each: each.name)
async def test_no_process_outlives_the_server_and_the_game_is_saved(ending):
    with serve_command() as (server, link):
        async with Visitor(link) as red:
            await red.join("Red")
            await red.type("\x1bOS")  # F4: a theme is kept in memory until the game closes
            await red.sees("make24-day")
            await red.type("\x1b[A\r")
            await until(lambda: "make24-day" not in red.display)
            (game,) = games(server)
            server.send_signal(ending)
            await until(lambda: has_ended(game))
            assert server.wait() == (0 if ending == signal.SIGINT else -ending)
    with closing(History(history_path(), print)) as history:
        assert (history.recall("theme/Red"), history.recall("theme")) == ("make24-day", None)


@pytest.mark.skipif(sys.platform != "linux", reason="reads another process's limits")
def test_a_server_makes_room_for_all_its_visitors_files():
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, limits[1]))  # as on macOS
    try:
        with serve_command() as (server, _):
            assert resource.prlimit(server.pid, resource.RLIMIT_NOFILE)[0] == min(4096, limits[1])
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
