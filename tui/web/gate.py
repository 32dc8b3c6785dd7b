"""Who is let in: those with the join code, on our own page."""

from dataclasses import dataclass, field
from hashlib import sha256
from hmac import compare_digest
from secrets import token_urlsafe
from time import monotonic
from typing import NamedTuple

from aiohttp import web

from make24.tui.web.caps import Caps

_COOKIE = "make24"
_YEAR = 365 * 24 * 60 * 60


class _Guesses(NamedTuple):
    began: float
    codes: set[str]
    """Each counts once, since a class behind one router may all try last week's."""


@dataclass
class Gate:
    code: str
    caps: Caps
    proxy: str | None = None
    """The origin that visitors see, if a proxy stands in front of the server."""
    _wrong: dict[str, _Guesses] = field(default_factory=dict)
    """By address."""
    _players: set[str] = field(default_factory=set)
    """The browsers that have played by this code, and so have nothing to guess."""

    def admit(self, browser: str) -> None:
        self._players.add(browser)

    def is_locked(self, request: web.Request) -> bool:
        """Whether this address has tried too many wrong codes. The right one is then refused too,
        or the guessing could go on."""
        since = monotonic() - self.caps.lockout_seconds
        self._wrong = {who: each for who, each in self._wrong.items() if each.began > since}
        guesses = self._wrong.get(self._address(request))
        if not guesses or browser_of(request) in self._players:
            return False
        return len(guesses.codes) >= self.caps.wrong_codes

    def accepts(self, request: web.Request, code: str) -> bool:
        right = compare_digest(code.lower().encode(errors="replace"), self.code.encode())
        if not right and browser_of(request) not in self._players:
            guesses = self._wrong.setdefault(self._address(request), _Guesses(monotonic(), set()))
            guesses.codes.add(code.lower())
        return right

    def is_from_our_page(self, request: web.Request) -> bool:
        """A browser names the page behind each socket and form, and no page can make it lie."""
        ours = [self.proxy] if self.proxy else [f"http://{request.host}", f"https://{request.host}"]
        return request.headers.get("Origin") in ours

    def give_cookie(self, request: web.Request, response: web.Response) -> None:
        """A browser keeps the one that it has, for another year."""
        response.set_cookie(
            _COOKIE,
            _cookie(request) or token_urlsafe(),
            max_age=_YEAR,
            httponly=True,
            samesite="Lax",
            secure=(self.proxy or "").startswith("https:"),
        )

    def _address(self, request: web.Request) -> str:
        # A proxy puts the visitor's address last. With no proxy, the visitor wrote the header.
        forwarded = request.headers.get("X-Forwarded-For", "") if self.proxy else ""
        return forwarded.rpartition(",")[2].strip() or request.remote or ""


def browser_of(request: web.Request) -> str | None:
    """What the history knows a browser by. It is a digest, so a copy of the file lets nobody in."""
    cookie = _cookie(request)
    return cookie and sha256(cookie.encode()).hexdigest()


def _cookie(request: web.Request) -> str | None:
    cookie = request.cookies.get(_COOKIE, "")
    return cookie if cookie.isascii() and len(cookie) == len(token_urlsafe()) else None
