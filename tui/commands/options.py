"""The arguments for playing and solving. Each public function adds one, or a group, to a parser."""

from argparse import (
    SUPPRESS,
    ArgumentParser,
    BooleanOptionalAction,
)

from make24.core.coach.grade import LEVELS, STARTER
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
from make24.core.rule_sets import TWENTY_FOUR
from make24.tui.commands import rule_options, values


def numbers(command: ArgumentParser) -> None:
    about = (
        "2 to 8 numbers from 0 to 9,999 or card letters, apart by spaces or commas; "
        "also [4, 1, 8, 7], 1158 in make10, 3/4 or 0.75 in fractions, and -3 in integers"
    )
    command.add_argument("numbers", nargs="*", metavar="NUMBERS", help=about)


def _target_column(command: ArgumentParser) -> None:
    about = "the heading, JSON key or number of a pack's column of targets, or none"
    command.add_argument("--target-column", metavar="NAME", help=about)


def json(command: ArgumentParser) -> None:
    command.add_argument("--json", action="store_true", help="print JSON")


def player(command: ArgumentParser) -> None:
    about = "whose game or progress (default: the player last chosen on the home screen)"
    command.add_argument("--player", metavar="NAME", default=SUPPRESS, help=about)


def mode(command: ArgumentParser) -> None:
    about = "%(type)s (default: practice)"
    command.add_argument("--mode", metavar="M", type=values.ModeName(), help=about)


def no_mode(command: ArgumentParser) -> None:
    """The flag is taken only so that the command can say why it has no use for it."""
    command.add_argument("--mode", help=SUPPRESS)


def hands(command: ArgumentParser) -> None:
    add = command.add_argument
    rule_options.dealt_rules(command)
    add("--level", choices=(AUTO, MIXED, STARTER, *LEVELS), help="auto picks each hand to fit you")
    add(
        "--cards",
        type=values.top_card,
        choices=TWENTY_FOUR.top_cards,
        help="the highest card, in 24",
    )
    add(
        "--large",
        type=values.whole(0, 4, ANY),
        metavar="0-4",
        help="large tiles in Countdown, or any",
    )
    add("--technique", metavar="T", help="drill one, such as factor_pair; a wrong name lists them")
    add(
        "--seed",
        type=values.whole(0, 2**64),
        metavar="N",
        help="the same seed deals the same hands",
    )
    add("--pack", metavar="FILE", help="a file of puzzles, first-steps, fractions or hardest-fifty")
    add("--hands", metavar="LIST", help="these very puzzles, apart by ;")
    add("--impossible", action=BooleanOptionalAction, help="some hands can't be done: Tab calls it")
    _target_column(command)


def play(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--rounds", type=values.whole(1, MOST_ROUNDS), metavar="N", help="how many rounds")
    add(
        "--seconds",
        type=values.whole(0, MOST_SECONDS, AUTO),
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
    command.add_argument("--date", type=values.day, metavar="YYYY-MM-DD", help=about)


def solve(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--file", help="solve each puzzle in a text, CSV, TSV or JSON file (- is stdin)")
    _target_column(command)
    add("--every", action="store_true", help="every expression, rearrangements too")
    add("--limit", type=values.whole(1, 10**9), metavar="N", help="only the first N")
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
    add("--within", type=values.span, metavar="A-B", help="only these targets (default: 0-999999)")
    add(
        "--best",
        type=values.whole(2, 8),
        metavar="N",
        help="find the N numbers with the longest run",
    )
    add("--among", type=values.span, metavar="A-B", help="chosen from (default: 1-9)")


def deal(command: ArgumentParser) -> None:
    add = command.add_argument
    add("--daily", type=values.day, metavar="YYYY-MM-DD", help="the daily hands from this date on")
    add("--days", type=values.whole(1, 36_600), metavar="N", help="for this many days (default: 1)")
    add("--html", action="store_true", help="print a worksheet, with an answer key")
