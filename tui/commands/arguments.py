"""The table of commands, and the parser that follows from it."""

import re
import sys
from argparse import (
    Action,
    ArgumentParser,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Callable, Sequence
from typing import NamedTuple, NoReturn

from make24.core.errors import printable
from make24.core.operators import SUBTRACT
from make24.tui import commands
from make24.tui.commands import class_options, options, rule_options

# argparse takes -3,4 or -* for a flag. With the minus sign proper they are values.
_NO_FLAG = re.compile(r"^-(?=[\d.(+*/×÷])")
_STATUS = (
    "Exit status: 0 yes, 1 no (unsolvable, or a wrong answer), 2 bad usage or input, "
    "70 a fault in make24."
)
_NO_COMMAND = "A command comes first: 'make24 play --rules krypto', or 'make24 solve 1 3 4 6'.\n"


class _Parser(ArgumentParser):
    advice = ""

    def error(self, message: str) -> NoReturn:
        cause = f"{self.prog}: {printable(message)[:300]}"
        self.exit(2, f"{cause}\n{self.advice}Try '{self.prog} --help'.\n")


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # too slow to import for every command

        print(f"make24 {version('make24')}")
        parser.exit()


def parse(arguments: Sequence[str] | None) -> Namespace:
    top = _Parser(
        prog="make24",
        description="A trainer for the 24 game, Countdown, Krypto and make 10. "
        "With no command, it opens the home screen.",
        epilog=f"{_STATUS} MAKE24_HOME sets the folder for history and settings.",
    )
    top.set_defaults(run=lambda args: commands.launch.home(args), player=None)
    top.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    top.add_argument("--player", metavar="NAME", help="who is playing")
    subparsers = top.add_subparsers(title="commands", metavar="COMMAND")
    for name, command in COMMANDS.items():
        parser = subparsers.add_parser(
            name,
            help=command.summary,
            description=f"{command.summary[0].upper()}{command.summary[1:]}.",
            epilog=f"example:\n  make24 {name} {command.example}",
            formatter_class=RawDescriptionHelpFormatter,
        )
        parser.set_defaults(run=command.run)
        for add in command.arguments:
            add(parser)
    words = sys.argv[1:] if arguments is None else arguments
    if COMMANDS.keys().isdisjoint(words):
        top.advice = _NO_COMMAND
    args = top.parse_args([_NO_FLAG.sub(SUBTRACT.sign, word) for word in words])
    if "rules" in args:
        rule_options.settle_rules(args)
    return args


class Command(NamedTuple):
    summary: str
    example: str
    run: Callable[[Namespace], int]
    """A lambda, so that only the module of the command that runs is loaded."""
    arguments: tuple[Callable[[ArgumentParser], None], ...] = ()


_PUZZLE = (options.numbers, rule_options.rules, rule_options.target)
COMMANDS = {
    "play": Command(
        "start a game",
        "--level easy --rounds 5",
        lambda args: commands.play.play(args),
        (options.mode, options.hands, options.play, options.duel, options.player),
    ),
    "daily": Command(
        "play the daily puzzle",
        "--date 2026-01-01",
        lambda args: commands.play.daily(args),
        (options.daily, rule_options.with_a_daily, options.player),
    ),
    "race": Command(
        "host a live race, on a screen made for a projector",
        "--level easy --rounds 5",
        lambda args: commands.race.host(args),
        (options.no_mode, options.hands, options.play),
    ),
    "join": Command(
        "play in the live race on this machine",
        "--player Red",
        lambda args: commands.race.join(args),
        (options.player,),
    ),
    "solve": Command(
        "list a hand's distinct solutions",
        "1 3 4 6",
        lambda args: commands.solve.run(args),
        (*_PUZZLE, options.solve, options.json),
    ),
    "check": Command(
        "judge an answer, or mark a sheet of them",
        '1 2 3 4 --answer="(1+3)*(2+4)"',
        lambda args: commands.check.run(args),
        (*_PUZZLE, options.check, options.json),
    ),
    "explain": Command(
        "show how a person would find a solution",
        "2 5 8 10 --tried=10-2",
        lambda args: commands.explain.run(args),
        (*_PUZZLE, options.explain, options.json),
    ),
    "targets": Command(
        "list what a hand can make",
        "1 2 5 8",
        lambda args: commands.targets.run(args),
        (options.numbers, rule_options.rules, options.targets, options.json),
    ),
    "deal": Command(
        "print the hands that play would deal",
        "--seed 7",
        lambda args: commands.deal.run(args),
        (options.mode, options.hands, class_options.for_a_class, options.deal, options.json),
    ),
    "project": Command(
        "show one huge hand at a time, for the front of a room",
        "--level easy --seconds 90",
        lambda args: commands.project.run(args),
        (options.mode, options.hands, class_options.for_a_class, class_options.project),
    ),
    "stats": Command(
        "show the scoreboard and your progress",
        "--json",
        lambda args: commands.stats.run(args),
        (options.player, rule_options.dealt_rules, options.json),
    ),
    "serve": Command(
        "serve the game to browsers",
        "--port 0 --visitors 30",
        lambda args: commands.serve.run(args),
        (class_options.serve,),
    ),
    "visitors": Command(
        "list those who join by browser, remove one, or free a name",
        "> names.txt",
        lambda args: commands.serve.visitors(args),
        (class_options.visitors,),
    ),
    "report": Command(
        "show every player side by side",
        "--since 2027-01-04 --html > class.html",
        lambda args: commands.report.run(args),
        (class_options.report, class_options.dates),
    ),
    "export": Command(
        "print the whole history as JSON lines",
        "> history.jsonl",
        lambda args: commands.exchange.export(args),
        (class_options.export,),
    ),
    "import": Command(
        "merge in other machines' exports",
        "history.jsonl",
        lambda args: commands.exchange.merge(args),
        (class_options.files,),
    ),
    "players": Command(
        "list the players, or rename, merge or remove one",
        'rename "Player (red)" Red',
        lambda args: commands.players.show(args),
        (class_options.players,),
    ),
}
