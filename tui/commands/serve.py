"""`make24 serve`, and `make24 visitors` for the host to manage who may come."""

import sys
from argparse import Namespace
from ipaddress import ip_address

from make24.core.errors import InputError
from make24.core.race.presence import serving_at
from make24.tui import web
from make24.tui.commands.histories import strict_history
from make24.tui.commands.output import on_terminal, tell
from make24.tui.web import roster
from make24.tui.web.caps import Caps

_OPEN_FILES = 4096


def run(args: Namespace) -> int:
    try:
        address, server = web.address, web.server
    except ModuleNotFoundError as error:
        raise InputError(
            f"serve needs the extra “web” ({error.name} is missing). "
            "In make24's folder, run pip install '.[web]', or else make serve"
        ) from None
    _allow_more_open_files()
    with address.listen(args.host, args.port) as listening:
        with strict_history() as history:
            history.maintain()  # which the visitors' games leave to the server
            history.players()  # a read reports any damage that it found
        code, (bound, port, *_) = roster.join_code(args.new_code), listening.getsockname()
        origins = [args.url] if args.url else address.origins(args.host, port)
        link, *others = (f"{origin}/{code}" for origin in origins)
        print(link, address.qr_code(link, on_terminal()), sep="\n", flush=True)
        if others:
            tell(f"If that link doesn't work, try {' or '.join(others)}")
        if ip_address(bound).is_loopback and not args.url:
            tell("Only this machine can join. For a network that you trust, add --host 0.0.0.0")
        tell("In another terminal, “make24 race” opens a race. Ctrl+C stops serving.")
        caps = Caps(args.visitors) if args.visitors else Caps()
        with serving_at(history, link):
            server.Server(code, caps, args.url).run(listening)
    return 0


def _allow_more_open_files() -> None:
    """Each visitor takes about six, and macOS starts a program with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _OPEN_FILES)), hard))


def visitors(args: Namespace) -> int:
    if args.remove is not None:
        tell(
            f"Removed {roster.remove(args.remove)}. Their results stay, and --free lets them back."
        )
    elif args.free is not None:
        name = roster.free(args.free)
        tell(f"Freed {name}. The next browser to give that name plays as {name}.")
    elif seats := roster.seats():
        for seat in seats:
            state = "\tremoved" if seat.removed else "" if seat.browser else "\tfree"
            print(f"{seat.name}{state}")
    elif on_terminal():
        tell("Nobody has joined yet. “make24 serve” lets them.")
    return 0
