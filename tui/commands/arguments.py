"""Every command's arguments and help."""

import re
from argparse import (
    SUPPRESS,
    Action,
    ArgumentParser,
    ArgumentTypeError,
    BooleanOptionalAction,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple, NoReturn

from make24 import core
from make24.core.coach.grade import LEVELS, STARTER
from make24.core.errors import printable, quoted
from make24.core.game.settings import ANY, AUTO, MIXED, MOST_ROUNDS, MOST_SECONDS
from make24.core.puzzle import LARGEST_TARGET
from make24.core.rules import RULES, TWENTY_FOUR
from make24.tui import commands

_STATUS = (
    "Exit status: 0 yes, 1 no (unsolvable, or a wrong answer), 2 bad usage or input, "
    "70 a fault in make24."
)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)[:300]}\nTry '{self.prog} --help'.\n")


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # too slow to import for every command

        print(f"make24 {version('make24')}")
        parser.exit()


class _ModeName:
    """Any text, which `flags.py` checks. Only the help, which lists the modes, has to load them."""

    def __call__(self, text: str) -> str:
        return text

    def __str__(self) -> str:
        modes = core.MODES.values()
        return ", ".join(mode.name for mode in modes if mode.labels.key or mode.needs)


def parse(arguments: Sequence[str] | None) -> Namespace:
    top = _Parser(
        prog="make24",
        description="A trainer for the 24 game, Countdown, Krypto and make 10. "
        "With no command, it opens the home screen.",
        epilog=f"{_STATUS} MAKE24_HOME sets the folder for history and settings.",
    )
    top.set_defaults(run=lambda args: commands.play.home(args), player=None)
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
    return top.parse_args(arguments)


def _whole(least: int, most: int, *words: str) -> Callable[[str], int | str]:
    def whole(text: str) -> int | str:
        if text in words:
            return text
        if not (text.isdecimal() and len(text) < 30 and least <= int(text) <= most):
            raise ArgumentTypeError(
                f"{quoted(text)} is not a whole number from {least} to {most:,}"
            )
        return int(text)

    return whole


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{quoted(text)} is not a date like 2027-01-31") from None


def _span(text: str) -> range:
    ends = re.fullmatch(r"(\d{1,9})[-–](\d{1,9})", text)
    if not ends or int(ends[1]) > int(ends[2]):
        raise ArgumentTypeError(f"{quoted(text)} is not a range like 1-9")
    return range(int(ends[1]), int(ends[2]) + 1)


def _top_card(text: str) -> int:
    return int(text.removeprefix("1-")) if re.fullmatch(r"(1-)?\d\d?", text) else 0


def _numbers(command: ArgumentParser) -> None:
    about = (
        "2 to 8 numbers from 0 to 9,999 or card letters, apart by spaces or commas; "
        "also [4, 1, 8, 7], and 1158 in make10"
    )
    command.add_argument("numbers", nargs="*", metavar="NUMBERS", help=about)


def _rules(command: ArgumentParser) -> None:
    command.add_argument("--rules", choices=RULES, default="24", help="the rule set (default: 24)")


def _target(command: ArgumentParser) -> None:
    about = "for puzzles that name none, 0 to 999,999 (default: the rule set's)"
    command.add_argument("--target", type=_whole(0, LARGEST_TARGET), metavar="T", help=about)


def _target_column(command: ArgumentParser) -> None:
    about = "the heading, JSON key or number of a pack's column of targets, or none"
    command.add_argument("--target-column", metavar="NAME", help=about)


def _json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print JSON")


def _player(command: ArgumentParser) -> None:
    about = "whose game or progress (default: the player last chosen on the home screen)"
    command.add_argument("--player", metavar="NAME", default=SUPPRESS, help=about)


