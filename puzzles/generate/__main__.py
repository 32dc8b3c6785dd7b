"""Rebuilds the banks, starters and course hands. The daily schedules are never touched."""

import argparse
from collections.abc import Callable, Iterable

from make24.core.course.units import units
from make24.core.house import rules_named
from make24.core.rule_sets import RULES
from make24.core.rules import Rules
from make24.puzzles.bank import HEADER, hands_file, to_line
from make24.puzzles.generate.bank import generate
from make24.puzzles.generate.course import generate_unit
from make24.puzzles.generate.starters import generate_starters


def _course(rules: Rules) -> Iterable[str]:
    yield f"unit\tpart\t{HEADER}"
    for key, unit in units(rules).items():
        for part, hands in generate_unit(unit, rules).items():
            yield from (f"{key}\t{part}\t{to_line(hand)}" for hand in hands)


# In the order of building: the others are made from the bank.
_FILES: dict[str, Callable[[Rules], Iterable[str]]] = {
    "bank": lambda rules: [HEADER, *map(to_line, generate(rules))],
    "starters": lambda rules: [HEADER, *map(to_line, generate_starters(rules))],
    "course": _course,
}

parser = argparse.ArgumentParser(prog="python -m make24.puzzles.generate", description=__doc__)
parser.add_argument("rules", nargs="*", type=rules_named, default=list(RULES.values()))
parser.add_argument("--only", choices=_FILES)
args = parser.parse_args()
for rules in args.rules:
    for kind in [args.only] if args.only else _FILES:
        lines = list(_FILES[kind](rules))
        hands_file(rules, kind).write_text("\n".join([*lines, ""]), encoding="utf-8", newline="\n")
        print(f"{rules.title}, {kind}: {len(lines) - 1:,} hands")
