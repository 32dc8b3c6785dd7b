"""`make24 project`."""

from argparse import Namespace
from functools import partial

from make24.core.game.settings import MOST_ROUNDS
from make24.tui import screens
from make24.tui.commands.deal import for_everyone
from make24.tui.commands.launch import find_first_hand, open_app


def run(args: Namespace) -> int:
    setup = for_everyone(args)
    settings = setup.settings._replace(rounds=args.count or MOST_ROUNDS, seconds=args.countdown)
    setup = setup._replace(settings=settings)
    hands = setup.deal_ahead()
    find_first_hand(hands.search_ahead)
    projector = partial(screens.ProjectorScreen, setup, hands)
    return open_app(args, lambda session: projector)
