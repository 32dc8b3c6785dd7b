"""The web server: the page at the join code, the form for a name, and the game's socket."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import redirect_stdout
from socket import socket
from urllib.parse import parse_qsl, quote

from aiohttp import web
from aiohttp.typedefs import Handler

from make24.core.errors import InputError, printable
from make24.tui.commands.output import tell
from make24.tui.web import notices, roster
from make24.tui.web.caps import Caps, fitted
from make24.tui.web.connection import Connection
from make24.tui.web.gate import Gate, browser_of
from make24.tui.web.pages import STATIC, page
from make24.tui.web.roster import Seat
from make24.tui.web.visits import Visits

_CODE = "/{code:[^/.]+}"  # with no dot, so that a browser's own favicon.ico is not a wrong guess


class Server:
    def __init__(self, code: str, caps: Caps, proxy: str | None = None) -> None:
        self._caps = caps
        self._gate, self._visits = Gate(code, caps, proxy), Visits(caps)
        self._naming = asyncio.Lock()
        self._names_taken = 0
        self._told_of_other_page = False
        self.app = web.Application(middlewares=[self._guard], client_max_size=caps.message_bytes)
        self.app.add_routes(
            [
                *STATIC,
                web.get("/", self._ask_for_code),
                web.get(_CODE, self._show_page),
                web.get(f"{_CODE}/", self._show_page),
                web.post(_CODE, self._take_name),
                web.get(f"{_CODE}/socket", self._play),
            ]
        )
        self.app.cleanup_ctx.append(self._following_the_roster)
        self.app.on_shutdown.append(lambda app: self._visits.close())

    def run(self, listening: socket) -> None:
        """Until Ctrl+C or SIGTERM."""
        with redirect_stdout(sys.stderr):  # textual-serve prints what a game has to tell the host
            web.run_app(self.app, sock=listening, print=None, access_log=None, shutdown_timeout=2)

    async def _following_the_roster(self, app: web.Application) -> AsyncIterator[None]:
        following = asyncio.create_task(self._visits.follow_roster())
        yield
        following.cancel()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Every address but the front page and the static files has the code in it."""
        if code := request.match_info.get("code"):
            if self._gate.is_locked(request):
                return page("code", notices.LOCKED, 429)
            if not self._gate.accepts(request, code):
                return page("code", notices.WRONG_CODE, 404)
        try:
            return await handler(request)
        except InputError as trouble:  # with the history
            tell(str(trouble))
            return page("notice", notices.FAILED, 503)

    async def _ask_for_code(self, request: web.Request) -> web.Response:
        if code := "".join(filter(str.isalnum, request.query.get("code", ""))):
            raise web.HTTPSeeOther(f"/{quote(code)}")
        return page("code")

    async def _show_page(self, request: web.Request) -> web.Response:
        if request.path != f"/{self._gate.code}":
            raise web.HTTPSeeOther(f"/{self._gate.code}")
        seat = await _seat(request)
        if seat and seat.removed:
            return page("notice", notices.REMOVED, 403)
        response = page("game", name=seat.name) if seat else page("name")
        self._gate.give_cookie(request, response)
        return response

    async def _take_name(self, request: web.Request) -> web.Response:
        if not self._is_from_our_page(request):
            return page("notice", notices.OTHER_PAGE, 403)
        if not (browser := browser_of(request)):
            return page("notice", notices.NO_COOKIE, 403)
        name = dict(parse_qsl((await request.read()).decode(errors="replace"))).get("name", "")
        async with self._naming:
            # A form that is sent twice, or from a second tab, must not take a second name.
            if not await _seat(request) and (refusal := await self._claim(name, browser)):
                return page("name", refusal, 409, name)
        raise web.HTTPSeeOther(f"/{self._gate.code}")

    def _is_from_our_page(self, request: web.Request) -> bool:
        """The host hears of the first that is not, since a wrong `--url` would refuse everyone."""
        is_ours = self._gate.is_from_our_page(request)
        if not (is_ours or self._told_of_other_page) and (origin := request.headers.get("Origin")):
            self._told_of_other_page = True
            tell(
                f"A browser was refused, since it came from {printable(origin)[:100]}. "
                "If that is your proxy's address, give it as --url."
            )
        return is_ours

    async def _claim(self, name: str, browser: str) -> str | None:
        """Returns why not, if the browser can't have the name."""
        if self._visits.are_full:
            return notices.FULL
        if self._names_taken >= self._caps.names:
            return notices.NO_MORE_NAMES
        refusal = await asyncio.to_thread(roster.claim, name, browser)
        self._names_taken += refusal is None
        return refusal

    async def _play(self, request: web.Request) -> web.StreamResponse:
        seat = await _seat(request) if self._is_from_our_page(request) else None
        if not seat or seat.removed:
            return page("notice", notices.OTHER_PAGE, 403)
        self._gate.admit(seat.browser)
        connection = Connection(request, self._caps.message_bytes)
        await connection.prepare(request)
        await self._visits.join(seat, connection, _size(request))
        return connection


async def _seat(request: web.Request) -> Seat | None:
    browser = browser_of(request)
    seats = await asyncio.to_thread(roster.seats) if browser else []
    return next((seat for seat in seats if seat.browser == browser), None)


def _size(request: web.Request) -> tuple[int, int]:
    try:
        return fitted(int(request.query["width"]), int(request.query["height"]))
    except (KeyError, ValueError):
        return 80, 24
