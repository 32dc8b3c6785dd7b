"""The socket to one browser."""

import asyncio
from contextlib import suppress

from aiohttp import WSCloseCode, web

from make24.tui.web import notices

_DISMISSED = 4000  # a close code: the page shows the reason, and doesn't reconnect by itself
_HEARTBEAT = 10  # seconds
_GOODBYE = 2  # seconds that a browser gets to take note of the closing


class Connection(web.WebSocketResponse):
    def __init__(self, request: web.Request, longest_message: int) -> None:
        super().__init__(heartbeat=_HEARTBEAT, max_msg_size=longest_message)
        self._transport = request.transport

    @property
    def was_closed_by_the_page(self) -> bool:
        return self.close_code in (WSCloseCode.OK, WSCloseCode.GOING_AWAY)

    async def dismiss(self, notice: str) -> None:
        code = WSCloseCode.SERVICE_RESTART if notice == notices.STOPPED else _DISMISSED
        with suppress(TimeoutError):
            await asyncio.wait_for(self.close(code=code, message=notice.encode()), _GOODBYE)
        self.drop_unsent()

    def drop_unsent(self) -> None:
        """A browser that has stopped reading would hold up its game for ever."""
        if self._transport and self._transport.get_write_buffer_size():
            self._transport.abort()
