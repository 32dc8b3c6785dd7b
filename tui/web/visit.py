"""One visitor's game: a process, and the browser that is attached to it for now."""

import asyncio
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from aiohttp import WSMsgType
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from make24.tui.web import notices
from make24.tui.web.caps import LOST_RESULTS, SAVING_SECONDS, Caps, fitted
from make24.tui.web.connection import Connection
from make24.tui.web.roster import Seat

_RESIZE_COST = 25  # characters
_FAREWELLS = {0: notices.LEFT, LOST_RESULTS: notices.LEFT_UNSAVED}  # by exit status


class _Size(msgspec.Struct):
    width: int
    height: int


_read_message = msgspec.json.Decoder(Annotated[list[Any], msgspec.Meta(min_length=1)]).decode


class Visit(AppService):
    """The process outlasts a reload or a dropped connection, so its round and clock do too."""

    def __init__(self, seat: Seat, size: tuple[int, int], caps: Caps) -> None:
        super().__init__(
            seat.name,
            write_bytes=self._show,
            write_str=_ignore,
            close=_ignore,
            download_manager=DownloadManager(),
        )
        self.seat, self._caps = seat, caps
        self._socket: Connection | None = None
        self._deadline: asyncio.TimerHandle | None = None
        self._started = asyncio.Event()
        self._farewell: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self.life = asyncio.create_task(self._live(size))
        """Done once the process has gone."""

    @property
    def is_ending(self) -> bool:
        return self._farewell.done()

    def end(self, notice: str) -> None:
        if not self.is_ending:
            self._farewell.set_result(notice)

    async def attach(self, socket: Connection, size: tuple[int, int]) -> None:
        """Pass on what this browser sends, until it goes."""
        earlier, self._socket = self._socket, socket
        self._end_after(self._caps.idle_seconds)
        try:
            await self._started.wait()
            if self._process:
                await self.set_terminal_size(*size)
                await self.send_meta({"type": "attach"})
                replacing = [] if earlier is None else [earlier.dismiss(notices.ELSEWHERE)]
                await asyncio.gather(self._relay(socket), *replacing)
        finally:
            socket.drop_unsent()
            if self._socket is socket:
                self._socket, caps = None, self._caps
                closed = socket.was_closed_by_the_page
                self._end_after(caps.reload_seconds if closed else caps.reconnect_seconds)

    async def _relay(self, socket: Connection) -> None:
        async for message in socket:
            if message.type is WSMsgType.TEXT and socket is self._socket:
                with suppress(msgspec.DecodeError, RecursionError):
                    cost = await self._pass_on(_read_message(message.data))
                    await asyncio.sleep(cost / self._caps.characters_a_second)

    async def _pass_on(self, message: list[Any]) -> int:
        """Returns how many typed characters it counts as. Only keys and sizes reach the game."""
        match message:
            case ["stdin", str(typed)] if typed:  # the game would take no text for its input's end
                self._end_after(self._caps.idle_seconds)
                await self.send_bytes(typed.encode())
                return len(typed) + 1
            case ["resize", given]:
                size = msgspec.convert(given, _Size)
                await self.set_terminal_size(*fitted(size.width, size.height))
                return _RESIZE_COST
        return 1

    def _end_after(self, seconds: float) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = asyncio.get_running_loop().call_later(seconds, self.end, notices.IDLE)

    async def _live(self, size: tuple[int, int]) -> None:
        try:
            await self.start(*size)
        except OSError as error:
            print(f"{self.seat.name}'s game could not start: {error.strerror}.", file=sys.stderr)
            self.end(notices.FAILED)
        self._started.set()
        notice = await self._farewell
        telling = [] if self._socket is None else [self._socket.dismiss(notice)]
        await asyncio.gather(self._stop_process(), *telling)

    async def _stop_process(self) -> None:
        if self._process and self._task:
            self.stdin.close()  # the game ends at this, just as when the server is killed
            try:
                await asyncio.wait_for(self._process.wait(), SAVING_SECONDS)
            except TimeoutError:
                with suppress(ProcessLookupError):  # it gives up by itself at the same time
                    self._process.kill()
            await self._task

    async def run(self) -> None:
        """Pass on what the game draws, until its process has gone."""
        assert self._process
        await super().run()
        self.end(_FAREWELLS.get(await self._process.wait(), notices.FAILED))

    async def _open_app_process(self, width: int = 80, height: int = 24) -> Process:
        """The stock one goes through a shell, which a visitor's name must not reach."""
        environment = self._build_environment(width, height) | {
            "TEXTUAL_DRIVER": "make24.tui.web.driver:VisitorDriver",
            "TEXTUAL_FPS": "240",  # as in a terminal: at 60, a key can wait 33 ms to be drawn
        }
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "make24.tui.web.visitor", self.seat.name),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env=environment,
            start_new_session=True,  # Ctrl+C is for the server, which ends the games in good order
        )
        self._stdin = self._process.stdin
        return self._process

    async def on_meta(self, data: bytes) -> None:
        """A game may not open a link in the browser, or send it a file."""

    async def _show(self, drawn: bytes) -> None:
        if self._socket is not None:
            with suppress(ConnectionError):
                await self._socket.send_bytes(drawn)


async def _ignore(*_: object) -> None:
    pass
