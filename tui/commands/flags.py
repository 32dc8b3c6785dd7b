"""From flags to a game, for `play` and `deal` alike."""

from argparse import Namespace
from contextlib import nullcontext
from io import BytesIO
from typing import Any

from make24.core.errors import InputError, quoted
from make24.core.game.clock import local_now
from make24.core.game.mode import Mode
from make24.core.game.modes import MODES
from make24.core.game.modes.duel import BUZZERS, DUEL
from make24.core.game.preferences import remember, settings_for
from make24.core.game.settings import ANY, AUTO, PICK_THE_HANDS, Settings
from make24.core.game.setup import Setup
from make24.core.history.profile import Profile
from make24.core.house import rules_named
from make24.core.rule_sets import TWENTY_FOUR
from make24.core.rules import Rules
from make24.puzzles import packs
from make24.puzzles.dealer import set_up
from make24.puzzles.packs.builtin import BUILT_IN
from make24.tui.commands.inputs import given_pack, opened
from make24.tui.commands.output import progress_bar

_DEFAULTS = Settings()
_OPTIONS = (*PICK_THE_HANDS, "rounds", "seconds", "finish", "rival", "players")
_LEFT_OPEN = (("large", ANY), ("seconds", AUTO))
_FOR_PACKS = ("target", "target_column")


def given_setup(args: Namespace, profile: Profile, **defaults: Any) -> Setup:
    """`defaults` take the place of the mode's own, where no flag is given."""
    mode, rules = _mode_and_rules(args)
    names = (*_OPTIONS, *_FOR_PACKS, "seed", "technique", "pack", "hands")
    given = {name: value for name in names if (value := getattr(args, name, None)) is not None}
    _refuse_idle_flags(mode, rules, given)
    given |= {name: None for name in given if (name, given[name]) in _LEFT_OPEN}
    settings = settings_for(profile, mode.name, rules, **defaults | given)
    is_own_pack = args.hands or (args.pack and args.pack not in BUILT_IN)
    setup = _own_pack(settings, args) if is_own_pack else set_up(settings, local_now().date())
    if mode.needs == "pack":
        given.pop("impossible", None)  # it is true of this pack, and not of the next
    if mode.dealing.source == "bank" and given.get("rounds", 0) > (setup.rounds or 0):
        raise InputError(f"too few different hands fit these settings: only {len(setup.pool):,}")
    remember(profile, settings, *given.keys() & set(setup.options))
    return setup


def _own_pack(settings: Settings, args: Namespace) -> Setup:
    typed = nullcontext(BytesIO(_as_lines(args.hands or "").encode(errors="replace")))
    file = opened(args.pack) if args.pack else typed
    with file as source, progress_bar("Checking the pack") as advance:
        return packs.set_up_pack(given_pack(source, args), settings, advance)


def _as_lines(hands: str) -> str:
    """A command that was copied from the screen may have been broken across lines anywhere."""
    return " ".join(hands.split()).replace(";", "\n")


def _mode_and_rules(args: Namespace) -> tuple[Mode, Rules]:
    name, rules = args.mode or _DEFAULTS.mode, rules_named(args.rules)
    if getattr(args, "rival", None) and not args.mode:
        name = DUEL.name
    if getattr(args, "players", None) and name == DUEL.name:
        name = BUZZERS.name
    # A flag such as --pack chooses the mode that needs it.
    if args.pack and args.hands:
        raise InputError("--hands can't go with --pack")
    named = vars(args) | {"pack": args.pack or args.hands}
    implied = [mode for mode in MODES.values() if named.get(mode.needs)]
    if implied and name in (_DEFAULTS.mode, implied[0].name):
        return implied[0], rules
    if implied:
        flag = "hands" if args.hands else implied[0].needs
        raise InputError(f"--{flag} chooses a mode of its own: leave out --mode")
    if name in MODES and MODES[name].needs:
        raise InputError(f"that mode needs --{MODES[name].needs}")
    if name not in MODES or not MODES[name].labels.key:
        raise InputError(f"no mode is called {quoted(name)}: see --help")
    return MODES[name], rules


def _refuse_idle_flags(mode: Mode, rules: Rules, given: dict[str, Any]) -> None:
    """A flag that would change nothing is a misunderstanding, and better said than ignored."""
    if given.get("pack") in BUILT_IN and rules is not TWENTY_FOUR:
        raise InputError("the built-in packs are played by the rules of 24")
    if given.keys() & _FOR_PACKS and given.get("pack", given.get("hands")) in (None, *BUILT_IN):
        raise InputError("--target and --target-column are for the rows of a pack of your own")
    meaningful = {*mode.options_under(rules), *(["rounds"] if mode.needs == "pack" else [])}
    for option in _OPTIONS:
        if option in given and option not in meaningful:
            because = f" by the rules of {rules.title}" if option in mode.options else ""
            raise InputError(f"--{option} has no meaning in {mode.labels.title}{because}")
