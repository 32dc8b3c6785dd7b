"""Every command's arguments and help."""

import re
from argparse import (
    SUPPRESS,
    Action,
    ArgumentParser,
    ArgumentTypeError,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, NoReturn

from make24.core.coach.grade import LEVELS
from make24.core.coach.lessons import TECHNIQUES
from make24.core.errors import printable, quoted
from make24.core.game.settings import MIXED, MOST_ROUNDS, MOST_SECONDS, TOP_CARDS
from make24.core.puzzle import LARGEST_TARGET
from make24.core.rules import RULES

_STATUS = "Exit status: 0 yes, 1 no (unsolvable, or a wrong answer), 2 bad usage or input."
_MODES = "practice (the default), train, sprint, streak, hunt, learner or drill"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)[:300]}\nTry '{self.prog} --help'.\n")


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # too slow to import for every command

        print(f"make24 {version('make24')}")
        parser.exit()


def parse(arguments: Sequence[str]) -> Namespace:
    top = _Parser(
        prog="make24",
        description="A trainer for the 24 game, Countdown, Krypto and make 10. "
        "With no command, it opens the home screen.",
        epilog=f"{_STATUS} MAKE24_HOME sets the folder for history and settings.",
    )
    top.set_defaults(run="play:home", player=None)
    top.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    top.add_argument("--player", metavar="NAME", help="who is playing")
    commands = top.add_subparsers(title="commands", metavar="COMMAND")
    for name, (run, summary, example, *parts) in _COMMANDS.items():
        if not arguments or (arguments[0] in _COMMANDS and arguments[0] != name):
            continue  # setting up the other commands would slow the launch
        command = commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=f"example:\n  make24 {name} {example}",
            formatter_class=RawDescriptionHelpFormatter,
        )
        command.set_defaults(run=run)
        for add in parts:
            add(command)
    return top.parse_args(arguments)


def _whole(least: int, most: int) -> Callable[[str], int]:
    def whole(text: str) -> int:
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
    add("--mode", metavar="M", help=_MODES)
    _rules(command)
    add("--level", choices=(MIXED, *LEVELS), help="how hard the hands are")
    add("--cards", type=_top_card, choices=TOP_CARDS, help="the highest card, in 24")
    add("--large", type=_whole(0, 4), metavar="0-4", help="how many large tiles, in Countdown")
    add("--technique", choices=TECHNIQUES, metavar="T", help=f"drill: {', '.join(TECHNIQUES)}")
    add("--seed", type=_whole(0, 2**64), metavar="N", help="the same seed deals the same hands")
    add("--pack", metavar="FILE", help="a file of puzzles, first-steps, fractions or hardest-fifty")
    _target(command)
    _target_column(command)


def _play(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--rounds", type=_whole(1, MOST_ROUNDS), metavar="N", help="how many rounds")
    add("--seconds", type=_whole(0, MOST_SECONDS), metavar="S", help="each round's clock; 0: none")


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
    command.add_argument("file", metavar="FILE", help="what export printed (- is stdin)")


_HAND = (_numbers, _rules)
_PUZZLE = (*_HAND, _target)
_COMMANDS: dict[str, tuple[Any, ...]] = {
    "play": ("play:play", "start a game", "--level easy --rounds 5", _hands, _play, _player),
    "daily": ("play:daily", "play the daily puzzle", "--date 2027-01-01", _daily, _player),
    "solve": ("solve:run", "list a hand's distinct solutions", "1 3 4 6", *_PUZZLE, _solve, _json),
    "check": ("check:run", "judge an answer", "1 2 3 4 --answer=4*6", *_PUZZLE, _check, _json),
    "targets": ("targets:run", "list what a hand can make", "1 2 5 8", *_HAND, _targets, _json),
    "deal": ("deal:run", "print the hands that play would deal", "--seed 7", _hands, _deal, _json),
    "stats": ("stats:run", "show the scoreboard and your progress", "--json", _player, _json),
    "export": ("exchange:export", "print the whole history as JSON lines", "> history.jsonl"),
    "import": ("exchange:merge", "merge in another machine's export", "history.jsonl", _file),
}
