"""From flags to a game, for `play` and `deal` alike, and from a game back to flags."""

import shlex
from argparse import Namespace
from typing import Any

from make24.core.errors import InputError, printable, quoted
from make24.core.game.clock import local_now
from make24.core.game.mode import Mode
from make24.core.game.modes import MODES
from make24.core.game.preferences import remember, settings_for
from make24.core.game.settings import PICK_THE_HANDS, Settings
from make24.core.game.setup import Setup
from make24.core.history.profile import Profile
from make24.core.rules import RULES, TWENTY_FOUR, Rules
from make24.puzzles.dealer import set_up
from make24.puzzles.packs.builtin import BUILT_IN
from make24.puzzles.packs.playable import PlayablePack
from make24.tui.commands.inputs import given_pack, opened
from make24.tui.commands.output import progress_bar

_DEFAULTS = Settings()
_OPTIONS = (*PICK_THE_HANDS, "rounds", "seconds")
_FOR_PACK_FILES = ("target", "target_column")


def given_setup(args: Namespace, profile: Profile) -> Setup:
    mode, rules = _mode_and_rules(args)
    names = (*_OPTIONS, *_FOR_PACK_FILES, "seed", "technique", "pack")
    given = {name: value for name in names if (value := getattr(args, name, None)) is not None}
    _refuse_idle_flags(mode, rules, given)
    settings, hands = settings_for(profile, mode.name, rules, **given), None
    if args.pack and args.pack not in BUILT_IN:
        with opened(args.pack) as source, progress_bar("Checking the pack") as advance:
            pack = given_pack(source, args)
            hands = PlayablePack(pack, advance)
        settings = settings._replace(title=pack.title, fingerprint=hands.fingerprint)
    setup = set_up(settings, local_now().date(), hands)
    if not args.pack and given.get("rounds", 0) > len(setup.pool):
        raise InputError(f"only {len(setup.pool):,} different hands fit these settings")
    remember(profile, settings, *given.keys() & set(setup.options))
    return setup


def _mode_and_rules(args: Namespace) -> tuple[Mode, Rules]:
    name, rules = args.mode or _DEFAULTS.mode, args.rules
    if name in RULES and rules in (TWENTY_FOUR.name, name):  # --mode countdown means one thing
        name, rules = _DEFAULTS.mode, name
    # A flag such as --pack chooses the mode that needs it.
    implied = [mode for mode in MODES.values() if mode.needs and getattr(args, mode.needs, None)]
    if implied and name in (_DEFAULTS.mode, implied[0].name):
        return implied[0], RULES[rules]
    if implied:
        raise InputError(f"a {implied[0].name} is a mode of its own: leave out --mode")
    if name in MODES and MODES[name].needs:
        raise InputError(f"that mode needs --{MODES[name].needs}")
    if name not in MODES or not MODES[name].labels.key:
        raise InputError(f"no mode is called {quoted(name)}: see --help")
    return MODES[name], RULES[rules]


def _refuse_idle_flags(mode: Mode, rules: Rules, given: dict[str, Any]) -> None:
    """A flag that would change nothing is a misunderstanding, and better said than ignored."""
    if given.get("pack") in BUILT_IN and rules is not TWENTY_FOUR:
        raise InputError("the built-in packs are played by the rules of 24")
    if given.keys() & _FOR_PACK_FILES and given.get("pack") in (None, *BUILT_IN):
        raise InputError("--target and --target-column are for the rows of a --pack file")
    meaningful = {*mode.options_under(rules), *(["rounds"] if "pack" in given else [])}
    for option in _OPTIONS:
        if option in given and option not in meaningful:
            where = f"{mode.labels.title} by the rules of {rules.title}"
            raise InputError(f"--{option} has no meaning in {where}")


def command_for(setup: Setup) -> str:
    """What deals a friend the same hands, on the same clock."""
    settings = setup.settings
    if settings.day:
        return f"make24 daily --date {settings.day}"
    # Beside a seed, whatever picks the hands is at its default unless it is given.
    picks = (option for option in setup.options if option in PICK_THE_HANDS)
    names = [*(["mode"] if not setup.mode.needs else []), "pack", *_FOR_PACK_FILES, "technique"]
    flags: dict[str, object] = {
        name: getattr(settings, name)
        for name in (*names, *picks)
        if getattr(settings, name) != getattr(_DEFAULTS, name)
    }
    flags["rules"] = None if settings.rules is TWENTY_FOUR else settings.rules.name
    flags["rounds"] = setup.rounds if settings.rounds else None
    flags["seconds"] = settings.seconds if "seconds" in setup.options else None
    flags["seed"] = setup.seed
    words = ["make24", "play"]
    for name, value in flags.items():
        words += [] if value is None else [f"--{name.replace('_', '-')}", str(value)]
    return printable(shlex.join(words))
