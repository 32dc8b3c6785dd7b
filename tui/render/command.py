"""A game as the command that deals a friend the same hands."""

import re
import shlex
from collections.abc import Sequence

from rich.cells import cell_len

from make24.core.errors import printable
from make24.core.game.settings import ANY, PICK_THE_HANDS, Settings
from make24.core.game.setup import Setup
from make24.core.house import as_flags
from make24.core.puzzle import spell
from make24.core.records import Attempt

_LONGEST_LIST = 300  # characters
_GOES_ON = " \\"
_SPECIAL_IN_QUOTES = re.compile(r'["$`!\\]')


def command_for(setup: Setup, played: Sequence[Attempt]) -> str:
    """Empty if there is no such command."""
    settings, policy = setup.settings, setup.mode.policy
    if settings.day:
        return _command("daily", settings, {"date": settings.day})
    if setup.shareable and not settings.hands:
        return _command("play", settings, _flags(setup))
    # No seed deals hands that were picked for one player, or freshly drawn, so they are listed.
    hands = "; ".join(map(_as_typed, played))
    plays_as_a_pack = policy.rated and policy.reveals and not (settings.unit or settings.impossible)
    if plays_as_a_pack and len(hands) <= _LONGEST_LIST:
        return _command("play", settings, {"hands": hands, "seconds": settings.seconds or None})
    return ""


def in_lines(command: str, width: int) -> str:
    """Broken before flags, with backslashes, so that the lines still run when they are pasted."""
    if cell_len(command) <= width:
        return command
    lines = [""]
    for part in re.split(r"(?= --[a-z])", command):
        if lines[-1] and cell_len(lines[-1] + part + _GOES_ON) > width:
            lines.append("")
        lines[-1] += part
    return f"{_GOES_ON}\n".join(lines)


def _flags(setup: Setup) -> dict[str, object]:
    """Beside a seed, whatever picks the hands is at its default unless it is given."""
    settings, defaults = setup.settings._asdict(), Settings()._asdict()
    picks = [option for option in setup.options if option in (*PICK_THE_HANDS, "finish")]
    names = ["pack", "target", "target_column", "technique"] if setup.mode.needs else ["mode"]
    changed = {name: settings[name] for name in names + picks if settings[name] != defaults[name]}
    return {
        **{name: ANY if value is None else value for name, value in changed.items()},
        "rounds": setup.rounds if settings["rounds"] else None,
        "seconds": settings["seconds"] if "seconds" in setup.options else None,
        "seed": setup.seed,
    }


def _as_typed(attempt: Attempt) -> str:
    is_usual = attempt.target == attempt.puzzle.rules.base.fixed_target
    return spell(attempt.numbers) + ("" if is_usual else f" = {attempt.target}")


def _command(name: str, settings: Settings, flags: dict[str, object]) -> str:
    """A flag that is None is left out, and one that is True takes no value."""
    rules = as_flags(settings.rules)
    if settings.pack or "hands" in flags:  # these bring their own cards and targets
        rules = {flag: rules[flag] for flag in rules if flag not in ("size", "target")}
    words = ["make24", name]
    for flag, value in {**rules, **flags}.items():
        if value is not None:
            words += [f"--{flag.replace('_', '-')}", *([] if value is True else [str(value)])]
    return printable(" ".join(map(_quoted, words)))


def _quoted(word: str) -> str:
    """In double quotes where those will do, since Windows' cmd knows no others."""
    quoted = shlex.quote(word)
    return quoted if quoted == word or _SPECIAL_IN_QUOTES.search(word) else f'"{word}"'
