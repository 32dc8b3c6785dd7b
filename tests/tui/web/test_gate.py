"""Who gets a game: only a browser with the code, on our own page, under a name of its own."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from aiohttp import WSServerHandshakeError
from serving import Visitor, games, has_ended, serving, until

from make24.core.history.file import history_path
from make24.core.history.history import History
from make24.tui.web import roster


async def refusal_of_socket(visitor):
    with pytest.raises(WSServerHandshakeError) as refusal:
        await visitor.connect()
    assert games() == []
    return refusal.value.status


def host_has(chosen, *others):
    with closing(History(history_path(), print)) as history:
        history.remember("player", chosen)
        history.remember("players", [chosen, *others])


async def test_without_the_code_no_game_starts_even_for_a_known_browser():
    async with serving() as link, Visitor(link) as red:
        await red.give_name("Red")
        for path in ("/", "/wrong1", "/ws", "/é", "/static", link.path[:-1], f"{link.path}a"):
            red.link = link.with_path(path)
            text = (await red.get())[1]
            assert "textual.js" not in text and "your name" not in text and link.name not in text
            assert await refusal_of_socket(red) in (404, 429)


async def test_without_the_code_no_name_is_taken(run):
    async with serving() as link, Visitor(link) as red:
        await red.get()
        red.link = link.with_path("/wrong1")
        assert (await red.give_name("Red"))[0] == 404
    assert run("visitors").out == ""


async def test_guessing_locks_an_address_out_for_a_while_even_from_the_right_code(monkeypatch):
    now = [0]
    monkeypatch.setattr("make24.tui.web.gate.monotonic", lambda: now[0])
    async with serving() as link, Visitor(link) as red:
        guesses = [
            red.get(link.with_path(f"/guess{n}"), **{"X-Forwarded-For": f"visitor {n}"})
            for n in range(30)
        ]
        statuses = [status for status, _ in await asyncio.gather(*guesses)]
        assert sorted(statuses) == [404] * 10 + [429] * 20
        status, text = await red.get()
        assert status == 429 and "wait a minute" in text
        assert await refusal_of_socket(red) == 429
        now[0] = 61
        assert (await red.get())[0] == 200


async def test_a_class_behind_one_router_is_not_shut_out_by_an_old_link_or_a_guesser():
    async with serving(wrong_codes=2) as link, Visitor(link) as red, Visitor(link) as blue:
        for _ in range(3):
            assert (await blue.get(link.with_path("/old123")))[0] == 404
        await red.join("Red")
        await blue.get(link.with_path("/guess1"))
        assert ((await blue.get())[0], (await red.get())[0]) == (429, 200)


async def test_the_host_is_told_once_that_browsers_come_through_a_proxy(capfd):
    async with serving() as link, Visitor(link) as red:
        red.origin = "https://maths.example"
        for _ in range(2):
            assert (await red.give_name("Red"))[0] == 403
    assert capfd.readouterr().err.count("from https://maths.example. If that is your proxy") == 1


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null", None])
async def test_another_sites_page_can_neither_open_the_socket_nor_send_the_form(origin, run):
    async with serving() as link, Visitor(link) as red, Visitor(link) as blue:
        await red.give_name("Red")
        red.origin, blue.origin = origin, origin or ""
        assert await refusal_of_socket(red) == 403
        assert (await blue.give_name("Blue"))[0] == 403
    assert run("visitors").out == "Red\n"


async def test_behind_a_proxy_its_origin_counts_and_each_visitor_has_their_own_guesses():
    proxy = "https://maths.example"
    async with serving(proxy, wrong_codes=1) as link, Visitor(link) as red:
        async with red.http.get(link) as page:
            cookie = page.cookies["make24"]
        assert cookie["secure"] and cookie["httponly"] and cookie["samesite"] == "Lax"
        red.http.headers["Cookie"] = f"make24={cookie.value}"
        assert (await red.give_name("Red"))[0] == 403
        red.origin = proxy
        await red.join("Red")
        del red.http.headers["Cookie"]
        await red.get(link.with_path("/wrong1"), **{"X-Forwarded-For": "made up, guesser"})
        assert (await red.get(**{"X-Forwarded-For": "another, guesser"}))[0] == 429
        assert (await red.get(**{"X-Forwarded-For": "guesser, pupil"}))[0] == 200


async def test_nobody_can_play_as_the_host_or_as_another_player():
    host_has("Teacher", "Green")
    async with serving() as link, Visitor(link) as red, Visitor(link) as other:
        await red.give_name("Red")
        for name in ("Red", " red ", "Ｒｅｄ", "Teacher", "Player", "Green"):
            status, text = await other.give_name(name)
            assert status == 409 and "is taken" in text
        for name in ("", "Red\u200b", "R" * 99, "\x1b[2J"):
            assert (await other.give_name(name))[0] == 409
        assert await refusal_of_socket(other) == 403
        # Not even with what the history knows of Red's browser.
        (seat,) = roster.seats()
        other.http.cookie_jar.update_cookies({"make24": seat.browser}, link)
        assert await refusal_of_socket(other) == 403


async def test_a_name_goes_to_one_browser_and_a_browser_has_one_name(run):
    async with serving() as link, Visitor(link) as first, Visitor(link) as second:
        pages = await asyncio.gather(first.give_name("<b>Red"), second.give_name("<b>Red"))
        assert sorted(status for status, _ in pages) == [200, 409]
        assert all("&lt;b&gt;Red" in text and "<b>Red" not in text for _, text in pages)
        await (first if pages[0][0] == 200 else second).give_name("Blue")
    assert run("visitors").out == "<b>Red\n"


async def test_no_name_is_given_out_while_the_history_cant_be_read(monkeypatch):
    monkeypatch.setattr("make24.tui.commands.histories.LONG_PATIENCE", 0)
    host_has("Teacher")
    async with serving() as link, Visitor(link) as red:
        with closing(sqlite3.connect(history_path())) as db:
            db.execute("BEGIN EXCLUSIVE")
            status, text = await red.give_name("Teacher")
        assert status == 503 and "sqlite3" not in text


async def test_the_server_gives_out_none_of_the_hosts_files():
    async with serving() as link, Visitor(link) as red:
        await red.give_name("Red")
        for path in ("/download/1", "/static/make24/", "/static/make24/..%2Froster.py"):
            assert (await red.get(link.with_path(path, encoded=True)))[0] in (403, 404)


async def test_the_host_can_remove_a_visitor_and_let_them_back(run):
    async with serving() as link, Visitor(link) as red:
        await red.join("Red")
        (game,) = games()
        assert run("visitors", "--remove", "red").status == 0
        assert "removed you" in (await red.is_told())[1]
        await until(lambda: has_ended(game))
        assert await refusal_of_socket(red) == 403
        assert "removed you" in (await red.give_name("Blue"))[1]
        assert run("visitors").out == "Red\tremoved\n"
        run("visitors", "--free", "Red")
        await red.join("Red")


async def test_the_host_can_free_a_name_for_a_new_device_but_not_their_own(run):
    host_has("Teacher")
    async with serving() as link, Visitor(link) as old, Visitor(link) as new:
        await old.join("Red")
        assert run("visitors", "--free", "Red").status == 0
        await new.join("RED")
        await new.sees("Red")
        assert "freed your name" in (await old.is_told())[1]
        assert (await old.give_name("Red"))[0] == 409
    assert "the host's name" in run("visitors", "--free", "Teacher").err
    assert "no player is called" in run("visitors", "--free", "Blue").err
    assert "has not joined by browser" in run("visitors", "--remove", "Teacher").err


async def test_a_browser_follows_a_rename_but_not_a_merge_into_the_host(run):
    host_has("Teacher")
    async with serving() as link, Visitor(link) as red:
        await red.join("Red")
        assert run("players", "rename", "Red", "Ruby").status == 0
        assert "changed" in (await red.is_told())[1]
        await red.connect()
        await red.sees("Ruby")
        assert run("players", "merge", "Ruby", "Teacher").status == 0
        await red.is_told()
        assert "What is your name?" in (await red.get())[1]
