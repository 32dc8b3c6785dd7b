"""`make24 deal`."""

import sys
from argparse import Namespace
from datetime import date

from make24.core.chance import new_seed
from make24.core.coach.grade import Graded
from make24.core.errors import InputError
from make24.core.game.modes import MODES
from make24.core.game.modes.daily import DAILY
from make24.core.game.modes.pack import PACK_SETTINGS
from make24.core.game.settings import AUTO, MIXED, Settings
from make24.core.game.setup import Setup
from make24.core.history.history import History
from make24.core.history.profile import profile_of
from make24.core.history.scope import Scope
from make24.core.house import rules_named
from make24.core.puzzle import hand_to_json
from make24.core.rule_sets import TWENTY_FOUR
from make24.puzzles import packs
from make24.puzzles.daily import daily_hands
from make24.puzzles.packs.writer import pack_line, rules_lines
from make24.tui import commands
from make24.tui.commands.flags import given_setup
from make24.tui.commands.inputs import refuse_beside
from make24.tui.commands.output import progress_bar, show_json, tell
from make24.tui.render.worksheet import A_PAGE, worksheet

_COUNT = 10
_CHOOSING = (
    *("mode", "level", "cards", "large", "technique", "seed", "pack", "hands", "target"),
    *("target_column", "impossible"),
)

Dealt = list[tuple[Graded, date | None]]


def run(args: Namespace) -> int:
    if args.html and args.json:
        raise InputError("--html can't go with --json")
    setup, dealt = _dailies(args) if args.daily else _game(args)
    if args.html:
        with progress_bar("Writing the key") as advance:
            page = worksheet(setup, [hand for hand, _ in dealt], advance)
        sys.stdout.write(page)
    elif args.json:
        for hand, day in dealt:
            show_json(_as_json(hand, day, setup.settings))
    else:
        print(*rules_lines(setup.settings), *(pack_line(*each) for each in dealt), sep="\n")
    return 0


def _as_json(hand: Graded, day: date | None, settings: Settings) -> dict[str, object]:
    (numbers, target, rules), grade = hand
    return {
        **({"date": str(day)} if day else {}),
        "numbers": hand_to_json(numbers),
        "target": target,
        "level": grade.level,
        **({} if rules is TWENTY_FOUR else {"rules": rules.name}),
        **({"solvable": bool(grade.solutions)} if settings.impossible else {}),
    }


def for_everyone(args: Namespace) -> Setup:
    """The game that the flags alone choose: no one's remembered settings or skill go into it."""
    if args.missed:
        return _most_missed(args)
    refuse_beside(args, "without --missed", "since", "until")
    if args.mode in MODES and not MODES[args.mode].dealing.shareable:
        raise InputError(f"{args.mode} picks each hand as you play, so it can't be dealt ahead")
    if args.mode not in MODES or "rounds" in MODES[args.mode].options:
        args.rounds = args.count
    if args.level == AUTO:
        raise InputError("the level auto picks each hand as you play, so it can't be dealt ahead")
    return given_setup(args, profile_of(History(None, tell)), level=MIXED)


def _most_missed(args: Namespace) -> Setup:
    refuse_beside(args, "with --missed", *_CHOOSING)
    scope = Scope(args.rules, args.since, args.until)
    with commands.histories.strict_history() as history:
        pack = packs.missed_pack(history, scope, args.count or A_PAGE)
    return packs.set_up_pack(pack, PACK_SETTINGS)


def _game(args: Namespace) -> tuple[Setup, Dealt]:
    refuse_beside(args, "without --daily", "days")
    if args.html and args.seed is None and not (args.pack or args.hands or args.missed):
        args.seed = new_seed()  # the sheet names it, so it must be one that deals these hands again
    setup = for_everyone(args)
    with progress_bar("Dealing") as advance:
        hands = setup.deal_ahead().take(args.count or setup.rounds or _COUNT, advance)
    return setup, [(hand, setup.settings.day) for hand in hands]


def _dailies(args: Namespace) -> tuple[Setup, Dealt]:
    refuse_beside(args, "with --daily", *_CHOOSING, "count", "missed", "since", "until")
    if not (rules := rules_named(args.rules)).has_daily:
        raise InputError(f"there is no daily by the rules of {rules.title}")
    first, count = args.daily, args.days or 1
    if count > (date.max - first).days + 1:
        raise InputError(f"the calendar ends on {date.max}")
    days = (date.fromordinal(first.toordinal() + ahead) for ahead in range(count))
    setup = Setup(DAILY, Settings(DAILY.name, rules, title=f"Daily, {first}"), (), seed=None)
    return setup, [(hand, day) for day in days for hand in daily_hands(day, rules)]
