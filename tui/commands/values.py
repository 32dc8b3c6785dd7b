"""The kinds of value that flags take. Each reads one, or says what is wrong with it."""

import re
from argparse import (
    ArgumentTypeError,
)
from collections.abc import Callable
from datetime import date

from make24 import core
from make24.core.errors import quoted
from make24.core.house import read_span

_HOST = r"(?:[a-z0-9-]+\.)*[a-z0-9-]+\.?|\[[0-9a-f:]+\]"
_LINK = rf"(?:(https?)://)?({_HOST})(?::([0-9]+))?(?:(/[^/].*)|/)?"


class ModeName:
    """Any text, which `flags.py` checks. Only the help, which lists the modes, has to load them."""

    def __call__(self, text: str) -> str:
        return text

    def __str__(self) -> str:
        modes = core.MODES.values()
        return ", ".join(mode.name for mode in modes if mode.labels.key or mode.needs)


def whole(least: int, most: int, *words: str) -> Callable[[str], int | str]:
    def read(text: str) -> int | str:
        if text in words:
            return text
        if not (text.isdecimal() and len(text) < 30 and least <= int(text) <= most):
            raise ArgumentTypeError(
                f"{quoted(text)} is not a whole number from {least} to {most:,}"
            )
        return int(text)

    return read


def day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{quoted(text)} is not a date like 2027-01-31") from None


def span(text: str) -> range:
    if not (span := read_span(text)):
        raise ArgumentTypeError(f"{quoted(text)} is not a range like 1-9")
    return span


def origin(text: str) -> str:
    """As a browser writes it: in lower case, and without the usual port."""
    if not (parts := re.fullmatch(_LINK, text.strip().lower())):
        raise ArgumentTypeError(f"{quoted(text)} is not an address like https://maths.example.org")
    scheme, host, port, folder = parts.groups()
    if folder:
        raise ArgumentTypeError(f"leave out {quoted(folder)}: the game can't be in a site's folder")
    if not scheme:
        raise ArgumentTypeError(f"{quoted(text)} needs https:// or http:// in front")
    usual = 443 if scheme == "https" else 80
    number = whole(1, 65_535)(port) if port else usual
    return f"{scheme}://{host}" if number == usual else f"{scheme}://{host}:{number}"


def top_card(text: str) -> int:
    return int(text.removeprefix("1-")) if re.fullmatch(r"(1-)?\d\d?", text) else 0
