"""The page in its four states: asking for the code, asking for a name, a notice, and the game."""

from pathlib import Path

import textual_serve
from aiohttp import web
from jinja2 import Template

from make24.core.records import LONGEST_NAME

_HERE = Path(__file__).parent
_PAGE = Template((_HERE / "page.html").read_text(encoding="utf-8"), autoescape=True)
_HEADERS = {
    # The browser itself then refuses to load from another host, or to show us inside its page.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
STATIC = [
    web.static("/static/textual", Path(textual_serve.__file__).with_name("static")),
    web.static("/static/make24", _HERE / "static"),
]


def page(state: str, notice: str = "", status: int = 200, name: str = "") -> web.Response:
    text = _PAGE.render(state=state, notice=notice, name=name, longest=LONGEST_NAME)
    return web.Response(text=text, status=status, content_type="text/html", headers=_HEADERS)
