"""`make24 race` hosts a live race, and `make24 join` plays in one."""

from argparse import Namespace

from make24.core.errors import InputError
from make24.core.game.settings import AUTO, MIXED
from make24.core.history.history import History
from make24.core.history.profile import profile_of
from make24.core.race.host import Host
from make24.tui import screens
from make24.tui.app import FirstScreen
from make24.tui.commands.flags import given_setup
from make24.tui.commands.launch import find_first_hand, need_terminal, open_app
from make24.tui.commands.output import tell
from make24.tui.session import Session


def host(args: Namespace) -> int:
    if AUTO in (args.level, args.seconds):
        raise InputError("auto fits one player, and a race is the same for all: choose a value")
    if args.mode:
        raise InputError("a race is a mode of its own: leave out --mode")
    # No one's remembered settings: the race depends on the flags alone.
    setup = given_setup(args, profile_of(History(None, tell)), level=MIXED, seconds=None, large=2)

    def first(session: Session) -> FirstScreen:
        need_terminal()
        hands = setup.deal_ahead()
        find_first_hand(hands.search_ahead)
        opened = Host(session.profile.history, setup, hands, session.clock)
        return lambda: screens.RaceHostScreen(opened)

    return open_app(args, first)


def join(args: Namespace) -> int:
    return open_app(args, lambda session: screens.RaceScreen)
