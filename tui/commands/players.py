"""`make24 players`: list them, or rename, merge or remove one."""

import sys
from argparse import Namespace
from pathlib import Path

from make24.core.errors import InputError
from make24.core.history import players
from make24.tui.commands.histories import reported_history, strict_history
from make24.tui.commands.output import tell


def show(args: Namespace) -> int:
    with reported_history() as history:
        for name, hands in players.hands_played(history).items():
            print(f"{name}\t{hands}")
    return 0


def rename(args: Namespace) -> int:
    with strict_history() as history:
        old = players.existing(history, args.old)
        players.rename(history, old, args.new)
        print(f"{old} is now {players.existing(history, args.new)}.")
    return 0


def merge(args: Namespace) -> int:
    with strict_history() as history:
        source, into = (players.existing(history, name) for name in (args.source, args.into))
        _say_done(f"Merged {source} into {into}.", players.merge(history, source, into))
    return 0


def remove(args: Namespace) -> int:
    with strict_history() as history:
        name = players.existing(history, args.name)
        players.refuse_a_racer(history, name)  # before the question, whose yes would be in vain
        hands = players.hands_played(history)[name]
        if not (args.yes or _agrees(f"Remove {name}, and their hands ({hands:,})?")):
            tell("Nobody was removed.")
            return 1
        _say_done(f"Removed {name}.", players.remove(history, name))
    return 0


def _agrees(question: str) -> bool:
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    if not (answer := sys.stdin.readline()):
        tell("")
        raise InputError("no answer came, so nobody was removed: --yes removes without asking")
    return answer.strip().lower() in ("y", "yes")


def _say_done(what: str, backup: Path | None) -> None:
    print(f"{what} The records as they were are in {backup}" if backup else what)
