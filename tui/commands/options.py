"""The commands' arguments. Each public function adds one, or a group, to a parser."""

import re
from argparse import (
    SUPPRESS,
    ArgumentParser,
    ArgumentTypeError,
    BooleanOptionalAction,
    Namespace,
)
from collections.abc import Callable
from datetime import date

from make24 import core
from make24.core.coach.grade import LEVELS, STARTER
from make24.core.errors import InputError, quoted
from make24.core.game.settings import (
    ANY,
    AUTO,
    BEST,
    BOT_PACES,
    MIXED,
    MOST_ROUNDS,
    MOST_SECONDS,
    PLAYERS,
)
from make24.core.house import house_rules, read_span
from make24.core.puzzle import make_target, read_target
from make24.core.rules import RULES, TWENTY_FOUR
from make24.tui import commands


class _ModeName:
    """Any text, which `flags.py` checks. Only the help, which lists the modes, has to load them."""

    def __call__(self, text: str) -> str:
        return text

    def __str__(self) -> str:
        modes = core.MODES.values()
        return ", ".join(mode.name for mode in modes if mode.labels.key or mode.needs)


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
    if not (span := read_span(text)):
        raise ArgumentTypeError(f"{quoted(text)} is not a range like 1-9")
    return span


def _origin(text: str) -> str:
    """As a browser writes it: in lower case, and without the usual port."""
    parts = re.fullmatch(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?/?", text.lower())
    if not parts:
        raise ArgumentTypeError(f"{quoted(text)} is not an address like https://maths.example.org")
    return parts[0].removesuffix("/").removesuffix(":443" if parts[1] == "https" else ":80")


def _top_card(text: str) -> int:
    return int(text.removeprefix("1-")) if re.fullmatch(r"(1-)?\d\d?", text) else 0


def numbers(command: ArgumentParser) -> None:
    about = (
        "2 to 8 numbers from 0 to 9,999 or card letters, apart by spaces or commas; "
        "also [4, 1, 8, 7], 1158 in make10, 3/4 or 0.75 in fractions, and -3 in integers"
    )
    command.add_argument("numbers", nargs="*", metavar="NUMBERS", help=about)


def rules(command: ArgumentParser) -> None:
    """With the house rules that bear on a single puzzle. `settle_rules` joins them up."""
    add = command.add_argument
    add("--rules", metavar="R", default="24", help=f"{', '.join(RULES)} (default: 24)")
    add("--operators", metavar="SIGNS", help='only these of + - * /, such as "+-"')
    add("--allow", metavar="LIST", action="append", help="any of power,root,factorial,join")


def dealt_rules(command: ArgumentParser) -> None:
    """With the house rules that say what is dealt."""
    rules(command)
    add = command.add_argument
    add("--target", metavar="T", help="such as 36 or 1-100; in a pack, for rows that name none")
    add("--size", metavar="2-6", help="how many cards are dealt")


def target(command: ArgumentParser) -> None:
    about = "for puzzles that name none, up to 999,999 (default: the rule set's)"
    command.add_argument("--target", metavar="T", help=about)


def settle_rules(args: Namespace) -> None:
    """Leaves in `rules` the name of the rules that all the flags choose, and `target` a number."""
    flags = vars(args)
    if flags.get("mode") in RULES and args.rules in (TWENTY_FOUR.name, args.mode):
        args.mode, args.rules = None, args.mode  # --mode countdown can mean only one thing
    if flags.get("operators") is not None and not args.operators:
        raise InputError("--operators needs one or more of + - * /")
    is_dealt = "size" in flags and not (flags.get("pack") or flags.get("hands"))
    if flags.get("size") and not is_dealt:
        raise InputError("--size has no meaning for a pack, which brings its own cards")
    target = flags.get("target")
    chosen = house_rules(
        args.rules,
        target=target if is_dealt and target else "",
        size=flags.get("size") or "",
        operators=args.operators or "",
        allow=",".join(filter(None, args.allow or ())),
    )
    args.rules, args.target = chosen.name, None
    if target is not None and not is_dealt:
        args.target = make_target(read_target(str(target)), chosen)


def _target_column(command: ArgumentParser) -> None:
    about = "the heading, JSON key or number of a pack's column of targets, or none"
    command.add_argument("--target-column", metavar="NAME", help=about)


def json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print JSON")


def player(command: ArgumentParser) -> None:
    about = "whose game or progress (default: the player last chosen on the home screen)"
    command.add_argument("--player", metavar="NAME", default=SUPPRESS, help=about)


def hands(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--mode", metavar="M", type=_ModeName(), help="%(type)s (default: practice)")
    dealt_rules(command)
    add("--level", choices=(AUTO, MIXED, STARTER, *LEVELS), help="auto picks each hand to fit you")
    add("--cards", type=_top_card, choices=TWENTY_FOUR.top_cards, help="the highest card, in 24")
    add("--large", type=_whole(0, 4, ANY), metavar="0-4", help="large tiles in Countdown, or any")
    add("--technique", metavar="T", help="drill one, such as factor_pair; a wrong name lists them")
    add("--seed", type=_whole(0, 2**64), metavar="N", help="the same seed deals the same hands")
    add("--pack", metavar="FILE", help="a file of puzzles, first-steps, fractions or hardest-fifty")
    add("--hands", metavar="LIST", help="these very puzzles, apart by ;")
    add("--impossible", action=BooleanOptionalAction, help="some hands can't be done: Tab calls it")
    _target_column(command)


def play(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--rounds", type=_whole(1, MOST_ROUNDS), metavar="N", help="how many rounds")
    add(
        "--seconds",
        type=_whole(0, MOST_SECONDS, AUTO),
        metavar="S",
        help="each round's clock; 0: none",
    )
    add("--finish", action=BooleanOptionalAction, help="have the last step done for you")


def duel(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--rival", choices=(*BOT_PACES, BEST), help="a bot to duel, or your best game of this kind")
    add("--players", type=int, choices=PLAYERS, help="a duel at one keyboard, with buzzers")
    add("--code", nargs="+", help="a friend's challenge, or the reply to yours")


def daily(command: ArgumentParser) -> None:
    about = "a past day; it doesn't count toward the streak"
    command.add_argument("--date", type=_day, metavar="YYYY-MM-DD", help=about)


def solve(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--file", help="solve each puzzle in a text, CSV, TSV or JSON file (- is stdin)")
    _target_column(command)
    add("--every", action="store_true", help="every expression, rearrangements too")
    add("--limit", type=_whole(1, 10**9), metavar="N", help="only the first N")
    add("--techniques", action="store_true", help="in JSON, tag all of a large hand's solutions")


def check(command: ArgumentParser) -> None:
    about = "one expression, or steps apart by ; (write --answer=TEXT if it starts with -)"
    add = command.add_argument
    add("--answer", metavar="TEXT", help=about)
    add("--file", help="mark a CSV, TSV or JSON pack that has an Answer column (- is stdin)")
    _target_column(command)
    add("--impossible", action="store_true", help="take “no solution” as an answer")
    add("--csv", action="store_true", help="print the marked sheet as CSV, with a header")


def explain(command: ArgumentParser) -> None:
    about = "a try of your own, to be answered; may be given several times"
    command.add_argument("--tried", action="append", metavar="TEXT", help=about)


def targets(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--within", type=_span, metavar="A-B", help="only these targets (default: 0-999999)")
    add("--best", type=_whole(2, 8), metavar="N", help="find the N numbers with the longest run")
    add("--among", type=_span, metavar="A-B", help="chosen from (default: 1-9)")


def serve(command: ArgumentParser) -> None:
    add = command.add_argument
    about = "the address to listen on; 0.0.0.0 lets in your network (default: only this machine)"
    add("--host", default="127.0.0.1", metavar="H", help=about)
    about = "0 picks a free one (default: %(default)s)"
    add("--port", type=_whole(0, 65535), default=8024, metavar="P", help=about)
    add("--url", type=_origin, help="the address of the HTTPS proxy that visitors come through")
    add("--visitors", type=_whole(1, 200), metavar="N", help="the most at once (default: 40)")
    add("--new-code", action="store_true", help="change the join code, so that old links fail")


def visitors(command: ArgumentParser) -> None:
    add = command.add_mutually_exclusive_group().add_argument
    add("--remove", metavar="NAME", help="end their game, and shut their browser out")
    add("--free", metavar="NAME", help="let the next browser that gives this name be that player")


def for_a_class(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--count", "--rounds", type=_whole(1, MOST_ROUNDS), metavar="N", help="how many hands")
    about = "the hands that the players on this machine have missed most"
    add("--missed", action="store_const", const=True, help=about)
    dates(command)


def project(command: ArgumentParser) -> None:
    add, about = command.add_argument, "count down from this on each hand (default: count up)"
    add("--seconds", dest="countdown", type=_whole(0, MOST_SECONDS), metavar="S", help=about)


def deal(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--daily", type=_day, metavar="YYYY-MM-DD", help="the daily hands from this date on")
    add("--days", type=_whole(1, 36_600), metavar="N", help="for this many days (default: 1)")
    add("--html", action="store_true", help="print a worksheet, with an answer key")


def files(command: ArgumentParser) -> None:
    command.add_argument(
        "files", nargs="+", metavar="FILE", help="what export printed (- is stdin)"
    )
    about = "whose records they are, where a file's player has no name"
    command.add_argument("--player", metavar="NAME", default=SUPPRESS, help=about)


def report(command: ArgumentParser) -> None:
    form = command.add_mutually_exclusive_group().add_argument
    form("--json", action="store_true", help="print JSON")
    form("--csv", action="store_true", help="print a row for each player, for a spreadsheet")
    form("--html", action="store_true", help="print a web page")
    add = command.add_argument
    add("--rules", dest="game", metavar="R", help="only hands of this rule set (default: all)")
    add("--pack", metavar="PACK", help="of the packs, only this one: its file or its title")


def dates(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--since", type=_day, metavar="YYYY-MM-DD", help="only hands played on this day or later")
    add("--until", type=_day, metavar="YYYY-MM-DD", help="only hands played on this day or before")


def export(command: ArgumentParser) -> None:
    about = "only this player's records"
    command.add_argument("--player", metavar="NAME", default=SUPPRESS, help=about)


def players(command: ArgumentParser) -> None:
    actions = command.add_subparsers(title="actions", metavar="ACTION")
    rename = actions.add_parser("rename", help="give the player OLD the name NEW")
    rename.add_argument("old", metavar="OLD")
    rename.add_argument("new", metavar="NEW")
    rename.set_defaults(run=lambda args: commands.players.rename(args))
    merge = actions.add_parser("merge", help="give all of FROM's records to INTO")
    merge.add_argument("source", metavar="FROM")
    merge.add_argument("into", metavar="INTO")
    merge.set_defaults(run=lambda args: commands.players.merge(args))
    remove = actions.add_parser("remove", help="remove NAME, and keep their records in a backup")
    remove.add_argument("name", metavar="NAME")
    remove.add_argument("--yes", action="store_true", help="don't ask first")
    remove.set_defaults(run=lambda args: commands.players.remove(args))
