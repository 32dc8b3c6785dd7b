"""The flags that choose a rule set and its house rules."""

from argparse import (
    ArgumentParser,
    Namespace,
)

from make24.core.errors import InputError
from make24.core.house import house_rules
from make24.core.puzzle import make_target, read_target
from make24.core.rule_sets import RULES, TWENTY_FOUR


def rules(command: ArgumentParser) -> None:
    """With the house rules that bear on a single puzzle. `settle_rules` joins them up."""
    add = command.add_argument
    add("--rules", metavar="R", default="24", help=f"{', '.join(RULES)} (default: 24)")
    add("--operators", metavar="SIGNS", help='only these of + - * /, such as "+-"')
    add("--allow", metavar="LIST", action="append", help="any of power,root,factorial,join")


def with_a_daily(command: ArgumentParser) -> None:
    """House rules have no daily."""
    names = " or ".join(name for name, each in RULES.items() if each.has_daily)
    command.add_argument("--rules", metavar="R", default="24", help=f"{names} (default: 24)")
    command.set_defaults(operators=None, allow=None)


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
