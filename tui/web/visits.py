"""The games that are running: one for each player, and no more than the cap."""

import asyncio
from contextlib import suppress

from make24.core.errors import InputError
from make24.tui.commands.output import tell
from make24.tui.web import notices, roster
from make24.tui.web.caps import Caps
from make24.tui.web.connection import Connection
from make24.tui.web.roster import Seat
from make24.tui.web.visit import Visit

_ROSTER_CHECK = 1  # seconds


class Visits:
    def __init__(self, caps: Caps) -> None:
        self._caps = caps
        self._running: dict[str, Visit] = {}
        self._closed = False

    @property
    def are_full(self) -> bool:
        return len(self._running) >= self._caps.visitors

    async def join(self, seat: Seat, socket: Connection, size: tuple[int, int]) -> None:
        """Attach a browser to its player's game, or to a new one, until the browser goes."""
        while (visit := self._running.get(seat.name)) and (visit.is_ending or visit.seat != seat):
            visit.end(notices.NAME_CHANGED)
            await asyncio.wait([visit.life])
        if visit or not (self.are_full or self._closed):
            await (visit or self._start(seat, size)).attach(socket, size)
        else:
            await socket.dismiss(notices.FULL)

    async def follow_roster(self) -> None:
        """End the game of anyone whom the host, in another process, removes, frees or renames."""
        while True:
            await asyncio.sleep(_ROSTER_CHECK)
            visits = list(self._running.values())  # not those who join during the read
            with suppress(InputError):
                seats = await asyncio.to_thread(roster.seats) if visits else []
                for visit in visits:
                    if visit.seat._replace(removed=True) in seats:
                        visit.end(notices.REMOVED)
                    elif visit.seat not in seats:
                        visit.end(notices.NAME_CHANGED)

    async def close(self) -> None:
        self._closed = True
        for visit in self._running.values():
            visit.end(notices.STOPPED)
        await asyncio.gather(*(visit.life for visit in self._running.values()))

    def _start(self, seat: Seat, size: tuple[int, int]) -> Visit:
        visit = self._running[seat.name] = Visit(seat, size, self._caps)
        visit.life.add_done_callback(lambda _: self._forget(seat.name))
        self._announce(f"{seat.name} joined")
        return visit

    def _forget(self, name: str) -> None:
        del self._running[name]
        self._announce(f"{name} left")

    def _announce(self, news: str) -> None:
        with suppress(OSError):  # nobody may be reading any more
            tell(f"{news}: {len(self._running)} here.")
