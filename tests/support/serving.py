"""Starts a server on loopback, and visits it as a browser would, but without one."""

import asyncio
import subprocess
from contextlib import asynccontextmanager, contextmanager, suppress

import aiohttp
import psutil
import pyte
from aiohttp import web
from terminal import MAKE24
from yarl import URL

from make24.tui.web.caps import Caps
from make24.tui.web.roster import join_code
from make24.tui.web.server import Server

PATIENCE = 90  # seconds, so that a hang fails the test


async def until(condition, describe=lambda: "it never happened"):
    try:
        async with asyncio.timeout(PATIENCE):
            while not (found := condition()):
                await asyncio.sleep(0.05)
    except TimeoutError:
        raise AssertionError(describe()) from None
    return found


@contextmanager
def serve_command(*arguments):
    """The real command. It gives its process and its link."""
    process = subprocess.Popen([MAKE24, "serve", "--port", "0", *arguments], stdout=subprocess.PIPE)
    with process:
        try:
            yield process, URL(process.stdout.readline().decode().strip())
        finally:
            process.terminate()


@asynccontextmanager
async def serving(proxy=None, **caps):
    """A server in this process, with caps of the test's choosing. It gives its link."""
    code = join_code()
    runner = web.AppRunner(Server(code, Caps(**caps), proxy).app, shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield URL(f"http://127.0.0.1:{runner.addresses[0][1]}/{code}")
    finally:
        await runner.cleanup()


def games(server=None):
    """The visitors' processes of a server, by default the one in this process."""
    found = []
    for child in psutil.Process(server and server.pid).children():
        with suppress(psutil.Error):
            found += [child] * ("make24.tui.web.visitor" in child.cmdline())
    return found


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Display:
    """What a terminal shows, given the bytes that it was sent."""

    def __init__(self, width, height):
        self.screen = pyte.Screen(width, height)
        self.feed = pyte.ByteStream(self.screen).feed

    def __str__(self):
        return "\n".join(self.screen.display)

    def __contains__(self, text):
        return text in str(self)

    def place_of(self, text):
        """The middle of the last place that shows the text."""
        y, line = [(y, line) for y, line in enumerate(self.screen.display) if text in line][-1]
        return line.rindex(text) + len(text) // 2, y


class Visitor:
    """One browser: it keeps its cookie from one socket to the next."""

    def __init__(self, link):
        self.link, self.origin = link, str(link.origin())
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.http.close()

    async def get(self, link=None, **headers):
        async with self.http.get(link or self.link, headers=headers) as page:
            return page.status, await page.text()

    async def give_name(self, name):
        await self.get()
        headers = {"Origin": self.origin}
        async with self.http.post(self.link, data={"name": name}, headers=headers) as page:
            return page.status, await page.text()

    async def connect(self, width=80, height=24):
        address = (self.link / "socket").with_query(width=width, height=height)
        self.socket = await self.http.ws_connect(address, origin=self.origin)
        self.display = Display(min(width, 300), min(height, 100))
        self.farewell = asyncio.create_task(_show(self.socket, self.display))

    async def join(self, name):
        await self.give_name(name)
        await self.connect()
        await self.sees("Continue")

    async def type(self, text):
        await self.socket.send_json(["stdin", text])

    async def sees(self, text):
        await until(lambda: text in self.display, lambda: f"no {text!r} in\n{self.display}")

    async def is_told(self):
        """The close code and the reason with which the server ended the socket."""
        return await asyncio.wait_for(self.farewell, PATIENCE)


async def _show(socket, display):
    while (message := await socket.receive()).type is aiohttp.WSMsgType.BINARY:
        display.feed(message.data)
    return message.data, message.extra
