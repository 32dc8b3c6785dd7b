"""`make24 targets`."""

from argparse import Namespace
from itertools import groupby

from make24.core.house import rules_named
from make24.core.puzzle import hand_to_json, make_hand, read_hand, spell
from make24.core.solver import best_hand, targets, unbroken_run
from make24.core.words import counted
from make24.tui.commands.inputs import refuse_beside
from make24.tui.commands.output import progress_bar, show_json


def run(args: Namespace) -> int:
    if args.best:
        return _best(args)
    refuse_beside(args, "without --best", "among")
    rules = rules_named(args.rules)
    hand = make_hand(read_hand(" ".join(args.numbers), rules), rules)
    with progress_bar("Searching") as advance:
        reachable = targets(hand, args.rules, within=args.within, progress=advance)
    length = _run(reachable, args.within)
    if args.json:
        show_json({"numbers": hand_to_json(hand), "run": length, "reachable": reachable})
        return 0
    run_in_words = f", with an unbroken run from 1 of {length:,}" if length else ""
    print(f"{spell(hand)} reaches {counted(len(reachable), 'target')}{run_in_words}")
    print(_in_spans(reachable))
    return 0


def _run(reachable: list[int], within: range | None) -> int | None:
    """None where the run may go on outside the targets that were searched."""
    length = unbroken_run(reachable)
    return length if within is None or (1 in within and length + 1 in within) else None


def _best(args: Namespace) -> int:
    refuse_beside(args, "with --best", "numbers", "within")
    with progress_bar("Searching") as advance:
        hand, length = best_hand(
            args.best, args.among or range(1, 10), args.rules, progress=advance
        )
    if args.json:
        show_json({"numbers": hand, "run": length, "reachable": targets(hand, args.rules)})
    else:
        print(f"{spell(hand)} has the longest unbroken run from 1: {length:,}")
    return 0


def _in_spans(reachable: list[int]) -> str:
    runs = groupby(enumerate(reachable), lambda item: item[1] - item[0])
    spans = ([target for _, target in run] for _, run in runs)
    return " ".join(_in_words(span[0], span[-1]) for span in spans)


def _in_words(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}{'..' if first < 0 else '-'}{last}"
