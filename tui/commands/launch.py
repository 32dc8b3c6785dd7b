"""Opens the app for a command, and tidies up after it."""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from math import inf
from typing import TYPE_CHECKING

from make24 import core
from make24.core.errors import InputError
from make24.core.history.file import history_path
from make24.core.history.history import History
from make24.core.history.profile import profile_of
from make24.tui import commands
from make24.tui.app import FirstScreen, Make24
from make24.tui.commands.cli import OUR_FAULT
from make24.tui.commands.output import tell
from make24.tui.display import outlast_the_window
from make24.tui.idle import SEARCHING, UNNOTICED, work_a_spell
from make24.tui.session import Session

if TYPE_CHECKING:
    from make24.core import Recorder, Setup
    from make24.core.duel.challenge import Challenge


def home(args: Namespace) -> int:
    return open_app(args, lambda session: None)


def open_app(
    args: Namespace, first: Callable[[Session], "Setup | Challenge | FirstScreen | None"]
) -> int:
    troubles: list[str] = []
    history = History(history_path(), troubles.append)
    history.save_held()
    session = Session(profile_of(history, args.player), troubles)
    setup = first(session)
    game = setup if callable(setup) else setup and _begun(setup, session)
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
    if not history.database.is_usable or history.held_at or history.waiting:  # or else it is over
        _tell_of_trouble(history, troubles)
    return OUR_FAULT if app.return_code == 1 else app.return_code or 0  # 1 is Textual's for a crash


def _begun(setup: "Setup | Challenge", session: Session) -> "Recorder | Challenge":
    if not isinstance(setup, core.Setup):
        return setup
    game = core.Recorder(setup, session.profile, session.clock, waits=False)
    find_first_hand(game.search_ahead)
    game.deal()
    return game


def find_first_hand(search: Callable[[], bool]) -> None:
    """Before the app opens, so that a refusal is the command's own error."""
    if work_a_spell(search, UNNOTICED):
        with commands.terminal.spinner(SEARCHING):
            work_a_spell(search, inf)


def _tell_of_trouble(history: History, troubles: list[str]) -> None:
    for trouble in dict.fromkeys(troubles):
        tell(trouble)
    if history.held_at and not history.has_strayed:
        tell("Your results are held beside the history, and are saved once it can be used.")
    if history.waiting:
        tell(f"Some {'results' if history.has_unsaved_play else 'settings'} could not be saved.")


def need_terminal() -> None:
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise InputError("the game needs a terminal; for scripts there are solve, check and deal")
