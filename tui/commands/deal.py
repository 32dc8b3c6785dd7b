"""`make24 deal`."""

import shlex
import sys
from argparse import Namespace
from datetime import date
from itertools import islice

from make24.core import solver
from make24.core.coach.grade import Graded
from make24.core.coach.skill import Skill
from make24.core.errors import InputError
from make24.core.game.modes import MODES
from make24.core.game.settings import AUTO, MIXED
from make24.core.game.state import GameState, Player
from make24.core.history.history import History
from make24.core.history.profile import profile_of
from make24.core.house import rules_named
from make24.core.puzzle import hand_to_json, spell
from make24.core.rules import TWENTY_FOUR
from make24.puzzles.daily import daily_hands
from make24.tui.commands.flags import given_setup
from make24.tui.commands.inputs import refuse_beside
from make24.tui.commands.output import show_json, tell
from make24.tui.render.worksheet import worksheet

_COUNT = 10

Dealt = list[tuple[Graded, date | None]]


def run(args: Namespace) -> int:
    if args.html and args.json:
        raise InputError("--html can't go with --json")
    title, dealt = _dailies(args) if args.daily else _game(args)
    if args.html:
        _print_worksheet(title, [hand for hand, _ in dealt])
        return 0
    if not args.json and (rules := dealt[0][0].puzzle.rules) is not TWENTY_FOUR:
        print(f"# for --rules {shlex.quote(rules.name)}")
    for (puzzle, grade), day in dealt:
        if args.json:
            line = {
                "numbers": hand_to_json(puzzle.numbers),
                "target": puzzle.target,
                "level": grade.level,
            }
            line |= {"solvable": bool(grade.solutions)} if args.impossible else {}
            show_json({"date": str(day), **line} if day else line)
        else:  # the output is a pack
            note = f"{grade.level}, {day}" if day else grade.level
            note = note if grade.solutions else "no solution"
            print(f"{f'{spell(puzzle.numbers)} = {puzzle.target}':24}  # {note}")
    return 0


def _game(args: Namespace) -> tuple[str, Dealt]:
    refuse_beside(args, "without --daily", "days")
    if args.mode in MODES and not MODES[args.mode].dealing.shareable:
        raise InputError(f"{args.mode} picks each hand as you play, so it can't be dealt ahead")
    if args.mode not in MODES or "rounds" in MODES[args.mode].options:
        args.rounds = args.count
    if args.level == AUTO:
        raise InputError("the level auto picks each hand as you play, so it can't be dealt ahead")
    # No one's remembered settings: what is printed depends on the flags alone.
    setup = given_setup(args, profile_of(History(None, tell)), level=MIXED)
    game = GameState(setup.settings, Player("", Skill()), setup.rounds)
    hands = islice(setup.deal(game), args.count or setup.rounds or _COUNT)
    return setup.settings.title, [(hand, setup.settings.day) for hand in hands]


def _dailies(args: Namespace) -> tuple[str, Dealt]:
    chosen = (
        "mode",
        "level",
        "cards",
        "large",
        "technique",
        "seed",
        "pack",
        "hands",
        "target",
        "target_column",
        "count",
        "impossible",
    )
    refuse_beside(args, "with --daily", *chosen)
    if not (rules := rules_named(args.rules)).has_daily:
        raise InputError(f"there is no daily by the rules of {rules.title}")
    first, count = args.daily, args.days or 1
    if count > (date.max - first).days + 1:
        raise InputError(f"the calendar ends on {date.max}")
    days = (date.fromordinal(first.toordinal() + ahead) for ahead in range(count))
    return f"Daily, {first}", [(hand, day) for day in days for hand in daily_hands(day, rules)]


def _print_worksheet(title: str, hands: list[Graded]) -> None:
    answered = [(puzzle, solver.solve(*puzzle, limit=1)[0].infix) for puzzle, _ in hands]
    first = answered[0][0]
    plain_title = f"Make {first.target}" if first.rules.fixed_target else first.rules.title
    fractions = any("fraction" in grade.needs for _, grade in hands)
    sys.stdout.write(worksheet(answered, title or plain_title, fractions))
