"""Drives a real browser. The game is drawn on a canvas, so its text is read from the socket."""

import json
import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright
from serving import PATIENCE, Display, until
from yarl import URL

CHROMIUM = shutil.which("chromium")
needs_browser = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")
LAPTOP = {"viewport": {"width": 1366, "height": 650}}  # what a browser leaves of 1366×768
TABLET = {"viewport": {"width": 1024, "height": 690}, "has_touch": True, "is_mobile": True}
CLASSROOM = "classroom.test"
"""A name for loopback. A browser gives it no more trust than it gives an address on a network."""
_GAME = ".xterm-screen"
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]


class Tab:
    def __init__(self, page):
        self.page, self.display = page, Display(80, 24)
        self.requested, self.errors = [], []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("request", lambda request: self.requested.append(URL(request.url)))
        page.on("pageerror", lambda error: self.errors.append(error))
        page.on("websocket", self._watch)

    def _watch(self, socket):
        size = URL(socket.url).query
        display = self.display = Display(int(size["width"]), int(size["height"]))

        def sent(frame):
            if (message := json.loads(frame))[0] == "resize":
                display.screen.resize(message[1]["height"], message[1]["width"])

        socket.on("framesent", sent)
        socket.on("framereceived", lambda frame: display.feed(frame))

    async def join(self, link, name):
        """With no click anywhere."""
        await self.page.goto(str(link))
        await self.page.wait_for_selector("#name:focus")
        await self.page.keyboard.type(f"{name}\n")

    async def reload(self):
        self.display = Display(80, 24)
        await self.page.reload()

    async def fits(self):
        """Whether the whole game is in the window, and clear of the keys below it."""
        game, keys = [await self.page.locator(each).bounding_box() for each in (_GAME, "#keys")]
        window = self.page.viewport_size
        foot = keys["y"] if keys else window["height"]
        return game["x"] + game["width"] <= window["width"] and game["y"] + game["height"] <= foot

    async def sees(self, text):
        await until(lambda: text in self.display, lambda: f"no {text!r} in\n{self.display}")

    async def is_told(self, text):
        await self.page.locator("#notice", has_text=text).wait_for()

    async def type(self, text):
        await self.page.wait_for_selector("#card", state="hidden")
        await self.page.keyboard.type(text)

    async def point(self, x, y):
        """The middle of a cell, in pixels."""
        box, screen = await self.page.locator(_GAME).bounding_box(), self.display.screen
        across, down = box["width"] / screen.columns, box["height"] / screen.lines
        return box["x"] + (x + 0.5) * across, box["y"] + (y + 0.5) * down

    async def tap(self, text, below=0):
        await self.sees(text)
        await self.page.wait_for_selector("#card", state="hidden")
        x, y = self.display.place_of(text)
        await self.page.touchscreen.tap(*await self.point(x, y + below))

    async def tap_key(self, name):
        await self.page.locator("#keys").get_by_role("button", name=name).tap()

    async def swipe_up(self):
        touch = await self.page.context.new_cdp_session(self.page)
        steps = [("touchStart", 500), *(("touchMove", y) for y in range(450, 50, -50))]
        for kind, y in steps:
            points = [{"x": 300, "y": y}]
            await touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        await touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@asynccontextmanager
async def browser(device):
    flags = [*_QUIET, f"--host-resolver-rules=MAP {CLASSROOM} 127.0.0.1"]
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        yield Tab(await (await chromium.new_context(**device)).new_page())
        await chromium.close()