def _hands(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--mode", metavar="M", type=_ModeName(), help="%(type)s (default: practice)")
    _rules(command)
    add("--level", choices=(AUTO, MIXED, STARTER, *LEVELS), help="auto picks each hand to fit you")
    add("--cards", type=_top_card, choices=TWENTY_FOUR.top_cards, help="the highest card, in 24")
    add("--large", type=_whole(0, 4, ANY), metavar="0-4", help="large tiles in Countdown, or any")
    add("--technique", metavar="T", help="drill one, such as factor_pair; a wrong name lists them")
    add("--seed", type=_whole(0, 2**64), metavar="N", help="the same seed deals the same hands")
    add("--pack", metavar="FILE", help="a file of puzzles, first-steps, fractions or hardest-fifty")
    add("--hands", metavar="LIST", help="these very puzzles, apart by ;")
    _target(command)
    _target_column(command)


def _play(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--rounds", type=_whole(1, MOST_ROUNDS), metavar="N", help="how many rounds")
    add(
        "--seconds",
        type=_whole(0, MOST_SECONDS, AUTO),
        metavar="S",
        help="each round's clock; 0: none",
    )
    add("--finish", action=BooleanOptionalAction, help="have the last step done for you")


def _daily(command: ArgumentParser) -> None:
    about = "a past day; it doesn't count toward the streak"
    command.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help=about)


def _solve(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--file", help="solve each puzzle in a text, CSV, TSV or JSON file (- is stdin)")
    _target_column(command)
    add("--every", action="store_true", help="every expression, rearrangements too")
    add("--limit", type=_whole(1, 10**9), metavar="N", help="only the first N")
    add("--techniques", action="store_true", help="in JSON, tag all of a large hand's solutions")


def _check(command: ArgumentParser) -> None:
    about = "one expression, or steps apart by ; (write --answer=TEXT if it starts with -)"
    command.add_argument("--answer", required=True, metavar="TEXT", help=about)


def _explain(command: ArgumentParser) -> None:
    about = "a try of your own, to be answered; may be given several times"
    command.add_argument("--tried", action="append", metavar="TEXT", help=about)


def _targets(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--within", type=_span, metavar="A-B", help="only these targets (default: 0-999999)")
    add("--best", type=_whole(2, 8), metavar="N", help="find the N numbers with the longest run")
    add("--among", type=_span, metavar="A-B", help="chosen from (default: 1-9)")


def _deal(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--count", "--rounds", type=_whole(1, MOST_ROUNDS), metavar="N", help="how many hands")
    add("--daily", type=_day, metavar="YYYY-MM-DD", help="the daily hands from this date on")
    add("--days", type=_whole(1, 36_600), metavar="N", help="for this many days (default: 1)")
    add("--html", action="store_true", help="print a worksheet, with an answer key")


def _file(command: ArgumentParser) -> None:
    command.add_argument(
        "files", nargs="+", metavar="FILE", help="what export printed (- is stdin)"
    )


class Command(NamedTuple):
    summary: str
    example: str
    run: Callable[[Namespace], int]
    """A lambda, so that only the module of the command that runs is loaded."""
    arguments: tuple[Callable[[ArgumentParser], None], ...] = ()


_PUZZLE = (_numbers, _rules, _target)
COMMANDS = {
    "play": Command(
        "start a game",
        "--level easy --rounds 5",
        lambda args: commands.play.play(args),
        (_hands, _play, _player),
    ),
    "daily": Command(
        "play the daily puzzle",
        "--date 2026-01-01",
        lambda args: commands.play.daily(args),
        (_daily, _rules, _player),
    ),
    "solve": Command(
        "list a hand's distinct solutions",
        "1 3 4 6",
        lambda args: commands.solve.run(args),
        (*_PUZZLE, _solve, _json),
    ),
    "check": Command(
        "judge an answer",
        '1 2 3 4 --answer="(1+3)*(2+4)"',
        lambda args: commands.check.run(args),
        (*_PUZZLE, _check, _json),
    ),
    "explain": Command(
        "show how a person would find a solution",
        "2 5 8 10 --tried=10-2",
        lambda args: commands.explain.run(args),
        (*_PUZZLE, _explain, _json),
    ),
    "targets": Command(
        "list what a hand can make",
        "1 2 5 8",
        lambda args: commands.targets.run(args),
        (_numbers, _rules, _targets, _json),
    ),
    "deal": Command(
        "print the hands that play would deal",
        "--seed 7",
        lambda args: commands.deal.run(args),
        (_hands, _deal, _json),
    ),
    "stats": Command(
        "show the scoreboard and your progress",
        "--json",
        lambda args: commands.stats.run(args),
        (_player, _rules, _json),
    ),
    "export": Command(
        "print the whole history as JSON lines",
        "> history.jsonl",
        lambda args: commands.exchange.export(args),
    ),
    "import": Command(
        "merge in other machines' exports",
        "history.jsonl",
        lambda args: commands.exchange.merge(args),
        (_file,),
    ),
}
