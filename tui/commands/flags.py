"""From flags to a game, for `play` and `deal` alike, and from a game back to flags."""

import shlex
from argparse import Namespace
from typing import Any

from make24.core.errors import InputError, printable, quoted
from make24.core.game.choices import remember, settings_for
from make24.core.game.clock import Clock
from make24.core.game.mode import Mode
from make24.core.game.modes import MODES
from make24.core.history.profile import Profile
from make24.core.rules import RULES, TWENTY_FOUR, Rules
from make24.puzzles.dealer import set_up
from make24.puzzles.packs.builtin import BUILT_IN
from make24.tui.commands.inputs import given_pack, opened
from make24.tui.commands.output import progress_bar

_OPTIONS = ("level", "cards", "large", "rounds", "seconds")


def given_mode(args: Namespace, profile: Profile) -> Mode:
    mode, rules = _mode_and_rules(args)
    flags = {name: getattr(args, name, None) for name in (*_OPTIONS, "seed", "technique", "pack")}
    given = {name: value for name, value in flags.items() if value is not None}
    _refuse_idle_flags(mode, rules, given)
    if args.target is not None and args.pack in (None, *BUILT_IN):
        raise InputError("--target is for the rows of a --pack file")
    settings, hands = settings_for(profile, mode.name, rules, **given), None
    if args.pack and args.pack not in BUILT_IN:
        from make24.puzzles.packs.playable import PlayablePack

        with opened(args.pack) as source, progress_bar("Checking the pack") as advance:
            pack = given_pack(source, args)
            hands = PlayablePack(pack, advance)
        settings = settings._replace(
            title=pack.title, fingerprint=hands.fingerprint, target=args.target
        )
    ready = set_up(settings, profile, Clock(), hands)
    if not args.pack and given.get("rounds", 0) > len(ready.pool):
        raise InputError(f"only {len(ready.pool):,} different hands fit these settings")
    remember(profile, settings, *given.keys() & set(mode.options(rules)))
    return ready


def _mode_and_rules(args: Namespace) -> tuple[type[Mode], Rules]:
    name = "pack" if args.pack else "drill" if args.technique else "practice"
    # --mode countdown can mean only one thing.
    if args.mode in RULES and args.rules in ("24", args.mode):
        return MODES[name], RULES[args.mode]
    if args.mode in (None, name) or (args.pack and args.mode == "practice"):
        return MODES[name], RULES[args.rules]
    if name != "practice":
        raise InputError(f"a {name} is a mode of its own: leave out --mode")
    if args.mode in ("pack", "drill"):
        raise InputError(f"that mode needs {'--pack' if args.mode == 'pack' else '--technique'}")
    if args.mode not in MODES or args.mode == "explore":
        raise InputError(f"no mode is called {quoted(args.mode)}: see --help")
    return MODES[args.mode], RULES[args.rules]


def _refuse_idle_flags(mode: type[Mode], rules: Rules, given: dict[str, Any]) -> None:
    """A flag that would change nothing is a misunderstanding, and better said than ignored."""
    if given.get("pack") in BUILT_IN and rules is not TWENTY_FOUR:
        raise InputError("the built-in packs are played by the rules of 24")
    for option in _OPTIONS:
        if option in given and option not in (*mode.options(rules), *mode.presets):
            raise InputError(
                f"--{option} has no meaning in {mode.title} by the rules of {rules.title}"
            )


def command_for(mode: Mode) -> str:
    """What deals a friend the same hands, on the same clock."""
    settings = mode.settings
    if mode.daily:
        return f"make24 daily --date {mode.daily}"
    flags: dict[str, object] = {
        "mode": mode.name if mode.name not in ("practice", "pack", "drill") else None,
        "rules": settings.rules.name if settings.rules is not TWENTY_FOUR else None,
        "pack": settings.pack or None,
        "target": settings.target,
        "technique": settings.technique or None,
        "rounds": mode.rounds if settings.rounds else None,
        "seed": None if settings.pack else settings.seed,
    }
    for option in mode.options(settings.rules):
        value = getattr(settings, option)
        # Beside a seed, the choices that pick the hands are at their defaults unless given.
        if option == "seconds" or (
            option != "rounds" and value != settings._field_defaults[option]
        ):
            flags[option] = value
    words = (
        word
        for name, value in flags.items()
        if value is not None
        for word in (f"--{name}", str(value))
    )
    return printable(shlex.join(["make24", "play", *words]))
