"""`make24 serve`: its link, and being the same player from one visit to the next."""

import re
import socket
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest
import segno
from serving import Visitor, games, has_ended, serve_command, serving, until

from make24.tui.commands.values import origin
from make24.tui.web import address


async def test_the_first_line_is_a_short_link_to_this_machine_and_a_qr_code_follows():
    with serve_command() as (server, link):
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[a-z2-9]{6}", str(link))
        listening = psutil.Process(server.pid).net_connections()
        assert {each.laddr.ip for each in listening} == {"127.0.0.1"}
        async with Visitor(link) as red:
            assert "What is your name?" in (await red.get())[1]
        server.terminate()
        drawn = server.stdout.read().decode().splitlines()
    assert server.returncode == 0
    dark = [[sign not in light for sign in line] for line in drawn for light in ("█▀", "█▄")]
    code = [list(map(bool, row)) for row in segno.make_qr(str(link)).matrix_iter(border=2)]
    assert dark[: len(code)] == code


async def test_a_browser_is_the_same_player_after_a_restart_and_its_results_are_the_hosts(run):
    with serve_command() as (_, link):
        red = Visitor(link)
        await red.join("Red")
        await red.type("p")
        await red.sees("Give up")
        await red.type("\x12")  # Ctrl+R
        await red.sees("Continue")
        attempts = [line for line in run("export").lines if "outcome" in line]
        assert [attempt["player"] for attempt in attempts] == ["Red"]
    assert "stopped" in (await red.is_told())[1]
    with serve_command("--port", str(link.port)) as (_, same_link):
        async with red:
            assert same_link == link
            await red.connect()
            await red.sees("Red")


async def test_a_new_code_spoils_the_old_link():
    with serve_command() as (_, old):
        pass
    with serve_command("--new-code") as (_, link):
        async with Visitor(link.with_path(old.path)) as red:
            assert (await red.get())[0] == 404


async def test_the_code_may_be_typed_on_the_front_page_in_any_case():
    async with serving() as link, Visitor(link) as red:
        typed = f" {link.name[:3].upper()}-{link.name[3:]}"
        for each in (link.origin().with_query(code=typed), f"{str(link).upper()}/"):
            assert "What is your name?" in (await red.get(each))[1]


@pytest.mark.parametrize("how", ["reload", "drop", "second tab"])
async def test_coming_back_returns_to_the_same_round(how):
    async with serving(reload_seconds=90) as link, Visitor(link) as red:
        await red.join("Red")
        await red.type("p")
        await red.sees("Give up")
        await red.type("(((")
        await red.sees("(((")
        before, farewell = games(), red.farewell
        if how == "reload":
            await red.socket.close(code=1001)
        elif how == "drop":
            red.socket.get_extra_info("socket").shutdown(socket.SHUT_RDWR)
        await red.connect(100, 30)
        await red.sees("(((")
        await red.sees("Give up")
        assert games() == before
        if how == "second tab":
            assert "another tab" in (await farewell)[1]


async def test_a_visitor_who_quits_can_start_again():
    async with serving() as link, Visitor(link) as red:
        await red.join("-Red; $(id) [/b]")
        (game,) = games()
        await red.type("q")
        assert "You have left" in (await red.is_told())[1]
        await red.connect()
        await red.sees("-Red; $(id) [/b]")
        await until(lambda: has_ended(game))


def test_a_link_for_every_interface_holds_an_address_that_others_can_reach(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "unplugged": "192.168.0.2",
        "unset": "169.254.3.4",
        "containers": "172.17.0.1",
        "wifi": "192.168.1.20",
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
    found = {
        name: [SimpleNamespace(family=socket.AF_INET, address=each)]
        for name, each in interfaces.items()
    }
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    assert address.origins("0.0.0.0", 8024) == [
        f"http://{interfaces[name]}:8024" for name in ("wifi", "containers", "unset")
    ]
    assert address.origins("::1", 80) == ["http://[::1]"]


def test_what_stops_the_server_from_starting_is_named(run, home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        ran = run("serve", "--port", taken.getsockname()[1])
    assert (ran.status, ran.out) == (2, "") and "another program has that port" in ran.err
    home.mkdir()
    (home / "history.sqlite3").write_text("not a history, but long enough to be looked at")
    ran = run("serve", "--port", 0)
    assert (ran.status, ran.out) == (2, "") and "is damaged" in ran.err


def without_the_extra(code):
    hide = (
        "import sys; sys.modules.update(aiohttp=None, textual_serve=None, segno=None, psutil=None)"
    )
    return subprocess.run([sys.executable, "-c", f"{hide}; {code}"], capture_output=True, text=True)


def test_without_the_extra_serve_says_how_to_get_it_and_the_game_loads_none_of_it():
    ran = without_the_extra("from make24.tui.commands import main; sys.exit(main(['serve']))")
    assert ran.returncode == 2 and "pip install '.[web]'" in ran.stderr
    ran = without_the_extra("import make24.tui.commands.play; print(*sys.modules)")
    assert "make24.tui.app" in ran.stdout and "make24.tui.web" not in ran.stdout


@pytest.mark.parametrize(
    ("flag", "value", "why"),
    [
        ("--url", "https://example.org/maths", "leave out “/maths”"),
        ("--url", "example.org", "needs https://"),
        ("--url", "https://example.org:99999", "from 1 to 65,535"),
        ("--url", "https://.", "not an address like"),
        ("--host", "127.0.0.1:8025", "A port goes in --port"),
    ],
)
def test_a_mistyped_address_is_refused_with_its_cause(run, flag, value, why):
    refused = run("serve", flag, value)
    assert refused.status == 2 and why in refused.err


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" HTTPS://St-Marys.example.org:443/ ", "https://st-marys.example.org"),
        ("https://example.org:08443", "https://example.org:8443"),
        ("http://[::1]:443", "http://[::1]:443"),
    ],
)
def test_a_proxys_address_is_written_as_a_browser_does(typed, meant):
    assert origin(typed) == meant
