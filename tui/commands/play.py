"""The commands that open the app: `make24`, `make24 play` and `make24 daily`."""

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing

from make24.core.errors import InputError
from make24.core.game.choices import settings_for
from make24.core.game.clock import Clock
from make24.core.game.mode import Mode
from make24.core.history.database import history_path
from make24.core.history.history import History
from make24.core.history.profile import Profile, profile_of
from make24.puzzles.dealer import set_up
from make24.tui.commands.flags import given_mode
from make24.tui.commands.output import show, tell


def home(args: Namespace) -> int:
    return _open(args, lambda profile: None)


def play(args: Namespace) -> int:
    return _open(args, lambda profile: given_mode(args, profile))


def daily(args: Namespace) -> int:
    def first(profile: Profile) -> Mode:
        return set_up(settings_for(profile, "daily", day=args.date), profile, Clock())

    return _open(args, first)


def _open(args: Namespace, first: Callable[[Profile], Mode | None]) -> int:
    troubles: list[str] = []
    history = History(history_path(), troubles.append)
    profile = profile_of(history, args.player)
    mode = first(profile)
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise InputError("the game needs a terminal; for scripts there are solve, check and deal")
    gc.disable()  # launching makes next to no garbage; the app turns collection on once it is up
    # Textual leaves up to two of its frames between repaints: at 60 a second, a key can wait 33 ms.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    from make24.tui.app import Make24

    app = Make24(profile, mode, troubles=troubles)
    with closing(history):
        app.run()
    for text in app.to_share.values():
        show(text)
    for trouble in dict.fromkeys(troubles):
        tell(trouble)
    if history.waiting:
        tell("Some results or settings could not be saved.")
    return app.return_code or 0
