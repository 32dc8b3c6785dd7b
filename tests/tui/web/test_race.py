"""Two real browsers and a terminal in one race. A picture of each step is left in `tmp_path`."""

import asyncio
import os
import re
from contextlib import contextmanager
from itertools import count

from browsing import LAPTOP, TABLET, browser, needs_browser
from serving import Display, serve_command, until
from terminal import running

pytestmark = needs_browser


@contextmanager
def watched(*arguments):
    """A command in a terminal, with what that shows."""
    loop = asyncio.get_running_loop()
    with running(*arguments) as terminal:
        display = terminal.display = Display(80, 24)
        loop.add_reader(terminal.master, lambda: display.feed(os.read(terminal.master, 1 << 16)))
        yield terminal
        loop.remove_reader(terminal.master)


def seconds_left(player):
    minutes, seconds = re.search(r"(\d+):(\d\d)", str(player.display)).groups()
    return 60 * int(minutes) + int(seconds)


async def tap_out_the_product(tablet):
    for card in "wer":
        await tablet.tap(f"─ {card} ─", below=-2)
        await tablet.tap("× x")
    await tablet.tap("─ t ─", below=-2)


async def test_two_browsers_and_a_terminal_race_to_the_podium(run, tmp_path):
    steps = count(1)

    async def all_see(text, *players):
        for each in players:
            await until(lambda e=each: text in e.display, lambda e=each: f"{text}?\n{e.display}")

    async def picture(step):
        name = f"{next(steps)}-{step}"
        await red.page.screenshot(path=tmp_path / f"{name}-laptop.png")
        await blue.page.screenshot(path=tmp_path / f"{name}-tablet.png")
        (tmp_path / f"{name}.txt").write_text(f"{host.display}\n{green.display}", encoding="utf-8")

    with (
        serve_command() as (_, link),
        watched("race", "--hands", "1 2 3 4; 1 1 4 6", "--seconds", "900") as host,
        watched("join", "--player", "Green") as green,
    ):
        async with browser(LAPTOP) as red, browser(TABLET) as blue:
            await red.join(link, "Red")
            await blue.join(link, "Blue")
            await all_see("A race is open", red, blue)
            await picture("home")
            await red.type("j")
            await blue.tap("A race is open")
            await all_see("3 players", host, red, blue, green)
            await picture("lobby")

            host.press("\r")
            await all_see("Make 24", host, red, blue, green)
            await red.type("1*2*3")
            await red.sees("1*2*3")
            await until(lambda: seconds_left(red) < 899)
            before = seconds_left(red)
            await red.reload()
            await all_see("1*2*3", red)
            await all_see("Give up", red)
            assert seconds_left(red) <= before
            await picture("hand")
            await red.type("*4")
            await red.sees("Waiting for the others")
            await tap_out_the_product(blue)
            await blue.sees("Waiting for the others")
            await picture("waiting")
            green.press("\x12")  # Ctrl+R gives up
            await all_see("2 of 3 solved it", host)
            host.press(" ")  # stay on the explanation
            await all_see("waits for the host", host, red, blue, green)
            await picture("explanation")

            host.press("\r")
            await all_see("Make 24", host, red, blue, green)
            await red.type("1*1*4*6")
            await blue.tap("Give up")
            green.press("1*1*4*6")
            await all_see("The podium comes", host)
            host.press("\r")
            await all_see(" wins!", host, red, blue, green)
            await picture("podium")

            host.process.kill()
            await all_see("The host's game has stopped", red, blue, green)
            await picture("host-gone")
            assert red.errors == blue.errors == []
    attempts = [line for line in run("export").lines if "outcome" in line]
    solved = {
        (each["player"], each["numbers"][-1]): each["outcome"] == "solved" for each in attempts
    }
    assert len(attempts) == 6 and solved == {
        **{("Red", 4): True, ("Blue", 4): True, ("Green", 4): False},
        **{("Red", 6): True, ("Blue", 6): False, ("Green", 6): True},
    }
