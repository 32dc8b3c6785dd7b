"""`make24 play` and `make24 daily`."""

from argparse import Namespace

from make24.core.game.preferences import settings_for
from make24.core.game.settings import BEST
from make24.core.game.setup import Setup
from make24.core.house import rules_named
from make24.puzzles.dealer import set_up
from make24.tui import commands
from make24.tui.commands.flags import given_setup
from make24.tui.commands.launch import open_app
from make24.tui.session import Session


def play(args: Namespace) -> int:
    is_replay = args.code or args.rival == BEST
    given = commands.duel.given_replay if is_replay else given_setup
    return open_app(args, lambda session: given(args, session.profile))


def daily(args: Namespace) -> int:
    def first(session: Session) -> Setup:
        settings = settings_for(session.profile, "daily", rules_named(args.rules), day=args.date)
        return set_up(settings, session.clock.now().date())

    return open_app(args, first)
