"""The arguments of the commands for a class: its history, its report and its browsers."""

from argparse import (
    SUPPRESS,
    ArgumentParser,
)

from make24.core.game.settings import (
    MOST_ROUNDS,
    MOST_SECONDS,
)
from make24.tui import commands
from make24.tui.commands import values


def serve(command: ArgumentParser) -> None:
    add = command.add_argument
    about = "the address to listen on; 0.0.0.0 lets in your network (default: only this machine)"
    add("--host", default="127.0.0.1", metavar="H", help=about)
    about = "0 picks a free one (default: %(default)s)"
    add("--port", type=values.whole(0, 65535), default=8024, metavar="P", help=about)
    add(
        "--url",
        type=values.origin,
        help="the address of the HTTPS proxy that visitors come through",
    )
    add("--visitors", type=values.whole(1, 200), metavar="N", help="the most at once (default: 40)")
    add("--new-code", action="store_true", help="change the join code, so that old links fail")


def visitors(command: ArgumentParser) -> None:
    add = command.add_mutually_exclusive_group().add_argument
    add("--remove", metavar="NAME", help="end their game, and shut their browser out")
    add("--free", metavar="NAME", help="let the next browser that gives this name be that player")


def for_a_class(command: ArgumentParser) -> None:
    add = command.add_argument
    add(
        "--count", "--rounds", type=values.whole(1, MOST_ROUNDS), metavar="N", help="how many hands"
    )
    about = "the hands that the players on this machine have missed most"
    add("--missed", action="store_const", const=True, help=about)
    dates(command)


def project(command: ArgumentParser) -> None:
    add, about = command.add_argument, "count down from this on each hand (default: count up)"
    add("--seconds", dest="countdown", type=values.whole(0, MOST_SECONDS), metavar="S", help=about)


def files(command: ArgumentParser) -> None:
    command.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="an export or a history.sqlite3 (- is stdin)",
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
    add("--target", metavar="T", help="the one with which that file was played, if any")


def dates(command: ArgumentParser) -> None:
    add = command.add_argument
    add(
        "--since",
        type=values.day,
        metavar="YYYY-MM-DD",
        help="only hands played on this day or later",
    )
    add(
        "--until",
        type=values.day,
        metavar="YYYY-MM-DD",
        help="only hands played on this day or before",
    )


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
