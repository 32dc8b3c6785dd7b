"""Opens the app for a command, and tidies up after it."""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from make24.core.errors import InputError
from make24.core.history.file import history_path
from make24.core.history.history import History
from make24.core.history.profile import profile_of
from make24.tui.app import FirstScreen, Make24, recording
from make24.tui.commands.cli import OUR_FAULT
from make24.tui.commands.output import tell
from make24.tui.display import outlast_the_window
from make24.tui.session import Session

if TYPE_CHECKING:
    from make24.core import Setup
    from make24.core.duel.challenge import Challenge


def home(args: Namespace) -> int:
    return open_app(args, lambda session: None)


def open_app(
    args: Namespace, first: Callable[[Session], "Setup | Challenge | FirstScreen | None"]
) -> int:
    troubles: list[str] = []
    history = History(history_path(), troubles.append)
    session = Session(profile_of(history, args.player), troubles)
    setup = first(session)
    game = setup if callable(setup) else setup and recording(setup, session)
    need_terminal()
    outlast_the_window()
    app = Make24(session, game)
    if sys.platform != "win32":
        from make24.tui.driver import TerminalDriver

        app.driver_class = TerminalDriver
    with closing(history):
        app.run()
    for text in app.to_share.values():
        print(text)
    is_unusable = history.database.set_aside or history.database.unreadable
    if is_unusable or history.has_held or history.waiting:  # or else the trouble is over
        for trouble in dict.fromkeys(troubles):
            tell(trouble)
    if history.has_held:
        tell("Your results are held beside the history, and are saved once it can be used.")
    if history.waiting:
        tell(f"Some {'' if history.has_held else 'results or '}settings could not be saved.")
    return OUR_FAULT if app.return_code == 1 else app.return_code or 0  # 1 is Textual's for a crash


def need_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise InputError("the game needs a terminal; for scripts there are solve, check and deal")
