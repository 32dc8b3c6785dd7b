"""From the flags of `play` to a duel against a recorded game."""

from argparse import Namespace

from make24.core.duel.challenge import Challenge
from make24.core.duel.code import read_code
from make24.core.errors import InputError
from make24.core.game.clock import local_now
from make24.core.game.modes.duel import DUEL
from make24.core.game.setup import Setup
from make24.core.history.profile import Profile
from make24.puzzles.duels import against_best, take_up
from make24.tui.commands.arguments import parse
from make24.tui.commands.flags import given_setup


def given_replay(args: Namespace, profile: Profile) -> Setup | Challenge:
    """For `--code`, or for `--rival best` on the board that the other flags name."""
    if not args.code:
        alone = Namespace(**vars(args) | {"rival": None})
        # A daily is on the main board only once it is known to count.
        setup = given_setup(alone, profile)._replace(counts_since=local_now())
        return against_best(profile, setup.board)
    allowed = {"code": args.code, "player": args.player, "mode": args.mode and DUEL.name}
    if vars(args) != vars(parse(["play"])) | allowed:
        raise InputError("a code holds its own settings: give only --player beside it")
    return take_up(read_code(" ".join(args.code)), profile)
