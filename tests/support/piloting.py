"""Drives the app through Pilot, and reads what is on the screen."""

import asyncio
from contextlib import asynccontextmanager

from textual.events import Key, MouseDown, MouseUp
from textual.keys import _character_to_key

from make24.tui.app import Make24
from make24.tui.session import Limits, Session


def app_for(desk, game=None, **limits):
    return Make24(Session(desk.profile, desk.troubles, desk.clock, Limits(**limits)), game)


class Player:
    def __init__(self, pilot, desk):
        self.pilot, self.app, self.desk = pilot, pilot.app, desk

    @property
    def place(self):
        return type(self.app.screen).__name__.removesuffix("Screen").lower()

    @property
    def round(self):
        return self.app.screen.game.view.round

    @property
    def sees(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.pilot.pause()

    async def type(self, text):
        """All in one burst, as a fast typist or a slow connection sends it."""
        for char in text:
            named = {"\r": "enter", "\b": "backspace", "\t": "tab"}.get(char)
            self.app.post_message(Key(named or _character_to_key(char), None if named else char))
        await self.pilot.pause()
        await self.pilot.pause()

    async def click(self, text, below=0):
        """The last place on the screen that shows the text."""
        lines = self.sees.splitlines()
        y = max(y for y, line in enumerate(lines) if text in line)
        await self.pilot.click(offset=(lines[y].rindex(text) + len(text) // 2, y + below))
        await self.pilot.pause()

    async def use_the_mouse(self, x, y, kinds=(MouseDown, MouseUp)):
        """Through the app, as a terminal does: Pilot hands its clicks straight to the screen."""
        for kind in kinds:
            self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await self.pilot.pause()
        await self.pilot.pause()

    async def until(self, condition):
        """For what the app does a moment later, by itself."""
        async with asyncio.timeout(20):
            while not condition():
                await self.pilot.pause(0.05)
        await self.pilot.pause()

    async def wait(self, seconds):
        self.desk.wait(seconds)
        await self.pilot.pause(0.15)  # the round screen looks at the clock ten times a second
        await self.pilot.pause()


@asynccontextmanager
async def playing(desk, game=None, size=(80, 24), **limits):
    async with app_for(desk, game, **limits).run_test(size=size, notifications=True) as pilot:
        player = Player(pilot, desk)
        await player.until(lambda: len(pilot.app.screen_stack) > 1)
        yield player
